format: 1
title: {en: A stack, fr: Une pile}

criteria:
  order:
    points: 4
    title: {en: The last item in is the first out, fr: Le dernier élément entré sort le premier}
    tests: tests/test_stack.py
    only: Order
  length:
    points: 2
    title: {en: len counts the items, fr: len compte les éléments}
    tests: tests/test_stack.py
    only: Length
  empty:
    points: 2
    title: {en: Popping an empty stack raises IndexError, fr: Dépiler une pile vide lève IndexError}
    tests: tests/test_stack.py
    only: Empty
  separate:
    points: 2
    title: {en: Each stack has its own items, fr: Chaque pile a ses propres éléments}
    hint: {en: Make the container in __init__ and keep it in self., fr: Créez le conteneur dans __init__ et gardez-le dans self.}
    tests: tests/test_stack.py
    only: Separate
