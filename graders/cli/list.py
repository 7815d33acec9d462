"""`grade list`: the exercises at hand."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._help import StudentCommand
from graders.cli._locate import exercise_folders
from graders.cli._output import choose_language, complain, say
from graders.cli._status import BAD_INPUT, OK
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import Lang, tr
from graders.spec import find_course, load

_SUMMARY = tr("points: {points:g}{extra}, criteria: {count}")
_BROKEN = tr("cannot be loaded")


@click.command("list", cls=StudentCommand)
@_options.course
@_options.lang
def command(course: Path | None, lang: Lang | None) -> int:
    """List the course's exercises; outside a course, those that come with grade."""
    folders = exercise_folders(find_course(course, Path.cwd()))
    room, code = max(len(folder.name) for folder in folders), OK
    for folder in folders:
        try:
            say(f"{folder.name:<{room}}  {_describe(load(folder), choose_language(lang))}", hang=room + 2)
        except BadInput as error:
            say(f"{folder.name:<{room}}  ({_BROKEN.pick(choose_language(lang))})")
            complain(error.text)
            code = BAD_INPUT
    return code


def _describe(exercise: Exercise, lang: Lang) -> str:
    criteria = exercise.spec.criteria.values()
    points, extra = (sum(c.points for c in criteria if c.extra is kind) for kind in (False, True))
    summary = _SUMMARY.format(points=points, extra=f" +{extra:g}" * bool(extra), count=len(criteria))
    return f"{exercise.spec.title.pick(lang)} ({summary.pick(lang)})"
