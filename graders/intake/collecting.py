"""Gather the files of one submission, within the limits."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from graders.intake import kinds, limits
from graders.intake.limits import Refused
from graders.intake.tidying import proper_name, source_text
from graders.intake.tree import File, Flaw, Folder, Link, Node, peek
from graders.model.submission import EMPTY_FOLDER, Files

if TYPE_CHECKING:
    from graders.intake.archives import Allowance


class Collector:
    """Archives, build folders and kits are opened only while no work has been found: beside it, they are copies."""

    def __init__(self, suffixes: Sequence[str], starters: Mapping[str, Files]) -> None:
        self.files: dict[str, bytes] = {}
        self.left_out: list[str] = []
        self._suffixes, self._starters = suffixes, starters
        self._kits: dict[str, list[Node]] = {}  # what stands in each, by its folder
        self._found: dict[str, File] = {}
        self._links: dict[str, str] = {}
        self._dropped: list[tuple[str, Node]] = []  # with its folder: what is kept only if the program names it
        self._put_off: list[tuple[str, File | Folder, int]] = []  # with its folder and the archives around it
        self._entries = self._packed = 0
        self._allowance: Allowance | None = None

    def collect(self, nodes: Sequence[Node]) -> None:
        self._walk("", list(nodes), 0)
        while self._put_off and not self._has_work():
            self._open_what_was_put_off()
        for folder, children in list(self._kits.items()):
            if self._has_work() or not self._take_edited_starters(folder, children):
                self.left_out.append(f"{folder}exercises/")
        self.left_out += [folder + node.name for folder, node, _ in self._put_off if isinstance(node, File)]
        for path, target in self._links.items():
            if target in self._found:
                self._found[path] = self._found[target]
            else:
                self.left_out.append(path)
        self._read()
        if self._dropped:
            self._take_what_is_named()

    def _walk(self, folder: str, nodes: list[Node], archives: int) -> None:
        self._entries += len(nodes)
        if self._entries > limits.ENTRIES:
            raise Refused(limits.TOO_MANY.format(limit=limits.ENTRIES))
        if folder.count("/") > limits.FOLDER_DEPTH:
            raise Refused(limits.TOO_DEEP)
        if kinds.is_kit(nodes):
            self._kits[folder] = nodes
        self._dropped += [(folder, node) for node in nodes if isinstance(node, Folder) or kinds.is_litter(node.name)]
        for node in kinds.own(nodes, self._suffixes):
            # macOS saves accents apart from their letters; programs spell them as one character.
            path = folder + unicodedata.normalize("NFC", node.name)
            if len(node.name.encode()) > limits.NAME_BYTES or len(path) > limits.PATH_LENGTH:
                raise Refused(limits.TOO_LONG.format(name=path[:60]))
            match node:
                case Flaw():
                    raise Refused(node.reason)
                case Link():
                    self._link(path, node.target)
                case Folder() if kinds.is_build_folder(node.name):
                    self._put_off.append((folder, node, archives))
                case Folder():
                    self._walk(path + "/", node.children(), archives)
                case File() if kinds.ends_with(path, kinds.ARCHIVES):
                    self._put_off.append((folder, node, archives))
                case File() if kinds.ends_with(path, kinds.COMPILED + kinds.DOCUMENTS + kinds.OTHER_ARCHIVES):
                    self.left_out.append(path)
                case File():
                    self._found[path] = node

    def _take_what_is_named(self) -> None:
        """A folder that is empty, hidden or named like a build's, or a hidden file, which a program's strings name."""
        quoted = set(re.findall(r"""(?<=["'/\\])[^"'/\\\n]+(?=["'/\\])""", source_text(self.files, self._suffixes)))
        pending = [(folder, node) for folder, node in self._dropped if node.name in quoted]
        for folder, node in pending:  # which grows meanwhile
            path = folder + unicodedata.normalize("NFC", node.name)
            if len(pending) > limits.KEPT_FILES or len(path) > limits.PATH_LENGTH:
                break
            if isinstance(node, Folder) and not any(name.startswith(f"{path}/") for name in self._found):
                self._found[f"{path}/{EMPTY_FOLDER}"] = File(EMPTY_FOLDER, 0, bytes)
                if node.name not in kinds.NEVER_DATA:
                    pending += [(f"{path}/", child) for child in kinds.own(peek(node), self._suffixes)]
            elif isinstance(node, File) and kinds.may_be_data(node.name, self._suffixes):
                self._found[path] = node
        if pending:
            self._read()

    def _has_work(self) -> bool:
        return any(map(self._is_work, self._found.values()))

    def _is_work(self, file: File) -> bool:
        if not kinds.as_source(file.name, self._suffixes):
            return False
        return not self._starters or file.size > limits.MIB or not kinds.is_starter(file.read(), self._starters)

    def _take_edited_starters(self, kit: str, children: list[Node]) -> bool:
        """A kit's starter may have been edited where it stands. True if one was."""
        edited = [
            (f"{kit}exercises/{exercise.name}/starter/{language.name}/", peek(language))
            for exercise in _inside(children, "exercises")
            for language in _inside(peek(exercise), "starter")
            if any(
                isinstance(file, File) and file.name in self._starters.get(language.name, {}) and self._is_work(file)
                for file in peek(language)
            )
        ]
        for folder, nodes in edited:
            self._walk(folder, nodes, limits.ARCHIVE_DEPTH)
        return bool(edited)

    def _link(self, path: str, target: str) -> None:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
        if target.split("/")[0] in ("", ".."):
            raise Refused(limits.LINK_OUTSIDE.format(name=path))
        self._links[path] = unicodedata.normalize("NFC", target)

    def _open_what_was_put_off(self) -> None:
        latest: dict[str, tuple[str, File | Folder, int]] = {}
        for folder, node, archives in sorted(self._put_off, key=lambda item: self._proper(item[1])[1]):
            path = folder + self._proper(node)[0]
            if path in latest:
                self.left_out.append(folder + latest[path][1].name)
            latest[path] = folder, node, archives
        batch, self._put_off = list(latest.values()), []
        for folder, node, archives in batch:
            if isinstance(node, Folder):
                self._walk(f"{folder}{node.name}/", node.children(), archives)
            else:
                inside = folder if len(batch) == 1 else f"{folder}{kinds.stem(node.name)}/"
                self._walk(inside, self._unpack(node, archives), archives + 1)

    def _proper(self, node: Node) -> tuple[str, int]:
        return proper_name(node.name, self._suffixes, numbered_uploads=False)

    def _unpack(self, archive: File, around: int) -> list[Node]:
        from graders.intake.archives import Allowance, unpack

        if around >= limits.ARCHIVE_DEPTH:
            raise Refused(limits.TOO_NESTED.format(name=archive.name, limit=limits.ARCHIVE_DEPTH))
        self._packed += archive.size
        if self._packed > limits.ARCHIVE_BYTES:
            raise Refused(limits.TOO_LARGE.format(name=archive.name, limit=limits.ARCHIVE_BYTES // limits.MIB))
        self._allowance = self._allowance or Allowance()
        return unpack(File(archive.name, archive.size, archive.read), self._allowance)

    def _read(self) -> None:
        if len(self._found) > limits.KEPT_FILES:
            raise Refused(limits.TOO_MANY.format(limit=limits.KEPT_FILES))
        if sum(file.size for file in self._found.values()) > limits.KEPT_BYTES:
            largest = max(self._found, key=lambda path: self._found[path].size)
            raise Refused(limits.TOO_LARGE.format(name=largest, limit=limits.KEPT_BYTES // limits.MIB))
        self.files = {
            path: self.files[path] if path in self.files else self._found[path].read() for path in sorted(self._found)
        }


def _inside(nodes: Sequence[Node], folder: str) -> list[Node]:
    return [child for node in nodes if node.name == folder for child in peek(node)]
