"""A YAML file as a tree of strings that know their position.

The tree is built from PyYAML's events: its own composer has no limits, and the C one crashes on deep nesting.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from graders.readers.encoding import decode_file
from graders.spec.problems import Position, Problem, quoted, suggest

MAX_BYTES = 1 << 20
MAX_DEPTH = 30
MAX_VALUES = 100_000  # with every alias expanded

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_QUOTE_IT = "put text in quotes when it holds any of : # , [ ] { } or starts with a sign such as * & ! % @ ? |"


@dataclass(frozen=True)
class Node:
    position: Position
    value: "str | list[Node] | dict[str, Entry]"
    blank: bool = False  # nothing at all was written, not even quotes
    size: int = 1
    depth: int = 0


@dataclass(frozen=True)
class Entry:
    position: Position  # of the key
    node: Node


def compose(file: Path, problems: list[Problem]) -> Node:
    """Raises the Problem that stops the reading; those that do not are added to `problems`."""
    text = _text(file)
    try:
        return _Composer(file, text, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(file, text, error) from None


def _text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(Position(file), f"cannot be read: {error.strerror}", "check its name and permissions") from None
    if len(data) > MAX_BYTES:
        raise Problem(Position(file), "the file is larger than 1 MiB", "let 'generate' make long lists of cases")
    text = decode_file(data).rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    if found := _CONTROL.search(text):
        raise Problem(
            _position_of(file, text, found.start()),
            f"the control character U+{ord(found[0]):04X} cannot stand in YAML",
            f'save the file as plain text, or write "\\u{ord(found[0]):04x}" in double quotes',
        )
    return text


def _position_of(file: Path, text: str, offset: int) -> Position:
    before = text[:offset].split("\n")
    return Position(file, len(before), len(before[-1]) + 1)


def _syntax_problem(file: Path, text: str, error: yaml.MarkedYAMLError) -> Problem:
    mark = error.problem_mark
    position = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file)
    line = "".join(text.split("\n")[position.line - 1 : position.line])
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return Problem(position, "this line is indented with a tab", "YAML is indented with spaces: replace each tab")
    if line.startswith("```"):
        return Problem(position, "this line is a Markdown fence", "remove the ``` lines")
    # After a colon it makes the line plain text, and the parser stumbles only further on.
    if found := re.search("(?m)^ *(?:-|[\\w-]+:)?\xa0", text):
        position = _position_of(file, text, found.end() - 1)
        return Problem(position, "this line holds a no-break space", "replace it with an ordinary space")
    start = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    return Problem(position, f"not valid YAML: {error.problem}{start}", f"check the indentation, and {_QUOTE_IT}")


class _Composer:
    def __init__(self, file: Path, text: str, problems: list[Problem]) -> None:
        self.file, self.problems = file, problems
        self.events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, Node] = {}

    def document(self) -> Node:
        root = Node(Position(self.file), "", blank=True)
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self.events), 0)
                if not root.blank and not node.blank:
                    raise Problem(self._position(event), "a second YAML document starts here", "remove the '---' line")
                root = root if node.blank else node
        if root.blank:
            raise Problem(root.position, "the file is empty", "write its keys, one 'key: value' to a line")
        return root

    def _position(self, event: yaml.Event) -> Position:
        mark = event.start_mark
        return Position(self.file, mark.line + 1, mark.column + 1) if mark else Position(self.file)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        position = self._position(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(position, str(event.anchor))
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.problems.append(Problem(position, f"{quoted(event.tag)} is read as a YAML tag", _QUOTE_IT))
        if isinstance(event, yaml.ScalarEvent):
            node = Node(position, event.value, blank=not event.value and not event.style)
        else:
            node = self._collection(position, isinstance(event, yaml.MappingStartEvent), depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _alias(self, position: Position, name: str) -> Node:
        if name not in self.anchors:
            advice = suggest(name, self.anchors, f"mark an earlier value with &{name}, or {_QUOTE_IT}")
            raise Problem(position, f"the alias *{name} names no finished anchor", advice)
        return self.anchors[name]

    def _collection(self, position: Position, keyed: bool, depth: int) -> Node:
        children: list[Node] = []
        size, below = 1, 0
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            if depth < MAX_DEPTH:
                children.append(child := self._node(event, depth + 1))
                size, below = size + child.size, max(below, child.depth)
            if depth + below >= MAX_DEPTH:
                raise Problem(position, f"values are nested more than {MAX_DEPTH} deep", "flatten them")
            if size > MAX_VALUES:
                what = f"there are more than {MAX_VALUES} values once aliases are expanded"
                raise Problem(position, what, "let 'generate' make long lists of cases")
        return Node(position, self._entries(children) if keyed else children, size=size, depth=below + 1)

    def _entries(self, children: list[Node]) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.problems.append(Problem(key.position, "a key must be plain text", _QUOTE_IT))
            elif key.value == "<<":
                merged = self._merged(node) | merged
            elif key.value in own:
                advice = f"it first stands on line {own[key.value].position.line}: keep one of the two"
                self.problems.append(Problem(key.position, f"repeated key {quoted(key.value)}", advice))
            else:
                own[key.value] = Entry(key.position, node)
        return merged | own

    def _merged(self, node: Node) -> dict[str, Entry]:
        merged: dict[str, Entry] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                merged = source.value | merged
            else:
                self.problems.append(Problem(source.position, "'<<' can only merge keys", "write <<: *anchor"))
        return merged
