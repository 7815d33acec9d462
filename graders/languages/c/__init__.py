"""C, built with gcc. There is no host: each session starts the program."""

import re
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path, PurePosixPath

from graders.driver.launch import Launch
from graders.languages.custom import SEED_VARIABLE
from graders.languages.grammar import C_LIKE, LOOP_BODIES, Grammar
from graders.languages.language import BuildContext, Language, Spelling, Starter, Toolchain, data_files
from graders.languages.tools import find_tool, run_tool
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Spec
from graders.model.limits import Limits
from graders.model.submission import Files
from graders.model.text import Text
from graders.readers.encoding import decode_file
from graders.sandbox import choose, refill, run_folder

SUFFIXES = (".c",)
PROGRAM = "a.exe" if sys.platform == "win32" else "a.out"
OPTIONS = ("-std=gnu17", "-O0", "-w", "-pipe", "-fdiagnostics-color=never", "-fstack-protector-strong")
LIBRARIES = ("-lm", "-ldl") if sys.platform == "linux" else ("-lm",)
REMEDY = Text(
    "Install gcc, for example with `sudo apt install build-essential`.",
    "Installez gcc, par exemple avec `sudo apt install build-essential`.",
)
NO_GCC = Text("C programs need gcc, which was not found.", "Les programmes C demandent gcc, qui est introuvable.")
BROKEN_GCC = Text("gcc does not work here: {output}", "gcc ne fonctionne pas ici : {output}")
NOT_COMPILED = Text("The program does not compile.", "Le programme ne compile pas.")
GRAMMAR = Grammar(
    module="tree_sitter_c",
    slips="graders.languages.c.slips",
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
_FUNCTION = re.compile(r"^\w[\w \t*]*?\b(\w+)\s*\([^;{}()]*\)\s*\{", re.MULTILINE)
_MAIN = re.compile(r"\bmain\s*\([^;{]*\{")
_CHANCE = re.compile(r"time|clock|getpid|random|entropy")
_ERROR = re.compile(r"^(.+?):(\d+):\d+: (?:fatal )?error", re.MULTILINE)


def build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    gcc = find_tool("gcc")
    if gcc is None:
        raise GraderFault(NO_GCC + REMEDY)
    prelude = context.keep("c-prelude", lambda: nullcontext(_build_prelude(gcc, context)))
    texts = {name: decode_file(data) for name, data in files.items() if name.lower().endswith((*SUFFIXES, ".h"))}
    refill(folder, {**files, **{name: text.encode() for name, text in texts.items()}})
    headers = sorted({f"-I./{PurePosixPath(name).parent}" for name in texts})
    units = _units(texts)
    sources = [f"./{name}" for name in units]
    command = [str(gcc), *OPTIONS, *headers, "-o", PROGRAM, str(prelude), "-x", "c", *sources, *LIBRARIES]
    code, output = run_tool(command, folder, context.sandbox, spec.limits, [*_installation(gcc), prelude])
    if code:
        output = re.sub(r"\bcc\w{6}\.o\b", "program.o", re.sub(r"(?m)(^|(?<= ))(\./)+", "", output))
        place = _ERROR.search(output)
        raise BuildFailed(NOT_COMPILED, output, place[1] if place else "", int(place[2]) if place else None)
    return Launch(
        command=(str(folder / PROGRAM),),
        sources=tuple(sorted(units, key=lambda name: not _MAIN.search(texts[name]))),
        reads=(folder / PROGRAM,),
        env={"TZ": "UTC"},
        data=data_files(files, (*SUFFIXES, ".h")),
        hosted=False,
        may_use_chance=any(_CHANCE.search(text) for text in texts.values()),
        seed_variable=SEED_VARIABLE,
        draws_variable="GRADER_DRAWS",
    )


def _units(texts: dict[str, str]) -> list[str]:
    """The files to compile: not those that another includes, and of several with a main, only one."""
    included = {name for text in texts.values() for name in re.findall(r'#\s*include\s*"(?:.*/)?(.+)"', text)}
    sources = sorted(name for name in texts if name.lower().endswith(SUFFIXES))
    units = [name for name in sources if PurePosixPath(name).name not in included] or sources
    mains = [name for name in units if _MAIN.search(texts[name])]
    main = max(mains, key=lambda name: (PurePosixPath(name).stem == "main", len(texts[name])), default=None)
    return [name for name in units if name == main or name not in mains]


def _uses(sources: Files) -> Mapping[str, set[str]]:
    """A file uses those that it includes, and those that define a function that it names and lacks."""
    texts = {name: decode_file(data) for name, data in sources.items()}
    defined = {name: set(_FUNCTION.findall(text)) for name, text in texts.items()}
    lacked = {name: set(re.findall(r"\w+", text)) - defined[name] - {"main"} for name, text in texts.items()}
    return {
        name: {other for other in texts if defined[other] & lacked[name] or f'{PurePosixPath(other).name}"' in text}
        for name, text in texts.items()
    }


def _installation(gcc: Path) -> list[Path]:
    prefix = gcc.resolve().parent.parent
    return [gcc, gcc.resolve(), Path("/usr/include"), *(prefix / part for part in ("include", "lib/gcc", "libexec"))]


def _build_prelude(gcc: Path, context: BuildContext) -> Path:
    """It also proves that gcc works, so that a later failure is the program's."""
    folder = context.folder / "c-prelude"
    folder.mkdir(exist_ok=True)
    refill(folder, {"prelude.c": Path(__file__).with_name("prelude.c").read_bytes()})
    command = [str(gcc), *OPTIONS, "-c", "prelude.c"]
    code, output = run_tool(command, folder, context.sandbox, Limits(), _installation(gcc))
    if code:
        raise GraderFault(BROKEN_GCC.format(output=output) + REMEDY)
    return folder / "prelude.o"


def toolchain() -> Toolchain:
    gcc = find_tool("gcc")
    if gcc is None:
        return Toolchain("gcc", False, remedy=REMEDY)
    with run_folder() as parent:
        (folder := parent / "gcc").mkdir()
        code, version = run_tool([str(gcc), "-dumpversion"], folder, choose(None), Limits(), _installation(gcc))
    return Toolchain("gcc", False, remedy=REMEDY) if code else Toolchain("gcc", True, version)


LANGUAGE = Language(
    "c",
    SUFFIXES,
    build,
    toolchain,
    grammar=GRAMMAR,
    starter=STARTER,
    spelling=Spelling(nothing="NULL", brackets="{}"),
    uses=_uses,
)
