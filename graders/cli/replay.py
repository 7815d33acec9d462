"""`grade replay`: a failing session again, turn by turn."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._help import StudentCommand
from graders.cli._locate import locate
from graders.cli._output import choose_language, colour, complain, has_terminal, language, read_line, say, width, write
from graders.cli._status import FULL_MARKS, OK, exit_code
from graders.grading import Grader, Options, names
from graders.grading.evidence import dialogue
from graders.intake import read_submission
from graders.languages import own_work, source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.result import CriterionResult, Dialogue, Evidence
from graders.model.text import Lang, Text, tr
from graders.model.verdict import Status
from graders.reports.dialogue import Row, quoted, rows_of_twin
from graders.reports.evidence import file_screens, start_of
from graders.reports.feedback import causes_first, for_student
from graders.reports.replay import turn_views
from graders.reports.terminal import explain
from graders.reports.words import EXTRA, HINT
from graders.sandbox import choose

_HIDDEN = tr("The criterion '{name}' is hidden, so its sessions cannot be replayed.")
_NOTHING = tr("There is no failing session to replay.")
_HEADING = tr("Replay of: {title} ({id})")
_SECOND_RUN = tr("The second run:")
_NEXT = tr("[Enter: next turn] ")
_OTHERS = tr("Other sessions to replay with --criterion: {names}")


@click.command("replay", cls=StudentCommand)
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.argument("path", type=click.Path(path_type=Path), required=False)
@click.option("--criterion", "-c", metavar="ID", help="Replay this criterion. Default: the one to mend first.")
@click.option("--step/--no-step", default=None, help="Wait for Enter after each turn. Default: on a terminal.")
@_options.lang
@_options.course
@_options.sandbox
@_options.pipes
@_options.plain
def command(
    name: str | None,
    path: Path | None,
    criterion: str | None,
    step: bool | None,
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
    plain: bool,
) -> int:
    """Play a failing session again, turn by turn, beside what was expected.

    The arguments and the exit codes are those of `grade check`.
    """
    exercise, path = locate("replay", name, path, course)
    lang = choose_language(lang, exercise.spec.lang)
    wanted = None if criterion is None else _public(exercise, criterion)
    submission = read_submission(path, source_suffixes(exercise.spec), exercise.starters)
    with Grader(
        exercise, Options(lang, choose(sandbox).name, pipes, plain=plain, hide=(path,)), tell=complain
    ) as grader:
        result = for_student(grader.grade(submission), lang)
        failing = [c for c in result.criteria if c.evidence and not c.hidden and c.status is not Status.PASSED]
        failing = sorted(causes_first(failing), key=lambda c: (c.extra, c.earned))
        chosen = next((c for c in failing if wanted in (None, c.id)), None)
        code = exit_code([result], FULL_MARKS)
        if chosen and chosen.evidence:
            with grader.program(own_work(submission.files, exercise.spec, exercise.starters)) as program:
                first = chosen.evidence.actual
                again = dialogue(program.play(chosen.evidence.session), len(first.turns) - 1, first.focus)
            _show(chosen, chosen.evidence, again, has_terminal() if step is None else step)
        else:
            say(_NOTHING)
            if code != OK and not failing:
                write("\n" + explain(result, exercise.spec.title.pick(lang), lang, colour(), width=width()))
    if others := [c.id for c in failing if c is not chosen]:
        say()
        say(_OTHERS.format(names=", ".join(others)))
    return code


def _public(exercise: Exercise, typed: str) -> str:
    criteria = exercise.spec.criteria
    if (name := names.match(typed, criteria)) is None:
        raise BadInput(Text.same(f"{exercise.id}:") + names.no_criterion(typed, criteria))
    if criteria[name].hidden:
        raise BadInput(_HIDDEN.format(name=name))
    return name


def _show(criterion: CriterionResult, evidence: Evidence, actual: Dialogue, step: bool) -> None:
    lang = language()
    say(_HEADING.format(title=criterion.title, id=criterion.id))
    if criterion.extra:
        say(EXTRA)
    for line in start_of(evidence.session, lang, False):
        say(line)
    for screen in file_screens(evidence.session, lang):
        _say_rows(screen.caption, screen.rows)
    wrong = None if criterion.earned or evidence.in_a_file else len(actual.turns) - 1
    # With extra questions in it, the program's dialogue no longer lines up with the reference's.
    expected = evidence.expected if evidence.expected and len(evidence.expected.turns) >= len(actual.turns) else None
    for turn, view in enumerate(turn_views(actual, expected, lang, colour(), width() or 100, wrong, criterion.extra)):
        if step and turn:
            write(_NEXT.pick(lang))
            step = bool(read_line())
        else:
            say()
        write(view)
    if evidence.twin:
        say()
        _say_rows(_SECOND_RUN.pick(lang), rows_of_twin(evidence.twin, lang, actual))
    say()
    say(criterion.message)
    if criterion.hint:
        say(f"{HINT.pick(lang)} {criterion.hint}")


def _say_rows(caption: str, rows: list[Row]) -> None:
    say(caption)
    for row in rows:
        say(f"  │ {f'[{row.note}]' if row.note else row.printed}{'' if row.typed is None else quoted(row.typed)}")
