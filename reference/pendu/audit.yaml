format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: [], extras: []}
  right-cleo-example: {fails: [], extras: []}
  right-with-extras-dev-example: {fails: [], extras: [no-retry, random-word]}
  first-occurrence-only-bob-example: {fails: [devoiler, repeated-letters], extras: []}
  seven-mistakes-eli-example: {fails: [defeat], extras: []}
  accepts-several-letters-fay-example: {fails: [one-letter], extras: []}
  no-gagne-message-gus-example: {fails: [victory], extras: []}
accepted:
  - reason: The handout leaves an empty entry open.
    variants:
      - "jouer: if len(saisie) != 1 -> len(saisie) > 1"
  - reason: The handout fixes what a miss or a refused entry costs, and demands no message for it.
    variants:
      - "jouer: drop print('Une seule lettre à la fois.')"
      - "jouer: drop print('Déjà essayée.')"
      - "jouer: drop print('Cette lettre n'y est pas.')"
