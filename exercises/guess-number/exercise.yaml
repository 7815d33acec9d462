format: 1
title: {en: Guess the number, fr: Devinez le nombre}
wording: free

criteria:
  hints:
    points: 3
    title: {en: Says higher or lower, fr: Répond higher ou lower}
    compare: words
    words: [higher, lower]
    turns: replies
    sessions:
      - {draws: [12], type: [11, 13, 1], twin: [13, 11, 20]}
      - {draws: [4], type: [3, 5], twin: [5, 3]}

  win:
    points: 3
    title: {en: The right guess wins and ends the game, fr: Le bon essai fait gagner et termine la partie}
    checks:
      - compare: ending
        sessions:
          - {draws: [4], type: [4], probes: [4, 1, 20]}
          # Between them, these guess every number.
          - {draws: [1], type: [20, 10, 1], probes: [1, 2, 20]}
          - {draws: [20], type: [2, 11, 20], probes: [20, 1, 19]}
          - {draws: [7], type: [19, 3, 12, 7], probes: [7, 1, 20]}
          - {draws: [14], type: [5, 18, 8, 14], probes: [14, 1, 20]}
          - {draws: [16], type: [6, 17, 16], probes: [16, 1, 20]}
          - {draws: [13], type: [9, 15, 13], probes: [13, 1, 20]}
      - compare: outcome
        when: five-tries
        sessions:
          - {draws: [4], type: [20, 19, 18, 17, 4], twin: [20, 19, 18, 17, 16]}

  five-tries:
    points: 2
    title: {en: "The fifth wrong guess loses, and the number is told", fr: "Le cinquième échec fait perdre, et le nombre est révélé"}
    checks:
      - compare: ending
        sessions:
          - {draws: [4], type: [20, 19, 18, 17], probes: [4, 1, 20]}
          - {draws: [4], type: [20, 19, 18, 17, 16], probes: [4, 1, 20]}
          - {draws: [12], type: [1, 2, 3, 4, 6], probes: [12, 1, 20]}
      - compare: numbers
        turns: last
        # Far from both ends, and from the number of tries, which a last message may also give.
        sessions:
          - {draws: [12], type: [1, 2, 3, 4, 6]}
          - {draws: [8], type: [20, 19, 18, 17, 16]}

  range:
    points: 2
    title: {en: The number is drawn from 1 to 20, fr: Le nombre est tiré entre 1 et 20}
    draws: range
    type: [1, 2, 19, 20]
