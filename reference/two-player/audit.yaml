format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: [], extras: []}
  right-cleo-example: {fails: [], extras: []}
  right-with-extra-dev-example: {fails: [], extras: [any-case]}
  counts-from-0-bob-example: {fails: [positions], extras: []}
  five-guesses-eli-example: {fails: [six-guesses], extras: []}
  compares-references-fay-example: {fails: [final-guess], extras: []}
  while-loops-gus-example: {fails: [loops], extras: []}
accepted:
  - reason: The handout gives each guess as one letter and nothing else.
    variants:
      - "ask: input(prompt).strip() -> input(prompt)"
      - "main: ask('Letter: ')[:1] -> ask('Letter: ')[:2]"
  - reason: A wrong word must not be declared right. How the loss is told, even by silence, is the student's own.
    variants:
      - "main: drop print('Wrong, you lose.')"
