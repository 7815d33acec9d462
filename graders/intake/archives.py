"""Zips and tarballs as trees, in memory."""

import io
import lzma
import posixpath
import re
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from graders.intake import limits
from graders.intake.kinds import is_leftover
from graders.intake.limits import Refused
from graders.intake.tree import File, Flaw, Folder, Link, Node, holding, printable, unreadable

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNICODE_PATH = 0x7075
_LOCAL_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the name and of the extra field
_LONGEST_LINK = 4096
_LEAVES = re.compile(r"\.\.|[A-Za-z]:(?! ).*")  # the parent folder, or a Windows drive
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
    RecursionError,
)


@dataclass
class Allowance:
    """What may still be unpacked. A student's archives share one."""

    entries: int = limits.ENTRIES
    size: int = limits.UNPACKED_BYTES
    entries_used: int = 0
    size_used: int = 0

    def spend(self, archive: str, entries: int = 0, size: int = 0) -> None:
        self.entries_used += entries
        self.size_used += size
        if self.entries_used > self.entries:
            raise Refused(limits.TOO_MANY.format(limit=self.entries))
        if self.size_used > self.size:
            raise Refused(limits.UNPACKS_TOO_LARGE.format(name=archive, limit=self.size // limits.MIB))


def unpack(archive: File, allowance: Allowance) -> list[Node]:
    """The top of an archive. Its content decides its kind, since students rename archives."""
    source = archive.path or archive.read()
    try:
        with _open(source) as stream:
            # A plain tarball that ends with a zip also passes for a zip.
            is_tar = stream.read(262)[257:] == b"ustar"
            if not is_tar and zipfile.is_zipfile(stream):
                return _tree(_zip_members(archive.name, source, stream, allowance))
            stream.seek(0)
            return _tree(_tar_members(archive.name, stream, allowance))
    except _DAMAGE as error:
        raise Refused(limits.DAMAGED.format(name=archive.name)) from error


def _open(source: Path | bytes) -> BinaryIO:
    if isinstance(source, bytes):
        return io.BytesIO(source)
    try:
        return source.open("rb")
    except OSError as error:
        raise Refused(unreadable(source, error)) from error


def _zip_members(archive: str, source: Path | bytes, stream: BinaryIO, allowance: Allowance) -> Iterator[Node]:
    # Counting the directory's signatures is far quicker than parsing a directory that is too long.
    if isinstance(source, bytes) and source.count(b"PK\x01\x02") > 10 * allowance.entries:
        raise Refused(limits.TOO_MANY.format(limit=allowance.entries))
    with zipfile.ZipFile(stream) as opened:
        members = opened.infolist()
    allowance.spend(archive, entries=len(members))
    if {info.flag_bits & _ENCRYPTED for info in members if info.file_size} == {_ENCRYPTED}:
        raise Refused(limits.ENCRYPTED.format(name=archive))
    for info in members:
        name = printable(_zip_name(info)).replace("\\", "/")
        read = partial(_read_member, archive, source, info)
        if name.endswith("/"):
            yield holding(name, [])
        elif info.flag_bits & _ENCRYPTED:
            yield Flaw(name, limits.ENCRYPTED.format(name=archive))
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile cannot bound what the other methods unpack to.
            yield Flaw(name, limits.ODD_COMPRESSION.format(name=archive))
        elif stat.S_ISLNK(info.external_attr >> 16) and info.file_size <= _LONGEST_LINK:
            yield Link(name, printable(read().decode("utf-8", "surrogateescape")))
        else:
            yield File(name, info.file_size, read)


def _zip_name(info: zipfile.ZipInfo) -> str:
    """An old zip does not say how its names are encoded."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    extra = info.extra
    while len(extra) >= 4:
        kind, length = struct.unpack("<HH", extra[:4])
        if kind == _UNICODE_PATH and length > 5:
            return extra[9 : 4 + length].decode("utf-8", "replace")
        extra = extra[4 + length :]
    raw = info.orig_filename.encode("cp437")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return max((raw.decode(code, "replace") for code in ("cp850", "cp1252")), key=_likeness_to_words)


def _likeness_to_words(name: str) -> int:
    capitals_inside_words = sum(a.islower() and b.isupper() for a, b in re.findall(r"(?=(.)(.))", name))
    return sum(letter.isalpha() and letter <= "ÿ" for letter in name) - capitals_inside_words


def _read_member(archive: str, source: Path | bytes, info: zipfile.ZipInfo) -> bytes:
    """Go straight to the member: opening a ZipFile would parse the whole class's directory again."""
    try:
        with _open(source) as stream:
            stream.seek(info.header_offset)
            stream.seek(sum(_LOCAL_HEADER.unpack(stream.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
            # One byte more reaches the end, where the checksum is compared.
            return zipfile.ZipExtFile(stream, "r", info).read(info.file_size + 1)
    except _DAMAGE as error:
        raise Refused(limits.DAMAGED.format(name=archive)) from error


def _tar_members(archive: str, stream: BinaryIO, allowance: Allowance) -> Iterator[Node]:
    """A tarball can only be read from its start, so its files are taken as they go by."""

    class Header(tarfile.TarInfo):
        # Charged as soon as it is parsed: tarfile reads a long name or a pax record whole, whatever its size.
        def _proc_member(self, opened: tarfile.TarFile) -> tarfile.TarInfo:
            allowance.spend(
                archive, entries=self.type in tarfile.SUPPORTED_TYPES or self.size == 0, size=abs(self.size)
            )
            member: tarfile.TarInfo = super()._proc_member(opened)  # type: ignore[misc]
            return member

    with tarfile.open(fileobj=stream, tarinfo=Header, encoding="utf-8") as opened:
        for member in opened:
            name = printable(member.name).replace("\\", "/")
            if member.isdir():
                yield holding(name, [])
            elif member.issym():
                yield Link(name, printable(member.linkname))
            elif member.islnk():  # a hard link's target is given from the archive's top
                up = "../" * posixpath.normpath(name).count("/")
                yield Link(name, posixpath.join(up, printable(member.linkname)))
            elif not member.isfile():
                yield Flaw(name, limits.NOT_A_FILE.format(name=name))
            else:
                if member.issparse() or "size" in member.pax_headers:  # the header did not give the true size
                    allowance.spend(archive, size=abs(member.size))
                content = opened.extractfile(member)
                assert content is not None
                yield File(name, member.size, partial(bytes, content.read()))


def _tree(members: Iterable[Node]) -> list[Node]:
    """Nest members, whose names are whole paths."""
    folders: dict[tuple[str, ...], list[Node]] = {(): []}

    def inside(path: tuple[str, ...]) -> list[Node]:
        if path not in folders:
            folders[path] = []
            inside(path[:-1]).append(holding(path[-1], folders[path]))
        return folders[path]

    for member in members:
        parts = tuple(part for part in member.name.split("/") if part not in ("", "."))
        if not parts:
            continue
        if member.name.startswith("/"):
            inside(()).append(_outside(member.name[:200]))
        elif any(map(_LEAVES.fullmatch, parts[: limits.FOLDER_DEPTH])):
            owner = takewhile(lambda part: not (_LEAVES.fullmatch(part) or is_leftover(part)), parts)
            inside(tuple(owner)).append(_outside(member.name[:200]))
        elif len(parts) > limits.FOLDER_DEPTH:
            inside(parts[: limits.FOLDER_DEPTH]).append(Flaw(parts[limits.FOLDER_DEPTH], limits.TOO_DEEP))
        elif isinstance(member, Folder):
            inside(parts)
        else:
            inside(parts[:-1]).append(replace(member, name=parts[-1]))
    return folders[()]


def _outside(path: str) -> Flaw:
    return Flaw(path, limits.PATH_OUTSIDE.format(name=path))
