"""The class report and each student's feedback page. Both are single files that need no network."""

import base64
import hashlib
import os
import re
import shlex
import subprocess
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from graders.model.result import ClassResult, SubmissionResult
from graders.model.submission import stable_hash
from graders.model.text import Lang, tr
from graders.reports import evidence, feedback, overview, words
from graders.reports.fallback import OnFailure, render_or_marks
from graders.reports.highlight import highlighted
from graders.reports.safe import clip, one_line, visible
from graders.reports.similar import Similar

_TEMPLATES = Path(__file__).parent / "templates"
_QUOTED = re.compile(r'("[^"\n]*"|«[^»\n]*»)')
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file can have these names on Windows


def class_report(results: ClassResult, on_failure: OnFailure = None, out: Path | None = None) -> Iterator[bytes]:
    """report.html in pieces, since the whole of a large class's report is several times the size of its results."""
    script = _asset("grid.js") + _asset("report.js")
    panel = vars(templates(results.lang).get_template("submission.html").module)["panel"]
    pieces = (
        templates(results.lang)
        .get_template("report.html")
        .generate(
            results=results,
            out=out_option(out),
            panel=lambda submission: render_or_marks(panel, submission, results.lang, on_failure),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    return (piece.encode("utf-8", "replace") for piece in pieces)


def feedback_page(results: ClassResult, submission: SubmissionResult, on_failure: OnFailure = None) -> str:
    """The template is given the title alone, so nothing of another student can reach the page."""
    page = partial(templates(results.lang).get_template("feedback.html").render, title=results.title)
    return render_or_marks(lambda shown: page(submission=shown), submission, results.lang, on_failure)


def similar_page(results: ClassResult, similar: Similar) -> str:
    by_name = {submission.student: submission for submission in results.submissions}
    page = templates(results.lang).get_template("similar.html")
    return page.render(title=results.title, similar=similar, result_of=by_name.get)


@lru_cache(maxsize=8192)
def address(student: str) -> str:
    """What stands for a student in a link. It comes from the name, so it holds when the class changes."""
    return stable_hash(student)[:10]


def out_option(out: Path | None) -> str:
    """The --out option for a command that a page suggests."""
    if out is None:
        return ""
    return " --out " + (subprocess.list2cmdline([str(out)]) if os.name == "nt" else shlex.quote(str(out)))


def feedback_names(results: ClassResult) -> dict[str, str]:
    """A file name for each student, valid on every system and distinct even where letter case is ignored."""
    stems = {submission.student: _stem(submission.student) for submission in results.submissions}
    uses = Counter(stem.upper().casefold() for stem in stems.values())
    names = {}
    for student, stem in stems.items():
        if not stem or uses[stem.upper().casefold()] > 1 or _DEVICES.fullmatch(stem):
            # From the name, not from the place in the class, so that it is the same in every run.
            stem = f"{stem or 'student'}--{address(student)}"
        names[student] = f"{stem}.html"
    return names


def _stem(student: str) -> str:
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFKC", student)))[:56].rstrip("-")


@cache
def _asset(name: str) -> Markup:
    return Markup((_TEMPLATES / name).read_text(encoding="utf-8"))


def _line_numbers(text: str) -> Markup:
    return Markup("\n".join(map(str, range(1, text.count("\n") + 2))))


def _quoting(message: str) -> Markup:
    """A message with what it quotes in monospace, where spaces and look-alike letters can be told apart."""
    parts = _QUOTED.split(visible(message))
    return Markup().join(Markup("<code>{}</code>").format(part) if n % 2 else part for n, part in enumerate(parts))


def _as_text(value: object) -> object:
    """Applied to all that a template prints, before it is escaped."""
    return visible(value) if type(value) is str else value


@cache
def templates(lang: Lang, *more_templates: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([_TEMPLATES, *more_templates]),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves in one run
    )
    environment.filters.update(number=partial(words.number, lang=lang), one_line=one_line, clip=clip, quoting=_quoting)
    environment.globals.update(
        lang=lang,
        t=lambda message, context=None: tr(message, context).pick(lang),
        asset=_asset,
        cached=lru_cache(maxsize=256),
        line_numbers=_line_numbers,
        words=words,
        overview=overview,
        address=address,
        out_option=out_option,
        highlighted=highlighted,
        evidence=evidence,
        feedback=feedback,
    )
    return environment
