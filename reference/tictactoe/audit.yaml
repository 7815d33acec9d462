format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  one-diagonal-bob-example: {fails: [flow]}
accepted:
  - reason: The three rows are right. What else is printed is free, so `grid` does not judge a further line below them.
    variants: ["LINES[:3] -> LINES[:4]"]
