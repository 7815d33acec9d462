"""Generated sessions for two-player."""

from graders.judge import Draw, Script

# Without n, o, q and y, which a program may take for an answer to a question of its own.
LETTERS = "abcdefghijklm"


def anagrams(draw: Draw) -> Script:
    """Some guesses at a word, and the same guesses at that word turned round by a few places."""
    word = draw.word(3, 14, LETTERS[:7])
    turn = draw.between(1, len(word) - 1)
    twin = word[turn:] + word[:turn]
    guesses = draw.sample(LETTERS, draw.between(1, 4))
    draw.require(set(guesses) & set(word) and set(word) - set(guesses))
    # A position that a letter has in both words would cancel out, and go untested.
    draw.require(not any(a == b and a in guesses for a, b in zip(word, twin, strict=True)))
    return Script((word, *guesses), twin=(twin, *guesses))
