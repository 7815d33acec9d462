format: 1
mistakes:
  first-occurrence:
    title: {en: uncovers only the first occurrence, fr: ne dévoile que la première occurrence}
    hint:
      en: devoiler stops at the first match. Go through the whole word, and return only after the loop.
      fr: devoiler s'arrête à la première occurrence. Parcourez tout le mot, et ne renvoyez qu'après la boucle.
    fails: [devoiler, repeated-letters]
    replace: == lettre]
    by: == lettre][:1]
  first-occurrence-in-play:
    title: {en: plays without devoiler and uncovers one occurrence, fr: joue sans devoiler et ne dévoile qu'une occurrence}
    hint:
      en: Your devoiler is right, but the game uncovers one occurrence only. Call devoiler from jouer.
      fr: Votre devoiler est juste, mais le jeu ne dévoile qu'une occurrence. Appelez devoiler depuis jouer.
    fails: [repeated-letters]
    replace: devoiler(mot, decouvert, saisie)
    by: devoiler(mot[:mot_secret.find(saisie) + 1], decouvert, saisie)
  hides-earlier-letters:
    title: {en: hides the letters found earlier, fr: recache les lettres déjà trouvées}
    hint:
      en: devoiler sets the other entries back to false. Change an entry only where the letter matches.
      fr: devoiler remet les autres cases à faux. Ne modifiez une case que là où la lettre correspond.
    fails: [devoiler, display, victory]
    replace: "    for i in places:\n        decouvert[i] = True"
    by: "    for i in range(len(mot)):\n        decouvert[i] = i in places"
  counts-at-most-one:
    title: {en: returns 1 for several occurrences, fr: renvoie 1 pour plusieurs occurrences}
    hint:
      en: devoiler must return how many times the letter occurs. Add 1 to a counter at each match.
      fr: devoiler doit renvoyer le nombre d'occurrences. Ajoutez 1 à un compteur à chacune d'elles.
    fails: [devoiler]
    replace: return len(places)
    by: return len(places[:1])
  etat-prints:
    title: {en: prints the word in etat instead of returning it, fr: affiche le mot dans etat au lieu de le renvoyer}
    hint:
      en: Build a string in etat and return it. Printing it is the caller's job.
      fr: Construisez une chaîne dans etat et renvoyez-la. C'est à l'appelant de l'afficher.
    fails: [etat]
    edits:
      - {replace: 'return " ".join(', by: "print(*("}
      - {replace: strict=True)), by: strict=True)))}
      - {replace: 'print("Mot :", etat(mot, decouvert))', by: "etat(mot, decouvert)"}
  wins-on-any-letter:
    title: {en: wins as soon as one letter is found, fr: gagne dès qu'une lettre est trouvée}
    hint:
      en: One true entry decides nothing. Return false at the first false entry, and true only after the loop.
      fr: Une case vraie ne décide rien. Renvoyez faux à la première case fausse, et vrai seulement après la boucle.
    fails: [gagne, victory]
    replace: all(decouvert)
    by: any(decouvert)
  ignores-last-entry:
    title: {en: ignores the last letter in gagne, fr: ignore la dernière lettre dans gagne}
    hint:
      en: The loop in gagne stops one entry early. Check its end condition.
      fr: La boucle de gagne s'arrête une case trop tôt. Vérifiez sa condition de fin.
    fails: [gagne, victory]
    replace: all(decouvert)
    by: all(decouvert[:-1])
  looks-at-first-entry:
    title: {en: looks only at the first letter in gagne, fr: ne regarde que la première lettre dans gagne}
    hint:
      en: gagne returns in the first round of its loop. Return true only after the loop.
      fr: gagne renvoie dès le premier tour de sa boucle. Ne renvoyez vrai qu'après la boucle.
    fails: [gagne, victory]
    replace: all(decouvert)
    by: decouvert[0]
  looks-at-last-entry:
    title: {en: looks only at the last letter in gagne, fr: ne regarde que la dernière lettre dans gagne}
    hint:
      en: Each round of the loop in gagne overwrites the answer. Once an entry is false, the answer stays false.
      fr: Chaque tour de la boucle de gagne écrase la réponse. Dès qu'une case est fausse, la réponse reste fausse.
    fails: [gagne, victory]
    replace: all(decouvert)
    by: decouvert[-1]
  stale-display:
    title: {en: always shows the first state of the word, fr: affiche toujours le premier état du mot}
    hint:
      en: The word is worked out once, before the loop. Call etat again before each guess.
      fr: Le mot n'est calculé qu'une fois, avant la boucle. Rappelez etat avant chaque essai.
    fails: [display]
    replace: '"Mot :", etat(mot, decouvert)'
    by: '"Mot :", etat(mot, [False] * len(mot))'
  seven-mistakes:
    title: {en: allows a seventh mistake, fr: accorde une septième erreur}
    hint:
      en: The game is lost when the count reaches 6, not when it passes 6. Look at < and <= in your condition.
      fr: La partie est perdue quand le compteur atteint 6, pas quand il dépasse 6. Regardez < et <= dans la condition.
    fails: [defeat]
    replace: < ERREURS_MAX
    by: <= ERREURS_MAX
  five-mistakes:
    title: {en: ends on the fifth mistake, fr: s'arrête à la cinquième erreur}
    hint:
      en: The game ends one mistake early. Check where your counter starts and what you compare it with.
      fr: La partie s'arrête une erreur trop tôt. Vérifiez le départ du compteur et ce à quoi vous le comparez.
    fails: [defeat, victory]
    replace: ERREURS_MAX = 6
    by: ERREURS_MAX = 5
  counts-right-letters:
    title: {en: counts right letters as mistakes, fr: compte les bonnes lettres comme des erreurs}
    hint:
      en: Count a mistake only when devoiler returns 0.
      fr: Ne comptez une erreur que lorsque devoiler renvoie 0.
    fails: [defeat, victory]
    replace: saisie) == 0
    by: saisie) >= 0
  loss-as-win:
    title: {en: announces a loss as a win, fr: annonce une défaite comme une victoire}
    hint:
      en: The loop ends for two reasons. After it, ask gagne which one it was.
      fr: La boucle s'arrête pour deux raisons. Après elle, demandez à gagne laquelle c'était.
    fails: [defeat]
    replace: '"Perdu."'
    by: '"Gagné !"'
  takes-first-letter:
    title: {en: takes the first of several letters, fr: prend la première de plusieurs lettres}
    hint:
      en: Check the length of the entry before you take its first letter, and ask again until it is 1.
      fr: Vérifiez la longueur de la saisie avant d'en prendre la première lettre, et redemandez tant qu'elle n'est pas 1.
    fails: [one-letter]
    replace: input("Lettre ? ")
    by: input("Lettre ? ")[:1]
  refusal-costs:
    title: {en: counts a refused entry as a mistake, fr: compte une saisie refusée comme une erreur}
    hint:
      en: After refusing an entry, ask again without touching the count of mistakes.
      fr: Après avoir refusé une saisie, redemandez sans toucher au compteur d'erreurs.
    fails: [one-letter]
    replace: print("Une seule lettre à la fois.")
    by: erreurs.append(saisie)
