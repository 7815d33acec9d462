"""Recognises a program that is written for a later Java than the grader's."""

import re
from collections.abc import Sequence

from graders.languages.java.source import JavaFile
from graders.languages.versions import source_needs
from graders.model.errors import BuildFailed, GraderFault
from graders.model.session import Fault

SIMPLE_MAINS = 25
_COLLECTION = r"\w*(?:List|Set|Map|Deque|Stack|Vector)\b"


def _method(names: str, owner: str) -> str:
    return rf"symbol: +method (?P<what>{names})\(.*\n\s*location: .*\b{owner}"


# In the source of the file that does not compile, outside its comments and strings.
_SYNTAX = (
    (25, r"\bimport\s+module\s+[\w.]+"),
    (22, r"(?:\bvar|\bcatch\s*\([\w.| ]+)\s+_(?=\s*[=:),])|(?<![\w$])_\s*->"),
    (21, r"\binstanceof\s+[A-Z][\w.]*\s*\([^()]*\w\s+\w+\s*[,)]|\bcase\s+[A-Z][\w.]*\s*\([^;{}]*?\)\s*(?:->|when)"),
    (21, r"\bcase\s+(?:[A-Z][\w.]*(?:<[^;{}]*?>)?\s+[a-z]\w*\s*(?:->|:|when\b)|null\s*(?:->|[:,]))"),
)
# In what javac said.
_ERRORS = (
    (25, r"symbol: +variable (?P<what>IO)$"),
    (25, r"call to (?P<what>super|this) must be first statement|(?:flexible constructors|statements before super)"),
    (24, r"symbol: +(?:variable|class|method) (?P<what>Gatherers?|gather)\b"),
    (22, r"(?:as of release (?:9|21), '|the underscore keyword ')(?P<what>_)'|unnamed variables"),
    (21, _method("(?:get|add|remove|put)(?:First|Last)|reversed|(?:first|last)Entry", _COLLECTION)),
    (21, _method("clamp|ceilDiv|ceilMod", r"(?:Strict)?Math\b")),
    (21, _method("repeat", r"StringBu(?:ilder|ffer)\b")),
    (21, _method("ofVirtual|ofPlatform|startVirtualThread|threadId|newVirtual\\w+", r"(?:Thread|Executors)\b")),
    (21, _method("splitWithDelimiters|isEmoji", r"(?:String|Character)\b")),
    (21, r"symbol: +class (?P<what>Sequenced(?:Collection|Set|Map))\b|(?P<sleep>sleep\(Duration\))"),
    (21, r"Duration cannot be converted to long\n.*\b(?P<what>sleep)\("),
    (19, _method("of", r"Locale\b")),
    (19, _method("new(?:Linked)?Hash(?:Map|Set)", _COLLECTION)),
    (19, r"symbol: +variable (?P<what>TAU|TWO)\n\s*location: class (?:Math|BigDecimal)"),
    (19, r"(?P<what>ExecutorService) cannot be converted to AutoCloseable"),
)
_SIMPLE_MAIN = re.compile(r"`((?:(?!static )[^`])*void main\((?:String\[\] \w+)?\)|[^`]*void main\(\))`")


def in_build(failure: BuildFailed, sources: Sequence[JavaFile], have: int) -> GraderFault | None:
    found: list[tuple[int, str]] = []
    for source in (one for one in sources if one.path == failure.file):
        found += [(SIMPLE_MAINS, "void main()")] * _has_main_outside_classes(source)
        found += [(needed, seen[0]) for needed, sign in _SYNTAX if (seen := re.search(sign, source.code))]
    for needed, sign in _ERRORS:
        if seen := re.search(sign, failure.output, re.MULTILINE):
            found.append((needed, seen.groupdict().get("what") or seen[0]))
    needed, what = max(found, key=lambda one: one[0], default=(0, ""))
    return source_needs("Java", needed, have, failure.file, " ".join(what.split())) if needed > have else None


def in_run(file: str, have: int, fault: Fault) -> GraderFault | None:
    """A main that is not static, or takes nothing, compiles anywhere but starts only on a later Java."""
    found = None if fault.error or have >= SIMPLE_MAINS else _SIMPLE_MAIN.search(fault.text.en.partition(". ")[0])
    return source_needs("Java", SIMPLE_MAINS, have, file, found[1]) if found else None


def _has_main_outside_classes(source: JavaFile) -> bool:
    """A classic main that follows its class is a brace out of place."""
    return any(
        source.code.count("{", 0, main.start()) == source.code.count("}", 0, main.start())
        and not (main[1] and source.types)
        for main in re.finditer(r"(\bstatic\s+)?\bvoid\s+main\s*\(", source.code)
    )
