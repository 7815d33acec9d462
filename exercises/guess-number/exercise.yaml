format: 1
title: {en: Guess the number, fr: Devinez le nombre}
wording: free
discover: {python: find_number, give: [$number]}

criteria:
  hints:
    points: 3
    title: {en: Says higher or lower, fr: Répond higher ou lower}
    compare: words
    words: [higher, lower]
    turns: replies
    sessions:
      - {type: ["$below[-1]", "$above[0]", "$below[0]"], twin: ["$above[0]", "$below[-1]", "$above[-1]"], where: middling}

  win:
    points: 3
    title: {en: The right guess wins and ends the game, fr: Le bon essai fait gagner et termine la partie}
    checks:
      - compare: ending
        sessions:
          - {type: [$number], probes: [$probes]}
          - {type: ["$wrong[:2]", $number], probes: [$probes]}
      - compare: outcome
        when: five-tries
        sessions:
          - {type: ["$wrong[:4]", $number], twin: ["$wrong[:5]"]}

  five-tries:
    points: 2
    title: {en: "The fifth wrong guess loses, and the number is told", fr: "Le cinquième échec fait perdre, et le nombre est révélé"}
    checks:
      - compare: ending
        sessions:
          - {type: ["$wrong[:4]"], probes: [$probes]}
          - {type: ["$wrong[:5]"], probes: [$probes]}
      - compare: numbers
        turns: last
        sessions:
          - {type: ["$wrong[:5]"], where: middling}

  range:
    points: 2
    title: {en: The number is drawn from 1 to 20, fr: Le nombre est tiré entre 1 et 20}
    checks:
      - {draws: number, at-least: 20}
      - python: stays_in_range
