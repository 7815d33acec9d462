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
