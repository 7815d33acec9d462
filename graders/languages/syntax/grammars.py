"""Each language's syntax as data: which of tree-sitter's node types means what."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Grammar:
    module: str
    suffixes: tuple[str, ...]
    classes: tuple[str, ...]
    methods: tuple[str, ...]
    calls: tuple[str, ...]
    constructs: Mapping[str, tuple[str, ...]]  # a first name of `for` or `while` makes it a loop
    types: Mapping[str, str | None]  # None: the node's text is the type's name
    reads: str  # a regular expression for the calls that take input
    matches: str  # and for those that compare or search
    implicit: str = "(?!)"  # and for the methods that are called by the language or its library
    functions_are_values: bool = True  # a bare name can stand for a function
    imports: tuple[str, ...] = ()
    branches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # fields where braces are optional


_C_LIKE = {
    "for_statement": ("for",),
    "while_statement": ("while",),
    "do_statement": ("while", "do-while"),
    "if_statement": ("if",),
    "break_statement": ("break",),
    "continue_statement": ("continue",),
}
_BODIES = dict.fromkeys(("for_statement", "enhanced_for_statement", "while_statement", "do_statement"), ("body",))

GRAMMARS = {
    "java": Grammar(
        module="tree_sitter_java",
        suffixes=(".java",),
        classes=("class_declaration", "enum_declaration", "record_declaration", "interface_declaration"),
        methods=("method_declaration", "constructor_declaration", "compact_constructor_declaration"),
        calls=("method_invocation", "object_creation_expression", "method_reference"),
        constructs={
            **_C_LIKE,
            "enhanced_for_statement": ("for", "for-each"),
            "ternary_expression": ("if",),
            "switch_expression": ("switch",),
            "try_statement": ("try",),
            "try_with_resources_statement": ("try",),
            "lambda_expression": ("lambda",),
            "array_creation_expression": ("array",),
            "array_initializer": ("array",),
            "array_access": ("array",),
        },
        types=dict.fromkeys(("type_identifier", "integral_type", "floating_point_type", "boolean_type")),
        reads=r"next([A-Z]\w*)?|read\w*",
        matches=r"equals\w*|contentEquals|compare\w*|contains|(last)?[iI]ndexOf|startsWith|regionMatches|matches|find",
        implicit=r"run|call|toString|equals|hashCode|compareTo|compare|iterator|close",
        functions_are_values=False,
        imports=("import_declaration",),
        branches={**_BODIES, "if_statement": ("consequence", "alternative")},
    ),
    "python": Grammar(
        module="tree_sitter_python",
        suffixes=(".py", ".pyw"),
        classes=("class_definition",),
        methods=("function_definition",),
        calls=("call",),
        constructs={
            "for_statement": ("for", "for-each"),
            "for_in_clause": ("for", "comprehension"),
            "while_statement": ("while",),
            "if_statement": ("if",),
            "if_clause": ("if",),
            "conditional_expression": ("if",),
            "match_statement": ("switch",),
            "break_statement": ("break",),
            "continue_statement": ("continue",),
            "try_statement": ("try",),
            "lambda": ("lambda",),
            "list": ("array",),
            "list_comprehension": ("array",),
            "global_statement": ("global",),
        },
        types={
            **{kind: kind for kind in ("list", "set", "tuple")},
            "dictionary": "dict",
            "list_comprehension": "list",
            "set_comprehension": "set",
            "dictionary_comprehension": "dict",
        },
        reads=r"input|read|readline|getpass|next",
        matches=r"r?find|r?index|startswith|match|fullmatch|search|eq|__eq__",
        implicit=r"__\w+__|run",
        imports=("import_statement", "import_from_statement"),
    ),
    "c": Grammar(
        module="tree_sitter_c",
        suffixes=(".c", ".h"),
        classes=(),
        methods=("function_definition",),
        calls=("call_expression",),
        constructs={
            **_C_LIKE,
            "conditional_expression": ("if",),
            "switch_statement": ("switch",),
            "goto_statement": ("goto",),
            "array_declarator": ("array",),
            "subscript_expression": ("array",),
        },
        types={**dict.fromkeys(("type_identifier", "primitive_type")), "struct_specifier": "struct"},
        reads=r"f?scanf|f?gets|f?getc|getchar|getline|f?read",
        matches=r"strn?(case)?cmp|memcmp|strr?chr|memchr|strstr",
        branches={**_BODIES, "if_statement": ("consequence",)},
    ),
}
