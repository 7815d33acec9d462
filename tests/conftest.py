"""A tiny course, and the `grade` command run as a user runs it."""

import os
import signal
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import preloaded
import pytest
from judge_support import grader_for, marks

ROOT = Path(__file__).resolve().parent.parent
SECONDS = 240  # for one command

# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

SPEC = """\
title: {en: Sum and product, fr: Somme et produit}
criteria:
  sum:
    points: 2
    title: {en: Adds the numbers, fr: Additionne les nombres}
    hint: {en: Look at your addition., fr: Regardez votre addition.}
    compare: numbers
    turns: last
    sessions:
      - type: [add, 2, 3]
      - type: [add, 10, 7]
  product:
    points: 3
    title: {en: Multiplies the numbers, fr: Multiplie les nombres}
    compare: numbers
    turns: last
    sessions:
      - type: [times, 4, 5]
"""
RIGHT = """\
what = input("Operation: ")
a = int(input("First: "))
b = int(input("Second: "))
print("Result:", a + b if what == "add" else a * b)
"""
MISTAKES = """\
format: 1
mistakes:
  subtracts:
    title: {en: subtracts, fr: soustrait}
    hint: {en: Use + where you have -., fr: Mettez + à la place de -.}
    fails: [sum]
    replace: a + b
    by: a - b
"""


@dataclass(frozen=True)
class Course:
    """Holds the exercise `sums`: `sum` is worth 2 points and `product` 3."""

    path: Path
    spec = SPEC
    right = RIGHT
    subtracts = RIGHT.replace("a + b", "a - b")  # loses `sum`, by a known mistake
    squares = RIGHT.replace("a * b", "a * a")  # loses `product`

    def write(self, name: str, text: str | bytes) -> Path:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return file

    def add_exercise(self, name: str, spec: str = SPEC, reference: str = RIGHT, mistakes: str | None = None) -> Path:
        """Add an exercise, or replace one, and give its folder."""
        self.write(f"reference/{name}/{name}.py", reference)
        (self.path / "reference" / name / "mistakes.yaml").unlink(missing_ok=True)
        if mistakes:
            self.write(f"reference/{name}/mistakes.yaml", mistakes)
        self.write(f"exercises/{name}/starter/python/{name}.py", "# Write your program here.\n")
        return self.write(f"exercises/{name}/exercise.yaml", spec).parent

    def submit(self, student: str, source: str | bytes = RIGHT, file: str = "sums.py", exercise: str = "sums") -> Path:
        """Hand in one file, and give the student's folder."""
        self.write(f"student_submissions/{exercise}/{student}/{file}", source)
        return self.path / "student_submissions" / exercise / student


@pytest.fixture
def course(tmp_path):
    made = Course(tmp_path / "course")
    made.add_exercise("sums", mistakes=MISTAKES)
    return made


@pytest.fixture(scope="module")
def mark(tmp_path_factory):
    """`mark(exercise, source)`, with one grader for each exercise: a tuple of the arguments of `grader_for`."""
    graders = {}
    with ExitStack() as stack:

        def mark(exercise, source, file="program.py"):
            if exercise not in graders:
                graders[exercise] = stack.enter_context(grader_for(Course(tmp_path_factory.mktemp("c")), *exercise))
            return marks(graders[exercise], source, file)

        yield mark


class _Process(subprocess.Popen):
    def __exit__(self, failure, *details):
        if failure:  # Popen waits here for ever, and a test's deadline ends it only once
            self.kill()
        super().__exit__(failure, *details)


@dataclass(frozen=True)
class GradeCommand:
    cwd: Path
    tmp: Path  # its TMPDIR

    def __call__(self, *args, input="", cwd=None, **more) -> subprocess.CompletedProcess[str]:
        """Run to the end. Whatever else happens, there must be no traceback.

        With `env`, or anything else that Python looks at as it starts, it is started from nothing.
        """
        if more:
            with self.start(*args, cwd=cwd, **more) as process:
                try:
                    out, err = process.communicate(input, timeout=SECONDS)
                finally:
                    process.kill()
            done = subprocess.CompletedProcess(process.args, process.returncode, out, err)
        else:
            done = preloaded.run([*map(str, args)], cwd or self.cwd, self.environment(), input, SECONDS)
        assert "Traceback (most recent call last)" not in (done.stderr or "")
        return done

    def start(self, *args, cwd=None, env=None, **more) -> subprocess.Popen[str]:
        """`env` is added to an English, colourless environment; the rest goes to Popen."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return _Process(
            self.command(*args),
            cwd=cwd or self.cwd,
            env=self.environment(**(env or {})),
            encoding="utf-8",
            errors="replace",
            **{**streams, **more},
        )

    def command(self, *args) -> list[str]:
        return [sys.executable, str(ROOT / "grade.py"), *map(str, args)]

    def environment(self, **more) -> dict[str, str]:
        unset = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "COLUMNS", "GITHUB_ACTIONS")
        unset += ("PYTHONDONTWRITEBYTECODE",)  # or every command would compile the whole package again
        base = {name: value for name, value in os.environ.items() if name not in unset}
        return {**base, "LANG": "C.UTF-8", "TMPDIR": str(self.tmp), **more}


@pytest.fixture
def grade(course, tmp_path_factory):
    """`grade("check", "sums", path, cwd=..., env=..., input=...)`; by default it stands in the `course` fixture."""
    return GradeCommand(course.path, tmp_path_factory.mktemp("tmp"))
