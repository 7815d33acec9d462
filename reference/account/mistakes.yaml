format: 1
mistakes:
  keeps-the-last-coin:
    title: {en: refuses to empty the account, fr: refuse de vider le compte}
    hint:
      en: An amount that equals the balance may be taken out.
      fr: On peut retirer un montant égal au solde.
    fails: [withdraw]
    replace: amount <= balance
    by: amount < balance
  static-balance:
    title: {en: shares one balance between all accounts, fr: partage un seul solde entre tous les comptes}
    hint:
      en: A static field belongs to the class. Each account needs a balance of its own.
      fr: Un attribut static appartient à la classe. Chaque compte doit avoir son propre solde.
    fails: [separate-accounts]
    replace: private int balance
    by: private static int balance
