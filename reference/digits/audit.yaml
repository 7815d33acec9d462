format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  right-cleo-example: {fails: []}
  no-digit-in-zero-bob-example: {fails: [count]}
