"""`grade verify`: an exercise audited."""

import json
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from graders.authoring.appending import append_case, require_own
from graders.authoring.audit import Group, Level, Remark, Report, audit
from graders.authoring.audit.additions import Addition
from graders.cli import _options
from graders.cli._locate import exercise_folders
from graders.cli._output import complain, language, say, width, write
from graders.cli._status import BAD_INPUT, OK, OUR_FAULT, TOO_LOW
from graders.grading import Options
from graders.model.errors import BadInput
from graders.model.text import Lang, tr, trn
from graders.reports.dialogue import last_turn, quoted, rows
from graders.sandbox import available_cores, choose
from graders.spec import find_course, find_exercise, load
from graders.spec.course import SPEC_FILE
from graders.spec.problems import shown

_GROUPS = {
    Group.REFERENCE: tr("reference with full marks"),
    Group.STARTERS: tr("starters short of full marks"),
    Group.EXAMPLES: tr("examples marked as declared"),
    Group.MISTAKES: tr("known mistakes marked as declared"),
    Group.HARMLESS: tr("harmless variants with full marks"),
    Group.BROKEN: tr("broken variants caught"),
    Group.BLOCKS: tr("other blocks of code run by some case"),
}
_ALIKE = tr(", {count} with no difference found")
_ACCEPTED = tr(", {count} accepted")
_LEVELS = {
    Level.NOTE: (tr("note:"), tr("{name} is sound."), OK),
    Level.FINDING: (tr("finding:"), tr("{name} is not sound."), TOO_LOW),
    Level.FAULT: (
        tr("error:"),
        tr("{name} could not be fully verified."),
        OUR_FAULT,
    ),
}
_CAN_ADD = tr("`grade verify {name} --add-cases` writes {count} of these cases into the spec.")
_ADDED = tr("Added to {criteria}: {case}")
_COVERS = tr(
    "Sound means that the programs counted above were marked rightly. It does not mean that the reference does what "
    "the handout says, that every wording keeps its points, or that a bug unlike these slips is caught. "
    "`grade run --explore` looks for such bugs in a class."
)
_ROUNDS = 3  # of adding cases
_HELP = tr("help:")
_ACCEPT = tr("If the handout leaves the matter open, accept the variant in {file}, with your reason:")


@click.command("verify")
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.option("--jobs", "-j", type=click.IntRange(min=1), metavar="N", help="Workers. Default: one a core.")
@click.option("--all", "thorough", is_flag=True, help="Try every broken variant, on every criterion.")
@click.option("--add-cases", is_flag=True, help="Write the suggested sessions and calls into the spec, then audit it.")
@_options.lang
@_options.course
@_options.sandbox
@_options.pipes
def command(
    name: str | None,
    jobs: int | None,
    thorough: bool,
    add_cases: bool,
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
) -> int:
    """Audit an exercise: right programs earn full marks, and broken ones do not.

    With no EXERCISE, each one is audited.
    Exits 0 when sound, 1 when not, 2 on a wrong call or a bad spec, 3 when something could not be graded.
    """
    course = find_course(course, Path.cwd())
    folders = exercise_folders(course) if name is None else [find_exercise(name, course)]
    options, code = Options(lang or language(), choose(sandbox).name, pipes), OK
    any_sound = False

    def audited(folder: Path) -> Report:
        return audit(load(folder), options, jobs or available_cores(), _progress, complain, thorough=thorough)

    for folder in folders:
        say(folder.name if folder == folders[0] else f"\n{folder.name}")
        try:
            if add_cases:
                require_own(folder, course)
            report = audited(folder)
            for _ in range(_ROUNDS if add_cases else 0):
                if not _add(folder, report):
                    break
                report = audited(folder)
        except BadInput as error:
            complain(error.text)
            code = max(code, BAD_INPUT)
            continue
        for line in _lines(report, options.lang):
            # YAML to copy, and a dialogue, stay as they are.
            as_it_is = re.search(r"^\s*[-│] |[{\n]", line)
            say(textwrap.indent(line, "  "), hang=None if as_it_is else len(line) - len(line.lstrip()) + 4)
        if additions := _additions(report):
            say(f"  {_CAN_ADD.format(name=folder.name, count=len(additions)).pick(options.lang)}")
        any_sound |= report.level is Level.NOTE
        _, verdict, own = _LEVELS[report.level]
        say(verdict.format(name=folder.name))
        code = max(code, own)
    if any_sound:
        say("\n" + textwrap.fill(_COVERS.pick(options.lang), width() or 110, break_on_hyphens=False))
    return code


def _additions(report: Report) -> list[Addition]:
    return list({repr(remark.addition): remark.addition for remark in report.remarks if remark.addition}.values())


def _add(folder: Path, report: Report) -> bool:
    for addition in (additions := _additions(report)):
        append_case(folder / SPEC_FILE, addition.case, addition.places)
        say(f"  {_ADDED.format(criteria=addition.criteria, case=addition.text).pick(language())}")
    return bool(additions)


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        count = f"  {done}/{total}"
        write(f"{count if done < total else ' ' * len(count)}\r", sys.stderr)


def _lines(report: Report, lang: Lang) -> Iterator[str]:
    for remark in report.remarks:
        yield (_LEVELS[remark.level][0] + remark.what).pick(lang)
        yield from (textwrap.indent(line, "  ") for line in _explanation(remark, lang))
        yield ""
    if listed := [remark.variant for remark in report.remarks if remark.variant and remark.level is Level.FINDING]:
        yield _ACCEPT.format(file=shown(report.file)).pick(lang)
        yield "  accepted:\n    - reason:\n      variants:"
        yield from (f"        - {json.dumps(variant, ensure_ascii=False)}" for variant in listed)
        yield ""
    for group, tally in report.tallies.items():
        more = (text.format(count=n) for text, n in ((_ALIKE, tally.alike), (_ACCEPTED, tally.accepted)) if n)
        words = "".join(text.pick(lang) for text in (_GROUPS[group], *more))
        yield f"{'✗' if tally.wrong else '✓'} {tally.right}/{tally.total} {words}"
    if report.untried:
        yield (
            trn(
                "{count} more broken variant was not tried. --all tries it.",
                "{count} more broken variants were not tried. --all tries them.",
                report.untried,
            )
            .format(count=report.untried)
            .pick(lang)
        )


def _explanation(remark: Remark, lang: Lang) -> Iterator[str]:
    yield from (detail.pick(lang) for detail in remark.details)
    for n, (caption, dialogue) in enumerate(remark.dialogues):
        yield caption.pick(lang)
        # A second dialogue is the same as the first until its last turn.
        other = remark.dialogues[n - 1][1]
        for row in last_turn(dialogue, lang, other) if n else rows(dialogue, lang, other):
            typed = "" if row.typed is None else quoted(row.typed)
            yield f"  │ {f'({row.note})' if row.note else row.printed + typed}"
    if remark.advice:
        yield (_HELP + remark.advice).pick(lang)
