format: 1
title: {en: The Disappearing Player, fr: Le joueur qui disparaît}
wording: free
also-accept: lower-case
# The program draws its own word. learn(), in game.py, finds it and names the values used below.
discover: {python: learn, give: [$secret, $opening_length]}

criteria:
  greeting:
    points: 1
    title: {en: Asks for a name and uses it, fr: Demande un nom et l'utilise}
    python: greeting

  letters:
    points: 3
    title:
      en: The word shows before each guess, with every right letter
      fr: Le mot s'affiche avant chaque essai, avec toutes les bonnes lettres
    checks:
      - python: uncovers_letters
      - compare: mask
        sessions:
          - {type: [$opening, $hits, "$misses[0]"], where: repeated}
          - {type: [$opening, "$misses[0]", $hits]}
          - {type: [$opening, $hits], where: another}
      - compare: mask
        when: word-guess
        sessions:
          - {type: [$opening, "$hits[0]", "$wrong_words[0]"]}

  body-parts:
    points: 2
    title: {en: States how many parts are left, fr: Indique combien de parties du corps il reste}
    checks:
      - compare: numbers
        sessions:
          - {type: [$opening, "$survivable[0]", "$hits[0]", "$survivable[1:]", "$hits[1]"]}
      - compare: numbers
        when: word-guess
        sessions:
          - {type: [$opening, "$wrong_words[:2]", "$misses[0]", "$hits[0]"]}

  figure:
    points: 2
    title: {en: The drawn player loses a part with each mistake, fr: Le joueur dessiné perd une partie à chaque erreur}
    python: figure

  wrong-list:
    points: 2
    title: {en: Lists the wrong letters before each guess, fr: Liste les mauvaises lettres avant chaque essai}
    checks:
      - compare: letters
        sessions:
          - type: [$opening, "$some_misses[:2]", "$hits[0]", "$some_misses[2:]"]
            twin: [$opening, "$other_misses[:2]", "$hits[0]", "$other_misses[2:]"]
      - compare: letters
        when: word-guess
        sessions:
          - type: [$opening, "$some_misses[1]", "$wrong_words[1]"]
            twin: [$opening, "$other_misses[1]", "$wrong_words[1]"]
      - python: hits_are_not_listed

  word-guess:
    points: 2
    title: {en: "The right word wins, a wrong one costs a part", fr: "Le bon mot gagne, un mauvais coûte une partie du corps"}
    checks:
      - compare: ending
        sessions:
          - {type: [$opening, $secret], probes: [$probes]}
          - {type: [$opening, "$misses[0]", "$hits[0]", $secret], probes: [$probes], where: repeated}
          - {type: [$opening, "$wrong_words[0]"], probes: [$probes]}
          - {type: [$opening, "$wrong_words[1]"], probes: [$probes]}
          - {type: [$opening, "$wrong_words[2]"], probes: [$probes]}
          - {type: [$opening, "$wrong_words[-1]"], probes: [$probes]}
      - python: wrong_word_costs_one
      - python: word_counts_as_win

  last-letter:
    points: 2
    title: {en: Finding the last letter wins, fr: Trouver la dernière lettre fait gagner}
    python: last_letter_wins

  defeat:
    points: 2
    title: {en: "The eighth mistake loses, and the word is told", fr: "La huitième erreur fait perdre, et le mot est révélé"}
    checks:
      - compare: ending
        sessions:
          - {type: [$opening, "$misses[:7]"], probes: [$probes]}
          - {type: [$opening, "$misses[:8]"], probes: [$probes]}
          - {type: [$opening, "$misses[:4]", "$hits[0]", "$misses[4:7]"], probes: [$probes]}
          - {type: [$opening, "$misses[:4]", "$hits[0]", "$misses[4:8]"], probes: [$probes]}
      - &tells
        compare: words
        words: [$secret]
        turns: last
        sessions:
          - {type: [$opening, "$misses[:8]"]}
          - {type: [$opening, "$misses[:8]"], where: another}
      - <<: *tells
        when: word-guess
        sessions:
          - {type: [$opening, "$misses[:7]", "$wrong_words[0]"]}
      - python: later_loss_tells_its_word

  replay:
    points: 2
    title: {en: "y plays again, n quits with the record", fr: "y relance une partie, n quitte avec le score"}
    python: replay

  word-list:
    points: 1
    title: {en: The word is drawn from at least 20, fr: Le mot est tiré parmi au moins 20}
    draws: secret
    at-least: 20

  shell:
    points: 1
    title: {en: main and playGame are as handed out, fr: main et playGame sont tels que fournis}
    source:
      languages: java
      # The starter's edition, or that of the published assignment.
      unchanged: {methods: [main, playGame], accept: [main-b83756dc7e84dd75, playGame-164899dde9b75ae9]}

  no-repeats:
    points: 2
    extra: true
    title: {en: No word comes again until all are used, fr: Aucun mot ne revient avant que tous aient servi}
    python: no_repeats
