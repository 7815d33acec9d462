format: 1
mistakes:
  first-occurrence:
    title: {en: uncovers only the first occurrence, fr: ne dévoile que la première occurrence}
    hint:
      en: Your search stops at the first place where the letter stands. Go through the whole word and uncover every match.
      fr: Votre recherche s'arrête à la première place de la lettre. Parcourez tout le mot et dévoilez chaque occurrence.
    fails: [letters]
    replace: letter if letter in found else "_" for letter in secret
    by: c if c in found and secret.index(c) == i else "_" for i, c in enumerate(secret)
  stale-count:
    title: {en: states the parts left before counting the mistake, fr: annonce le reste avant de compter l'erreur}
    hint:
      en: Record the mistake first, and only then work out how many parts are left.
      fr: Enregistrez d'abord l'erreur, et calculez seulement ensuite ce qu'il reste.
    fails: [body-parts]
    replace: "{PARTS - len(wrong)}"
    by: "{PARTS - len(wrong) + (len(guess) == 1 and guess in wrong)}"
  whole-figure:
    title: {en: always draws the whole player, fr: dessine toujours le joueur en entier}
    hint:
      en: Decide what to draw from the number of mistakes so far.
      fr: Décidez de ce qu'il faut dessiner d'après le nombre d'erreurs déjà faites.
    fails: [figure]
    replace: part >= len(wrong)
    by: part >= 0
  last-wrong-letter:
    title: {en: shows only the latest wrong letter, fr: n'affiche que la dernière mauvaise lettre}
    hint:
      en: Keep every wrong letter in a list, and print the whole list before each guess.
      fr: Gardez toutes les mauvaises lettres dans une liste, et affichez-la en entier avant chaque essai.
    fails: [wrong-list]
    replace: for guess in wrong if
    by: for guess in wrong[-1:] if
  free-wrong-word:
    title: {en: charges nothing for a wrong word, fr: ne fait rien payer pour un mauvais mot}
    hint:
      en: The parts left come from the list of mistakes, so a wrong word must add one entry to it too.
      fr: Ce qu'il reste se déduit de la liste des erreurs ; un mauvais mot doit donc aussi y ajouter une entrée.
    fails: [word-guess]
    replace: "elif guess != secret:"
    by: "elif len(guess) == 1:"
  word-never-right:
    title: {en: never accepts the right word, fr: n'accepte jamais le bon mot}
    hint:
      en: Your comparison is never true.
      fr: Votre comparaison n'est jamais vraie.
    language-hints:
      java:
        en: In Java, make a String of the char array with new String, then use equals.
        fr: En Java, convertissez le tableau avec new String, puis utilisez equals.
    fails: [word-guess]
    edits:
      - {replace: "elif guess != secret:", by: "else:"}
      - {replace: guess == secret or, by: ""}
  plays-on-when-complete:
    title: {en: plays on when every letter is found, fr: continue quand toutes les lettres sont trouvées}
    hint:
      en: After each letter, look whether any blank is left.
      fr: Après chaque lettre, regardez s'il reste un blanc.
    language-hints:
      java:
        en: In Java, equals on two arrays does not compare their contents.
        fr: En Java, equals sur deux tableaux ne compare pas leur contenu.
    fails: [last-letter]
    replace: or found == set(secret)
    by: ""
  seven-mistakes:
    title: {en: ends on the seventh mistake, fr: s'arrête à la septième erreur}
    hint:
      en: The player has eight parts, so the game goes on until the count of mistakes is 8.
      fr: Le joueur a huit parties du corps ; le jeu continue donc jusqu'à ce que le compte des erreurs vaille 8.
    fails: [defeat]
    replace: len(wrong) == PARTS
    by: len(wrong) == PARTS - 1
  nine-mistakes:
    title: {en: allows a ninth mistake, fr: accorde une neuvième erreur}
    hint:
      en: The game is lost when the count reaches 8, not when it passes 8.
      fr: La partie est perdue quand le compteur atteint 8, pas quand il dépasse 8.
    fails: [defeat]
    replace: len(wrong) == PARTS
    by: len(wrong) > PARTS
  keeps-the-secret:
    title: {en: does not tell the word after a loss, fr: ne révèle pas le mot après une défaite}
    hint:
      en: Print the word in the losing message. If that method has no parameter for it, keep the word in a field.
      fr: Affichez le mot dans le message de défaite. Si la méthode n'a pas de paramètre pour cela, gardez-le dans un champ.
    fails: [defeat]
    replace: " The word was {secret}."
    by: ""
  record-of-last-game:
    title: {en: counts only the last game in the record, fr: ne compte que la dernière partie dans le score}
    hint:
      en: Set the counts of wins and losses to 0 once, before the loop over the games.
      fr: Mettez les compteurs de victoires et de défaites à 0 une seule fois, avant la boucle des parties.
    fails: [replay]
    replace: results.append(play(secret, name))
    by: results = [play(secret, name)]
  capital-n:
    title: {en: does not quit on a capital N, fr: ne quitte pas sur un N majuscule}
    hint:
      en: Turn the answer into lower case before you compare it.
      fr: Passez la réponse en minuscules avant de la comparer.
    fails: [replay]
    replace: .lower() != "y"
    by: ' == "n"'
