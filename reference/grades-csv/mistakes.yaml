format: 1
mistakes:
  whole-division:
    title: {en: drops the decimals of the average, fr: perd les décimales de la moyenne}
    hint:
      en: The division throws its remainder away. Divide as decimal numbers.
      fr: La division perd son reste. Divisez avec des nombres à virgule.
    fails: [averages]
    replace: ) / 3
    by: ) // 3
  appends:
    title: {en: adds to an existing file, fr: ajoute à la suite d'un fichier existant}
    hint:
      en: Open the file for writing, not for appending.
      fr: Ouvrez le fichier en écriture, et non en ajout.
    fails: [replaces]
    replace: open("w")
    by: open("a")
