"""JavaScript, run by Node. There is no host: each session starts Node with our prelude."""

from pathlib import Path

from graders.driver.launch import Launch
from graders.languages.grammar import C_LIKE, LOOP_BODIES, Grammar
from graders.languages.language import BuildContext, Language, Starter, Toolchain
from graders.model.exercise import Spec
from graders.model.submission import Files

SUFFIXES = (".js", ".mjs", ".cjs")
GRAMMAR = Grammar(
    module="tree_sitter_javascript",
    slips="graders.languages.javascript.slips",
    loops="graders.languages.javascript.loops",
    suffixes=SUFFIXES,
    classes=("class_declaration",),
    methods=("function_declaration", "generator_function_declaration", "method_definition"),
    calls=("call_expression", "new_expression"),
    constructs={
        **C_LIKE,
        "for_in_statement": ("for", "for-each"),
        "ternary_expression": ("if",),
        "switch_statement": ("switch",),
        "try_statement": ("try",),
        "arrow_function": ("lambda",),
        "function_expression": ("lambda",),
        "array": ("array",),
        "subscript_expression": ("array",),
    },
    types={"array": "Array", "object": "Object", "regex": "RegExp"},
    reads=r"question|prompt|read|readSync|readFileSync",
    matches=r"includes|indexOf|lastIndexOf|has|find|findIndex|localeCompare|startsWith|endsWith",
    implicit=r"constructor|toString|valueOf",
    branches={**LOOP_BODIES, "for_in_statement": ("body",), "if_statement": ("consequence",)},
)
STARTER = Starter(
    "{snake}.js",
    """\
const readline = require("node:readline/promises");

async function main() {{
    const terminal = readline.createInterface({{ input: process.stdin, output: process.stdout }});
    // Write your program here. To read a line: await terminal.question("Your prompt: ")
    terminal.close();
}}

main();
""",
)


def _build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    from graders.languages.javascript.build import build  # checking another language is spared all that

    return build(files, spec, folder, context)


def _toolchain() -> Toolchain:
    from graders.languages.javascript.build import toolchain

    return toolchain()


LANGUAGE = Language("javascript", SUFFIXES, _build, _toolchain, grammar=GRAMMAR, starter=STARTER)
