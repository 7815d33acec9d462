format: 1
mistakes:
  ignores-quantity:
    title: {en: ignores the quantity, fr: ignore la quantité}
    hint:
      en: The cost of a line is the price times the quantity.
      fr: Le coût d'une ligne est le prix multiplié par la quantité.
    fails: [lines]
    replace: charged * prices[name]
    by: prices[name]
  total-is-last-cost:
    title: {en: keeps only the last cost, fr: ne garde que le dernier coût}
    hint:
      en: Each cost replaces the total. Add it to the total instead.
      fr: Chaque coût remplace le total. Ajoutez-le plutôt au total.
    fails: [total]
    replace: total += cost
    by: total = cost
  ignores-rate:
    title: {en: always taxes at 20%, fr: taxe toujours à 20 %}
    hint:
      en: When the command line has an argument, that is the rate.
      fr: Quand la ligne de commande a un argument, c'est lui le taux.
    fails: [tax]
    replace: float(sys.argv[1])
    by: "20"
  whole-rate:
    title: {en: drops the rate's decimals, fr: perd les décimales du taux}
    hint:
      en: A rate such as 5.5 is not a whole number. Read it as a decimal number.
      fr: Un taux comme 5.5 n'est pas un entier. Lisez-le comme un nombre à virgule.
    fails: [tax]
    replace: float(sys.argv[1])
    by: int(float(sys.argv[1]))
  exits-with-0:
    title: {en: exits with 0 without a price list, fr: sort avec le code 0 sans liste des prix}
    hint:
      en: The message is right. Now end with exit code 2, which tells other programs that something went wrong.
      fr: Le message est juste. Terminez avec le code de sortie 2, qui signale l'échec aux autres programmes.
    fails: [no-price-list]
    replace: sys.exit(2)
    by: sys.exit(0)
  free-from-eleven:
    title: {en: gives the free item only from 11, fr: n'offre un article qu'à partir de 11}
    hint:
      en: A quantity of exactly 10 earns the free item too.
      fr: Une quantité de 10 exactement donne aussi droit à l'article offert.
    fails: [free-item]
    replace: quantity >= 10
    by: quantity > 10
