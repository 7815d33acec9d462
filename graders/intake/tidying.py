"""Undo what browsers, editors and an LMS do to names, and take wrapper folders off."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from graders.intake import kinds
from graders.model.submission import Files
from graders.model.text import Text, tr
from graders.readers.encoding import decode_file

_END = r"(?=(?:\.\w+)*$)"
_DOWNLOADED_AGAIN = re.compile(rf"(?<=.) ?\((\d{{1,3}})\){_END}")
_UPLOADED_AGAIN = re.compile(rf"(?<=.)-(\d{{1,3}}|[0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}}){_END}")
_DUPLICATED = re.compile(rf"(?<=.)(?: -)? (?:copy|copie|kopie|copia)(?: \d+)?{_END}", re.IGNORECASE)

RENAMED = tr("{old} was read as {new}.")
SUPERSEDED = tr("{old} was left out as another copy of {new}.")


def source_text(files: Files, suffixes: Sequence[str]) -> str:
    return "\n".join(decode_file(data) for path, data in files.items() if kinds.as_source(path, suffixes))


def restore_names(
    files: Files, suffixes: Sequence[str], numbered_uploads: bool, starters: Mapping[str, Files]
) -> tuple[Files, list[Text]]:
    """Give files their names back. Of several copies, the latest by its number is kept, unless it is a starter."""
    code = source_text(files, suffixes)
    copies: defaultdict[str, list[tuple[int, bool, str]]] = defaultdict(list)
    for path in files:
        folder, slash, name = path.rpartition("/")
        proper, rank = proper_name(name, suffixes, numbered_uploads)
        # A program that opens `words (1).txt` needs that very name.
        if proper != name and name in code and not kinds.as_source(name, suffixes):
            proper, rank = name, 0
        copies[folder + slash + proper].append((rank, proper == name, path))

    kept: dict[str, bytes] = {}
    notes = []
    for proper, found in copies.items():
        paths = [path for _, _, path in sorted(found, reverse=True)]
        if len(paths) > 1 and all(_UPLOADED_AGAIN.search(path) for path in paths):  # part-1.py and part-2.py
            kept |= {kinds.as_source(path, suffixes) or path: files[path] for path in paths}
            continue
        if len(paths) > 1:
            paths.sort(key=lambda path: kinds.is_starter(files[path], starters))
        kept[proper] = files[paths[0]]
        if paths[0] != proper:
            notes.append(RENAMED.format(old=paths[0], new=proper))
        notes += [SUPERSEDED.format(old=path, new=paths[0]) for path in paths[1:]]
    return kept, notes


def proper_name(name: str, suffixes: Sequence[str], numbered_uploads: bool) -> tuple[str, int]:
    """A name without the marks of a copy, and how late a copy it is."""
    name, rank = kinds.as_source(name, suffixes) or name, 0
    for mark in (_UPLOADED_AGAIN, _DOWNLOADED_AGAIN) if numbered_uploads else (_DOWNLOADED_AGAIN,):
        if found := mark.search(name):
            name = mark.sub("", name, count=1)
            rank += int(found[1]) if found[1].isdigit() else 1000  # a UUID comes after the numbers
    name, duplicated = _DUPLICATED.subn("", name)
    return name, -1 if duplicated else rank


def unwrap(files: Files, suffixes: Sequence[str]) -> Files:
    """Make the project's own folder the top, since programs open their data from there."""
    code = source_text(files, suffixes)
    quoted = set(re.findall(r"""(?<=["'/\\])[^"'./\\\n]+(?=["'./\\])""", code))
    while True:
        tops = {path.partition("/")[:2] for path in files if kinds.ends_with(path, suffixes)}
        if len(tops) != 1:
            return files
        [(top, slash)] = tops
        inside = {path.removeprefix(top + "/"): data for path, data in files.items() if path.startswith(top + "/")}
        beside = [path for path in files if not path.startswith(top + "/")]
        named = re.search(rf"""["'](?:\./)?{re.escape(top)}[/\\]|(?:from|import) {re.escape(top)}\b""", code)
        is_part = top == "src" or "__init__.py" in inside or (named and f"{top}.py" not in inside)
        if not slash or is_part or any(_needed(path, quoted, inside) for path in beside):
            return files
        files = inside


def _needed(path: str, quoted: set[str], inside: Files) -> bool:
    """Whether the program seems to read a file that stands outside the folder of its sources."""
    return path not in inside and any(part.partition(".")[0] in quoted for part in path.split("/"))


def without_clashes(files: Files) -> Files:
    """An archive can hold a file and a folder of one name, which no disk can."""
    folders = {path[: found.start()] for path in files for found in re.finditer("/", path)}
    return {path: data for path, data in sorted(files.items()) if path not in folders}
