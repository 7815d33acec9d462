format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  no-centuries-bob-example: {fails: [catch]}
  expects-1900-cleo-example: {fails: [pass]}
