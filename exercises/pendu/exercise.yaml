format: 1
title: {en: Pendu, fr: Le pendu}
lang: fr
wording: free
entry: "jouer(sc: input, motSecret: str)"
also-accept: upper-case
vocabulary:
  win: [you guessed the word, you found the word]

# Only repeated-letters, and checks that wait for it, use a word with a repeated letter: that bug costs once.
criteria:
  etat:
    points: 2
    title: {en: etat returns the word with _ for hidden letters, fr: etat renvoie le mot avec _ pour les lettres cachées}
    function: "etat(mot: char[], decouvert: bool[]) -> str"
    ignore: [case, spaces]
    cases:
      - [java, [false, true, true, false]]
      - [chat, [false, false, false, false]]
      - [chat, [true, true, true, true]]
    generate: {python: word_in_play, count: 12}

  devoiler:
    points: 3
    title: {en: devoiler uncovers and counts every occurrence, fr: devoiler dévoile et compte toutes les occurrences}
    function: "devoiler(mot: char[], decouvert: bool[], lettre: char) -> int"
    ignore: [case]
    cases:
      - [java, [false, false, false, false], a]
      - [java, [false, true, false, true], j]
      - [java, [true, false, false, false], z]
    generate: {python: letter_to_uncover, count: 12}

  gagne:
    points: 2
    title: {en: gagne is true when every letter is found, fr: gagne est vrai quand toutes les lettres sont trouvées}
    function: "gagne(decouvert: bool[]) -> bool"
    cases:
      - [[true, true, true]]
      - [[true, true, false]]
      - [[true, false, true]]
      - [[false, true, true]]
      - [[false, false, false]]
      - [[true]]
    generate: {count: 12}

  display:
    points: 3
    title: {en: The word is shown before each guess, fr: Le mot est affiché avant chaque essai}
    checks:
      - compare: mask
        sessions:
          - {arguments: [jardin], type: [z, r, w, j, n]}
        generate: {python: opening, count: 2}
      - compare: mask
        when: defeat
        sessions:
          - {arguments: [formule], type: [z, r, w, k, u, x, b, l]}

  repeated-letters:
    points: 2
    title: {en: One guess uncovers every occurrence, fr: Un essai dévoile toutes les occurrences}
    checks:
      - compare: mask
        when: display
        sessions:
          - {arguments: [java], type: [z, a]}
          - {arguments: [ananas], type: [z, n, a]}
          - {arguments: [ballet], type: [z, l]}
      # With no word on show, only the end of the game tells what was uncovered.
      - compare: ending
        unless: display
        sessions:
          - {arguments: [java], type: [a, v, j]}

  victory:
    points: 3
    title: {en: 'The last letter wins, with "Gagne"', fr: 'La dernière lettre fait gagner, avec « Gagne »'}
    checks:
      - compare: ending
        sessions: &wins
          - {arguments: [chat], type: [c, h, a, t]}
          - {arguments: [chat], type: [z, t, w, k, a, h, x, b, c]}
        generate: &more-wins {python: win, count: 2}
      - compare: words
        words: [Gagne]
        turns: last
        sessions: *wins
        generate: *more-wins
      - compare: ending
        when: repeated-letters
        sessions:
          - {arguments: [banane], type: [a, b, e, n]}

  defeat:
    points: 3
    title: {en: The sixth mistake loses, fr: La sixième erreur fait perdre}
    checks:
      - compare: ending
        sessions:
          - {arguments: [plume], type: [z, a, k, i, b, u]}
          - {arguments: [plume], type: [z, w, k, f, b, g], probes: [u, d]}
          - {arguments: [ballet], type: [z, l, w, k, a, f, x, e, g], probes: [t, d]}
          - {arguments: [chat], type: [c, h, a, z, w, k, f, b, g], probes: [t, d]}
        generate: {python: loss, count: 1}
      - compare: no-win
        sessions:
          - {arguments: [plume], type: [z, w, k, f, b, g], twin: [p, l, u, m, e]}
          - {arguments: [ballet], type: [z, l, w, k, a, f, x, e, g], twin: [b, a, l, e, t]}

  one-letter:
    points: 2
    title: {en: An entry of several letters is refused, fr: Une saisie de plusieurs lettres est refusée}
    hint:
      en: A refused entry must uncover nothing and cost nothing.
      fr: Une saisie refusée ne doit rien dévoiler et ne rien coûter.
    checks:
      # The shortest way to show an entry that uncovers something.
      - compare: mask
        when: display
        turns: last
        sessions:
          - {arguments: [plume], type: [um, z]}
      # `...` is misses until the game ends. The entries must leave that end where it is in the twin.
      - compare: ending
        sessions:
          - &until-lost
            arguments: [plume]
            type: [z, xj, rst, w, ...]
            twin: [z, w, ...]
            spare: [k, f, b, g, d, h, v, c]
          - {<<: *until-lost, type: [um, lu, plume, l, m, e, p, ...], twin: [l, m, e, p, ...]}

  no-retry:
    points: 1
    extra: true
    title: {en: A wrong letter tried again costs nothing, fr: Une mauvaise lettre déjà essayée ne coûte rien}
    compare: ending
    sessions:
      - {<<: *until-lost, type: [z, w, w, z, ...]}

  random-word:
    points: 1
    extra: true
    title: {en: The main program draws the word at random, fr: Le programme principal tire le mot au hasard}
    draws: mask
    at-least: 2
    type: [e, a, i, r, t]
