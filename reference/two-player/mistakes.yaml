format: 1
mistakes:
  counts-from-0:
    title: {en: counts positions from 0, fr: compte les positions à partir de 0}
    hint:
      en: Indexes start at 0, but people count from 1. Add 1 to the index before you print it.
      fr: Les indices commencent à 0, mais on compte à partir de 1. Ajoutez 1 à l'indice avant de l'afficher.
    fails: [positions]
    replace: index + 1
    by: index
  first-position-only:
    title: {en: reports only the first position, fr: n'indique que la première position}
    hint:
      en: A letter can stand in the word several times. Keep going through the word after the first match.
      fr: Une lettre peut figurer plusieurs fois dans le mot. Continuez à le parcourir après la première occurrence.
    fails: [positions]
    replace: join(places)
    by: join(places[:1])
  last-position-only:
    title: {en: reports only the last position, fr: n'indique que la dernière position}
    hint:
      en: Each match overwrites the one before. Print or collect every position as you find it.
      fr: Chaque occurrence écrase la précédente. Affichez ou gardez chaque position dès que vous la trouvez.
    fails: [positions]
    replace: join(places)
    by: join(places[-1:])
  skips-last-letter:
    title: {en: never looks at the last letter, fr: ne regarde jamais la dernière lettre}
    hint:
      en: Your loop over the word stops one letter early. Check its end condition.
      fr: Votre boucle sur le mot s'arrête une lettre trop tôt. Vérifiez sa condition de fin.
    fails: [positions]
    replace: range(len(word))
    by: range(len(word) - 1)
  skips-first-letter:
    title: {en: never looks at the first letter, fr: ne regarde jamais la première lettre}
    hint:
      en: The first letter has index 0. Start the loop there, and add 1 only when you print.
      fr: La première lettre a l'indice 0. Commencez la boucle là, et n'ajoutez 1 qu'à l'affichage.
    fails: [positions]
    replace: range(len(word))
    by: range(1, len(word))
  keeps-old-positions:
    title: {en: repeats the positions of earlier letters, fr: répète les positions des lettres précédentes}
    hint:
      en: The positions of earlier guesses are still there. Start with an empty list or string for each guess.
      fr: Les positions des essais précédents sont restées. Repartez d'une liste ou d'une chaîne vide à chaque essai.
    fails: [positions]
    edits:
      - {replace: "        places = []\n", by: ""}
      - {replace: "    for _ in", by: "    places = []\n    for _ in"}
      - {replace: "if places:", by: "if letter in word:"}
  silent-miss:
    title: {en: says nothing on a miss, fr: ne dit rien quand la lettre est absente}
    hint:
      en: Remember whether the loop found the letter, and tell the player after the loop when it did not.
      fr: Retenez si la boucle a trouvé la lettre, et dites-le au joueur après la boucle quand ce n'est pas le cas.
    fails: [misses]
    replace: print("Not in the word")
    by: pass
  miss-message-on-hits:
    title: {en: reports a miss after hits too, fr: annonce un échec même quand la lettre est là}
    hint:
      en: A letter is a miss only when the whole word has been searched without a match. Decide after the loop.
      fr: Une lettre n'est absente qu'une fois tout le mot parcouru sans la trouver. Décidez après la boucle.
    fails: [misses]
    replace: "else:\n            print(\"Not"
    by: "if True:\n            print(\"Not"
  seven-guesses:
    title: {en: allows seven guesses, fr: accorde sept essais}
    hint:
      en: Your program takes seven letters. A loop from 0 up to and including 6 runs seven times.
      fr: Votre programme prend sept lettres. Une boucle de 0 à 6 inclus fait sept tours.
    fails: [six-guesses]
    replace: GUESSES = 6
    by: GUESSES = 7
  five-guesses:
    title: {en: allows five guesses, fr: accorde cinq essais}
    hint:
      en: Your program takes only five letters. A loop from 1 up to but not including 6 runs five times.
      fr: Votre programme ne prend que cinq lettres. Une boucle de 1 à 6 exclu fait cinq tours.
    fails: [six-guesses]
    replace: GUESSES = 6
    by: GUESSES = 5
  counts-only-misses:
    title: {en: counts only the misses, fr: ne compte que les lettres absentes}
    hint:
      en: In this game every guess counts, whether or not the letter is in the word.
      fr: Dans ce jeu, chaque essai compte, que la lettre soit dans le mot ou non.
    fails: [six-guesses]
    edits:
      - {replace: "    for _ in range(GUESSES):", by: "    turns = [0] * GUESSES\n    for _ in turns:"}
      - {replace: "if places:", by: "if places:\n            turns.append(0)"}
  never-right:
    title: {en: never accepts the right word, fr: n'accepte jamais le bon mot}
    hint:
      en: Your comparison of the two words is never true.
      fr: Votre comparaison des deux mots n'est jamais vraie.
    language-hints:
      java:
        en: In Java, strings are compared with equals, not with ==.
        fr: En Java, les chaînes se comparent avec equals, pas avec ==.
    fails: [final-guess]
    replace: == word
    by: is None
  accepts-part-of-word:
    title: {en: accepts a part of the word, fr: accepte une partie du mot}
    hint:
      en: The answer must be equal to the word, not just contained in it.
      fr: La réponse doit être égale au mot, pas seulement contenue dedans.
    fails: [final-guess]
    replace: == word
    by: in word
  swapped-verdicts:
    title: {en: swaps the verdicts, fr: inverse les verdicts}
    hint:
      en: The two branches of your last condition are the wrong way round.
      fr: Les deux branches de votre dernière condition sont inversées.
    fails: [final-guess]
    replace: == word
    by: "!= word"
