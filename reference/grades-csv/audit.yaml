format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  never-closes-bob-example: {fails: [averages]}
  whole-division-cleo-example: {fails: [averages]}
