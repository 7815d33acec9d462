"""Compiled classes, laid out for the host: src/graders/host/Program.java reads them."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from graders.driver import protocol
from graders.languages.java import classfile
from graders.languages.java.classfile import ClassFile
from graders.languages.java.rewrite import StandIns, rewrite

Classes = Sequence[tuple[str, ClassFile]]  # each with the path of its source

_TERMINAL = re.compile(rb"java/io/FileDescriptor|/dev/(?:tty|std)")
_SALTED = re.compile(r"java/util/(?:(?:Set|Map)\.(?:of|ofEntries|copyOf)|stream/Collectors\.toUnmodifiable(?:Set|Map))")


def write_program(folder: Path, classes: Classes, main_source: str | None, stand_ins: StandIns) -> None:
    rewrite((compiled for _, compiled in classes), stand_ins)
    codes = [bytes(compiled) for _, compiled in classes]
    listed = tuple((_dotted(c), source, len(code)) for (source, c), code in zip(classes, codes, strict=True))
    reaches_terminal = any(map(_TERMINAL.search, codes))
    (folder / "classes").write_bytes(b"".join(codes))
    (folder / "index").write_bytes(protocol.encode("program", _main(classes, main_source), reaches_terminal, listed))


def may_use_set_order(classes: Classes) -> bool:
    """Whether it makes one of the collections whose order changes each time that a JVM starts."""
    return any(_SALTED.fullmatch(f"{owner}.{name}") for _, c in classes for _, owner, name, _ in c.method_references())


def _main(classes: Classes, source: str | None) -> str | None:
    """Of the classes in that file, the one with the most regular main."""
    ranked = [
        (
            bool(method.flags & classfile.STATIC) and method.descriptor == "([Ljava/lang/String;)V",
            bool(compiled.flags & classfile.PUBLIC),
            compiled.name.rpartition("/")[2] == PurePosixPath(path).stem,
            len(method.code),
            _dotted(compiled),
        )
        for path, compiled in classes
        for method in compiled.methods
        if path == source and method.name == "main"
    ]
    return max(ranked)[-1] if ranked else None


def _dotted(compiled: ClassFile) -> str:
    return compiled.name.replace("/", ".")
