"""`grade add`: one more case in a spec."""

import tempfile
from pathlib import Path
from typing import Any, get_type_hints

import click

from graders.authoring.appending import Case, CheckPlace, append_case, overwrite, require_own
from graders.authoring.audit.additions import cases_key
from graders.authoring.yaml_text import to_case_yaml
from graders.cli import _options
from graders.cli._locate import load_to_grade
from graders.cli._output import language, say
from graders.grading import Grader, Options
from graders.model.checks import FunctionCheck, Script
from graders.model.errors import BadInput
from graders.model.exercise import Spec
from graders.model.result import Standing
from graders.model.submission import Submission
from graders.model.text import Lang, tr
from graders.sandbox import choose
from graders.spec import find_course, find_exercise
from graders.spec.course import SPEC_FILE
from graders.spec.problems import shown
from graders.spec.reader import Document

_WHICH = tr("Say with --to which check gets the case. These take sessions or calls: {places}.")
_MIXED = tr("One case cannot go both to sessions and to calls.")
_BAD_CASE = tr("{case} is not a case: {why}")
_KIT = tr("{name} is part of a kit. Add the case in the course that the kit was made from.")
_NOT_PLAYED = tr("{file} is left as it was, since the reference cannot be graded with this case. {why}")
_THERE = tr("{file} has this case already.")
_ADDED = tr("Added to {file}: {case}")


@click.command("add")
@click.argument("name", metavar="EXERCISE")
@click.argument("written", metavar="CASE")
@click.option(
    "--to",
    "targets",
    multiple=True,
    metavar="CRITERION[:N]",
    help="The criterion that gets the case, or its Nth check. Can be repeated.",
)
@_options.lang
@_options.course
@_options.sandbox
@_options.pipes
def command(
    name: str,
    written: str,
    targets: tuple[str, ...],
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
) -> None:
    """Add a session or a call to an exercise's spec, and keep its comments and layout.

    CASE is written as in the spec: '[3, 4]' or '{type: [3, 4], end-input: true}'. --to can be left out when the spec
    has top-level sessions, or just one check with cases. A case on which the reference fails is refused.
    """
    course = find_course(course, Path.cwd())
    folder = find_exercise(name, course)
    require_own(folder, course)
    exercise, file = load_to_grade(folder), folder / SPEC_FILE
    if exercise.recordings:
        raise BadInput(_KIT.format(name=exercise.id))
    spec = exercise.spec
    places = _places(spec, targets)
    checks: list[object] = [spec.criteria[criterion].checks[index] for criterion, index in places] or [spec]
    keys = {cases_key(check) or "" for check in checks}
    if len(keys) > 1:
        raise BadInput(_MIXED)
    case = _read(written, key := keys.pop())
    lacking = [n for n, check in enumerate(checks) if case not in getattr(check, key)]
    if not lacking:
        say(_THERE.format(file=shown(file)))
        return
    options, before = Options(language(), choose(sandbox).name, pipes), file.read_bytes()
    append_case(file, case, [place for n, place in enumerate(places) if n in lacking])
    try:
        with Grader(load_to_grade(folder), options) as grader:
            result = grader.grade(Submission("", exercise.reference))
        if result.status is Standing.NOT_GRADED:
            raise BadInput(_NOT_PLAYED.format(file=shown(file), why=result.reason))
    except BaseException:
        overwrite(file, before)
        raise
    say(_ADDED.format(file=shown(file), case=to_case_yaml(case)))


def spelled_place(spec: Spec, place: CheckPlace) -> str:
    """A check's name as --to takes it."""
    criterion, index = place
    return criterion if len(spec.criteria[criterion].checks) == 1 else f"{criterion}:{index + 1}"


def _places(spec: Spec, targets: tuple[str, ...]) -> list[CheckPlace]:
    """The checks that get the case. An empty list stands for the top-level sessions."""
    known = {
        spelled_place(spec, (name, index)): (name, index)
        for name, criterion in spec.criteria.items()
        for index, check in enumerate(criterion.checks)
        if cases_key(check)
    }
    if not targets and spec.sessions:
        return []
    if not targets and len(known) == 1:
        return list(known.values())
    if not targets or not known.keys() >= set(targets):
        raise BadInput(_WHICH.format(places=", ".join(known) or "-"))
    return [known[target] for target in targets]


def _read(written: str, key: str) -> Case:
    """Read a case with the spec's own reader, so that `no` and `010` stay text."""
    kind: Any = Script if key == "sessions" else get_type_hints(FunctionCheck)["cases"].__args__[0]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "case.yaml").write_text(written, "utf-8", "replace")
        document: Document[Case] = Document(file, kind)
    if document.problems or document.value is None:
        raise BadInput(_BAD_CASE.format(case=repr(written), why="; ".join(one.what for one in document.problems)))
    return document.value
