"""C, built with gcc."""

from graders.languages.c.dialect import Dialect
from graders.languages.grammar import C_LIKE, LOOP_BODIES, Grammar
from graders.languages.language import Language, Spelling, Starter

GRAMMAR = Grammar(
    module="tree_sitter_c",
    slips="graders.languages.c.slips",
    loops="graders.languages.c.loops",
    idioms="graders.languages.c.idioms",
    suffixes=(".c", ".h"),
    classes=(),
    methods=("function_definition",),
    calls=("call_expression",),
    constructs={
        **C_LIKE,
        "conditional_expression": ("if",),
        "switch_statement": ("switch",),
        "goto_statement": ("goto",),
        "array_declarator": ("array",),
        "subscript_expression": ("array",),
    },
    types={**dict.fromkeys(("type_identifier", "primitive_type")), "struct_specifier": "struct"},
    reads=r"f?scanf|f?gets|f?getc|getchar|getline|f?read",
    matches=r"strn?(case)?cmp|memcmp|strr?chr|memchr|strstr",
    branches={**LOOP_BODIES, "if_statement": ("consequence",)},
)
STARTER = Starter(
    "{snake}.c", "#include <stdio.h>\n\nint main(void) {{\n    /* Write your program here. */\n    return 0;\n}}\n"
)


def _supplied(standard: str) -> tuple[str, ...]:
    """C23's keywords, which gcc has only from version 13."""
    return ("-include", "stdbool.h", "-Dnullptr=((void*)0)") if standard.endswith(("23", "2x")) else ()


DIALECT = Dialect(
    title="C",
    tool="gcc",
    suffixes=(".c",),
    headers=(".h",),
    options=lambda spec: spec.c,
    standards=("gnu17", "gnu23"),
    supplied=_supplied,
    novelties={
        r"\b(constexpr|nullptr_t|typeof_unqual)\b": 13,
        r"\b(_BitInt|stdbit\.h|stdckdint\.h)\b": 14,
        r"directive (#embed)": 15,
    },
)
LANGUAGE = Language(
    "c",
    DIALECT.suffixes,
    DIALECT.build,
    DIALECT.toolchain,
    grammar=GRAMMAR,
    starter=STARTER,
    spelling=Spelling(nothing="NULL", brackets="{}"),
    uses=DIALECT.uses,
)
