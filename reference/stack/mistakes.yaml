format: 1
mistakes:
  first-in-first-out:
    title: {en: pops the oldest item, fr: dépile l'élément le plus ancien}
    hint:
      en: pop must take from the end where push adds.
      fr: pop doit retirer du côté où push ajoute.
    fails: [order]
    replace: self._items.pop()
    by: self._items.pop(0)
  leaves-the-item:
    title: {en: leaves the popped item on the stack, fr: laisse sur la pile l'élément dépilé}
    hint:
      en: pop must remove the top item as well as return it.
      fr: pop doit retirer l'élément du dessus, en plus de le renvoyer.
    fails: [order]
    replace: self._items.pop()
    by: self._items[-1]
  none-when-empty:
    title: {en: raises nothing when empty, fr: ne lève rien quand la pile est vide}
    hint:
      en: When there is no item, raise IndexError rather than return.
      fr: Quand il n'y a aucun élément, levez IndexError au lieu de renvoyer une valeur.
    fails: [empty]
    replace: self._items.pop()
    by: self._items.pop() if self._items else None
  no-return:
    title: {en: does not return the popped item, fr: ne renvoie pas l'élément dépilé}
    hint:
      en: pop must return the item that it removes.
      fr: pop doit renvoyer l'élément qu'il retire.
    fails: [order]
    replace: return self._items.pop()
    by: self._items.pop()
  no-len:
    title: {en: has no __len__, fr: n'a pas de __len__}
    hint:
      en: len(s) calls the method named __len__, with two underscores on each side.
      fr: len(s) appelle la méthode nommée __len__, avec deux tirets bas de chaque côté.
    fails: [length]
    replace: __len__
    by: size
