format: 1
mistakes:
  no-child-fare:
    title: {en: charges a child in full, fr: fait payer le plein tarif à un enfant}
    hint: {en: Look at the age first., fr: Regardez d'abord l'âge.}
    fails: [child]
    replace: 1 if age < 12 else 3
    by: "3"
