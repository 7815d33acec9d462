format: 1
examples:
  ada-example: {extras: [senior]}
  bo-sample: {fails: [child]}
accepted:
  - reason: The handout does not say what a 70-year-old pays.
    variants:
      - "if age >= 70 -> age > 70"
