format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  one-space-too-many-bob-example: {fails: [triangle]}
  narrow-columns-cleo-example: {fails: [table]}
