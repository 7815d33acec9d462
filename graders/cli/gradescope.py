"""`grade gradescope`: an autograder to upload."""

import re
from pathlib import Path
from typing import get_args

import click

from graders.cli import _options
from graders.cli._output import language, say
from graders.grading.deadlines import read_extensions
from graders.grading.store import write_chosen
from graders.model.text import Lang, tr
from graders.reports.gradescope import Visibility
from graders.reports.words import number
from graders.spec import find_course, find_exercise, load
from graders.spec.term import load_course

_WRITTEN = tr(
    "Written to {path}. Upload it as the autograder of a programming assignment worth {points} points.\n"
    "It holds the reference: do not hand it out."
)

hidden_option = click.option(
    "--hidden",
    type=click.Choice(get_args(Visibility)),
    default="after_published",
    show_default=True,
    help="When students see the verdicts of hidden criteria.",
)


def _packages(_ctx: click.Context, _option: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        if not re.fullmatch(r"[a-z0-9][a-z0-9+.-]+", name):
            raise click.BadParameter(f"{name!r} is not the name of a package. Give --apt once for each.")
    return names


@click.command("gradescope")
@click.argument("name", metavar="EXERCISE")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The zip to write. Default: EXERCISE-gradescope.zip.",
)
@hidden_option
@click.option(
    "--apt",
    multiple=True,
    callback=_packages,
    metavar="PACKAGE",
    help="One more Ubuntu package for the image, such as the compiler of a language that the spec declares.",
)
@_options.lang
@_options.course
@_options.sandbox
def command(
    name: str,
    out: Path | None,
    hidden: Visibility,
    apt: tuple[str, ...],
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
) -> None:
    """Make a Gradescope autograder for one exercise."""
    from graders.authoring.gradescope.bundle import bundle

    exercise = load(find_exercise(name, find_course(course, Path.cwd())))
    if term := load_course(exercise.course):  # refused now, not at each submission
        read_extensions(exercise.course, term)
    options = ["--hidden", hidden, "--lang", lang or exercise.spec.lang or language()]
    zipped = bundle(exercise, options + (["--sandbox", sandbox] if sandbox else []), apt)
    out = out or Path(f"{exercise.id}-gradescope.zip")
    write_chosen(out, zipped, "--out")
    points = sum(criterion.points for criterion in exercise.spec.criteria.values() if not criterion.extra)
    say(_WRITTEN.format(path=out, points=number(points, language())))
