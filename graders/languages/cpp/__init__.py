"""C++, built with g++ in the same way as C."""

from dataclasses import replace

from graders.languages import c
from graders.languages.c.dialect import Dialect
from graders.languages.language import Language, Spelling, Starter

# <iostream> or <string> brings these along in one version of the library, and not in the next.
INCIDENTAL = ("algorithm", "array", "cctype", "cstdint", "cstdio", "cstdlib", "ctime", "limits", "tuple", "utility")


def _supplied(standard: str) -> tuple[str, ...]:
    return () if standard.endswith(("98", "03")) else tuple(f"-include{header}" for header in INCIDENTAL)


DIALECT = Dialect(
    title="C++",
    tool="g++",
    suffixes=(".cpp", ".cc", ".cxx"),
    headers=(".h", ".hpp", ".hh", ".hxx"),
    options=lambda spec: spec.cpp,
    standards=("gnu++17", "gnu++23"),
    supplied=_supplied,
    novelties={
        r"error: (format|stdfloat): No such file": 13,
        r"error: (print|generator): No such file": 14,
        r"\b(fold_left|fold_right|zip|enumerate)\W is not a member of \Wstd::": 13,
        r"error: (flat_map|flat_set): No such file": 15,
    },
)
GRAMMAR = replace(
    c.GRAMMAR,
    module="tree_sitter_cpp",
    idioms="",  # C's cannot tell a prompt that is written with << from an answer
    suffixes=(*DIALECT.suffixes, *DIALECT.headers),
    classes=("class_specifier",),
    calls=("call_expression", "new_expression"),
    constructs={
        **c.GRAMMAR.constructs,
        "for_range_loop": ("for", "for-each"),
        "try_statement": ("try",),
        "lambda_expression": ("lambda",),
    },
    reads=rf"{c.GRAMMAR.reads}|get",
    streams=r"(std::)?w?cin",
    matches=rf"{c.GRAMMAR.matches}|r?find|find_if|count|contains|compare|binary_search",
    implicit=r"~\w+",
    branches={**c.GRAMMAR.branches, "for_range_loop": ("body",)},
)
STARTER = Starter(
    "{snake}.cpp", "#include <iostream>\n\nint main() {{\n    // Write your program here.\n    return 0;\n}}\n"
)
LANGUAGE = Language(
    "cpp",
    DIALECT.suffixes,
    DIALECT.build,
    DIALECT.toolchain,
    grammar=GRAMMAR,
    starter=STARTER,
    spelling=Spelling(nothing="nullptr", brackets="{}"),
    uses=DIALECT.uses,
)
