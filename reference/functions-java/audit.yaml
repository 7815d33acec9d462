format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  negative-odd-bob-example: {fails: [evens]}
  square-grid-cleo-example: {fails: [row-sums]}
