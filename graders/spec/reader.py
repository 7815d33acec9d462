"""A YAML file as a dataclass, by the class's type hints."""

import typing
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from graders.model.course_files import CourseFile
from graders.model.session import Signature
from graders.model.text import LANGS, Text
from graders.model.values import typed
from graders.spec import shapes
from graders.spec.course_files import read_course_file
from graders.spec.nodes import Entry, Node, compose
from graders.spec.problems import Position, Problem, closest, quoted, refusal, suggest
from graders.spec.signatures import parse_signature

T = TypeVar("T")
# Field names, mapping keys and list indexes, from the top of the file down. Short forms do not change it.
Trail = tuple[str | int, ...]

_FAILED: Any = object()
_EXAMPLES = {bool: "true", int: "3", float: "2.5"}


class Document(Generic[T]):
    """A file as far as it can be read. The parts that are sound can be checked further while others are not."""

    def __init__(self, file: Path, cls: type[T]) -> None:
        self.problems: list[Problem] = []
        self.positions: dict[Trail, Position] = {(): Position(file)}  # of all that is written
        self.sound: dict[Trail, Any] = {}
        try:
            root = compose(file, self.problems)
            _refuse_newer_format(root, cls)
        except Problem as problem:
            self.problems.append(problem)
        else:
            self._read(root, cls, ())
        self.value: T | None = self.sound.get(())

    def accepted(self) -> T:
        """The value, if no problem was found or reported. Otherwise BadInput lists them all."""
        if self.problems or self.value is None:
            raise refusal(self.problems)
        return self.value

    def each(self, cls: Any) -> Iterator[tuple[Trail, Any]]:
        return ((trail, value) for trail, value in self.sound.items() if isinstance(value, cls))

    def names_under(self, *trail: str) -> list[str]:
        return [str(other[-1]) for other in self.positions if other and other[:-1] == trail]

    def report(self, trail: Trail, what: str, advice: str) -> None:
        while trail not in self.positions:
            trail = trail[:-1]
        self.problems.append(Problem(self.positions[trail], what, advice))

    def _read(self, node: Node, hint: Any, trail: Trail) -> Any:
        self.positions[trail] = node.position
        try:
            value = self._convert(node, _member_for(node, hint), trail)
        except Problem as problem:
            self.problems.append(problem)
            return _FAILED
        if value is not _FAILED:
            self.sound[trail] = value
        return value

    def _convert(self, node: Node, hint: Any, trail: Trail) -> Any:
        if node.blank and hint is not str:
            raise Problem(node.position, "a value is missing here", "write one, or remove the key")
        if hint is Text:
            return self._text(node)
        if hint is Signature:
            return parse_signature(_scalar(node, "a signature"), node.position)
        if hint is CourseFile:
            return read_course_file(_scalar(node, "a path"), node.position)
        if shapes.is_record(hint):
            return self._record(node, hint, trail)
        if shapes.is_list(hint):
            return self._list(node, typing.get_args(hint), trail)
        if typing.get_origin(hint) in (Mapping, dict):
            item = typing.get_args(hint)[1]
            values = {name: self._read(e.node, item, (*trail, name)) for name, e in _entries(node).items()}
            return _FAILED if _FAILED in values.values() else values
        return _simple(node, hint)

    def _text(self, node: Node) -> Any:
        if isinstance(node.value, str):
            return Text.same(node.value.strip())
        entries = _entries(node, "text, or 'en' and 'fr'")
        for name in entries.keys() - set(LANGS):
            advice = "use 'en' and 'fr'; text that holds a colon or a comma needs quotes"
            self.problems.append(Problem(entries[name].position, f"unknown language {quoted(name)}", advice))
        words = [_scalar(entries[lang].node, "text").strip() for lang in LANGS if lang in entries]
        if not entries:
            raise Problem(node.position, "there is no text here", "give 'en', 'fr' or both")
        return Text(words[0] or words[-1], words[-1] or words[0]) if words else _FAILED

    def _list(self, node: Node, hints: tuple[Any, ...], trail: Trail) -> Any:
        any_length = hints[-1] is ...
        if isinstance(node.value, str) and shapes.takes_one(hints[0]):
            items = [node] * (1 if any_length else len(hints))
        elif isinstance(node.value, list):
            items = node.value
        else:
            raise _wrong_type(node, "a list", "start each item with '- ', or write [first, second]")
        if not any_length and len(items) != len(hints):
            raise Problem(node.position, f"expected {len(hints)} values, found {len(items)}", "write [least, most]")
        values = [self._read(item, hints[0 if any_length else n], (*trail, n)) for n, item in enumerate(items)]
        return _FAILED if _FAILED in values else tuple(values)

    def _record(self, node: Node, cls: type, trail: Trail) -> Any:
        keys = shapes.keys_of(cls)
        form, filled = shapes.SHORT_FORMS.get(cls, (None, ""))
        if form and isinstance(node.value, form):
            entries = {filled: Entry(node.position, node)}
        else:
            entries = _entries(node, "a list or keys" if form is list else "keys")
        entries = _gather_inlined(entries, cls, node.position)
        values = {
            keys[name].field: self._read(entry.node, keys[name].hint, (*trail, keys[name].field))
            for name, entry in entries.items()
            if name in keys
        }
        unknown = [name for name in entries if name not in keys]
        for name in unknown:
            self.problems.append(Problem(entries[name].position, f"unknown key {quoted(name)}", _key_advice(name, cls)))
        missing = [name for name in shapes.required_keys(cls) if name not in entries]
        for name in set(missing) - {closest(name, keys) for name in unknown}:
            self.problems.append(Problem(node.position, f"missing key {name!r}", _missing_advice(name, cls)))
        return _FAILED if unknown or missing or _FAILED in values.values() else cls(**values)


