format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  ignores-bad-choice-bob-example: {fails: [unknown-choice]}
  deposit-replaces-cleo-example: {fails: [balance]}
