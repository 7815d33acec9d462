format: 1
mistakes:
  rows-are-tuples:
    title: {en: returns the columns as tuples, fr: renvoie les colonnes en tuples}
    hint:
      en: zip gives tuples. Turn each of them into a list.
      fr: zip donne des tuples. Convertissez chacun en liste.
    fails: [transpose]
    replace: "[row[column] for row in grid]"
    by: tuple(row[column] for row in grid)
  minus-one:
    title: {en: returns -1 for a missing number, fr: renvoie -1 pour un nombre absent}
    hint:
      en: When x is not in the list, return None.
      fr: Quand x n'est pas dans la liste, renvoyez None.
    fails: [find]
    replace: else None
    by: else -1
