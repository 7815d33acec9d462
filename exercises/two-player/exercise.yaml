format: 1
title: {en: Hangman for two players, fr: Le pendu à deux joueurs}
wording: free
# Player 2 is the one who guesses.
vocabulary:
  win: [player 2 win*, player two win*, player 2 won, player 1 los*, player one los*,
    joueur 2 gagn*, joueur 2 a gagné, joueur 2 remport*, you guessed the word, you found the word]
  loss: [player 1 win*, player one win*, player 1 won, player 2 los*, player two los*,
    joueur 1 gagn*, joueur 1 a gagné, joueur 1 remport*, hanged, not the word, pas le mot]
  neutral: [correct letters, wrong letters, incorrect letters, letters found, found letters, letters guessed,
    guessed letters, lettres trouvées, mauvaises lettres]

# No session repeats a letter or finds every letter: the handout leaves both open.
criteria:
  positions:
    points: 3
    title: {en: A hit reports every position of the letter, fr: Une lettre trouvée donne toutes ses positions}
    checks:
      # A twin's word is an anagram, so all that differs is where each letter stands.
      - compare: numbers
        any-order: true
        sessions:
          - {type: [banana, z, a, x, b], twin: [ananab, z, a, x, b]}
          - {type: [mississippi, m, i, s], twin: [isiispipmss, m, i, s]}
        generate: {python: anagrams, count: 2}
      - compare: numbers
        any-order: true
        when: six-guesses
        sessions:
          - {type: [lumberjack, k, l, m, e, j, b], twin: [kcajrebmul, k, l, m, e, j, b]}

  misses:
    points: 2
    title: {en: A miss is reported as one, fr: Une lettre absente est signalée}
    checks:
      # The last letter is missing from the first word, and stands once in the twin's.
      - compare: remark
        turns: last
        sessions:
          - {type: [marbles, k], twin: [markles, k]}
          - {type: [marbles, k], twin: [karbles, k]}
          - {type: [marbles, r, k], twin: [marbkes, r, k]}
          - {type: [marbles, z, k], twin: [marbkes, z, k]}
      - compare: remark
        turns: last
        when: six-guesses
        sessions:
          - {type: [marbles, z, r, x, w, a, k], twin: [marbkes, z, r, x, w, a, k]}

  six-guesses:
    points: 2
    title: {en: "Six letter guesses, then the word", fr: "Six lettres, puis le mot"}
    checks:
      - compare: ending
        sessions:
          - {type: [garden, z, x, w, k, j, v, garden], probes: [garden, rocket, g]}
          - {type: [geese, e, z, x, w, k, j, duck], probes: [geese, duck, s]}
          - {type: [lumberjack, k, l, m, e, j, b, lumberjack], probes: [lumberjack, rocket, u]}
      # After the sixth letter the answer still matters. That shows only if the program judges answers at all.
      - compare: ending
        when: final-guess
        sessions:
          - {type: [garden, z, x, w, k, j, v], probes: [garden, rocket, g]}

  final-guess:
    points: 2
    title: {en: "The right word wins, and no other", fr: "Le bon mot gagne, et aucun autre"}
    # `...` is as many misses as the program takes, so that a wrong number of guesses costs nothing here.
    # The anagram comes first: taken for one more letter guess, it would get the same reply as the word.
    compare: outcome
    sessions:
      - &answer
        type: [garden, ..., garden]
        twin: [garden, ..., gadren]
        spare: [z, x, w, k, j, v, f, h, c, m, u, b, s, t]
      - {<<: *answer, twin: [garden, ..., gard]}
      - {<<: *answer, twin: [garden, ..., gardens]}
      - {<<: *answer, twin: [garden, ..., pillow]}
      - {<<: *answer, type: [garden, r, d, ..., garden], twin: [garden, r, d, ..., gardem]}

  loops:
    points: 1
    title:
      en: A for loop over the word inside a for loop over the guesses
      fr: Une boucle for sur le mot dans une boucle for sur les essais
    source: {nested: [for, for], outer-reads: true, inner-searches: true}

  any-case:
    points: 1
    extra: true
    title: {en: Upper and lower case are treated alike, fr: Majuscules et minuscules sont traitées de la même façon}
    checks:
      - compare: numbers
        any-order: true
        sessions:
          - {type: [BanAna, A, b], twin: [AnanaB, A, b]}
      - compare: outcome
        sessions:
          - {<<: *answer, type: [GarDen, ..., gARden], twin: [GarDen, ..., gADren]}
