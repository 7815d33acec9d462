format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: [], extras: []}
  right-cleo-example: {fails: [], extras: []}
  right-with-extras-dev-example: {fails: [], extras: [no-retry, random-word]}
  first-occurrence-only-bob-example: {fails: [devoiler, repeated-letters], extras: []}
  seven-mistakes-eli-example: {fails: [defeat], extras: []}
  accepts-several-letters-fay-example: {fails: [one-letter], extras: []}
  no-gagne-message-gus-example: {fails: [victory], extras: []}
