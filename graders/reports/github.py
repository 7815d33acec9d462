"""GitHub Actions: annotations for the log, and a step summary."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.text import Lang, tr
from graders.reports import overview, words
from graders.reports.fallback import OnFailure, render_or_marks
from graders.reports.feedback import feedback, is_lost
from graders.reports.safe import clip, one_line, visible
from graders.reports.terminal import explain, plain_feedback

# GitHub's limits. It rejects a summary whole if it is too long.
ANNOTATIONS_A_KIND = 10
ANNOTATION_CHARS = 4096
SUMMARY_BYTES = 1024 * 1024

_DETAILS_CHARS = 20_000
_CUT = tr("The summary is cut short here; report.html has the rest.")


class _Annotation(NamedTuple):
    kind: str
    title: str
    message: str
    file: str | None = None
    line: int | None = None


def annotations(
    results: ClassResult, folders: Mapping[str, str] | None = None, prefix: str = "", on_failure: OnFailure = None
) -> list[str]:
    """Workflow commands, one a line.

    `folders` gives each student's folder from the repository's root. Without it, no annotation points at a file.
    `prefix` starts every title.
    """
    commands, lang = [], results.lang
    used: Counter[str] = Counter()
    # What could not be graded must not be crowded out.
    for submission in sorted(results.submissions, key=lambda s: s.status is not Standing.NOT_GRADED):
        who = f"{submission.student}: " if len(results.submissions) > 1 else ""
        for found in render_or_marks(lambda s: list(_annotations(s, lang)), submission, lang, on_failure):
            used[found.kind] += 1
            if used[found.kind] <= ANNOTATIONS_A_KIND:
                commands.append(_command(found, prefix + who, (folders or {}).get(submission.student)))
    return commands


def step_summary(results: ClassResult, limit: int = SUMMARY_BYTES, on_failure: OnFailure = None) -> str:
    """Markdown of at most `limit` bytes. Summaries that one step writes share GitHub's limit."""
    cut = f"\n{_CUT.pick(results.lang)}\n"
    room = limit - len(cut.encode())
    kept: list[str] = []
    for block in _summary(results, on_failure):
        room -= len(block.encode())
        if room < 0:
            return "".join(kept) + cut
        kept.append(block)
    return "".join(kept)


def inert(text: str) -> str:
    """Text for a runner's log, which obeys `::` at the start of a line and its old `##[command]` anywhere.

    No escape exists for either, so a look-alike takes the place of one character.
    """
    return re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1：", text).replace("##[", "##［")


def _annotations(submission: SubmissionResult, lang: Lang) -> Iterator[_Annotation]:
    if submission.score is None:
        kind = "error" if submission.status is Standing.NOT_GRADED else "warning"
        yield _Annotation(kind, words.score(submission, lang), submission.reason or "")
    if submission.build_error:
        yield _Annotation("error", words.DOES_NOT_BUILD.pick(lang), submission.build_error)
    told = feedback(submission, lang)
    hidden = [(c,) for c in told.criteria if told.hidden_failure and c.hidden and not c.extra and is_lost(c)]
    for first, *_ in [*told.failures, *hidden, *told.reviews]:
        message = plain_feedback(submission, first, lang)
        if len(message) > ANNOTATION_CHARS:
            message = first.message  # it stands after the dialogue, where the cut would take it
        yield _Annotation("notice" if first.earned else "error", first.title, message, first.file, first.line)
    if submission.withheld:
        causes = (f"{first.message}\n  {' · '.join(c.title for c in (first, *rest))}" for first, *rest in told.untested)
        message = "\n\n".join([words.why_provisional(submission, lang), *causes])
        yield _Annotation("warning", words.score(submission, lang), message)


def _command(found: _Annotation, who: str, folder: str | None) -> str:
    properties = {"title": clip(one_line(who + found.title), 200)}
    if found.file and folder is not None:
        properties["file"] = one_line(str(PurePosixPath(folder, found.file)))
        if found.line:
            properties["line"] = str(found.line)
    listed = ",".join(f"{k}={_escape(v).replace(':', '%3A').replace(',', '%2C')}" for k, v in properties.items())
    return f"::{found.kind} {listed}::{_escape(clip(visible(found.message), ANNOTATION_CHARS))}"


def _escape(text: str) -> str:
    return inert(text.replace("%", "%25").replace("\n", "%0A"))


def _summary(results: ClassResult, on_failure: OnFailure) -> Iterator[str]:
    """Blocks after any of which the summary can end."""
    lang = results.lang
    yield f"\n## {_literal(one_line(results.title))}\n\n"
    if len(results.submissions) == 1:
        yield _explained(results, results.submissions[0], on_failure)
        return
    yield " · ".join(overview.headline(results)) + "\n\n"
    for number, rate in enumerate(overview.rates(results), 1):
        yield f"{number}. {_literal(one_line(rate.column.title))} ({rate.percent or 0}%)\n"
    header = [words.STUDENT.pick(lang), words.SCORE.pick(lang), *map(str, range(1, len(results.columns) + 1))]
    yield "\n" + _row(header) + _row(["---"] * len(header))
    for submission in results.submissions:
        signs = (words.SIGNS.get(look, "") for look in overview.looks(results, submission))
        yield _row([_name(submission), words.score(submission, lang), *signs])
    for submission in results.submissions:
        told = feedback(submission, lang)
        if told.reviews or told.untested or not told.full_marks:
            heading = f"{_name(submission)} {words.score(submission, lang)}"
            details = _explained(results, submission, on_failure)
            yield f"\n<details><summary>{heading}</summary>\n\n{details}\n</details>\n"


def _explained(results: ClassResult, submission: SubmissionResult, on_failure: OnFailure) -> str:
    render = partial(explain, title=results.title, lang=results.lang, colour=False, width=100)
    text = render_or_marks(render, submission, results.lang, on_failure)
    return f"<pre>{_literal(clip(text, _DETAILS_CHARS))}</pre>\n"


def _name(submission: SubmissionResult) -> str:
    # Outside code, GitHub makes links and pictures of addresses, @names and :emoji:, even escaped ones.
    return f"<code>{_literal(clip(one_line(submission.student), 100))}</code>"


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _literal(text: str) -> str:
    """With its punctuation as character references, text is no Markdown, no HTML and no workflow command."""
    return re.sub(r"[!-&*:<>@\[-`|~]", lambda found: f"&#{ord(found[0])};", text)
