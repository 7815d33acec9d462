"""Options that several commands share."""

import os
import re
from pathlib import Path

import click

from graders.cli._output import choose_language
from graders.cli._status import MinScore
from graders.model.errors import BadInput
from graders.model.text import LANGS, Lang, tr
from graders.sandbox import NAMES

DEFAULT_OUT = Path("results")

_FOLDER = tr("--junit takes a file, and {path} is a folder.")
_OVER_ALL = tr("--min-score cannot be above 100%.")
_NO_SCORE = tr("--min-score: {written!r} is neither points, such as 12.5, nor a share, such as 60%.")


def _min_score(_ctx: click.Context, _option: click.Parameter, written: str | None) -> MinScore | None:
    if written is None:
        return None
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)\s*(%?)\s*", written)
    if not found:
        raise BadInput(_NO_SCORE.format(written=written))
    least = MinScore(float(found[1].replace(",", ".")), percent=bool(found[2]))
    if least.percent and least.amount > 100:
        raise BadInput(_OVER_ALL)
    return least


def _junit(_ctx: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Refused now, and not after the class has been graded."""
    if path is not None and os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise BadInput(_FOLDER.format(path=path))
    return path


def _marker(_ctx: click.Context, _option: click.Parameter, name: str | None) -> str:
    if name := " ".join((name or "").split()):
        return name
    import getpass

    try:
        return getpass.getuser()
    except (OSError, KeyError):  # a container's user may have no name
        return "marker"


def _lang(_ctx: click.Context, _option: click.Parameter, chosen: Lang | None) -> Lang | None:
    choose_language(chosen)
    return chosen


course = click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder that holds exercises/. Default: the nearest one above.",
)
lang = click.option(
    "--lang",
    type=click.Choice(LANGS, case_sensitive=False),
    callback=_lang,
    is_eager=True,  # so that an error in another option is told in it
    help="The language of the feedback. Default: the exercise's, else the locale's.",
)
sandbox = click.option(
    "--sandbox",
    type=click.Choice(NAMES),
    help="Demand this confinement. Default: the best that works.",
)
marker = click.option(
    "--marker",
    envvar="GRADE_MARKER",
    callback=_marker,
    metavar="NAME",
    help="Who is deciding. Default: $GRADE_MARKER, else your login.",
)
pipes = click.option("--pipes", is_flag=True, help="Run programs over pipes, as on Windows, not on a terminal.")
plain = click.option(
    "--plain", is_flag=True, help="Start a plain python or java for each session, with none of our short cuts. Slow."
)
junit = click.option(
    "--junit", type=click.Path(path_type=Path), callback=_junit, metavar="FILE", help="Also write JUnit XML."
)
min_score = click.option(
    "--min-score", callback=_min_score, metavar="SCORE", help="Exit 1 below this score: points, or a share as in 60%."
)
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=DEFAULT_OUT,
    show_default=True,
    metavar="DIR",
    help="The results folder.",
)
