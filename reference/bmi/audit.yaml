format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  rounds-first-bob-example: {fails: [category]}
  no-decimal-cleo-example: {fails: [bmi]}
