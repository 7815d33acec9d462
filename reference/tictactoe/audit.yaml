format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  one-diagonal-bob-example: {fails: [flow]}
