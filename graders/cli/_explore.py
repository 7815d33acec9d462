"""`grade run --explore`: where programs with full marks differ from the reference."""

import shlex
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.authoring.appending import append_case, require_own
from graders.authoring.audit.additions import cases_key
from graders.authoring.audit.exploring import Gap, explore
from graders.cli._output import complain, has_terminal, read_line, say, write
from graders.cli.add import spelled_place
from graders.grading import Options
from graders.intake import Handin
from graders.model.errors import BadInput, GraderFault
from graders.model.exercise import Exercise
from graders.model.result import ClassResult
from graders.model.text import tr
from graders.reports.terminal import plain_feedback
from graders.reports.words import first_few
from graders.spec import find_course
from graders.spec.course import SPEC_FILE

_KIT = tr("--explore needs the reference, and {name} has none here.")
_NOBODY = tr("No program has full marks, so none was explored.")
_NO_CASES = tr("No further case could be made: that takes sessions without twins or discovery, calls, or a `generate`.")
_SUMMARY = tr(
    "Further cases: {cases}. Programs with full marks put to them: {programs}. Differ from the reference: {differ}. "
    "No mark was changed."
)
_TROUBLE = tr("Not explored ({who}): {why}")
_HEADING = tr("── {count} would fail {case}: {who}")
_COMMAND = tr("If the handout demands this, add the case:")
_ASK = tr("Does the handout demand this? y adds the case [y/N]: ")
_MORE = tr("Cases not shown: {count}. Add some of those above, then explore again.")
_REGRADE = tr("The spec has changed. Run the same command to grade the class by it.")
_GAPS_SHOWN, _NAMES_SHOWN = 10, 8


def explore_class(
    exercise: Exercise, handins: Sequence[Handin], results: ClassResult, options: Options, workers: int
) -> bool:
    """Whether every program with full marks could be explored."""
    say()
    if not exercise.reference:
        raise BadInput(_KIT.format(name=exercise.id))
    by_student = {result.student: result for result in results.submissions}
    graded = [(replace(handin, starters=exercise.starters), by_student[handin.student]) for handin in handins]
    try:
        found = explore(exercise, graded, options, workers, complain)
    except GraderFault as fault:
        complain(_TROUBLE.format(who=exercise.id, why=fault.text))
        return False
    for student, why in found.troubles:
        complain(_TROUBLE.format(who=student, why=why))
    differ = len({student for gap in found.gaps for student in gap.students})
    summary = _SUMMARY.format(cases=found.cases, programs=found.programs, differ=differ)
    say(summary if found.cases else _NO_CASES if found.programs else _NOBODY)
    added = False
    for gap in found.gaps[:_GAPS_SHOWN]:
        who = first_few(list(gap.students), _NAMES_SHOWN)
        say()
        say(_HEADING.format(count=len(gap.students), case=gap.addition.text, who=who))
        shown = plain_feedback(by_student[gap.students[0]], gap.example, options.lang, instructor=True)
        say(textwrap.indent(shown.rstrip(), "  "))
        added |= _offer(exercise, gap, options)
    if more := len(found.gaps[_GAPS_SHOWN:]):
        say(_MORE.format(count=more))
    if added:
        say(_REGRADE)
    return not found.troubles


def _offer(exercise: Exercise, gap: Gap, options: Options) -> bool:
    """Whether the case was added."""
    addition, here = gap.addition, find_course(None, Path.cwd())
    if not has_terminal():
        # Facts need no --to: they share the top-level sessions.
        named = [(name, n) for name, n in addition.places if cases_key(exercise.spec.criteria[name].checks[n])]
        places = [word for place in named for word in ("--to", spelled_place(exercise.spec, place))]
        course = [] if here == exercise.course else ["--course", str(exercise.course)]
        say(_COMMAND)
        say(f"  {shlex.join(['grade', 'add', exercise.id, addition.text, *places, *course])}")
        return False
    write(_ASK.pick(options.lang))
    if read_line().strip().lower() not in ("y", "yes", "o", "oui"):
        return False
    try:
        require_own(exercise.folder, here)
        append_case(exercise.folder / SPEC_FILE, addition.case, addition.places)
    except BadInput as error:
        complain(error.text)
        return False
    return True
