format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  paper-loses-to-rock-bob-example: {fails: [result]}
  never-scissors-cleo-example: {fails: [chance]}
