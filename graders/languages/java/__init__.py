"""Java: a warm compiler for each worker, and one JVM for each submission. See docs/java.md."""

from collections.abc import Mapping
from pathlib import Path

from graders.driver.launch import Launch
from graders.languages.grammar import C_LIKE, LOOP_BODIES, Grammar
from graders.languages.java.errors import CRASHES
from graders.languages.java.notation import in_java
from graders.languages.language import BuildContext, Language, Spelling, Starter, Toolchain
from graders.model.exercise import Spec
from graders.model.submission import Files

SUFFIXES = (".java",)
GRAMMAR = Grammar(
    module="tree_sitter_java",
    slips="graders.languages.java.slips",
    loops="graders.languages.java.loops",
    idioms="graders.languages.java.idioms",
    suffixes=SUFFIXES,
    classes=("class_declaration", "enum_declaration", "record_declaration", "interface_declaration"),
    methods=("method_declaration", "constructor_declaration", "compact_constructor_declaration"),
    calls=("method_invocation", "object_creation_expression", "method_reference"),
    constructs={
        **C_LIKE,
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
    branches={**LOOP_BODIES, "if_statement": ("consequence", "alternative")},
)
STARTER = Starter(
    "{camel}.java",
    "public class {camel} {{\n    public static void main(String[] args) {{\n"
    "        // Write your program here.\n    }}\n}}\n",
)


def _build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    from graders.languages.java.build import build  # checking a Python program is spared all that

    return build(files, spec, folder, context)


def _toolchain() -> Toolchain:
    from graders.languages.java.jdk import toolchain

    return toolchain()


def _uses(sources: Files) -> Mapping[str, set[str]]:
    from graders.languages.java.source import JavaFile

    read = [JavaFile(path, data) for path, data in sources.items()]
    return {user.path: {other.path for other in read if user.uses(other)} for user in read}


LANGUAGE = Language(
    "java",
    SUFFIXES,
    _build,
    _toolchain,
    grammar=GRAMMAR,
    starter=STARTER,
    spelling=Spelling(brackets="{}", notation=in_java),
    uses=_uses,
    crashes=CRASHES,
)
