"""One result explained in text. It imports no rich, since `grade check` must start at once."""

import textwrap
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from graders.model.frozen import frozen
from graders.model.result import CriterionResult, Evidence, Standing, SubmissionResult, spaced
from graders.model.text import Lang, tr
from graders.model.verdict import Status
from graders.reports import words
from graders.reports.dialogue import Row, quoted
from graders.reports.evidence import SPACES, Screen, screens, start_of
from graders.reports.feedback import (
    Feedback,
    Problem,
    criterion_for_student,
    feedback,
    is_doubt,
    lost_to_build,
    place,
    remarks,
    rubric_lines,
)
from graders.reports.safe import clip, one_line, visible
from graders.reports.wrapping import cells, height, wrap

_STYLES = {
    "passed": "32",
    "partial": "33",
    "failed": "31",
    "review": "35",
    words.UNTESTED: "34",
    words.MISSED: "2",
    "strong": "1",
    "faint": "2",
    "typed": "1;36",
}
_MARGIN = 10  # the columns before a row of a dialogue
_MOST_ROWS = 12  # of one dialogue, once the screen is too small for all
_REST = tr("`grade check` without --watch shows the rest.")


def explain(
    result: SubmissionResult, title: str, lang: Lang, colour: bool, instructor: bool = False, width: int | None = None
) -> str:
    """The score, the criteria, then each failure, the one to mend first at the top. Prose wraps at `width`."""
    return "\n".join(_Writer(lang, colour, instructor, width).result(result, title)) + "\n"


def explain_on_one_screen(result: SubmissionResult, title: str, lang: Lang, colour: bool, width: int, rows: int) -> str:
    """As much as fits in `rows`. The later failures give way first, then the checklist, then the first's dialogue."""
    writer = _Writer(lang, colour, False, width)
    whole = list(writer.result(result, title))
    if height(whole, width + 1) <= rows:
        return "\n".join(whole) + "\n"
    rest = list(writer.prose(_REST.pick(lang), indent="", style="faint"))
    for lines in _ever_shorter(writer, result, title):
        if height(lines + rest, width + 1) <= rows:
            break
    while lines[1:] and height(lines + rest, width + 1) > rows:
        lines.pop()
    return "\n".join(lines + rest) + "\n"


def _ever_shorter(writer: "_Writer", result: SubmissionResult, title: str) -> Iterator[list[str]]:
    told = feedback(result, writer.lang)
    head = list(writer.head(result, title))
    yield [*head, "", *writer.checklist(told.criteria), *writer.first_thing(result, told)]
    # The checklist shrinks to its signs.
    signs = " ".join(writer.paint(words.SIGNS[words.look(c)], words.look(c)) for c in told.criteria)
    head[0] += f"   {signs}" * (writer.width is not None and cells(f"{head[0]}   {signs}") <= writer.width)
    yield [*head, *writer.first_thing(result, told)]
    for most in range(_MOST_ROWS, -1, -1):
        yield list(filter(None, [*head, *replace(writer, most_rows=most).first_thing(result, told)]))


def _telling_rows(screen: Screen, beside: Iterable[Screen], most: int, about: Container[str]) -> list[Row]:
    """The rows where the screens differ, the last typed line, then those nearest. The others leave what was typed."""
    rows = screen.rows
    shared = {row.printed for other in beside if other is not screen for row in other.rows if row.last}
    differing = [n for n, row in enumerate(rows) if row.last and row.printed not in shared]
    wrong = [n for n, row in enumerate(rows) if spaced(row.printed) in about]
    focus = min(wrong or differing, default=len(rows))
    last_typed = max((n for n, row in enumerate(rows) if row.typed is not None), default=None)
    kept = sorted(range(len(rows)), key=lambda n: (n != focus, n != last_typed, n not in differing, abs(n - focus)))
    shown = []
    for keep, group in groupby(range(len(rows)), key=kept[:most].__contains__):
        stretch = [rows[n] for n in group]
        typed = [quoted(row.typed) for row in stretch if row.typed is not None]
        if any(row.lines > 1 for row in stretch):  # part of it is folded already, so the list would have a gap
            typed = []
        shown += stretch if keep or len(stretch) == 1 else [Row(note=" ".join(["…", *typed]), last=stretch[0].last)]
    return shown


