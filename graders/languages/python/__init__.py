"""Python, run by the grader's own interpreter."""

import marshal
import re
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from graders.driver.launch import Launch
from graders.driver.pace import Pace
from graders.languages.data import as_default_text
from graders.languages.grammar import Grammar
from graders.languages.language import BuildContext, Language, Spelling, Starter, Toolchain, data_files
from graders.languages.python import newer
from graders.languages.python.contained import are_contained, is_tidy
from graders.languages.python.errors import CRASHES
from graders.languages.python.layout import Layout
from graders.languages.python.pace import has_timed_waits, pace_of
from graders.languages.python.plain import plain_launch
from graders.languages.python.set_order import may_use_set_order
from graders.languages.python.source import PythonFile, read_source
from graders.languages.versions import PYTHON, minor, spec_needs
from graders.model.call_checks import called_names
from graders.model.exercise import Spec, checks_of
from graders.model.session import Signature
from graders.model.submission import Files
from graders.sandbox import python_runtime

SUFFIXES = (".py", ".pyw")
HOST = "_grader_host"
START = f"import sys; sys.path[0] = sys.argv.pop(1); from {HOST}.serve import main; del sys.path[0]; main()"
ENV = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "Agg"}
ACT_ON_IMPORT = {"this", "antigravity", "__hello__"}
OWN_ENCODING = re.compile(r"(?i)latin|8859|125\d|cp\d{3}|mac.?roman|utf.?(16|32)|errors\s*=|[\"']r\+?b[\"']|read_bytes")
GRAMMAR = Grammar(
    module="tree_sitter_python",
    slips="graders.languages.python.slips",
    loops="graders.languages.python.loops",
    suffixes=SUFFIXES,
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
)


def build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    if spec.requires.python and minor(spec.requires.python) > minor(PYTHON):
        raise spec_needs("Python", spec.requires.python, PYTHON)
    runtime = python_runtime(spec.packages)
    sources = {name: read_source(name, data) for name, data in files.items() if name.lower().endswith(SUFFIXES)}
    layout = Layout(sources)
    functions = layout.functions()
    start = functions.get(spec.entry.name, [layout.main])[0] if spec.entry else layout.main
    for name in sorted(layout.needs(start)):
        if failure := sources[name].failure:
            raise newer.in_build(sources[name]) or failure
    imports = layout.outside_imports()
    # An allowed package has neighbours in site-packages, which only a sandbox would hide.
    allowed = {*sys.stdlib_module_names, *(path.name.partition(".")[0] for path in runtime.reads)}
    refused = {name.partition(".")[0] for name in imports} - allowed
    text = "\n".join(source.text for source in sources.values())
    pace = pace_of(text, {name.partition(".")[0] for name in imports})
    contained = are_contained(sources.values(), layout.modules)
    tidy = contained and all(map(is_tidy, sources.values()))
    program = {
        "statements": {name: source.statements for name, source in sources.items()},
        "code": {name: source.code for name, source in sources.items()},
        "modules": layout.modules,
        "shadows": layout.shadows(),
        "pace": pace.value,
        "main": layout.main,
        "functions": functions,
        "imports": [name for name in imports if name.partition(".")[0] not in refused | ACT_ON_IMPORT],
        "refused": refused,
        "paths": [str(path) for path in runtime.import_paths],
        "contained": contained,
        "tidy": tidy,
        "procedures": layout.procedures(),
    }
    compiled = folder / "program"
    compiled.write_bytes(marshal.dumps(program))
    host = context.keep(HOST, lambda: nullcontext(_install_host(context.folder / "python-host")))
    launch = Launch(
        command=(str(runtime.executable), "-S", "-B", "-c", START, str(host), str(compiled)),
        sources=_run_sources(layout, start, spec),
        reads=(*runtime.reads, host, compiled),
        env=ENV,
        data=_session_files(files, sources, text),
        waits=pace is not Pace.ALONE and has_timed_waits(text),
        declare=_declare,
        excuse=partial(newer.in_run, sources),
        tidy=tidy,
        set_order_variable="PYTHONHASHSEED" if may_use_set_order(sources.values()) else None,
    )
    return replace(launch, plain=partial(plain_launch, launch, layout, program, host / HOST, folder, context.pipes))


def _session_files(files: Files, sources: Mapping[str, PythonFile], text: str) -> Files:
    data = data_files(files, SUFFIXES)
    return {
        **(data if OWN_ENCODING.search(text) else as_default_text(data)),
        **{n: s.saved for n, s in sources.items()},
    }


def _run_sources(layout: Layout, start: str, spec: Spec) -> tuple[str, ...]:
    """The start, the files of the functions that the spec calls, and all that these import."""
    homes = layout.functions()
    checks = list(checks_of(spec))
    roots = [start, *(homes[name][0] for name in called_names(checks) if name in homes)]
    return tuple(dict.fromkeys([*roots, *sorted(name for root in roots for name in layout.needs(root))]))


def _uses(sources: Files) -> Mapping[str, set[str]]:
    layout = Layout({name: read_source(name, data) for name, data in sources.items()})
    return {name: layout.needs(name) for name in sources}


def _install_host(folder: Path) -> Path:
    """A compiled copy, since the grader's own folder is out of the program's reach."""
    (folder / HOST).mkdir(parents=True, exist_ok=True)
    for source in Path(__file__).with_name("host").glob("*.py"):
        code = SourceFileLoader(source.stem, str(source)).get_code(source.stem)
        (folder / HOST / f"{source.stem}.pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return folder


def _declare(signature: Signature) -> str:
    return f"def {signature.name}({', '.join(parameter.name for parameter in signature.valued)})"


LANGUAGE = Language(
    "python",
    SUFFIXES,
    build,
    lambda: Toolchain("Python", True, sys.version.split()[0]),
    grammar=GRAMMAR,
    starter=Starter("{snake}.py", "# Write your program here.\n"),
    spelling=Spelling("True", "False", "None", infinity="inf", not_a_number="nan"),
    uses=_uses,
    crashes=CRASHES,
)
