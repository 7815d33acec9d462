format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  right-cleo-example: {fails: []}
  right-dev-example: {fails: []}
  trailing-space-bob-example: {fails: [lines]}
  whole-rate-eli-example: {fails: [tax]}
  no-end-of-input-fay-example: {fails: [end-of-input]}
  free-from-eleven-gus-example: {fails: [free-item]}
