"""Recognises a program that is written for a later Python than the grader's."""

import ast
import re
import sys
from collections.abc import Iterator, Mapping

from graders.languages.python.source import PythonFile
from graders.languages.versions import PYTHON, source_needs
from graders.model.errors import GraderFault
from graders.model.session import Fault

# On the line that does not compile, by the minor version that brought each.
_SYNTAX = (
    (14, r"""(?<![\w"'])(?:r?t|tr)(["']).*\{.*\1"""),
    (14, r"except\*?\s+(?:[\w.]*[A-Z]\w+\s*,\s*)+[\w.]*[A-Z]\w+\s*:"),
    (13, r"(?:def|class|type)\s+\w+\[[^\]]*=[^\]]*\]"),
    (12, r"(?:def|class)\s+\w+\[[^\]]+\]|^\s*type\s+\w+(?:\[.*\])?\s*="),
)
# By module or class.
_LIBRARY = {
    12: {
        "itertools": "batched",
        "math": "sumprod",
        "random": "binomialvariate",
        "typing": "override|TypeAliasType",
        "calendar": "Month|Day|JANUARY|FEBRUARY|MARCH|APRIL|MAY|JUNE|JULY|AUGUST|SEPTEMBER|OCTOBER|NOVEMBER|DECEMBER",
        "csv": "QUOTE_STRINGS|QUOTE_NOTNULL",
        "PosixPath|WindowsPath": "walk",
        "int": "is_integer",
    },
    13: {
        "copy": "replace",
        "math": "fma",
        "os": "process_cpu_count",
        "queue": "ShutDown",
        "statistics": "kde|kde_random",
        "typing": "ReadOnly|TypeIs|NoDefault",
        "warnings": "deprecated",
    },
    14: {
        "datetime.date|datetime.time": "strptime",
        "float|complex|Fraction|decimal.Decimal": "from_number",
        "functools": "Placeholder",
        "heapq": r"heap\w+_max",
        "operator": "is_none|is_not_none",
        "PosixPath|WindowsPath": "copy|copy_into|move|move_into|info",
        "uuid": "uuid[678]",
    },
}
_MESSAGES = (
    (14, r"No module named '(annotationlib|compression|string\.templatelib|concurrent\.interpreters)'"),
    (14, r"unexpected keyword argument '(echo_char)'|(map)\(\) takes no keyword arguments"),
    (13, r"(replace)\(\) takes no keyword arguments"),
)


def in_build(source: PythonFile) -> GraderFault | None:
    number = source.failure.line if source.failure else None
    if not number:
        return None
    line = source.text.split("\n")[number - 1]
    found = [(needed, seen[0]) for needed, sign in _SYNTAX if (seen := re.search(sign, line))]
    if sys.version_info < (3, 12) and not found and re.search(r"""(?i)\b(?:r?f|fr)["']""", source.text):
        found = [(12, text) for text in _free_f_strings(source.text)]
    return _fault(found, source.name)


def in_run(sources: Mapping[str, PythonFile], fault: Fault) -> GraderFault | None:
    if fault.error == "SyntaxError" and fault.file in sources:  # of a file that only some sessions load
        return in_build(sources[fault.file])
    said = fault.text.en
    found = [(needed, seen[seen.lastindex or 0]) for needed, sign in _MESSAGES if (seen := re.search(sign, said))]
    for needed, owners in _LIBRARY.items():
        for owner, names in owners.items():
            sign = rf"'(?:{owner})'(?: object)? has no attribute '({names})'|import name '({names})' from '(?:{owner})'"
            found += [(needed, seen[1] or seen[2]) for seen in re.finditer(sign, said)]
    if (unknown := re.search(r"NameError: name '(\w+)'", said)) and fault.file in sources:
        found += [(14, text) for text in _early_annotations(sources[fault.file], unknown[1], fault.line)]
    return _fault(found, fault.file)


def _fault(found: list[tuple[int, str]], file: str) -> GraderFault | None:
    needed, what = max(found, key=lambda one: one[0], default=(0, ""))
    if needed <= sys.version_info.minor:
        return None
    return source_needs("Python", f"3.{needed}", PYTHON, file, " ".join(what.split())[:80])


def _early_annotations(source: PythonFile, name: str, line: int | None) -> Iterator[str]:
    """From 3.14 an annotation may name a class that is not defined yet."""
    if any(isinstance(node, ast.ClassDef) and node.name == name for node in source.nodes):
        for node in source.nodes:
            hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
            if hint and any(isinstance(n, ast.Name) and (n.id, n.lineno) == (name, line) for n in ast.walk(hint)):
                yield f"{'->' if isinstance(node, ast.FunctionDef) else ':'} {ast.unparse(hint)}"


def _free_f_strings(text: str) -> Iterator[str]:
    """From 3.12 the braces of an f-string may hold its own quote, a backslash or a new line."""
    import tree_sitter
    import tree_sitter_python

    root = tree_sitter.Parser(tree_sitter.Language(tree_sitter_python.language())).parse(text.encode()).root_node
    pending = [] if root.has_error else [root]
    while pending:
        pending += (node := pending.pop()).children
        if node.type == "interpolation" and node.parent:
            quote, inside = node.parent.children[-1].text or b"", node.text or b""
            if quote in inside or b"\\" in inside or (b"\n" in inside and len(quote) == 1):
                yield (node.parent.text or b"").decode()
