"""Cross-checks on what a program is given: sessions, generated cases and arguments."""

import re
from collections.abc import Sequence
from string import Template

from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import NEED_TWINS, DialogueCheck, DrawsCheck, FunctionCheck, Generate, Pick, Script, Written
from graders.model.exercise import Discover, Spec
from graders.model.session import FRACTION, MOST_DRAWS, Place, Signature
from graders.model.values import typed
from graders.spec.crosschecks.calls import calls_check, file_names, files_check
from graders.spec.problems import quoted
from graders.spec.reader import Document, Trail

MAX_LINE = 1000
MAX_GENERATED = 1000
MAX_PLACES = 9


def check_cases(document: Document[Spec]) -> None:
    for cls, check in (
        (DialogueCheck, _dialogue), (FunctionCheck, _function), (DrawsCheck, _draws),
        (Script, _script), (Generate, _generate), (Pick, _pick), (Place, _place),
        (CallsCheck, calls_check), (FilesCheck, files_check),
    ):  # fmt: skip
        for trail, value in document.each(cls):
            check(document, trail, value)
    for trail, discover in document.each(Discover):
        _lines(document, (*trail, "give"), discover.give)
    for trail, number in document.each(float | int):
        if trail[-1] in ("tolerance", "skip") and number < 0:
            document.report(trail, f"{trail[-1]!r} cannot be negative", "write 0 or more")


def _discovers(document: Document[Spec]) -> bool:
    return ("discover",) in document.positions


def _dialogue(document: Document[Spec], trail: Trail, check: DialogueCheck) -> None:
    if not check.sessions and not check.generate:
        document.report(trail, "this check has no sessions", "add 'sessions', 'generate' or both")
    if check.generate and not check.generate.python:
        if check.compare in NEED_TWINS:
            what = f"compare: {check.compare} needs twins, which 'type' cannot generate"
            document.report((*trail, "generate"), what, "generate them with 'python'")
        elif not check.generate.type:
            document.report((*trail, "generate"), "there is nothing to generate from", "add 'type' or 'python'")
    for n, script in enumerate(check.sessions):
        if check.compare in NEED_TWINS and script.twin is None:
            advice = "add 'twin': the lines of a session that differs in this fact alone"
            document.report((*trail, "sessions", n), f"compare: {check.compare} needs a twin", advice)
    for key in ("pattern", "words"):
        if check.compare == key and not getattr(check, key):
            document.report((*trail, "compare"), f"compare: {key} needs the key {key!r}", f"add '{key}: ...'")
        elif getattr(check, key) and (*trail, "compare") not in document.positions:
            document.report((*trail, key), f"{key!r} has no effect here", f"add 'compare: {key}'")
    try:
        re.compile(check.pattern or "")
    except (re.error, OverflowError, RecursionError) as error:
        advice = "put a backslash before a sign that stands for itself, and the pattern in single quotes"
        document.report((*trail, "pattern"), f"not a regular expression: {error}", advice)


def _function(document: Document[Spec], trail: Trail, check: FunctionCheck) -> None:
    if not check.cases and not check.generate:
        document.report(trail, "this check has no cases", "add 'cases', or 'generate: {count: 10}'")
    for n, case in enumerate(check.cases):
        _arguments(document, (*trail, "cases", n), case, check.function)


def _draws(document: Document[Spec], trail: Trail, check: DrawsCheck) -> None:
    if check.draws not in ("mask", "output", "range") and not _discovers(document):
        what = f"{quoted(check.draws)} is not discovered"
        document.report((*trail, "draws"), what, "write range, mask or output, or add 'discover' to the spec")
    if check.at_least < 1:
        document.report((*trail, "at_least"), "'at-least' must be more than 0", "write 2 or more")
    _lines(document, (*trail, "type"), check.type)


def _script(document: Document[Spec], trail: Trail, script: Script) -> None:
    for key in ("type", "twin", "spare", "probes"):
        lines = getattr(script, key) or ()
        _lines(document, (*trail, key), lines)
        if key in ("type", "twin") and "..." in lines and not script.spare:
            advice = "add 'spare': the lines to type in its place"
            document.report((*trail, key, lines.index("...")), "the line '...' needs spare lines", advice)
    if entry := document.sound.get(("entry",)):
        _arguments(document, (*trail, "arguments"), script.arguments, entry)
    if len(script.draws) > MOST_DRAWS:
        document.report((*trail, "draws"), f"a session cannot list more than {MOST_DRAWS} draws", "list the first ones")
    if script.where is not None and not _discovers(document):
        document.report((*trail, "where"), "'where' names a discovered value", "add 'discover' to the spec")
    for name in script.files:
        file_names(document, (*trail, "files", name), [name])
    if not script.final_newline and not (script.end_input and script.type and script.type[-1]):
        advice = "add 'end-input: true', and end 'type' with a line that is not empty"
        document.report((*trail, "final_newline"), "only the last line of the input can lack its line break", advice)


