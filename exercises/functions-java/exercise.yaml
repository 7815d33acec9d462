format: 1
title: {en: Six static methods, fr: Six méthodes statiques}

# Calls are written in Python's notation. Each list takes the type that the method declares.
criteria:
  word-counts:
    calls:
      - wordCounts([]); wordCounts(["to", "be", "to"]); wordCounts(["be"])
      - wordCounts(any.list(any.choice("a", "A", "an", "to", "To", "it's"), 0, 12))
  evens:
    calls:
      - evens([]); evens([1, 3, 2, 2]); evens([4])
      - evens(any.list(any.choice(any.int(-6, 6), any.int(-2000, 2000)), 0, 10))
  row-sums:
    calls:
      - rowSums(any.grid(any.int(-20, 20), 1, 5))
  first-long:
    calls:
      - firstLong([], 2); firstLong(["tea", "Toast", "marmalade"], 3)
      - firstLong(any.list(any.word(1, 6), 0, 5), any.int(0, 6))
  factorial:
    calls:
      - factorial(0)
      - factorial(1)
      - factorial(-1)
      - factorial(12)
      - factorial(any.int(-5, 12))
  print-stars:
    printed: exact
    calls: [printStars(1), "printStars(any.int(1, 40))"]
