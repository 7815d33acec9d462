"""Adding to exercise.yaml as its author would: the comments, the layout and the encoding all stay."""

import codecs
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from graders.authoring.yaml_text import to_case_yaml
from graders.grading.store import unwritable, write_atomically
from graders.model.checks import Script, Written
from graders.model.errors import BadInput
from graders.model.text import tr
from graders.spec import load
from graders.spec.course import is_bundled
from graders.spec.problems import shown

# A session, or the arguments of a call.
Case = Script | tuple[Written, ...]
# A criterion's id, and the index of one of its checks.
CheckPlace = tuple[str, int]

_NO_PLACE = tr("{file} has no list that this case can be added to.")
_REFUSED = tr("{file} is left as it was, since it would not load with {case}: {why}")
_BUNDLED = tr("{name} comes with grade, and is not changed. Make it your own first, with `grade copy {name}`.")
_BY_HAND = tr("Add the case by hand.")
_WIDE = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def append_case(file: Path, case: Case, places: Sequence[CheckPlace] = ()) -> None:
    """Append to the `sessions` or `cases` of those checks. Raises BadInput, and the file is then as it was.

    The top-level `sessions` serve when no check is named, and for a fact.
    """
    key, item = "sessions" if isinstance(case, Script) else "cases", to_case_yaml(case)

    def insertions(text: str, root: _Node) -> Iterator[tuple[int, str]]:
        for check in [_check(root, place) for place in places] or [None]:
            owner = check if check and {key, "generate"} & check.keys.keys() else root
            if sequence := owner.keys.get(key):
                yield from _to_sequence(text, sequence, item)
            elif check and check.children:
                yield _to_mapping(text, check, key, item)
            else:
                raise BadInput(_NO_PLACE.format(file=shown(file)))

    _insert(file, item, insertions)


def append_criterion(file: Path, criterion: str) -> None:
    """Add a criterion after the last. `criterion` is its YAML, indented by two spaces."""

    def insertions(text: str, root: _Node) -> Iterator[tuple[int, str]]:
        criteria = root.keys["criteria"]
        block = textwrap.indent(textwrap.dedent(criterion), " " * len(_lead(text, criteria.children[0].start)))
        yield _line_end(text, criteria.end), "\n" + block.rstrip("\n")

    _insert(file, criterion.split()[0].rstrip(":"), insertions)


def append_comment(file: Path, comment: str) -> None:
    _insert(file, comment, lambda text, _: [(_line_end(text, len(text.rstrip("\x1a"))), "\n" + comment.rstrip("\n"))])


def _insert(file: Path, item: str, insertions: "Callable[[str, _Node], Iterable[tuple[int, str]]]") -> None:
    before = file.read_bytes()
    encoding = next((name for bom, name in _WIDE.items() if before.startswith(bom)), "utf-8")
    text = before.decode(encoding, "surrogateescape")
    try:
        # Stray bytes, which YAML would refuse, stand for one letter each.
        root = _tree(yaml.parse(re.sub("[\udc80-\udcff\x1a]", " ", text), yaml.SafeLoader))
    except yaml.YAMLError:
        raise BadInput(_NO_PLACE.format(file=shown(file)) + _BY_HAND) from None
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    # A set, as checks may share a list through an alias.
    for at, words in sorted(set(insertions(text, root)), reverse=True):
        text = text[:at] + words.replace("\n", newline) + text[at:]
    overwrite(file, text.encode(encoding, "surrogateescape"))
    try:
        load(file.parent)
    except BadInput as error:
        overwrite(file, before)
        raise BadInput(_REFUSED.format(file=shown(file), case=item, why=error.text)) from None


def require_own(folder: Path, course: Path | None) -> None:
    """The exercises that come with the grader are edited only in a course of which they are part."""
    if is_bundled(folder) and course not in folder.parents:
        raise BadInput(_BUNDLED.format(name=folder.name))


