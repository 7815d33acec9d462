format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: []}
  one-space-too-many-bob-example: {fails: [triangle]}
  narrow-columns-cleo-example: {fails: [table]}
accepted:
  - reason: Empty lines may stand around the triangle. This variant also puts them between its rows, which breaks it.
    variants: [blank-lines]
