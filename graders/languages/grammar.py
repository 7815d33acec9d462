"""A language's syntax as data."""

from collections.abc import Mapping
from dataclasses import field

from graders.model.frozen import frozen


@frozen(kw_only=True)
class Grammar:
    """Which of tree-sitter's node types means what. Modules are named, so that only those in use are imported."""

    module: str  # tree-sitter's parser
    slips: str  # the module whose `slips(root)` gives each beginner's slip with its node
    loops: str  # the module whose COUNTING finds an endless loop
    idioms: str = ""  # the module whose IDIOMS let `grade verify` make variants, in a language with braces
    suffixes: tuple[str, ...]
    classes: tuple[str, ...]
    methods: tuple[str, ...]
    calls: tuple[str, ...]
    constructs: Mapping[str, tuple[str, ...]]  # a first name of `for` or `while` makes it a loop
    types: Mapping[str, str | None]  # None: the node's text is the type's name
    reads: str  # a regular expression for the calls that take input
    matches: str  # and for those that compare or search
    implicit: str = "(?!)"  # and for the methods that are called by the language or its library
    streams: str = "(?!)"  # and for the left side of a `>>` that takes input
    functions_are_values: bool = True  # a bare name can stand for a function
    imports: tuple[str, ...] = ()
    branches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # fields where braces are optional


C_LIKE = {
    "for_statement": ("for",),
    "while_statement": ("while",),
    "do_statement": ("while", "do-while"),
    "if_statement": ("if",),
    "break_statement": ("break",),
    "continue_statement": ("continue",),
}
LOOP_BODIES = dict.fromkeys(("for_statement", "enhanced_for_statement", "while_statement", "do_statement"), ("body",))
