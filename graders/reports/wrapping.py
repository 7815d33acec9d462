"""Breaking a line between words, to fit a terminal."""

import re
import unicodedata

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PLAIN = "\x1b[0m"
# French sets a space inside « » and before : ; ! ? and %, where no line may break.
_WORD = r"(?:« |[^ ]| [:;!?»%](?![^ .,)\x1b]))+"
_WORDS = re.compile(rf" *{_WORD}| +$")
# A command to copy, or a typed line, stays whole where it can.
_PHRASES = re.compile(rf" *(?:`[^`]*`|‹[^›]*›|{_WORD.removesuffix('+')})+| +$")


def cells(text: str) -> int:
    """How many columns it takes on the screen."""
    shown = _COLOUR.sub("", text)
    if shown.isascii():
        return len(shown)
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in shown)


def wrap(line: str, width: int | None, hang: int | None = None) -> list[str]:
    """Later lines are indented by `hang`, by default as the first is. A word that is too long is left whole."""
    if width is None or cells(line) <= width:
        return [line]
    indent = " " * min(len(line) - len(line.lstrip(" ")) if hang is None else hang, width // 2)
    lines = [""]
    for phrase in _PHRASES.findall(line):
        for word in [phrase] if cells(indent + phrase.lstrip(" ")) <= width else _WORDS.findall(phrase):
            if not lines[-1] or cells(lines[-1] + word) <= width:
                lines[-1] += word
            elif word.strip(" "):
                colour = [_PLAIN, *_COLOUR.findall(lines[-1])][-1].replace(_PLAIN, "")
                lines[-1] += _PLAIN * bool(colour)
                lines.append(indent + colour + word.lstrip(" "))
    return lines


def height(lines: list[str], columns: int) -> int:
    """How many rows they take, where the terminal itself breaks what is still too long."""
    return sum(max(-(-cells(line.expandtabs()) // columns), 1) for line in lines)
