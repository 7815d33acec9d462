"""`grade share`: divide a class among its markers."""

from collections import Counter
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import choose_language, say
from graders.cli._results import graded_in, one_folder
from graders.grading.decisions import Ledger
from graders.grading.shares import deal, prepare_for_git, shares
from graders.model.text import tr

_SHARE = tr("{marker}: {count}")
_NEXT = tr("Each marker runs `grade serve --out {path} --marker NAME`, here or in a copy of the folder.")


@click.command("share")
@click.argument("markers", nargs=-1, required=True)
@_options.marker
@_options.out
def command(markers: tuple[str, ...], marker: str, out: Path) -> None:
    """Divide the class evenly among MARKERS.

    Run it again to deal in late-comers or another marker: students stay with their marker wherever they can.
    """
    folder = one_folder(out)
    ledger = Ledger(folder, graded_in(folder))
    choose_language(ledger.graded.lang)
    if changes := deal(ledger.students, markers, ledger.read()):
        ledger.record(changes, marker)
    prepare_for_git(folder)
    counts = Counter(name for student, name in shares(ledger.journal).items() if student in ledger.students)
    for name, count in sorted(counts.items()):
        say(_SHARE.format(marker=name, count=count))
    say(_NEXT.format(path=folder.path))
