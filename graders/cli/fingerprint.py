"""`grade fingerprint`."""

from pathlib import Path

import click

from graders.cli._output import say
from graders.languages.catalogue import GRAMMARS
from graders.languages.syntax import fingerprint, outline
from graders.model.errors import BadInput


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("methods", metavar="METHOD...", nargs=-1, required=True)
def command(file: Path, methods: tuple[str, ...]) -> None:
    """Print the fingerprints of methods that must stay unchanged.

    List them under `accept` in a source rule's `unchanged`, and that edition of the methods passes too.
    """
    from graders.languages.syntax.trees import MAX_SOURCE_BYTES, first_error, parse
    from graders.spec.problems import suggest

    language = next((name for name, g in GRAMMARS.items() if file.suffix.lower() in g.suffixes), None)
    if language is None:
        raise BadInput(f"{file} is not source that can be read: its name must end in .java, .py, .c, .cpp or .js")
    with file.open("rb") as stream:
        files = {file.name: stream.read(MAX_SOURCE_BYTES + 1)}
    if len(files[file.name]) > MAX_SOURCE_BYTES:
        raise BadInput(f"{file} is larger than {MAX_SOURCE_BYTES >> 10} KiB")
    # No program that compiles could match the fingerprint of one that does not.
    if line := first_error(parse(files, language)[file.name]):
        raise BadInput(f"{file}:{line}: a syntax error; mend it first")
    marks = {name: fingerprint(files, language, name) for name in methods}
    if missing := next((name for name in methods if not marks[name]), None):
        defined = (fact.name for fact in outline(files, language).facts if fact.kind == "method")
        raise BadInput(f"{file} has no method named {missing!r}; {suggest(missing, defined, 'it has none at all')}")
    say("\n".join(mark for found in marks.values() for mark in found))
