"""`grade pack`: the kit to hand out."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import complain, say
from graders.grading import Options
from graders.sandbox import choose
from graders.spec import find_course, find_exercise, load


@click.command("pack")
@click.argument("name", metavar="EXERCISE")
@click.option(
    "--out",
    "-o",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="A zip if it ends in .zip, else a folder. Default: EXERCISE-kit.zip.",
)
@click.option("--with-rules", is_flag=True, help="Include what the kit needs of rules.py.")
@click.option("--with-reference", is_flag=True, help="Include the reference's source too, if the kit needs it.")
@_options.course
@_options.sandbox
@_options.pipes
def command(
    name: str,
    out: Path | None,
    with_rules: bool,
    with_reference: bool,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
) -> None:
    """Make the kit that students check their work with.

    It holds the starter, the public criteria, and recordings of the reference in place of its source.
    """
    from graders.authoring.kit import make_kit, require_free, save

    exercise = load(find_exercise(name, find_course(course, Path.cwd())))
    out = out or Path(f"{exercise.id}-kit.zip")
    require_free(out)
    options = Options("en", choose(sandbox).name, pipes)
    kit = make_kit(exercise, options, with_rules=with_rules, with_reference=with_reference)
    save(kit.files, out)

    criteria = kit.public.spec.criteria
    say(f"Wrote {out}. Students work in it, and run `grade check` there.")
    for label, value in (
        ("starters", ", ".join(exercise.starters) or "none"),
        ("criteria", ", ".join(criteria)),
        ("hidden, left out", ", ".join(name for name in exercise.spec.criteria if name not in criteria) or "none"),
        ("known mistakes", f"{len(kit.public.mistakes)} of {len(exercise.mistakes)}"),
        ("reference", "its SOURCE, which students can read" if kit.holds_reference else "recordings only"),
        ("rules.py", "the part that public criteria use" if kit.holds_rules else "none of it"),
    ):
        say(f"  {label:<18}{value}")
    for caveat in kit.caveats:
        complain(f"Note: {caveat}")
