format: 1
# Model-written and model-labelled.
examples:
  right-ada-example: {fails: [], extras: []}
  right-cleo-example: {fails: [], extras: []}
  right-with-extra-dev-example: {fails: [], extras: [no-repeats]}
  first-occurrence-only-bob-example: {fails: [letters], extras: []}
  free-wrong-word-eli-example: {fails: [word-guess], extras: []}
  short-word-list-fay-example: {fails: [word-list], extras: []}
accepted:
  - reason: The figure's shape is free. This one starts smaller, and still loses a part with each mistake.
    variants:
      - "show: if part >= len(wrong) -> part > len(wrong)"
  - reason: Wrong words may be listed among the wrong letters.
    variants:
      - "show: len(guess) == 1 -> len(guess) >= 1"
      - "show: len(guess) == 1 -> True"
  - reason: The handout types guesses in upper case and answers y, n or N. It never types an empty line.
    variants:
      - "play: input('Letter or word? ').upper() -> input('Letter or word? ')"
      - "play: len(guess) == 1 -> len(guess) <= 1"
      - "main: input('Again (y/n)? ').lower() -> input('Again (y/n)? ')"
  - reason: The record shows a win, and a message for it is optional.
    variants:
      - "play: drop print(f'You win, {name}!')"