def overwrite(file: Path, data: bytes) -> None:
    try:
        mode = file.stat().st_mode
        write_atomically(file, data)
        file.chmod(mode)
    except OSError as error:
        raise unwritable(file, error, _BY_HAND) from None


@dataclass
class _Node:
    start: int
    end: int  # of what is written, less any comment that follows
    text: str = ""
    flow: bool = False
    children: list["_Node"] = field(default_factory=list)  # as written: an alias is a leaf
    keys: dict[str, "_Node"] = field(default_factory=dict)  # with aliases and `<<` followed
    meaning: "_Node | None" = None  # of an alias


def _tree(events: Iterator[Any]) -> _Node:
    anchors: dict[str, _Node] = {}
    open_nodes = [_Node(0, 0)]
    for event in events:
        if isinstance(event, yaml.NodeEvent):
            assert event.start_mark and event.end_mark
            node = _Node(event.start_mark.index, event.end_mark.index, getattr(event, "value", ""))
            open_nodes[-1].children.append(node)
            if isinstance(event, yaml.AliasEvent):
                node.meaning = anchors.get(str(event.anchor))
            elif event.anchor:
                anchors[event.anchor] = node
            if isinstance(event, yaml.CollectionStartEvent):
                node.flow = bool(event.flow_style)
                open_nodes.append(node)
        elif isinstance(event, yaml.CollectionEndEvent):
            assert event.end_mark
            node = open_nodes.pop()
            node.end = event.end_mark.index if node.flow else node.children[-1].end
            if isinstance(event, yaml.MappingEndEvent):
                node.keys = _keys(node)
    return max(open_nodes[0].children, key=lambda document: len(document.keys))


def _keys(mapping: _Node) -> dict[str, _Node]:
    pairs = zip(mapping.children[::2], mapping.children[1::2], strict=True)
    keys = {key.text: value.meaning or value for key, value in pairs}
    if merged := keys.pop("<<", None):
        for source in [merged] if merged.keys else merged.children:
            keys = (source.meaning or source).keys | keys
    return keys


def _check(root: _Node, place: CheckPlace) -> _Node | None:
    """The node of a check, or None if the file does not spell it out."""
    name, index = place
    criterion = root.keys["criteria"].keys.get(name) if "criteria" in root.keys else None
    if criterion is None or "checks" not in criterion.keys:
        return criterion
    check = criterion.keys["checks"].children[index]
    return check.meaning or check


def _to_sequence(text: str, sequence: _Node, item: str) -> list[tuple[int, str]]:
    if not sequence.children:
        return [(sequence.end - 1, item) if sequence.flow else (sequence.end, f" [{item}]")]
    last = sequence.children[-1]
    end = _line_end(text, last.end)
    if not sequence.flow:
        dash = re.findall(r"(?:^|\r|\n)( *-)(?: |\r|\n)", text[: sequence.children[0].start + 1])[-1]
        return [(end, f"\n{dash} {item}")]
    lead = _lead(text, last.start)
    if lead.strip() or sequence.end <= end:
        return [(last.end, f", {item}")]
    # One item to a line.
    if text[last.end : end].lstrip().startswith(","):
        return [(end, f"\n{lead}{item},")]
    return [(last.end, f",\n{lead}{item}")] if end == last.end else [(last.end, ","), (end, f"\n{lead}{item}")]


def _to_mapping(text: str, check: _Node, key: str, item: str) -> tuple[int, str]:
    if check.flow:
        return check.children[-1].end, f", {key}: [{item}]"
    indent = " " * len(_lead(text, check.children[0].start))
    return _line_end(text, check.end), f"\n{indent}{key}:\n{indent}  - {item}"


def _lead(text: str, at: int) -> str:
    """What stands before `at` on its line."""
    return re.split("[\r\n]", text[:at])[-1]


def _line_end(text: str, at: int) -> int:
    """Where the last line with words before `at` ends. A YAML block of text ends only after its line breaks."""
    at = len(text[:at].rstrip())
    return at + len(re.split("[\r\n\x1a]", text[at:], maxsplit=1)[0])
