format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  silent-retry-bob-example: {fails: [refusal]}
  crashes-on-text-cleo-example: {fails: [flow]}
