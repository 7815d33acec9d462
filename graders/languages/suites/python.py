"""pytest and unittest files."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib import metadata
from pathlib import Path, PurePosixPath

from graders.languages.language import BuildContext
from graders.languages.python import ENV
from graders.languages.python.layout import Layout, imported_names
from graders.languages.python.source import read_source
from graders.languages.suites.failures import Sources
from graders.languages.suites.watching import Runner, watch
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.model.suites import Framework, Suite, SuiteRun
from graders.readers.encoding import decode_file
from graders.sandbox import python_runtime

RUNNER = Path(__file__).with_name("runners") / "python_runner.py"
_FRAMEWORKS = {"unittest", "pytest", "_pytest", "pluggy"}
_CODING = re.compile(r"\A((?:.*\n)?[ \t\f]*#.*?)coding[:=]")


def needed(files: Files, tests: Files) -> set[str]:
    program = {name: data for name, data in _sources(files).items() if name not in tests}
    layout = Layout({name: read_source(name, data) for name, data in {**program, **_sources(tests)}.items()})
    imports = {name.lower() for name in _imports(tests)}
    alike = [name for name in program if PurePosixPath(name).stem.lower() in imports]
    found = {name for test in _sources(tests) for name in layout.needs(test)} & program.keys()
    return found or {name for root in alike for name in layout.needs(root)} & program.keys()


def run(suite: Suite, files: Files, tests: Files, spec: Spec, folder: Path, context: BuildContext) -> SuiteRun:
    own = isinstance(suite.file, str)
    file = next(iter(tests))
    if own:
        home, file = file.removesuffix(PurePosixPath(file).name), PurePosixPath(suite.name).name
        files, tests = _seen_from(home, files), {file: next(iter(tests.values()))}
    else:
        files = _program(files, _imports(tests), suite.expects)
    framework = suite.framework or ("pytest" if "conftest.py" in tests else _framework(tests[file]))
    runtime = python_runtime((*spec.packages, "pytest") if framework == "pytest" else spec.packages)
    defines = tuple(sorted({_top(name) for name in _sources(files)} - _FRAMEWORKS))
    (script := folder / "runner.py").write_bytes(RUNNER.read_bytes())
    shadows = sys.stdlib_module_names.intersection(suite.expects or defines)
    options = ["-c", "pytest.ini" if "pytest.ini" in tests else str(folder / "empty.ini"), *_plugins(spec)]
    (folder / "empty.ini").write_text("[pytest]\n")
    settings = {"paths": [str(path) for path in runtime.import_paths], "shadows": sorted(shadows), "options": options}
    runner = Runner(
        command=(str(runtime.executable), "-S", "-B", str(script), framework, file, repr(settings)),
        files={name: _as_utf8(data) if name.endswith(".py") else data for name, data in {**files, **tests}.items()},
        reads=(*runtime.reads, script, folder / "empty.ini"),
        sources=Sources(_sources(tests), _sources(files), own_tests=own, root=f"{(folder / 'work').resolve()}/"),
        env={**ENV, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        overhead_seconds=1 if framework == "pytest" else 0,
    )
    return replace(watch(runner, suite.alone, folder, context.sandbox, spec.limits), defines=defines)


def test_spans(data: bytes) -> Iterator[tuple[str, int, int]]:
    def spans(body: list[ast.stmt], prefix: str) -> Iterator[tuple[str, int, int]]:
        for node in body:
            if isinstance(node, ast.ClassDef):
                yield from spans(node.body, f"{prefix}{node.name}.")
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test"):
                first = min(part.lineno for part in (node, *node.decorator_list))
                yield prefix + node.name, first, node.end_lineno or first

    return spans(read_source("", data).tree.body, "")


def _framework(data: bytes) -> Framework:
    """unittest starts far more quickly, and runs a file as its author did."""
    source = read_source("", data)
    imports = set(imported_names(source))
    for_pytest = any(
        (isinstance(node, ast.FunctionDef) and node.name.startswith("test"))
        or (isinstance(node, ast.ClassDef) and node.name.startswith("Test") and not node.bases)
        for node in source.tree.body
    )
    has_cases = "TestCase" in source.text and "pytest" not in imports
    return "unittest" if has_cases and not for_pytest else "pytest"


def _program(files: Files, imports: set[str], expects: tuple[str, ...] | None) -> Files:
    """The files as the tests must find them, less any that would change what the tests do."""
    wanted = imports if expects is None else imports.intersection(expects)
    homes = {name[: end + 1] for name in _sources(files) for end, sign in enumerate(name) if sign == "/"} | {""}

    def found_from(home: str) -> int:
        return len(wanted & {_top(name.removeprefix(home)) for name in _sources(files) if name.startswith(home)})

    files = _seen_from(max(sorted(homes, key=lambda home: (len(home), home)), key=found_from), files)
    missing = wanted - {_top(name) for name in _sources(files)} if expects else set()
    spare = [name for name in _sources(files) if _top(name) not in wanted and "test" not in name.lower()]
    for module in missing:  # a file's name is no part of what is tested
        alike = [name for name in spare if PurePosixPath(name).stem.lower() == module.lower()]
        if len(likely := alike or spare * (len(missing) == 1)) == 1:
            files = {f"{module}.py" if name == likely[0] else name: data for name, data in files.items()}
    refused = (imports - wanted) | _FRAMEWORKS | {"conftest", "__init__"}
    return {name: data for name, data in files.items() if _top(name) not in refused or not _is_code(name)}


def _seen_from(home: str, files: Files) -> Files:
    inside = {name.removeprefix(home): data for name, data in files.items() if name.startswith(home)}
    taken = {name.partition("/")[0] for name in inside}
    return {name: data for name, data in files.items() if name.partition("/")[0] not in taken} | inside


def _imports(tests: Files) -> set[str]:
    sources = (read_source(name, data) for name, data in _sources(tests).items())
    return {name.partition(".")[0] for source in sources for name in imported_names(source)}


def _plugins(spec: Spec) -> list[str]:
    """Those of the packages that the spec names, and none that merely happens to be installed."""
    found = (one for package in spec.packages for one in metadata.distributions(name=package))
    return [f"-p{entry.module}" for one in found for entry in one.entry_points.select(group="pytest11")]


def _as_utf8(data: bytes) -> bytes:
    return _CODING.sub(r"\1", decode_file(data).rstrip("\0\x1a")).encode("utf-8", "replace")


def _sources(files: Files) -> Files:
    return {name: data for name, data in files.items() if name.endswith(".py")}


def _is_code(name: str) -> bool:
    return name.endswith((".py", ".pyc", ".so", ".pyd"))


def _top(name: str) -> str:
    return re.split(r"[/.]", name)[0]
