format: 1
title: {en: Bus fare, fr: Prix du bus}
criteria:
  adult:
    points: 2
    title: {en: An adult pays 3 a zone, fr: Un adulte paie 3 par zone}
    hint: {en: Multiply by the zones., fr: Multipliez par les zones.}
    compare: numbers
    turns: last
    sessions:
      - type: [40, 2]
  child:
    points: 2
    title: A child pays 1 a zone
    compare: numbers
    turns: last
    sessions:
      - type: [9, 4]
  refusal:
    points: 1
    title: Refuses a trip of no zone
    compare: remark
    turns: last
    sessions:
      - {type: [40, 0], twin: [40, 1]}
  birthday:
    points: 1
    title: The age at which the fare changes
    hidden: true
    compare: numbers
    turns: last
    sessions:
      - type: [12, 5]
  senior:
    points: 1
    extra: true
    title: A senior rides free
    compare: numbers
    turns: last
    sessions:
      - type: [80, 2]
