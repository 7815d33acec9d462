"""Keeping the French catalogue in step with the code. Babel is needed for this alone, and not to grade."""

import io
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file
from jinja2 import Environment, nodes

from graders.cli import grade
from graders.cli._help import FOR_STUDENTS, StudentCommand
from graders.model.text import COMPILED_FRENCH

FRENCH = COMPILED_FRENCH.with_suffix(".po")
_PACKAGE = Path(__file__).parent.parent

# A message, or its singular and plural; and its context.
Key = tuple[str | tuple[str, ...], str | None]


def messages() -> Iterator[Key]:
    """Those of the students' --help, of the code and of the page templates."""
    for command in (grade, *(import_module(f"graders.cli.{name}").command for name in FOR_STUDENTS)):
        assert isinstance(command, StudentCommand)
        yield from ((message, None) for message in command.english())
    for file in sorted(_PACKAGE.rglob("*.py")):
        if "tr" in file.read_text(encoding="utf-8"):
            keywords = {"tr": {1: (1,), 2: (1, (2, "c"))}, "trn": (1, 2)}
            for _, message, _, context in extract_from_file("python", file, keywords):  # type: ignore[arg-type]
                yield message, context
    for file in sorted(_PACKAGE.rglob("*.html")):
        for call in Environment().parse(file.read_text(encoding="utf-8")).find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and call.node.name == "t":
                texts = [argument.as_const() for argument in call.args]
                yield texts[0], next(iter(texts[1:]), None)


def read() -> Catalog:
    with FRENCH.open("rb") as file:
        return pofile.read_po(file, locale="fr")


def updated(old: Catalog) -> Catalog:
    """With every message of the code, and no other. New ones are empty."""
    date = old.creation_date
    new = Catalog("fr", header_comment="# French", project="grade", creation_date=date, revision_date=date, fuzzy=False)
    new.last_translator = new.language_team = new.msgid_bugs_address = "none"
    for message, context in messages():
        known = old.get(message, context)
        new.add(message, known.string if known else None, context=context).flags.clear()
    return new


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def save(catalogue: Catalog) -> None:
    with FRENCH.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, sort_output=True)
    COMPILED_FRENCH.write_bytes(compiled(read()))
