"""`grade new`: a working exercise."""

import re
from itertools import islice
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import has_terminal, say
from graders.grading import Options
from graders.grading.evidence import dialogue
from graders.model.checks import Comparison, Script
from graders.model.errors import BadInput
from graders.model.session import Ending, Transcript
from graders.model.submission import Files
from graders.sandbox import choose
from graders.spec import find_course, load
from graders.spec.problems import shown

# When an exercise is drafted again, so many of its sessions serve as examples.
KEPT_EXAMPLES = 5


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
@click.option(
    "--wording",
    type=click.Choice(["fixed", "free"]),
    default="fixed",
    show_default=True,
    help="`free` when students choose their own words: the whole exercise is then drafted from the solution.",
)
@click.option(
    "--inputs",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder of text files, each with the lines typed in one run.",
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
    wording: str,
    inputs: Path | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
) -> None:
    """Make an exercise, from your own solution or from a small example.

    SOLUTION is a file, a folder or an archive, and becomes the reference. Give the lines that it reads with --inputs,
    or with --type for each. With --wording free and neither, you play it on the terminal; run the command again later
    to add what is new. Outside a course, the current folder becomes one. Nothing is ever overwritten.
    """
    from graders.authoring.draft.examples import read_examples
    from graders.authoring.new import from_example, from_solution, require_typable

    course = find_course(course, Path.cwd()) or Path.cwd()
    if not solution and (lines or arguments):
        raise click.UsageError(f"--type and --argument need a solution: grade new {name} SOLUTION --type LINE")
    if not solution and (inputs or wording == "free"):
        raise click.UsageError(f"--wording free and --inputs need a solution: grade new {name} SOLUTION --wording free")
    require_typable(lines)
    examples = ({"--type": list(lines)} if lines else {}) | (read_examples(inputs) if inputs else {})
    if not solution:
        _write(course, from_example(course, name, compare).files)
    elif wording == "free":
        _draft(course, name, solution, examples, arguments, Options("en", choose(sandbox).name, pipes))
        say(f"\nNext: read exercise.yaml, write the statement in README.md, then run `grade verify {name}`.")
        return
    else:
        scripts = [Script(tuple(typed), arguments=arguments) for typed in examples.values() or [[]]]
        new = from_solution(course, name, compare, solution, scripts, Options("en", choose(sandbox).name, pipes))
        _write(course, new.files)
        if new.run:
            _show(new.run, scripts[0].type)
    say(f"\nNext: add sessions and criteria to exercise.yaml, then run `grade verify {name}`.")


def _write(course: Path, files: Files) -> None:
    from graders.authoring.files import write_new

    for path in write_new(course, files):
        say(f"Wrote {shown(path)}")


def _draft(
    course: Path,
    name: str,
    solution: Path,
    examples: dict[str, list[str]],
    arguments: tuple[str, ...],
    options: Options,
) -> None:
    from graders.authoring.draft import draft, redrafting
    from graders.authoring.draft.spec_text import criteria_for, spec_text
    from graders.authoring.new import exercise_files, require_free, title_of
    from graders.authoring.new.solution import opened, read_solution, source_of, try_solution
    from graders.cli._drafting import ask_author, record_runs, show_draft

    file, reference = course / "exercises" / name / "exercise.yaml", read_solution(solution)
    before = load(file.parent) if re.fullmatch(r"[\w-]+", name) and file.is_file() else None
    if before is None or not before.spec.sessions:
        require_free(course, name, solution)
    elif source_of(before.reference).split() != source_of(reference).split():
        home = shown(course / "reference" / name)
        raise BadInput(f"{name} has another reference. Put your new solution in {home}, and name that as the solution.")
    with opened(reference, options) as program:
        if before:
            own = (script for script in before.spec.sessions if not script.ask and script.arguments == arguments)
            examples |= {f"session {n}": list(script.type) for n, script in enumerate(islice(own, KEPT_EXAMPLES), 1)}
        if not examples and has_terminal():
            examples = record_runs(program, arguments)
        examples = examples or {"guessed lines": list(try_solution(program, Script(arguments=arguments)).typed)}
        offered, language = draft(program, source_of(reference), examples, arguments), program.language
    offered = redrafting.only_new(offered, before.spec, file) if before else offered
    drafted = ask_author(offered) if has_terminal() else offered
    if before:
        criteria = redrafting.add_to(file, before.spec, drafted, offered)
        if not criteria and not drafted.scripts:
            say(f"Nothing is new, so {shown(file)} is as you left it.")
            return
        say(f"Added to {shown(file)}:")
    else:
        criteria = criteria_for(drafted.checks, drafted.french)
        spec = spec_text(title_of(name), drafted.scripts, criteria, drafted.free, drafted.french)
        _write(course, exercise_files(name, language, spec + redrafting.drafted_comment(offered), reference))
    show_draft(drafted, criteria)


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
            "\nIt uses chance or the clock, so one session tries only one draw. "
            "Say what is drawn with `draws` in each session: see docs/chance.md."
        )
