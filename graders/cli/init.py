"""`grade init`: a course folder, or a workflow for GitHub."""

from pathlib import Path
from typing import Literal

import click

from graders.cli._output import say


@click.command("init")
@click.argument("folder", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option(
    "--workflow",
    "kind",
    type=click.Choice(["student", "course"]),
    help="Write a GitHub workflow. That for a student's repository comes without the course's folders.",
)
@click.option("--action", metavar="OWNER/REPO@REF", help="For the workflow: the repository that holds the grader.")
@click.option("--exercise", metavar="ID", help="For the workflow: this exercise alone.")
def command(folder: Path, kind: Literal["student", "course"] | None, action: str | None, exercise: str | None) -> None:
    """Start a course in DIR, by default the current folder.

    Files that are there already are kept as they are, so it is safe to run again.
    """
    from graders.authoring.course import IGNORED, course_files
    from graders.authoring.files import write_new
    from graders.authoring.workflows import PLACEHOLDER, WORKFLOW_FILE, workflow
    from graders.spec import load

    if kind is None and (action or exercise):
        raise click.UsageError("--action and --exercise need --workflow student or --workflow course.")
    files = {} if kind == "student" else dict(course_files())
    if kind:
        found = (path.parent for path in sorted(folder.glob("exercises/*/exercise.yaml")))
        specs = [load(one).spec for one in found if exercise in (None, one.name)]
        files[WORKFLOW_FILE] = workflow(kind, action, exercise, specs).encode()
    written = write_new(folder, files)
    for path in (folder / name for name in files):
        shown = f"{path.parent}/" if path.name == ".gitkeep" else path
        say(f"Wrote {shown}" if path in written else f"Kept {shown}")
    if ".gitignore" in files and (ignore := folder / ".gitignore").is_file():
        has = ignore.read_text("utf-8-sig", "replace").split()
        if lacks := [line for line in IGNORED.splitlines() if line[:1] not in ("", "#") and line not in has]:
            say(f"\nTo keep the reference and students' data out of git, add these lines to {ignore}:\n")
            say("\n".join(lacks))  # not indented: to git, a leading space is part of the name
    if folder / WORKFLOW_FILE in written and not action:
        say(f"\nIn {WORKFLOW_FILE}, replace {PLACEHOLDER} by the repository that holds the grader, and its tag.")
    if kind != "student":
        go = "" if folder.resolve() == Path.cwd() else f"go to {folder} and "
        say(f"\nNext: {go}make an exercise from your solution, with `grade new ID SOLUTION`.")
