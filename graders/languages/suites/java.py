"""JUnit 4 and JUnit 5 files."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tree_sitter import Node

from graders.languages.java import GRAMMAR
from graders.languages.java.build import compiler_for
from graders.languages.java.compiler import Compiler
from graders.languages.java.jars import framework_of
from graders.languages.java.program import Classes
from graders.languages.java.runtime import OVERHEAD_MIB
from graders.languages.java.source import JavaFile
from graders.languages.language import BuildContext, data_files
from graders.languages.suites.failures import Sources
from graders.languages.suites.watching import Runner, watch
from graders.languages.syntax.trees import parse_one
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.model.suites import Failure, Suite, SuiteRun, Tested
from graders.model.text import Text, tr
from graders.sandbox import refill

RUNNERS = Path(__file__).with_name("runners")
JUNIT_SECONDS = 2  # of CPU time: JUnit loads most of its classes during the first test
_EXTENSIONS = "META-INF/services/org.junit.jupiter.api.extension.Extension"
_RESERVED = re.compile(r"(java|javax|junit|graders|org\.(junit|hamcrest|opentest4j|apiguardian))\b")
_UNCOMPILED = "does not compile, "
_DOES_NOT_FIT = tr("It does not compile with your code. Check the names, parameters and types of what it uses.")
_NO_RUNNER = tr("The grader's JUnit runner does not compile with these jars: {jars}. {said}")


def needed(files: Files, tests: Files) -> set[str]:
    return {source.path for source in _program(files, _java(tests), None)}


def run(suite: Suite, files: Files, tests: Files, spec: Spec, folder: Path, context: BuildContext) -> SuiteRun:
    own, checks = isinstance(suite.file, str), _java(tests)
    program = _program(files, checks, suite.expects)
    defines = tuple(sorted({name for source in program for name in source.types}))
    framework = suite.framework or framework_of(checks[0].text)
    compiler = compiler_for(spec, context, framework)
    try:
        classes, unfit = _compile(compiler, program, [] if own else checks, checks * own, spec.limits.compile_seconds)
    except BuildFailed as failure:
        return SuiteRun(failure=_not_compiled(failure, tests, own), defines=defines)
    name = f"{framework.capitalize()}Runner"
    ours = context.keep((name, compiler), lambda: nullcontext(_runner(name, compiler)))
    (compiled := folder / "classes").mkdir()
    refill(
        compiled,
        {
            **{file: data for file, data in tests.items() if not own and not file.endswith((".java", ".jar"))},
            **{f"{one.name}.class": bytes(one) for _, one in (*classes, *ours)},
            _EXTENSIONS: b"graders.suites.Junit5Runner",
        },
    )
    homes = {one.name.replace("/", "."): path for path, one in classes}
    named = [name for name, path in homes.items() if path == checks[0].path and not re.search(r"\$\d", name)]
    named.sort(key=lambda name: ("$" in name, name.rpartition(".")[2] != checks[0].stem, "Test" not in name, name))
    if not named:
        return SuiteRun(defines=defines)
    path = os.pathsep.join(map(str, (*compiler.jars, compiled)))  # JUnit's classes go before any of the same name
    runner = Runner(
        command=compiler.runtime.plain(spec.limits.memory_mib, "-ea", "-cp", path, f"graders.suites.{name}", *named),
        files={
            n: d for n, d in data_files({**files, **tests}, (".java",)).items() if not n.endswith((".class", ".jar"))
        },
        reads=(*compiler.runtime.reads, *compiler.jars, compiled),
        sources=Sources(
            {check.path: tests[check.path] for check in checks},
            {source.path: files[source.path] for source in program},
            own_tests=own,
            homes=homes,
        ),
        overhead_mib=OVERHEAD_MIB,
        overhead_seconds=JUNIT_SECONDS,
    )
    found = watch(runner, suite.alone, folder, context.sandbox, spec.limits)
    unloaded = found.failure and _explained(found.failure, unfit)
    return SuiteRun(tuple(_with_unfit(test, unfit) for test in found.tests), unloaded, defines)


def test_spans(data: bytes) -> Iterator[tuple[str, int, int]]:
    for name, method in _methods(parse_one(data, GRAMMAR), ""):
        if name.rpartition(".")[2].startswith("test") or _is_marked(method):
            yield name, method.start_point.row + 1, method.end_point.row + 1


def _is_marked(method: Node) -> bool:
    marks = (child.text or b"" for child in method.children if child.type == "modifiers")
    return any(re.search(rb"@[\w.]*Test(?:Factory|Template)?\b", text) for text in marks)


def _java(files: Files) -> list[JavaFile]:
    return [JavaFile(path, data) for path, data in files.items() if path.endswith(".java") and "-info." not in path]


def _program(files: Files, tests: Sequence[JavaFile], expects: tuple[str, ...] | None) -> list[JavaFile]:
    """The sources that the tests lead to, with no class that could pass for the tests' own, JUnit's or the JDK's."""
    sources = [s for s in _java(files) if not _RESERVED.match(s.package) and s.path not in {t.path for t in tests}]
    sources.sort(key=lambda source: (source.stray, source.stem not in source.types, len(source.path), source.path))
    words, taken = (set().union(*parts) for parts in ([t.words for t in tests], [t.types for t in tests]))
    if not any(test.uses(source) for test in tests for source in sources):
        sources = [_in_package(source, tests[0].package) for source in sources]
    meant = words - taken if expects is None else words.intersection(expects)
    chosen: list[JavaFile] = []
    for user in (users := list(tests)):  # which grows meanwhile
        for source in sources:
            wanted = user.uses(source) and (user not in tests or not meant.isdisjoint(source.types))
            if wanted and source not in chosen and not any(map(source.clashes, chosen)):
                chosen.append(source)
                users.append(source)
    if clashing := {name for source in chosen for name in source.types} & (words - meant):
        pattern = re.compile(rf'("(?:\\.|[^"\\\n])*")|(?<![\w$.])({"|".join(map(re.escape, clashing))})(?![\w$])')
        return [JavaFile(s.path, pattern.sub(lambda m: m[1] or f"{m[2]}_", s.text).encode()) for s in chosen]
    return chosen


