format: 1
title: {en: Bus fare, fr: Prix du bus}
criteria:
  adult:
    checks:
    - sessions:
      - type: ['40', '2']
      compare: numbers
      turns: last
    title: {en: An adult pays 3 a zone, fr: Un adulte paie 3 par zone}
    points: 2
    hint: {en: Multiply by the zones., fr: Multipliez par les zones.}
  child:
    checks:
    - sessions:
      - type: ['9', '4']
      compare: numbers
      turns: last
    title: A child pays 1 a zone
    points: 2
  refusal:
    checks:
    - sessions:
      - type: ['40', '0']
        twin: ['40', '1']
      compare: remark
      turns: last
    title: Refuses a trip of no zone
  senior:
    checks:
    - sessions:
      - type: ['80', '2']
      compare: numbers
      turns: last
    title: A senior rides free
    extra: true
