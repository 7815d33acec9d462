"""Generated calls and sessions for pendu."""

from graders.judge import Draw, Script

IN_WORDS = "abcdefghilm"
IN_NO_WORD = "zwxkvjtsr"


def word_in_play(draw: Draw) -> tuple[str, list[bool]]:
    word = draw.word(1, 12, IN_WORDS[:5])
    found = draw.word(0, 3, IN_WORDS[:5])
    return word, [letter in found for letter in word]


def letter_to_uncover(draw: Draw) -> tuple[str, list[bool], str]:
    """Never one that is uncovered already: the handout leaves that open."""
    word, uncovered = word_in_play(draw)
    letter = draw.choice(IN_WORDS[:6])
    draw.require(letter not in word or not uncovered[word.index(letter)])
    return word, uncovered, letter


def opening(draw: Draw) -> Script:
    """A few guesses that neither win nor lose."""
    word = _word(draw)
    guesses = _mixed(draw, draw.sample(word, draw.between(0, min(3, len(word) - 2))), draw.between(0, 2))
    return Script(guesses, arguments=(word,))


def win(draw: Draw) -> Script:
    word = _word(draw)
    *hits, last = draw.sample(word, len(word))
    return Script((*_mixed(draw, hits, draw.between(0, 5)), last), arguments=(word,))


def loss(draw: Draw) -> Script:
    word = _word(draw)
    hits = draw.sample(word[1:-1], draw.between(0, len(word) - 2))
    return Script((*_mixed(draw, hits, 5), IN_NO_WORD[5]), probes=(word[0], IN_NO_WORD[6]), arguments=(word,))


def _word(draw: Draw) -> str:
    """With no letter twice."""
    return "".join(draw.sample(IN_WORDS, draw.between(3, 11)))


def _mixed(draw: Draw, hits: list[str], misses: int) -> tuple[str, ...]:
    for miss in IN_NO_WORD[:misses]:
        hits.insert(len(hits) - draw.between(0, len(hits)), miss)
    return tuple(hits)
