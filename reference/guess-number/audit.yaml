format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  right-cleo-example: {fails: []}
  swapped-hints-bob-example: {fails: [hints]}
  six-tries-eli-example: {fails: [five-tries]}
  draws-from-0-fay-example: {fails: [range]}
