format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  one-list-for-all-bob-example: {fails: [separate]}
  removes-by-value-cleo-example: {fails: [order]}
