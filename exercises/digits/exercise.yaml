format: 1
title: {en: Counting and adding digits, fr: Compter et additionner des chiffres}
wording: free

criteria:
  numbers:
    points: 8
    title: {en: The digits are counted and added, fr: Les chiffres sont comptés et additionnés}
    compare: numbers
    turns: last
    sessions: [[5081], [7], [10], [99], [1000], [123456789], [999999999]]
  zero:
    points: 2
    title: {en: Zero has one digit, fr: Zéro a un chiffre}
    compare: numbers
    turns: last
    sessions: [[0]]