def _refuse_newer_format(root: Node, cls: type) -> None:
    key = shapes.keys_of(cls).get("format") if shapes.is_record(cls) else None
    if key and isinstance(root.value, dict) and "format" in root.value:
        node = root.value["format"].node
        known = 1 if key.required else typing.cast(int, key.default)
        if (number := _simple(node, int)) > known:
            what = f"format {number} is newer than this grader, which reads format {known}"
            raise Problem(node.position, what, "install a later version of the grader, from where you got this one")
        if number < 1:
            raise Problem(node.position, f"there is no format {number}", f"write format: {known}")


def _member_for(node: Node, hint: Any) -> Any:
    """The member of a union that the node looks like. Records are told apart by the keys that they require."""
    options = shapes.members(hint)
    if len(options) > 1 and isinstance(given := node.value, dict):
        told = [cls for cls in options if shapes.is_record(cls) and given.keys() >= set(shapes.required_keys(cls))]
        return max(told, key=lambda cls: len(shapes.required_keys(cls)), default=options[0])
    return next((m for m in options if shapes.is_list(m) == isinstance(node.value, list)), options[0])


def _gather_inlined(entries: dict[str, Entry], cls: type, position: Position) -> dict[str, Entry]:
    field = shapes.INLINED.get(cls)
    inner = {name: entry for name, entry in entries.items() if name not in shapes.keys_of(cls)}
    if field is None or field in entries or not inner:
        return entries
    own = {name: entry for name, entry in entries.items() if name not in inner}
    return own | {field: Entry(position, Node(position, [Node(position, inner)]))}


def _key_advice(name: str, cls: type) -> str:
    if name.isdigit():
        return "between { and } a comma ends the value: write a decimal point"
    if any(name in shapes.keys_of(inner) for inner in shapes.inlined_classes(cls)):
        return f"move it into an item of {shapes.INLINED[cls]!r}"
    known = list(shapes.keys_of(cls))
    for outer in shapes.INLINED:
        if cls in (siblings := shapes.inlined_classes(outer)):
            if name in shapes.keys_of(outer):
                return f"move it out of {shapes.INLINED[outer]!r}"
            for sibling in siblings:
                if name in shapes.keys_of(sibling):
                    return _sibling_advice(name, cls, sibling)
            known += [*shapes.keys_of(outer), *(key for s in siblings for key in shapes.required_keys(s))]
    return suggest(name, dict.fromkeys(known))


def _sibling_advice(name: str, cls: type, sibling: type) -> str:
    if own := shapes.required_keys(cls):
        return f"it does not go with {own[0]!r}; list checks of different kinds under 'checks'"
    return f"{name!r} belongs to a check that has the key {shapes.required_keys(sibling)[0]!r}"


def _missing_advice(name: str, cls: type) -> str:
    if shapes.INLINED.get(cls) == name:
        kinds = [(shapes.required_keys(inner) or ["sessions"])[0] for inner in shapes.inlined_classes(cls)]
        return f"say what to check with one of: {', '.join(kinds)}"
    return f"add '{name}: ...'"


def _simple(node: Node, hint: Any) -> Any:
    if hint is str:
        return _scalar(node, "text")
    text = _scalar(node, "a single value")
    if hint is date:
        return _date(text, node)
    if typing.get_origin(hint) is Literal:
        choices = {str(choice): choice for choice in typing.get_args(hint)}
        if text not in choices:
            raise Problem(node.position, f"unknown value {quoted(text)}", suggest(text, choices))
        return choices[text]
    try:
        value = typed(text, hint.__name__)
    except ValueError as error:
        raise Problem(node.position, str(error), f"write it like {_EXAMPLES[hint]}") from None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _date(text: str, node: Node) -> date:
    with suppress(ValueError):
        if 1971 <= (day := date.fromisoformat(text)).year <= 2200:  # what every language's clock can hold
            return day
    raise Problem(node.position, f"{quoted(text)} is not a day from 1971 to 2200", "write it like 2026-09-14")


def _scalar(node: Node, wanted: str) -> str:
    if not isinstance(node.value, str):
        raise _wrong_type(node, wanted, "put it in quotes if it holds ': ' or starts with [ or {")
    return node.value


def _entries(node: Node, wanted: str = "keys") -> dict[str, Entry]:
    if not isinstance(node.value, dict):
        advice = "write [first, second]" if "list" in wanted else "write 'key: value', with a space after the colon"
        raise _wrong_type(node, wanted, advice)
    return node.value


def _wrong_type(node: Node, wanted: str, advice: str) -> Problem:
    found = quoted(node.value) if isinstance(node.value, str) else "a list" if isinstance(node.value, list) else "keys"
    return Problem(node.position, f"expected {wanted}, found {found}", advice)
