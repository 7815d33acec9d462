"""`grade new`: a working exercise."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import say
from graders.grading import Options
from graders.grading.evidence import dialogue
from graders.model.checks import Comparison, Script
from graders.model.session import Ending, Transcript
from graders.sandbox import choose
from graders.spec import find_course
from graders.spec.problems import shown


@click.command("new")
@click.argument("name", metavar="ID")
@click.argument("solution", type=click.Path(path_type=Path), required=False)
@click.option("--type", "-t", "lines", multiple=True, metavar="LINE", help="A line to type in the first session.")
@click.option("--argument", "arguments", multiple=True, metavar="WORD", help="A word of that session's command line.")
@click.option(
    "--compare",
    type=click.Choice(["loose", "exact", "numbers"]),
    default="loose",
    show_default=True,
    help="What must agree with the solution's output.",
)
@_options.course
@_options.sandbox
@_options.pipes
def command(
    name: str,
    solution: Path | None,
    lines: tuple[str, ...],
    arguments: tuple[str, ...],
    compare: Comparison,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
) -> None:
    """Make an exercise, from your own solution or from a small example.

    SOLUTION is a file, a folder or an archive in a built-in language, and becomes the reference. Repeat --type for each
    line that it reads. Outside a course, the current folder becomes one. Nothing is ever overwritten.
    """
    from graders.authoring.files import write_new
    from graders.authoring.new import example_draft, solution_draft

    course = find_course(course, Path.cwd()) or Path.cwd()
    if solution:
        options = Options("en", choose(sandbox).name, pipes)
        draft = solution_draft(course, name, compare, solution, Script(lines, arguments=arguments), options)
    elif lines or arguments:
        raise click.UsageError(f"--type and --argument need a solution: grade new {name} SOLUTION --type LINE")
    else:
        draft = example_draft(course, name, compare)
    for path in write_new(course, draft.files):
        say(f"Wrote {shown(path)}")
    if draft.run:
        _show(draft.run, lines)
    say(f"\nNext: add sessions and criteria to exercise.yaml, then run `grade verify {name}`.")


def _show(run: Transcript, asked: tuple[str, ...]) -> None:
    said = dialogue(run)
    say("\nYour solution in the first session:\n")
    text = "".join(f"{turn}‹{line}›\n" for turn, line in zip(said.turns, said.typed, strict=False)) + said.turns[-1]
    for line in text.removesuffix("\n").split("\n"):
        say(f"  {line}")
    if run.typed and not asked:
        say("\nThese lines are a guess. Replace them in exercise.yaml by what a user would type.")
    if unread := asked[len(run.typed) :]:
        say(f"\nIt ended without reading {', '.join(map(repr, unread))}, which the session leaves out.")
    if run.ending is Ending.WAITING:
        say("\nIt was then waiting for another line. Add lines to the session to check the rest of the program.")
    if run.used_chance:
        say(
            "\nIt uses chance or the clock, and a student's program will not draw what it draws. "
            "See `discover` and `entry` in the spec reference."
        )
