format: 1
mistakes:
  swapped-hints:
    title: {en: swaps higher and lower, fr: inverse higher et lower}
    hint:
      en: '"higher" tells the player where to go, so it answers a guess that is below the number.'
      fr: « higher » dit au joueur où aller ; c'est donc la réponse à un essai plus petit que le nombre.
    fails: [hints]
    replace: guess < secret
    by: guess > secret
  six-tries:
    title: {en: allows six tries, fr: accorde six essais}
    hint:
      en: Your loop runs once too often. From 0 up to and including 5 is six times.
      fr: Votre boucle fait un tour de trop. De 0 à 5 inclus, cela fait six tours.
    fails: [five-tries]
    replace: TRIES = 5
    by: TRIES = 6
  four-tries:
    title: {en: allows four tries, fr: accorde quatre essais}
    hint:
      en: Your loop runs once too few. From 1 up to but not including 5 is four times.
      fr: Votre boucle fait un tour de moins. De 1 à 5 exclu, cela fait quatre tours.
    fails: [five-tries]
    replace: TRIES = 5
    by: TRIES = 4
  plays-on:
    title: {en: plays on after the right guess, fr: continue après le bon essai}
    hint:
      en: Leave the loop as soon as the guess is right.
      fr: Quittez la boucle dès que l'essai est le bon.
    fails: [win]
    replace: "            return\n"
    by: "            continue\n"
