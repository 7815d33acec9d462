format: 1
mistakes:
  negative-odd:
    title: {en: keeps negative odd numbers, fr: garde les nombres impairs négatifs}
    hint:
      en: In Java, -3 % 2 is -1 and not 1. Compare the remainder with 0.
      fr: En Java, -3 % 2 vaut -1 et non 1. Comparez le reste à 0.
    fails: [evens]
    replace: "% 2 != 0"
    by: "% 2 == 1"
  long-enough:
    title: {en: takes a word of exactly n characters, fr: accepte un mot de n caractères exactement}
    hint:
      en: The word must have more than n characters.
      fr: Le mot doit avoir strictement plus de n caractères.
    fails: [first-long]
    replace: length() > n
    by: length() >= n
