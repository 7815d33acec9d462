format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  last-coin-bob-example: {fails: [withdraw]}
  stale-text-cleo-example: {fails: [to-string]}
