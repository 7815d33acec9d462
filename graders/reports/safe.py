"""Students' text stays text: nothing that they print, write or are called may act on what displays it."""

import re

# Controls but tab and LF, invisible and direction marks, line separators, surrogates, and what XML 1.0 forbids.
_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufffe\uffff]"
)


def visible(text: str) -> str:
    """The text with each such character spelled out, as in `\\x1b`."""
    if text.isprintable():
        return text
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """For names and titles, which must not be able to start a line of their own."""
    return visible(text).replace("\n", "\\n").replace("\t", " ")


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
