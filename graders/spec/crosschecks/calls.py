"""Cross-checks on the checks of calls and of written files."""

from collections.abc import Iterable
from pathlib import PureWindowsPath

from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.calls import parse, split, walk
from graders.model.drawn_calls import is_drawn, vet
from graders.model.exercise import Spec
from graders.spec.problems import quoted
from graders.spec.reader import Document, Trail

_EXAMPLE = "write a case like this, in quotes if it stands between [ and ]: a = Account(70); a.withdraw(5)"


def calls_check(document: Document[Spec], trail: Trail, check: CallsCheck) -> None:
    sound = [case for n, case in enumerate(check.calls) if _is_sound(document, (*trail, "calls", n), case)]
    if not check.calls:
        document.report((*trail, "calls"), "this check has no calls", _EXAMPLE)
    if check.generate and check.generate.type:
        document.report((*trail, "generate"), "'type' generates lines, not calls", "write any.int(1, 9) in a call")
    elif check.generate and not check.generate.python and sound == list(check.calls) and not any(map(is_drawn, sound)):
        document.report((*trail, "generate"), "there is nothing to generate from", "write any.int(1, 9) in a call")
    for name in check.files:
        file_names(document, (*trail, "files", name), [name])


def _is_sound(document: Document[Spec], trail: Trail, case: str) -> bool:
    try:
        vet(case)
        _vet_names(case)
    except ValueError as error:
        document.report(trail, str(error), _EXAMPLE)
        return False
    return True


def _vet_names(case: str) -> None:
    if not (steps := parse(case)):
        raise ValueError("this case has no steps")
    known = set()
    for step in steps:
        for kind, parts in walk(step):
            if kind == "name" and parts[0] not in known and not parts[0][0].isupper():
                raise ValueError(f"{quoted(parts[0])} has no value yet: each case starts afresh, and text needs quotes")
        if split(step)[0] == "let":
            known.add(split(step)[1][0])


def files_check(document: Document[Spec], trail: Trail, check: FilesCheck) -> None:
    if not check.sessions and not check.generate:
        document.report(trail, "this check has no sessions", "add 'sessions', 'generate' or both")
    if check.generate and not check.generate.python and not check.generate.type:
        document.report((*trail, "generate"), "there is nothing to generate from", "add 'type' or 'python'")
    if not check.writes:
        document.report((*trail, "writes"), "no file is named", "write it like [out.csv]")
    file_names(document, (*trail, "writes"), check.writes)


def file_names(document: Document[Spec], trail: Trail, names: Iterable[str]) -> None:
    for name in names:
        path = PureWindowsPath(name)  # reads both kinds of slash
        if path.anchor or ".." in path.parts or not path.parts or not name.isprintable():
            advice = "use a relative name without '..', such as data/input.txt"
            document.report(trail, f"{quoted(name)} is not a file in the working folder", advice)
