"""An exercise's folder and its reference, as an Exercise."""

from collections.abc import Mapping
from pathlib import Path

from graders.model.exercise import Exercise, Spec
from graders.model.submission import Files, digest
from graders.spec.course import SPEC_FILE
from graders.spec.course_files import read_folder
from graders.spec.crosschecks import check_spec
from graders.spec.mistakes import Mistakes, make_variants
from graders.spec.problems import refusal, shown
from graders.spec.reader import Document

_BESIDE_REFERENCE = ("mistakes.yaml", "audit.yaml")


def load(folder: Path) -> Exercise:
    """Raises BadInput, which lists every problem."""
    folder = folder.resolve()
    course = folder.parent.parent
    home = course / "reference" / folder.name
    rules, recordings = _existing(folder / "rules.py"), _existing(folder / "recordings.json")
    kept = read_folder(home)
    reference = {name: data for name, data in kept.items() if name not in _BESIDE_REFERENCE}

    document = Document(folder / SPEC_FILE, Spec)
    check_spec(document, rules)
    if not recordings and not any(data.strip() for data in reference.values()):
        what = f"the reference solution is {'empty' if home.is_dir() else 'missing'}"
        document.report((), what, f"put a right program in {shown(home)}")
    problems = document.problems

    known, variants = Mistakes(), {}
    if "mistakes.yaml" in kept:
        listed = Document(home / "mistakes.yaml", Mistakes)
        variants = make_variants(listed, reference, document.names_under("criteria"), kit=recordings is not None)
        known = listed.value or known
        problems += listed.problems
    if problems or document.value is None:
        raise refusal(problems)

    own = read_folder(folder)
    own |= {name: data for named in document.value.course_files() for name, data in named.stored.items()}
    kept.pop("audit.yaml", None)
    return Exercise(
        id=folder.name,
        spec=document.value,
        folder=folder,
        course=course,
        digest=digest({"exercise": digest(own).encode(), "reference": digest(kept).encode()}),
        reference=reference,
        mistakes=known.mistakes,
        variants=variants,
        starters=_starters(own),
        rules=rules,
        recordings=recordings,
    )


def _existing(file: Path) -> Path | None:
    return file if file.is_file() else None


def _starters(files: Files) -> Mapping[str, Files]:
    starters: dict[str, dict[str, bytes]] = {}
    for name, data in files.items():
        parts = name.split("/", 2)
        if len(parts) == 3 and parts[0] == "starter":
            starters.setdefault(parts[1], {})[parts[2]] = data
    return starters
