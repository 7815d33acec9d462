"""The class at a glance in a terminal: a row a student, a numbered column a criterion."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text as RichText

from graders.model.frozen import frozen
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import tr
from graders.reports import overview, words
from graders.reports.safe import one_line

_STYLES = {
    "passed": Style(color="green"),
    "partial": Style(color="yellow"),
    "failed": Style(color="red", bold=True),
    "review": Style(color="magenta", bold=True),
    words.UNTESTED: Style(color="blue", bold=True),
    words.MISSED: Style(dim=True),
}
_STRONG, _FAINT = Style(bold=True), Style(dim=True)
_STARRED = tr("* provisional: points are withheld for what could not be tested, or is not marked yet")
_WENT_WRONG = tr("What went wrong, and for how many")
_MORE = tr("      Smaller groups in report.html: {count}")
_GROUPS_SHOWN = 10
_ROWS_A_HEADER = 40
_NARROWEST_NAME = 16


def class_table(results: ClassResult) -> RenderableType:
    return _ClassTable(results)


@frozen
class _ClassTable:
    """Laid out here, since rich's Table measures and wraps each cell, which takes seconds for a large class."""

    results: ClassResult

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        results, lang = self.results, self.results.lang
        everyone = [results.submissions[index] for index in overview.in_order(results)]
        names = [one_line(s.student) for s in everyone]
        scores = [self._score(s) for s in everyone]
        score_room = max(map(len, [words.SCORE.pick(lang), *scores])) + 2
        count = len(results.columns)
        spare = options.max_width - score_room - 1
        cell = max(1, min(3, (spare - _NARROWEST_NAME) // max(count, 1)))
        name_room = min(
            max(map(cell_len, [words.STUDENT.pick(lang), *names])), max(spare - cell * count, _NARROWEST_NAME)
        )
        # A narrow column has room for the last digit only.
        numbers = "".join(f"{n if cell == 3 else n % 10:>{cell}}" for n in range(1, count + 1))
        header = f"{words.STUDENT.pick(lang):<{name_room}}  {words.SCORE.pick(lang):<{score_room - 2}} {numbers}\n"

        yield RichText(one_line(results.title), _STRONG)
        for row, (submission, name, score) in enumerate(zip(everyone, names, scores, strict=True)):
            if row % _ROWS_A_HEADER == 0:
                yield from (Segment.line(), Segment(header, _STRONG))
            yield Segment(f"{_fit(name, name_room)}  {score:<{score_room - 2}} ")
            yield from self._verdicts(submission, cell, spare - name_room)
            yield Segment.line()
        yield from self._key()
        yield from self._what_went_wrong()

    def _score(self, submission: SubmissionResult) -> str:
        if submission.score is None:
            return "  –"
        whole, _, rest = words.fraction(submission, self.results.lang).partition("/")
        return f"{whole:>3}/{rest}" + "*" * bool(submission.withheld)

    def _verdicts(self, submission: SubmissionResult, cell: int, room: int) -> Iterator[Segment]:
        if submission.score is None:
            standing = words.STANDINGS[submission.status].pick(self.results.lang)
            yield Segment(
                _fit(f"  {standing} – {one_line(submission.reason or '')}", room).rstrip(), _STYLES["partial"]
            )
            return
        for look in overview.looks(self.results, submission):
            yield Segment(words.SIGNS.get(look, "").rjust(cell), _STYLES.get(look))

    def _key(self) -> RenderResult:
        yield Segment.line()
        seen: set[str] = set()
        for n, rate in enumerate(overview.rates(self.results), 1):
            seen.update(rate.counts)
            percent = "" if rate.percent is None else f"{rate.percent}%"
            title = one_line(rate.column.title) + " (+)" * rate.column.extra
            yield RichText.assemble((f"{n:>3}", _STRONG), f" {percent:>5}  {title}", no_wrap=True, overflow="ellipsis")
        signs = (f"{words.SIGNS[k]} {text.pick(self.results.lang)}" for k, text in words.LOOKS.items() if k in seen)
        yield RichText("   ".join(signs), _FAINT)
        if any(submission.withheld for submission in self.results.submissions):
            yield RichText(_STARRED.pick(self.results.lang), _FAINT)
        yield RichText(" · ".join(overview.headline(self.results)), _STRONG)

    def _what_went_wrong(self) -> RenderResult:
        groups, lang = overview.mistakes(self.results), self.results.lang
        if not groups or len(self.results.submissions) < 2:
            return
        yield from (Segment.line(), RichText(_WENT_WRONG.pick(lang), _STRONG))
        for group in groups[:_GROUPS_SHOWN]:
            count, title = (f"{len(group.members):>4}", _STRONG), f"  {one_line(group.title)}"
            example = None if group.known else group.example
            said = one_line(example.message).removeprefix(one_line(group.title).rstrip("…")) if example else ""
            where = f"  ({example.id}) {said}" if example else ""
            yield RichText.assemble(count, title, (where, _FAINT), no_wrap=True, overflow="ellipsis")
        if rest := groups[_GROUPS_SHOWN:]:
            yield RichText(_MORE.format(count=len(rest)).pick(lang), _FAINT)


def _fit(text: str, room: int) -> str:
    return set_cell_size(text, room) if cell_len(text) <= room else set_cell_size(text, max(room - 1, 0)) + "…"
