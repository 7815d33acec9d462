"""What a terminal makes of a program's output."""

import re
import unicodedata
from functools import lru_cache

_ESCAPES = re.compile(
    r"(?P<clear>\x1bc|\x1b\[[0-3]?J|\f)"
    r"|\x1b\[[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # window titles
    r"|\x1b[ -/]*[0-~]"
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@lru_cache(maxsize=256)  # most turns come again in the next session
def plain(output: str) -> str:
    """The text without colours or control characters. Clearing the screen only ends a line that has begun."""
    if "\x1b" in output or "\f" in output:
        output = _ESCAPES.sub(lambda found: "\f" if found["clear"] else "", output)
        output = re.sub(r"(?<=[^\n\f])\f", "\n", output)
    return unicodedata.normalize("NFC", _CONTROLS.sub("", re.sub(r"\r\n?", "\n", output)))
