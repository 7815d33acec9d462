"""Small courses for the tests of specs."""

from pathlib import Path
from textwrap import dedent

import pytest

from graders.model.errors import BadInput
from graders.spec import load
from graders.spec.problems import refusal
from graders.spec.reader import Document

REFERENCE = "price = int(input())\npaid = int(input())\nprint(paid - price)\n"
SPEC = "title: Change\ncriteria:\n  change:\n    sessions: [[250, 300]]\n"


def write(course: Path, spec: str | bytes = SPEC, files: dict[str, str | bytes | None] | None = None) -> Path:
    """The folder of the exercise `till`. A file given as None is left out."""
    everything = {"exercises/till/exercise.yaml": spec, "reference/till/till.py": REFERENCE, **(files or {})}
    for name, content in everything.items():
        if content is not None:
            (course / name).parent.mkdir(parents=True, exist_ok=True)
            (course / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return course / "exercises" / "till"


def with_criterion(keys: str, top: str = "") -> str:
    return f"title: Change\ncriteria:\n  change: {{{keys}}}\n{top}\n"


def problems(course: Path, spec: str | bytes = SPEC, files: dict[str, str | bytes | None] | None = None) -> str:
    with pytest.raises(BadInput) as caught:
        load(write(course, spec, files))
    return str(caught.value).replace(f"{course.resolve()}/", "")


def read_yaml(file, cls):
    """Raises BadInput, which lists every problem."""
    document = Document(file, cls)
    if document.problems or document.value is None:
        raise refusal(document.problems)
    return document.value
