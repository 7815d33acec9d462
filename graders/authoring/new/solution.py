"""An instructor's own solution: reading it, and trying it before it becomes a reference."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from graders.grading import Options
from graders.intake import read_submission
from graders.languages import Builder, Program, source_suffixes
from graders.model.checks import Script
from graders.model.errors import BadInput, BuildFailed
from graders.model.exercise import Spec
from graders.model.session import Session, Transcript
from graders.model.submission import Files
from graders.model.text import Text
from graders.readers.encoding import decode_file

# Small numbers suit most first programs, and a loop is likely to stop at one of the last two.
GUESSES = ("3", "4", "5", "2", "7", "0", "-1")

_PLAIN = Spec(title=Text.same(""), criteria={})


def read_solution(path: Path) -> Files:
    submission = read_submission(path, source_suffixes(_PLAIN))
    if submission.unusable:
        raise BadInput(
            f"{path}: {submission.unusable.en}\n"
            "For a language that is not built in, run `grade new` with no solution, declare the language "
            "under `languages` in exercise.yaml, and replace the reference."
        )
    return submission.files


@contextmanager
def opened(files: Files, options: Options) -> Iterator[Program]:
    try:
        with Builder(options.sandbox, options.pipes) as builder, builder.open(files, _PLAIN) as program:
            yield program
    except BuildFailed as failure:
        raise BadInput(f"The solution cannot be the reference. {failure.text.en}\n{failure.output}".strip()) from None


def source_of(files: Files) -> str:
    suffixes = tuple(source_suffixes(_PLAIN))
    return "\n".join(decode_file(data) for name, data in files.items() if name.lower().endswith(suffixes))


def try_solution(program: Program, script: Script) -> Transcript:
    """With no line to type, the solution gets as many of GUESSES as it copes with."""
    run = program.play(Session(script.type or GUESSES, script.arguments))
    if not script.type and run.fault and run.typed:
        run = program.play(Session(run.typed[:-1], script.arguments))
    if run.fault:
        typed = f" after the lines {', '.join(map(repr, run.typed))}" if run.typed else ""
        raise BadInput(
            f"The solution failed{typed}. {run.fault.text.en}\n"
            "Mend it, or give other lines with --type and its command line with --argument."
        )
    return run
