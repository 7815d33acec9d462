"""`grade similar`: submissions that are much alike."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import choose_language, complain, say
from graders.cli._results import one_folder
from graders.grading.evidence import GAP
from graders.grading.store import load_results, write_chosen
from graders.model.errors import BadInput
from graders.model.text import tr
from graders.reports.safe import one_line
from graders.reports.similar import LEAST_PERCENT, find_similar
from graders.reports.words import first_few

_WRITTEN = tr("Pairs to look at: {count}. They are side by side in {path}. No mark is changed.")
_LAID_OUT = tr("Written to {path}. To compare there, run one of:")
_NOT_EMPTY = tr("{path} is not an empty folder, and files of another class could be mixed in. Name a new one.")
_NO_SOURCE = tr("No submission has source to compare.")
_CUT = tr("Only the start of a long source is kept for: {who}.")
_JPLAG_NAMES = {"python": "python3", "c++": "cpp"}
_PAIRS_SHOWN = 20


@click.command("similar")
@click.option(
    "--min",
    "least",
    type=click.IntRange(1, 100),
    default=LEAST_PERCENT,
    show_default=True,
    metavar="PERCENT",
    help="How much of the shorter program a pair must share.",
)
@click.option(
    "--layout",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Compare nothing, and write the class there as JPlag and Dolos read it.",
)
@_options.out
def command(least: int, layout: Path | None, out: Path) -> None:
    """Show pairs of submissions that share much of their code, the starter aside.

    A pair is something to look at: it proves nothing, and changes no mark.
    """
    from graders.reports.detectors import detector_files
    from graders.reports.html import similar_page

    folder = one_folder(out)
    results = load_results(folder.graded if folder.graded.exists() else folder.results)
    choose_language(results.lang)
    if cut := [r.student for r in results.submissions if any(s.text.endswith(f"\n{GAP}\n") for s in r.sources)]:
        complain(_CUT.format(who=first_few(cut, 5)))
    if layout:
        _lay_out(detector_files(results, folder.starters()), layout)
        return
    similar, page = find_similar(results, folder.starters(), least), folder.path / "similar.html"
    write_chosen(page, similar_page(results, similar).encode("utf-8", "replace"), "--out")
    for a, b in similar.pairs[:_PAIRS_SHOWN]:
        say(f"{a.percent:>4}% {one_line(a.student)}  ·  {b.percent}% {one_line(b.student)}")
    say(_WRITTEN.format(count=len(similar.pairs) + similar.more, path=page))


def _lay_out(files: dict[str, bytes], place: Path) -> None:
    if place.exists() and (not place.is_dir() or any(place.iterdir())):
        raise BadInput(_NOT_EMPTY.format(path=place))
    if not files:
        raise BadInput(_NO_SOURCE)
    for name, data in files.items():
        write_chosen(place / name, data, "--layout")
    say(_LAID_OUT.format(path=place))
    for language in sorted({name.partition("/")[0] for name in files}):
        starter = f" -bc {language}/jplag/starter" * (place / language / "jplag/starter").exists()
        say(f"  java -jar jplag.jar -l {_JPLAG_NAMES.get(language, language)}{starter} {language}/jplag/submissions")
        say(f"  dolos run -f web {language}/dolos/info.csv")
