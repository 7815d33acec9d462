"""Every Python and Java program that the project keeps does in its host what it does without.

Those of tests/corners use ordinary corners of the standard libraries, and are typed the same three lines. A program
for an exercise is typed the longest session that the exercise puts to its reference.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from runtime_support import spec

from graders.driver.plain import Hosting
from graders.grading import Grader, Options
from graders.intake import read_submission
from graders.languages import language_of, source_suffixes
from graders.model.errors import BuildFailed
from graders.model.session import Session
from graders.model.submission import Submission
from graders.spec import load

ROOT = Path(__file__).parents[2]
SUFFIXES = (".py", ".java")
CORNERS = sorted(path for path in ROOT.glob("tests/corners/*") if path.suffix in SUFFIXES)


def _holds_program(path):
    return any(file.suffix in SUFFIXES for file in (path, *path.rglob("*")))


EXAMPLES = [
    *((path.name, path) for path in sorted(ROOT.glob("reference/*"))),
    *((path.parent.name, path) for path in sorted(ROOT.glob("student_submissions/*/*"))),
    *((path.parent.name, path) for path in sorted(ROOT.glob("tests/programs/*/*"))),
]
EXAMPLES = [(name, path) for name, path in EXAMPLES if _holds_program(path) and (ROOT / "exercises" / name).is_dir()]


def seen(transcript):
    """Without a host, standard error has no order with standard output."""
    fault = transcript.fault and (transcript.fault.error, transcript.fault.file, transcript.fault.line)
    return transcript.stdout, transcript.ending, transcript.exit_code, fault


@pytest.mark.parametrize("path", CORNERS, ids=lambda path: path.name)
def test_a_corner_of_the_library_is_as_in_a_plain_run(builder, path):
    session = Session(("5", "word", "done"))
    with builder.open({path.name: path.read_bytes()}, spec()) as program:
        first, second = program.play(session), program.play(session)
        program.hosting = Hosting.BARE
        plain = program.play(session)
    assert any(plain.stdout) and not plain.ending.is_limit
    assert seen(first) == seen(second) == seen(plain)


@cache
def exercise_and_session(name):
    exercise, asked = load(ROOT / "exercises" / name), [Session(("5", "word", "done"))]
    with Grader(exercise, Options()) as grader:
        play = grader.oracle().play
        grader.oracle().play = lambda session: asked.append(session) or play(session)
        grader.grade(Submission("reference", exercise.reference))
    longest = max(asked, key=lambda session: len(session.lines))
    # Where the reference alone is told its secret on the command line, that would mean nothing to the others.
    return exercise, replace(longest, entry=None, arguments=() if exercise.spec.discover else longest.arguments)


@pytest.mark.parametrize(("name", "path"), EXAMPLES, ids=[str(path.relative_to(ROOT)) for _, path in EXAMPLES])
def test_a_program_of_the_projects_is_as_in_a_plain_run(builder, name, path):
    exercise, session = exercise_and_session(name)
    files = read_submission(path, source_suffixes(exercise.spec), {}).files
    assert language_of(files, exercise.spec)
    try:
        with builder.open(files, exercise.spec) as program:
            hosted = program.play(session)
            if hosted.ending.is_limit:  # time decides how much it had printed
                return
            program.hosting = Hosting.PLAIN if hosted.used_chance else Hosting.BARE
            plain = program.play(session)
    except BuildFailed:  # both ways share the build
        return
    assert seen(hosted) == seen(plain)
