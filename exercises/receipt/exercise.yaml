format: 1
title: {en: Till receipt, fr: Ticket de caisse}

# Each criterion looks at its own lines alone, so that one slip costs once.
criteria:
  lines:
    points: 3
    title: {en: The prompt and each item's line are exact, fr: L'invite et la ligne de chaque article sont exactes}
    compare: exact
    sessions:
      - &shop
        type: [tea 2]
        files: {prices.txt: "tea 3.50\nbun 1.25\ncoffee 12.00\n"}
      - {<<: *shop, type: [coffee 1, bun 3, bun 9]}
      - {type: [ink 4, pad 1], files: {prices.txt: "pad 0.05\ninkpot 9.10\nink 2.30\n"}}

  unknown:
    points: 1
    title: {en: An unknown item is refused, fr: Un article inconnu est refusé}
    compare: pattern
    pattern: ^Unknown item.*
    sessions:
      - {<<: *shop, type: [jam 1, te 2, tea 1, donut 1]}

  total:
    points: 2
    title: {en: The receipt ends with the total, fr: Le ticket se termine par le total}
    turns: last
    compare: pattern
    # The empty line, the total, and the form of the tax's line but not its amount.
    pattern: '\A\n|^Total.*|^Tax: (?=\d+\.\d\d\n\Z)'
    exit-code: true
    sessions:
      - {<<: *shop, type: [tea 2, bun 1, done]}
      - {<<: *shop, type: [coffee 3, bun 2, coffee 1, done]}
      - {<<: *shop, type: [done]}
      - {<<: *shop, type: [bun 1, jam 4, done]}

  tax:
    points: 2
    partial: true
    title: {en: The tax follows the rate, fr: La taxe suit le taux}
    turns: last
    compare: numbers
    tolerance: 0.01
    sessions:
      - {<<: *shop, type: [coffee 1, done]}
      - {<<: *shop, type: [coffee 1, done], arguments: [15]}
      - {<<: *shop, type: [coffee 1, done], arguments: [5.5]}
      - {<<: *shop, type: [bun 1, done], arguments: [10]}

  end-of-input:
    points: 1
    title: {en: The end of the input ends the receipt, fr: La fin de l'entrée termine le ticket}
    hint:
      en: When there is nothing left to read, do as for `done`.
      fr: Quand il n'y a plus rien à lire, faites comme pour `done`.
    turns: last
    compare: words
    words: [Total]
    exit-code: true
    sessions:
      - {<<: *shop, type: [tea 1], end-input: true}

  no-price-list:
    points: 1
    title: {en: A missing price list is reported, fr: L'absence de la liste des prix est signalée}
    compare: exact
    exit-code: true
    sessions:
      - type: []

  free-item:
    points: 2
    hidden: true
    title: {en: "From 10 of an item, one is free", fr: "À partir de 10 articles, l'un est offert"}
    turns: last
    compare: numbers
    sessions:
      - {<<: *shop, type: [coffee 10]}
      - {<<: *shop, type: [bun 11]}
      - {<<: *shop, type: [tea 25]}
