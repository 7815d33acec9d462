"""What a student finds on opening a kit: the starter to edit, and a README."""

from pathlib import PurePosixPath

from graders.model.exercise import Exercise
from graders.model.submission import Files
from graders.model.text import LANGS, Text, tr
from graders.readers.encoding import decode_file

README = "README.md"

_CHECKING = tr(
    "## Checking your work\n\n"
    "{where}\n\n"
    "    grade check\n\n"
    "`grade check --watch` checks again each time you save, and `grade replay` goes through a failure turn by turn.\n"
    "Leave {folders} as you found them."
)
_FOLDERS = tr("the files in `exercises/` and `reference/`")
_NO_STARTER = tr("Write your program in this folder, then run here:")
_ONE_STARTER = tr("Complete {names}, then run in this folder:")
_SOME_FILES = tr("Complete one of {names}; the one that you saved last is checked. Run in this folder:")
_SOME_FOLDERS = tr("Complete the program in one of the folders {names}, then run in that folder:")
_HIDDEN = tr("Your final mark also counts hidden criteria, which this kit does not check. Their points: {points:g}.")


def student_files(exercise: Exercise) -> Files:
    starters, where = _working_copy(exercise)
    lang, statement = exercise.spec.lang, exercise.folder / README
    parts = [decode_file(statement.read_bytes()).strip()] if statement.is_file() else []
    parts += [decode_file(starters[README]).strip()] if README in starters else []
    parts = parts or [f"# {exercise.spec.title.pick(lang or 'en')}"]
    hidden = sum(criterion.points for criterion in exercise.spec.criteria.values() if criterion.hidden)
    for one in (lang,) if lang else LANGS:
        parts.append(_CHECKING.format(where=where, folders=_FOLDERS).pick(one))
        parts += [_HIDDEN.format(points=hidden).pick(one)] if hidden else []
    return {**starters, README: ("\n\n".join(parts) + "\n").encode()}


def _working_copy(exercise: Exercise) -> tuple[Files, Text]:
    """Starters stand side by side only where `grade check` can tell them apart: one file each, not named main."""
    starters = exercise.starters
    flat = {name: data for files in starters.values() for name, data in files.items()}
    names = ", ".join(f"`{name}`" for name in flat if name != README)
    if len(starters) < 2:
        return flat, _ONE_STARTER.format(names=names) if names else _NO_STARTER
    if len(flat) == len(starters) and not any("/" in n or PurePosixPath(n).stem.lower() == "main" for n in flat):
        return flat, _SOME_FILES.format(names=names)
    apart = {f"{language}/{name}": data for language, files in starters.items() for name, data in files.items()}
    return apart, _SOME_FOLDERS.format(names=", ".join(f"`{language}/`" for language in starters))