def plain_feedback(result: SubmissionResult, criterion: CriterionResult, lang: Lang, instructor: bool = False) -> str:
    """All there is to say about one criterion, to be read alone. It is empty for one that passed."""
    if criterion.manual:
        return visible("\n".join(rubric_lines(criterion, lang)))
    if criterion.status is Status.PASSED:
        return ""
    if result.build_error and lost_to_build(result, criterion):
        return visible(result.build_error)
    writer = _Writer(lang, False, instructor, None)
    if not instructor:
        criterion = criterion_for_student(result, criterion, lang)
    if criterion.untested:
        shown = instructor or criterion.id == feedback(result, lang).obstacle_shown
        lines = [f"  {words.NOT_TESTED.pick(lang)}.", *writer.obstacle(criterion, shown), *writer.withholding(result)]
    elif criterion.hidden and not instructor:
        return (words.REVIEW_EXPLAINED if is_doubt(criterion) else words.HIDDEN_EXPLAINED).pick(lang)
    else:
        lines = list(writer.details(criterion))
    return textwrap.dedent("\n".join(lines)).strip("\n") or words.LOOKS[words.look(criterion)].pick(lang)


def paint(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour and text else text


@frozen
class _Writer:
    lang: Lang
    colour: bool
    instructor: bool
    width: int | None
    most_rows: int | None = None  # of each dialogue

    def head(self, result: SubmissionResult, title: str) -> Iterator[str]:
        who = f" — {one_line(result.student)}" if self.instructor else ""
        yield from wrap(self.paint(f"{one_line(title)}{who}   {words.score(result, self.lang)}", "strong"), self.width)
        yield from self.prose(words.graded_files(result, self.lang), indent="")
        yield from self.prose(words.why_provisional(result, self.lang), indent="", style=words.UNTESTED)
        for remark in remarks(result, self.lang, self.instructor):
            yield from self.prose(remark)
        if result.reason:
            yield ""
            yield from self.prose(result.reason)
        if result.status is Standing.NOT_GRADED and not self.instructor:
            yield from self.prose(words.NOT_YOUR_FAULT.pick(self.lang))

    def first_thing(self, result: SubmissionResult, told: Feedback) -> Iterator[str]:
        """The first failure and the slips behind it, or with none, whatever else there is to say."""
        if result.build_error or told.failures:
            yield from self.failures(result, replace(told, failures=told.failures[:1], hidden_failure=False))
        else:
            yield from self.body(result, told)

    def result(self, result: SubmissionResult, title: str) -> Iterator[str]:
        yield from self.head(result, title)
        told = feedback(result, self.lang, self.instructor)
        if told.criteria:
            yield ""
            yield from self.checklist(told.criteria)
        yield from self.body(result, told)

    def body(self, result: SubmissionResult, told: Feedback) -> Iterator[str]:
        if told.full_marks and not told.reviews and not self.instructor:
            yield from ("", self.paint(words.FULL_MARKS.pick(self.lang), "passed"))
        yield from self.failures(result, told)
        yield from self.untested(result, told)
        yield from self.afterwords(told)
        yield from self.by_hand(result, told)
        if (
            told.failures
            and (told.failures[1:] or told.untested)
            and not (self.instructor or result.build_error or told.overruled)
        ):
            # By now the top has scrolled away, and this line is what the student sees.
            recap = words.START_WITH.format(score=words.score(result, self.lang), title=told.failures[0][0].title)
            yield from ("", *self.prose(one_line(recap.pick(self.lang)), indent="", style="strong"))

    def checklist(self, criteria: tuple[CriterionResult, ...]) -> Iterator[str]:
        marks = [
            words.HIDDEN.pick(self.lang) if c.hidden and not self.instructor else words.points(c, self.lang)
            for c in criteria
        ]
        room = max(map(len, marks))
        for criterion, mark in zip(criteria, marks, strict=True):
            look = words.look(criterion)
            tags = [words.UNMARKED if criterion.unmarked else words.LOOKS[look]] * (look not in ("passed", "failed"))
            tags += [words.CARRIED] * bool(criterion.carried)
            tags += [words.HIDDEN] * (criterion.hidden and self.instructor)
            aside = "".join(f" ({tag.pick(self.lang)})" for tag in tags)
            signed = self.paint(f"{words.SIGNS[look]} {mark:>{room}}", look)
            line = f"  {signed}  {one_line(criterion.title)}{self.paint(aside, 'faint')}"
            yield from wrap(line, self.width, hang=room + 6)

    def failures(self, result: SubmissionResult, told: Feedback) -> Iterator[str]:
        later = list(told.failures)
        first, then = (words.FOUND, words.FOUND) if told.overruled else (words.MEND_FIRST, words.THEN)
        if result.build_error:
            yield from self.build_error(result.build_error, first.pick(self.lang))
        elif later:
            yield from self.problem(first.pick(self.lang), later.pop(0), "failed")
        # A slip often lies behind every failure, so it must not come after them all.
        if told.advice:
            yield from self.heading(words.ADVICE.pick(self.lang), "", "partial")
        for advice in told.advice:
            yield from ("", *self.prose(advice))
        for problem in later:
            yield from self.problem(then.pick(self.lang), problem, "failed")
        if told.hidden_failure:
            yield from ("", *self.prose(words.HIDDEN_EXPLAINED.pick(self.lang), indent=""))

    def build_error(self, error: str, label: str) -> Iterator[str]:
        summary, *output = visible(error).rstrip().split("\n")
        yield from self.heading(label, words.DOES_NOT_BUILD.pick(self.lang), "failed")
        yield from ("", *self.prose(summary, style="strong"))
        # Never wrapped: a compiler's caret must stay under its line.
        yield from (f"    {line}".rstrip() for line in output)

    def untested(self, result: SubmissionResult, told: Feedback) -> Iterator[str]:
        if not told.untested:
            return
        yield from self.heading(words.NOT_TESTED.pick(self.lang), "", words.UNTESTED)
        for problem in told.untested:
            yield from self.obstacle(problem[0], self.instructor or problem[0].id == told.obstacle_shown)
            yield from self.prose(" · ".join(one_line(c.title) for c in problem), "    ", "faint")
        yield from self.withholding(result)

    def obstacle(self, criterion: CriterionResult, with_dialogue: bool) -> Iterator[str]:
        """What kept a criterion from being tested."""
        if with_dialogue and criterion.evidence:
            yield from self.evidence(criterion.evidence, words.UNTESTED)
        if criterion.message:
            yield ""
        yield from self.prose(place(criterion, self.lang), style="faint")
        yield from self.prose(criterion.message, style="strong")
        yield from self.wording(criterion)

    def withholding(self, result: SubmissionResult) -> Iterator[str]:
        if result.override is None and not self.instructor:
            yield from ("", *self.prose(words.UNTESTED_EXPLAINED.pick(self.lang)))

    def wording(self, criterion: CriterionResult) -> Iterator[str]:
        return (f"    │ {part}" for line in criterion.lines for part in self.beside(clip(one_line(line), 240), 6))

    def afterwords(self, told: Feedback) -> Iterator[str]:
        for problem in told.reviews:
            yield from self.problem(words.REVIEW.pick(self.lang), problem, "review")
        if self.instructor:
            for problem in told.extras:
                yield from self.problem(words.LOOKS[words.MISSED].pick(self.lang).capitalize(), problem, "faint")
        elif told.extras:
            yield from self.heading(words.EXTRA.pick(self.lang), "", "faint")
            for (extra,) in told.extras:
                # A message about a dialogue means little without it.
                message = "" if extra.evidence else extra.message
                gist = clip(one_line((extra.hint or message).partition("\n")[0]), 300)
                yield from self.prose(f"{words.SIGNS[words.MISSED]} {one_line(extra.title)}{' — ' * bool(gist)}{gist}")

    def by_hand(self, result: SubmissionResult, told: Feedback) -> Iterator[str]:
        for criterion in told.manual:
            yield from self.heading(words.BY_HAND.pick(self.lang), one_line(criterion.title), words.look(criterion))
            for line in rubric_lines(criterion, self.lang):
                yield from self.prose(line)
        if result.comments:
            yield from self.heading(words.COMMENTS.pick(self.lang), "", "strong")
        for comment in result.comments:
            yield self.paint(f"  {one_line(comment.file)}:{comment.line} │ {one_line(comment.code.strip())}", "faint")
            yield from self.prose(comment.text, "    ")

    def problem(self, label: str, problem: Problem, style: str) -> Iterator[str]:
        first, *others = problem
        yield from self.heading(label, one_line(first.title), style)
        yield from self.details(first)
        if others and self.most_rows is None:
            yield from ("", *self.prose(words.ALSO_FAILS.pick(self.lang), style="faint"))
        for other in others:
            yield from self.prose(f"{words.SIGNS[words.look(other)]} {one_line(other.title)}", "    ", "faint")

    def details(self, criterion: CriterionResult) -> Iterator[str]:
        if criterion.evidence:
            yield from self.evidence(criterion.evidence, words.look(criterion))
        yield ""
        yield from self.prose(place(criterion, self.lang), style="faint")
        yield from self.prose(criterion.message, style="strong")
        yield from self.wording(criterion)
        if is_doubt(criterion) and not self.instructor:
            yield from self.prose(words.REVIEW_EXPLAINED.pick(self.lang))
        elif criterion.hint:
            yield from self.prose(f"{words.HINT.pick(self.lang)} {criterion.hint}", style="partial")
        if criterion.override is not None and not self.instructor:
            yield from self.prose(words.BY_INSTRUCTOR.pick(self.lang))

    def evidence(self, evidence: Evidence, look: str) -> Iterator[str]:
        if self.most_rows == 0:
            return
        shown = screens(evidence, self.lang, brief=not self.instructor, instructor=self.instructor)
        if self.most_rows:
            about = evidence.actual.focus
            shown = [screen._replace(rows=_telling_rows(screen, shown, self.most_rows, about)) for screen in shown]
        if start := start_of(evidence.session, self.lang, self.instructor):
            yield from ("", *(part for line in start for part in self.prose(line)))
        for screen in shown:
            yield from ("", *self.prose(screen.caption))
            yield from self.screen(screen, {words.UNTESTED: "review", "partial": "failed"}.get(look, look))
        signs = "".join(row.trailing for screen in shown for row in screen.rows)
        yield from (
            self.paint(f"  ({text.pick(self.lang)})", "faint") for sign, text in SPACES.items() if sign in signs
        )

    def screen(self, screen: Screen, look: str) -> Iterable[str]:
        last = {"actual": look, "expected": "passed"}.get(screen.kind)
        for row in screen.rows:
            if row.typed is not None:
                margin = self.paint(f"{words.TYPED.pick(self.lang):>7} │", "faint")
            elif row.last and last:
                margin = self.paint(f"{words.SIGNS[last]:>7} ┃", last)
            else:
                margin = self.paint(f"{'':>7} │", "faint")
            first, *more = self.beside(self.row(row), _MARGIN)
            yield f"{margin} {first}".rstrip(" ")
            yield from (f"{self.paint('      … │', 'faint')} {part}" for part in more)

    def beside(self, text: str, margin: int) -> list[str]:
        return wrap(text, self.width and max(self.width - margin, 20), hang=0)

    def row(self, row: Row) -> str:
        if row.note:
            return self.paint(f"[{row.note}]", "faint")
        typed = "" if row.typed is None else self.paint(quoted(row.typed), "typed")
        return row.printed + typed + self.paint(row.trailing, "faint")

    def heading(self, label: str, title: str, style: str) -> Iterable[str]:
        colon = " : " if self.lang == "fr" else ": "
        line = self.paint(f"── {label}{colon * bool(title)}", style) + self.paint(title, "strong")
        return "", *wrap(line, self.width, hang=3)

    def prose(self, text: str, indent: str = "  ", style: str | None = None) -> Iterator[str]:
        for line in visible(text).splitlines():
            parts = wrap(line, self.width and max(self.width - len(indent), 20))
            yield from (indent + (self.paint(part, style) if style else part) for part in parts)

    def paint(self, text: str, style: str) -> str:
        return paint(text, style, self.colour)
