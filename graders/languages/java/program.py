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
_PROPERTIES = re.compile(rb"Propert|java/lang/reflect")  # putting them back is a tenth of a short session
_SALTED = re.compile(r"java/util/(?:(?:Set|Map)\.(?:of|ofEntries|copyOf)|stream/Collectors\.toUnmodifiable(?:Set|Map))")
# The JDK's methods that can neither write a file nor start a process. Leaving one out only costs time.
_TIDY = re.compile(
    r"java/lang/(?!Process|Runtime\.|Class|Module|System\.load)[\w$]+\..*"
    r"|java/util/(?!Formatter|ServiceLoader)[\w$]+\..*"
    r"|java/(?:util/(?:concurrent|function|random|regex|stream)|text|time|math|lang/runtime)/.*"
    r"|java/lang/invoke/LambdaMetafactory\..*"
    r"|java/io/(?:BufferedReader|Console|InputStream|InputStreamReader|\w+Exception|Print\w+(?!\.<))\..*"
)


def write_program(folder: Path, classes: Classes, main_source: str | None, stand_ins: StandIns) -> None:
    rewrite((compiled for _, compiled in classes), stand_ins)
    codes = [bytes(compiled) for _, compiled in classes]
    listed = tuple((_dotted(c), source, len(code)) for (source, c), code in zip(classes, codes, strict=True))
    reaches = (any(map(pattern.search, codes)) for pattern in (_TERMINAL, _PROPERTIES))
    (folder / "classes").write_bytes(b"".join(codes))
    (folder / "index").write_bytes(protocol.encode("program", main_class(classes, main_source), *reaches, listed))


def may_use_set_order(classes: Classes) -> bool:
    """Whether it makes one of the collections whose order changes each time that a JVM starts."""
    return any(map(_SALTED.fullmatch, used_methods(classes)))


def is_tidy(classes: Classes) -> bool:
    """Whether a session is sure to leave no file and no process behind. Ask before the classes are rewritten."""
    return all(map(_TIDY.fullmatch, used_methods(classes)))


def used_methods(classes: Classes) -> set[str]:
    """The methods that the program calls outside itself. One that it inherits needs its parent's constructor."""
    own = {compiled.name for _, compiled in classes}
    references = (reference for _, compiled in classes for reference in compiled.method_references())
    return {f"{owner}.{name}" for _, owner, name, _ in references if owner not in own and not owner.startswith("[")}


def main_class(classes: Classes, source: str | None) -> str | None:
    """Of the classes in that file, the one with the most regular main."""
    ranked = [
        (
            method.name == "main",  # another letter case only serves to explain why it does not start
            bool(method.flags & classfile.STATIC) and method.descriptor == "([Ljava/lang/String;)V",
            bool(compiled.flags & classfile.PUBLIC),
            compiled.name.rpartition("/")[2] == PurePosixPath(path).stem,
            len(method.code),
            _dotted(compiled),
        )
        for path, compiled in classes
        for method in compiled.methods
        if path == source and method.name.lower() == "main"
    ]
    return max(ranked)[-1] if ranked else None


def _dotted(compiled: ClassFile) -> str:
    return compiled.name.replace("/", ".")