def _in_package(source: JavaFile, package: str) -> JavaFile:
    """An IDE puts a class in a package of its own choosing."""
    text = re.sub(r"(?m)^\s*?package\s+[\w.]+\s*;", lambda found: "\n" * found[0].count("\n"), source.text, count=1)
    return JavaFile(source.path, (f"package {package}; {text}" if package else text).encode("utf-8", "replace"))


def _compile(
    compiler: Compiler, program: list[JavaFile], tests: list[JavaFile], own: list[JavaFile], seconds: float
) -> tuple[Classes, dict[str, Failure]]:
    """A method of the tests that does not fit the program is made to throw, so that the others can still run."""
    unfit: dict[str, Failure] = {}
    while True:
        try:
            return compiler.compile([*tests, *own, *program], seconds), unfit
        except BuildFailed as failure:
            file = next((test for test in tests if test.path == failure.file), None)
            if file is None or failure.line is None:
                raise
            data = file.text.encode()
            around = (
                (name, body)
                for name, method in _methods(parse_one(data, GRAMMAR), "")
                if (body := method.child_by_field_name("body"))
                and body.start_point.row < failure.line <= body.end_point.row + 1
                and _UNCOMPILED.encode() not in (body.text or b"")
            )
            name, body = next(around, ("", None))
            if body is None:
                raise
            unfit[name] = _not_compiled(failure, {file.path: data}, own=False)
            lines = "\n" * (body.end_point.row - body.start_point.row)
            stub = f'{{ throw new java.lang.LinkageError("{_UNCOMPILED}{name}"); {lines}}}'.encode()
            mended = JavaFile(file.path, data[: body.start_byte] + stub + data[body.end_byte :])
            tests = [mended if test is file else test for test in tests]


def _methods(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for child in node.named_children:
        name = child.child_by_field_name("name")
        label = prefix + (name.text or b"").decode() if name else prefix
        if child.type == "method_declaration":
            yield label, child
        elif child.type in GRAMMAR.classes:
            yield from _methods(child, f"{label}.")
        elif child.type.endswith("_body"):
            yield from _methods(child, prefix)


def _not_compiled(failure: BuildFailed, tests: Files, own: bool) -> Failure:
    first = re.split(r"\n(?=\S+:\d+: error: )", failure.output)[0]
    in_tests = failure.file in tests and not own
    text = Text.lines(_DOES_NOT_FIT if in_tests else failure.text, Text.same(first))
    if in_tests:
        return Failure(text, test_line=failure.line, error="compile", steady=True)
    return Failure(text, failure.file, failure.line, error="compile", steady=True)


def _explained(failure: Failure, unfit: Mapping[str, Failure]) -> Failure:
    return unfit.get(failure.said.partition(_UNCOMPILED)[2], failure)


def _with_unfit(test: Tested, unfit: Mapping[str, Failure]) -> Tested:
    """By its name first: a test that expects an error would be content with the stand-in's."""
    failure = unfit.get(test.name.partition("[")[0]) or (test.failure and _explained(test.failure, unfit))
    return replace(test, state="failed", failure=failure) if failure else test


def _runner(name: str, compiler: Compiler) -> Classes:
    sources = [JavaFile(file, (RUNNERS / file).read_bytes()) for file in (f"{name}.java", "Report.java")]
    try:
        return compiler.compile(sources, 60)
    except BuildFailed as failure:
        jars = ", ".join(PurePosixPath(jar).name for jar in compiler.jars)
        raise GraderFault(_NO_RUNNER.format(jars=jars, said=failure.output[:300])) from None
