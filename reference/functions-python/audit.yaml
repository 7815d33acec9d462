format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  tuple-rows-bob-example: {fails: [transpose]}
  best-from-zero-cleo-example: {fails: [best]}
