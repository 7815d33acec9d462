"""`grade check`: one submission, explained to its author."""

import contextlib
import shutil
import time
from collections.abc import Callable
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._help import StudentCommand
from graders.cli._locate import locate
from graders.cli._output import choose_language, colour, complain, takes_codes, width, write
from graders.cli._status import FULL_MARKS, MinScore, exit_code
from graders.cli._work import work_in_kit
from graders.grading import Grader, Options, class_result
from graders.grading.store import results_text, write_chosen
from graders.intake import read_submission
from graders.languages import source_suffixes
from graders.languages.versions import difference
from graders.model.errors import BadInput
from graders.model.result import SubmissionResult
from graders.model.submission import Submission
from graders.model.text import Lang, Text, tr
from graders.reports.feedback import for_student
from graders.reports.safe import one_line
from graders.reports.terminal import explain, explain_on_one_screen
from graders.reports.wrapping import height, wrap
from graders.sandbox import choose

POLL_SECONDS = 0.05
SETTLE_SECONDS = 0.02

_WATCHING = tr("Watching your work: save to check again, Ctrl-C to stop.")


@click.command("check", cls=StudentCommand)
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.argument("path", type=click.Path(path_type=Path), required=False)
@click.option("--watch", is_flag=True, help="Check again each time a file is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print the result in the form of results.json.")
@_options.junit
@_options.min_score
@_options.lang
@_options.course
@_options.sandbox
@_options.pipes
@_options.plain
def command(
    name: str | None,
    path: Path | None,
    watch: bool,
    as_json: bool,
    junit: Path | None,
    min_score: MinScore | None,
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
    plain: bool,
) -> int:
    """Check one program and explain what is wrong.

    PATH is a file, a folder or an archive. What you leave out is worked out from where you stand: in a kit,
    `grade check` alone is enough.

    Exits 0 on full marks, 1 on less, 2 on a wrong call, 3 when the program could not be graded.
    """
    typed = path is not None
    exercise, path = locate("check", name, path, course)
    typed = typed or name not in (None, exercise.id)
    lang = choose_language(lang, exercise.spec.lang)
    sandbox, suffixes = choose(sandbox).name, source_suffixes(exercise.spec)
    # In a kit, the student may turn to the starter of another language while this runs.
    follows = watch and not typed and exercise.recordings and Path.cwd().is_relative_to(exercise.course)

    def read() -> Submission:
        work = work_in_kit(Path.cwd(), exercise) if follows else None
        return read_submission(work or path, suffixes, exercise.starters)

    def check(submission: Submission) -> int:
        result = for_student(grader.grade(submission), lang)
        results = class_result(exercise, sandbox, lang, [result])
        if warning := difference(exercise.spec.packed_with, exercise.spec.requires, result.language):
            complain(warning)
        if junit:
            from graders.reports.junit import junit_xml

            write_chosen(junit, junit_xml(results), "--junit")
        if as_json:
            write(b"".join(results_text(results)))
        elif watch and (columns := width()):
            _fill_screen(result, results.title, lang, columns, [warning, _WATCHING] if warning else [_WATCHING])
        else:
            write(explain(result, results.title, lang, colour(), width=width()))
        return exit_code([result], min_score or FULL_MARKS)

    with Grader(exercise, Options(lang, sandbox, pipes, plain=plain, hide=(path,)), tell=complain) as grader:
        submission = read()
        code = check(submission)
        with contextlib.suppress(KeyboardInterrupt):
            while watch:
                if as_json or not width():
                    complain("")
                    complain(_WATCHING)
                submission = _next_save(read, submission, junit)
                code = check(submission)
        return code


def _fill_screen(result: SubmissionResult, title: str, lang: Lang, columns: int, notes: list[Text]) -> None:
    """Nothing may scroll away, since the student only glances at this window. The cursor takes a row too."""
    below = [line for note in notes for line in wrap(one_line(note.pick(lang)), columns)]
    rows = shutil.get_terminal_size().lines - height(below, columns + 1) - 1
    feedback = explain_on_one_screen(result, title, lang, colour(), columns, rows)
    write(("\x1b[H\x1b[2J" if takes_codes() else "\n") + feedback + "".join(f"{line}\n" for line in below))


def _next_save(read: Callable[[], Submission], checked: Submission, junit: Path | None) -> Submission:
    """Wait for the files to differ and then hold still, since an editor may save in several steps."""

    def content(submission: Submission) -> object:
        # Our own output may stand among the files.
        files = {name: data for name, data in submission.files.items() if not junit or Path(name).name != junit.name}
        return files, submission.unusable

    seen = content(checked)
    while True:
        time.sleep(POLL_SECONDS if seen == content(checked) else SETTLE_SECONDS)
        with contextlib.suppress(BadInput, OSError):  # gone for a moment
            now = read()
            if content(now) == seen != content(checked):
                return now
            seen = content(now)
