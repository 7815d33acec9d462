"""The author's example inputs: a folder of text files, each with the lines typed in one run."""

from pathlib import Path

from graders.model.errors import BadInput
from graders.readers.encoding import decode_file
from graders.spec.crosschecks.cases import MAX_LINE
from graders.spec.problems import shown

MOST_FILES = 100
MOST_LINES = 200
_LITTER = ("thumbs.db", "desktop.ini")


def read_examples(folder: Path) -> dict[str, list[str]]:
    """The lines of each file, by its name."""
    if not folder.is_dir():
        raise BadInput(f"{shown(folder)} is not a folder. --inputs takes a folder with one text file for each run.")
    files = sorted(file for file in folder.iterdir() if file.is_file() and _counts(file.name))
    if not files:
        raise BadInput(f"{shown(folder)} has no files. Put in it one text file for each run, with the lines to type.")
    if len(files) > MOST_FILES:
        raise BadInput(f"{shown(folder)} has more than {MOST_FILES} files. Three or four examples are enough.")
    return {shown(file): _lines(file) for file in files}


def _counts(name: str) -> bool:
    return not name.startswith((".", "~$")) and not name.endswith("~") and name.lower() not in _LITTER


def _lines(file: Path) -> list[str]:
    try:
        with file.open("rb") as stream:
            text = decode_file(stream.read(4 * MOST_LINES * (MAX_LINE + 2) + 1)).removesuffix("\x1a")
    except OSError as error:
        raise BadInput(f"{shown(file)} cannot be read: {error.strerror}") from None
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadInput(f"{shown(file)} is not plain text. Save it as a text file, or take it out of the folder.")
    lines = [line.rstrip() for line in text.removesuffix("\n").split("\n")]
    if len(lines) > MOST_LINES or max(map(len, lines)) > MAX_LINE:
        raise BadInput(f"{shown(file)} has more than {MOST_LINES} lines, or one of more than {MAX_LINE} characters.")
    return lines if text else []