def _place(document: Document[Spec], trail: Trail, draw: Place) -> None:
    if not 1 <= draw.place <= draw.of <= FRACTION:
        document.report(trail, f"there is no place {draw.place} of {draw.of}", "count from 1, as in {place: 1, of: 6}")


def _generate(document: Document[Spec], trail: Trail, generate: Generate) -> None:
    if not 1 <= generate.count <= MAX_GENERATED:
        document.report((*trail, "count"), f"cannot generate {generate.count} cases", f"write 1 to {MAX_GENERATED}")
    if generate.type and generate.python:
        document.report(trail, "'type' and 'python' both say what to generate", "keep one of the two")
    elif generate.type and (entry := document.sound.get(("entry",))) and entry.valued:
        what = f"'type' generates lines, but not the arguments of {entry.name}"
        document.report((*trail, "type"), what, "generate the sessions with 'python'")


def _pick(document: Document[Spec], trail: Trail, pick: Pick) -> None:
    if [bool(pick.between), bool(pick.decimal), bool(pick.letters), bool(pick.choice)].count(True) != 1:
        document.report(trail, "a generated line is of one kind", "give one of: between, decimal, letters, choice")
    counts = {"letters": pick.letters, "per_line": pick.per_line, "times": pick.times}
    for key, span in {"between": pick.between, "decimal": pick.decimal, **counts}.items():
        if span and span[0] > span[1]:
            document.report((*trail, key), "the first number is more than the second", "write [least, most]")
        elif span and key in counts and (span[0] < 0 or span[1] > MAX_LINE):
            document.report((*trail, key), f"{key.replace('_', '-')!r} is out of range", f"stay from 0 to {MAX_LINE}")
    if not 1 <= pick.places <= MAX_PLACES:
        document.report((*trail, "places"), "'places' is out of range", f"stay from 1 to {MAX_PLACES}")
    elif not pick.decimal and (*trail, "places") in document.positions:
        document.report((*trail, "places"), "'places' has no effect here", "give the bounds with 'decimal'")
    elif pick.decimal and any(round(bound, pick.places) != bound for bound in pick.decimal):
        document.report((*trail, "decimal"), f"a bound has more decimals than {pick.places}", "raise 'places'")
    longest = max(map(len, [*pick.choice, *(f"{n:.{pick.places}f}" for n in pick.decimal or ()), ""]))
    longest = max(longest, *(len(str(n)) for n in pick.between or (0,)), pick.letters[1] if pick.letters else 0)
    if pick.per_line and (longest + 1) * pick.per_line[1] - 1 > MAX_LINE >= pick.per_line[1]:
        document.report((*trail, "per_line"), f"the line could be longer than {MAX_LINE} characters", "put fewer on it")
    _lines(document, (*trail, "choice"), pick.choice)


def _lines(document: Document[Spec], trail: Trail, lines: Sequence[str]) -> None:
    for n, line in enumerate(lines):
        if "\n" in line or "\r" in line:
            document.report((*trail, n), "a typed line cannot hold a line break", "write each line as a list item")
        elif len(line) > MAX_LINE:
            document.report((*trail, n), f"this line is longer than {MAX_LINE} characters", "put long data in 'files'")
        elif _discovers(document) and not Template(line).is_valid():
            advice = "write $name for a discovered value, and $$ for a dollar sign"
            document.report((*trail, n), f"the $ in {quoted(line)} names no value", advice)


def _arguments(document: Document[Spec], trail: Trail, given: Sequence[Written], signature: Signature) -> None:
    wanted = signature.valued
    if len(given) != len(wanted):
        what = f"{signature.name} takes {len(wanted)} argument{'' if len(wanted) == 1 else 's'}, not {len(given)}"
        names = ", ".join(parameter.name for parameter in wanted)
        document.report(trail, what, f"write {'arguments: ' if trail[-1] == 'arguments' else ''}[{names}]")
        return
    for n, (written, parameter) in enumerate(zip(given, wanted, strict=True)):
        if _discovers(document) and isinstance(written, str) and Template(written).get_identifiers():
            continue
        try:
            typed(written, parameter.type)
        except ValueError as error:
            document.report((*trail, n), str(error), f"{parameter.name!r} is of type {parameter.type}")
