format: 1
title: {en: Counting and adding digits, fr: Compter et additionner des chiffres}
wording: free
sessions: [[5081], [7], [0], [10], [99], [1000], [60203], [123456789], [999999999]]
criteria:
  count:
    title: {en: The digits are counted, fr: Les chiffres sont comptés}
    points: 5
    value: "Digits: {}"
  sum:
    title: {en: The digits are added up, fr: Les chiffres sont additionnés}
    points: 5
    value: "Their sum: {}"
