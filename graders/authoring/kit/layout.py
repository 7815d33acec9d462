"""What a student finds on opening a kit: the starter to edit, and a README."""

from pathlib import PurePosixPath

from graders.model.exercise import Exercise
from graders.model.submission import Files
from graders.model.text import LANGS, Text
from graders.readers.encoding import decode_file

README = "README.md"

_CHECKING = Text(
    "## Checking your work\n\n"
    "{where}\n\n"
    "    grade check\n\n"
    "`grade check --watch` checks again each time you save, and `grade replay` goes through a failure turn by turn.\n"
    "Leave {folders} as you found them.",
    "## Vérifier votre travail\n\n"
    "{where}\n\n"
    "    grade check\n\n"
    "`grade check --watch` vérifie à chaque enregistrement, et `grade replay` rejoue un échec tour par tour.\n"
    "Ne modifiez pas {folders}.",
)
_FOLDERS = Text("the files in `exercises/` and `reference/`", "les fichiers de `exercises/` et de `reference/`")
_NO_STARTER = Text(
    "Write your program in this folder, then run here:", "Écrivez votre programme dans ce dossier, puis lancez ici :"
)
_ONE_STARTER = Text("Complete {names}, then run in this folder:", "Complétez {names}, puis lancez dans ce dossier :")
_SOME_FILES = Text(
    "Complete one of {names}; the one that you saved last is checked. Run in this folder:",
    "Complétez un seul fichier parmi {names} ; le dernier enregistré est vérifié. Lancez dans ce dossier :",
)
_SOME_FOLDERS = Text(
    "Complete the program in one of the folders {names}, then run in that folder:",
    "Complétez le programme de l'un des dossiers {names}, puis lancez dans ce dossier :",
)
_HIDDEN = Text(
    "Your final mark also counts hidden criteria, which this kit does not check. Their points: {points:g}.",
    "Votre note finale compte aussi des critères cachés, que ce kit ne vérifie pas. Leurs points : {points:g}.",
)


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
