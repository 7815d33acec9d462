"""`grade copy`: a bundled exercise, made the course's own."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import say
from graders.model.text import Lang, tr
from graders.spec import find_course
from graders.spec.problems import shown

_WROTE = tr("Wrote {path}")
_KEPT = tr("Kept {path}")
_NEXT = tr("Next: edit the statement, the spec and the reference, then run `grade verify {name}`.")


@click.command("copy")
@click.argument("name", metavar="EXERCISE")
@click.argument("new_name", metavar="[ID]", required=False)
@_options.course
@_options.lang
def command(name: str, new_name: str | None, course: Path | None, lang: Lang | None) -> None:
    """Copy an exercise that comes with grade into the course, under its own id or as ID.

    The copy has the spec, the statement, the starters, the reference and the example programs. Outside a course, the
    current folder becomes one. Nothing is ever overwritten.
    """
    from graders.authoring.bundled import bundled_files
    from graders.authoring.files import write_new

    course, new_name = find_course(course, Path.cwd()) or Path.cwd(), name if new_name is None else new_name
    files = bundled_files(name, course, new_name)
    written = write_new(course, files)
    for path in (course / file for file in files):
        say((_WROTE if path in written else _KEPT).format(path=shown(path)))
    say()
    say(_NEXT.format(name=new_name))
