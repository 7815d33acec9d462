"""mistakes.yaml, and the variant of the reference that each entry makes."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from graders.model.exercise import SPEC_FORMAT, Edit, Mistake
from graders.model.frozen import frozen
from graders.model.submission import Files
from graders.readers.encoding import decode_file
from graders.spec.problems import closest, quoted, suggest
from graders.spec.reader import Document, Trail


@frozen(kw_only=True)
class Mistakes:
    """The whole of mistakes.yaml."""

    format: int = SPEC_FORMAT
    """The version of the spec format."""
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    """The known mistakes by id."""


def make_variants(
    document: Document[Mistakes], reference: Files, criteria: Sequence[str], kit: bool
) -> dict[str, Files]:
    """Each mistake's source. What is wrong with a mistake is reported to the document."""
    texts = {name: decode_file(data) for name, data in reference.items()}
    variants: dict[str, Files] = {}
    for trail, mistake in document.each(Mistake):
        if not mistake.fails and not kit:
            document.report((*trail, "fails"), "this mistake fails no criterion", "name those that it costs")
        for n, name in enumerate(mistake.fails):
            if criteria and name not in criteria:
                document.report((*trail, "fails", n), f"no criterion is named {quoted(name)}", suggest(name, criteria))
        if not mistake.edits and not kit:
            document.report(trail, "this mistake changes nothing", "add 'replace' and 'by', or a list of 'edits'")
        if mistake.edits and reference:
            variants[str(trail[-1])] = {**reference, **_edited(document, trail, mistake.edits, texts)}
    return variants


def _edited(document: Document[Mistakes], trail: Trail, edits: Sequence[Edit], texts: Mapping[str, str]) -> Files:
    spans: list[tuple[str, int, int, str]] = []
    for n, edit in enumerate(edits):
        where = (*trail, "edits", n, "replace")
        if trouble := _trouble(edit, texts):
            document.report(where, *trouble)
            continue
        name = next(name for name, text in texts.items() if edit.replace in text)
        start = texts[name].index(edit.replace)
        end = start + len(edit.replace)
        if any(name == other and start < other_end and other_start < end for other, other_start, other_end, _ in spans):
            document.report(where, "this edit overlaps an earlier one", "join the two into one edit")
        spans.append((name, start, end, edit.by))
    changed: dict[str, str] = {}
    for name, start, end, by in sorted(spans, reverse=True):
        text = changed.get(name, texts[name])
        changed[name] = text[:start] + by + text[end:]
    return {name: text.encode() for name, text in changed.items()}


def _trouble(edit: Edit, texts: Mapping[str, str]) -> tuple[str, str] | None:
    if not edit.replace:
        return "'replace' is empty", "copy a piece of the reference here"
    if edit.replace == edit.by:
        return "this edit changes nothing", "make 'by' differ from 'replace'"
    count = sum(text.count(edit.replace) for text in texts.values())
    if count > 1:
        return f"{quoted(edit.replace)} stands {count} times in the reference", "add some of the text around it"
    if count == 0:
        near = closest(edit.replace.strip(), (line.strip() for text in texts.values() for line in text.split("\n")))
        advice = f"the nearest line is {near!r}" if near else "copy it exactly, spaces included"
        return f"{quoted(edit.replace)} is not in the reference", advice
    return None
