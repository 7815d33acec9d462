format: 1
title: {en: Eight small functions, fr: Huit petites fonctions}

# A case with `any.` is drawn 30 times, and a failure is shrunk.
criteria:
  word-counts:
    calls:
      - word_counts([]); word_counts(["to", "be", "to"]); word_counts(["be"])
      - word_counts(any.list(any.choice("a", "A", "an", "to", "To", "it's"), 0, 12))
  best:
    calls:
      - best(any.dict(any.word(1, 4), any.int(-3, 3), 1, 5, distinct=True))
      - best(any.dict(any.word(1, 4), any.choice(any.int(-9000000, -1), any.int(0, 200)), 1, 4, distinct=True))
  min-max:
    calls:
      - min_max(any.list(any.choice(any.int(-12, 12), any.float(-5, 5)), 1, 6))
      - min_max(any.list(any.int(-90000000000, 90000000000), 1, 3))
  transpose:
    calls: transpose(any.grid(any.int(-9, 9), 1, 4))
  find:
    calls: ["find([], 1)", "find([7, 1000, 1000], 1000)", "find(any.list(any.int(-2, 2), 0, 7), any.int(-2, 2))"]
  average:
    calls: ["average([])", "average([0])", "average(any.list(any.choice(any.int(-9, 9), any.float(-9, 9)), 1, 7))"]
  digit-sum:
    calls:
      - digit_sum(0); digit_sum(10); digit_sum(9); digit_sum(100); digit_sum(98765432109876543210987)
      - digit_sum(any.choice(any.int(0, 120), any.int(0, 9999999)))
  countdown:
    calls: [countdown(1), countdown(2), "countdown(any.int(1, 30))"]
