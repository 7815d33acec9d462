"""From a submission's files to the command that hosts it."""

import io
import zipfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from graders.driver.launch import Launch
from graders.driver.pace import Pace
from graders.languages.data import TEXT_SUFFIXES, as_default_text
from graders.languages.java import SUFFIXES, newer
from graders.languages.java.cache import runtime_for
from graders.languages.java.classfile import ClassFile
from graders.languages.java.compiler import Compiler
from graders.languages.java.habits import Habits
from graders.languages.java.jars import framework_of, junit_jars, placed
from graders.languages.java.jdk import find_jdk
from graders.languages.java.plain import plain_launch
from graders.languages.java.program import Classes, is_tidy, main_class, may_use_set_order, write_program
from graders.languages.java.runtime import DISTINCT_HASHES, FIX_SET_ORDER, OVERHEAD_MIB, SET_ORDER_VARIABLE
from graders.languages.java.selection import Selection, selections
from graders.languages.java.source import JavaFile
from graders.languages.language import BuildContext, data_files
from graders.languages.suites import suites_of
from graders.model.course_files import together
from graders.model.errors import BuildFailed
from graders.model.exercise import Spec
from graders.model.session import Signature
from graders.model.submission import Files
from graders.model.suites import Framework
from graders.readers.encoding import decode_file

_NOT_PROGRAM = ("module-info.java", "package-info.java")
_TYPES = {"float": "double", "bool": "boolean", "str": "String", "input": "Scanner"}


def build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    compiler = compiler_for(spec, context, *_frameworks(files, spec))
    sources = [
        JavaFile(path, data)
        for path, data in files.items()
        if path.lower().endswith(SUFFIXES) and not path.endswith(_NOT_PROGRAM)
    ]
    choices = selections(sources, spec)
    selection, classes, failure = _first_that_compiles(choices, compiler, spec.limits.compile_seconds)
    runtime, classes = compiler.runtime, [*classes, *_provided_classes(spec)]
    salted, tidy = may_use_set_order(classes), is_tidy(classes)
    habits = Habits.of(classes)
    options = (*FIX_SET_ORDER * salted, *[DISTINCT_HASHES] * habits.tells_hashes_apart)
    compiled = [(source, bytes(one)) for source, one in classes]
    write_program(folder, classes, selection.main.path if selection.main else None, runtime.stand_ins)
    launch = Launch(
        command=runtime.host(folder, spec.limits.memory_mib, *options),
        sources=tuple(source.path for source in sorted(selection.sources, key=lambda one: one is not selection.main)),
        reads=(*runtime.reads, folder),
        env={"GRADER_PACE": habits.pace.value},
        data=_data(files, habits),
        waits=habits.pace is not Pace.ALONE and habits.has_timed_waits,
        single_use=habits.leaves_state or habits.tells_hashes_apart,
        declare=declare,
        excuse=partial(newer.in_run, selection.main.path if selection.main else "", runtime.jdk.feature),
        main="public static void main(String[] args)",
        main_failure=None if selection.main else failure,
        tidy=tidy,
        overhead_mib=OVERHEAD_MIB,
        set_order_variable=SET_ORDER_VARIABLE if salted else None,
    )
    waiting = replace(launch, waits=habits.has_timed_waits)
    plain = partial(plain_launch, waiting, compiled, runtime, folder, spec.limits.memory_mib)
    return replace(launch, plain=plain if selection.main and main_class(classes, selection.main.path) else None)


def declare(signature: Signature) -> str:
    def java(type: str) -> str:
        base = type.rstrip("[]")
        return _TYPES.get(base, base) + type[len(base) :]

    parameters = ", ".join(f"{java(parameter.type)} {parameter.name}" for parameter in signature.parameters)
    return f"static {java(signature.returns)} {signature.name}({parameters})"


def compiler_for(spec: Spec, context: BuildContext, *frameworks: Framework) -> Compiler:
    """One that knows the jars that the spec names, and those of these frameworks."""

    def make() -> Compiler:
        junit = [jar.read_bytes() for framework in frameworks for jar in junit_jars(framework, context.course)]
        jars = list(dict.fromkeys(placed(data, context.folder) for data in (*junit, *named.values())))
        runtime = runtime_for(find_jdk(spec.requires.java), context.folder / "java", context.tell)
        return Compiler(runtime, context.sandbox, context.folder / "javac", jars)

    named = {name: data for one in spec.course_files() for name, data in one.stored.items() if name.endswith(".jar")}
    return context.keep((Compiler, spec.requires.java, *frameworks, *named), make)


def _frameworks(files: Files, spec: Spec) -> list[Framework]:
    """Those that the spec's tests will need, so that one warm compiler serves, and a student's own tests compile."""
    found = set()
    for suite in suites_of(spec):
        if suite.name.endswith(SUFFIXES):
            texts = (
                [d for n, d in files.items() if n.endswith(SUFFIXES)]
                if isinstance(suite.file, str)
                else [suite.file.data]
            )
            found.add(suite.framework or framework_of("".join(map(decode_file, texts))))
    return sorted(found)


def _provided_classes(spec: Spec) -> Classes:
    """They run as the program's own do, so that each session finds them fresh. No fault is placed in them."""
    classes: list[tuple[str, ClassFile]] = []
    for name, data in together(*spec.provides).items():
        if name.endswith(".jar"):
            with zipfile.ZipFile(io.BytesIO(data)) as jar:
                inside = (entry for entry in jar.namelist() if entry.endswith(".class") and "-" not in entry)
                classes += [("", ClassFile(jar.read(entry))) for entry in inside]
    return classes


def _first_that_compiles(
    choices: list[Selection], compiler: Compiler, seconds: float
) -> tuple[Selection, Classes, BuildFailed | None]:
    """With why the best choice did not, if this is another."""
    failures: list[BuildFailed] = []
    for choice in choices:
        try:
            classes = compiler.compile(choice.sources, seconds) if choice.sources else []
        except BuildFailed as failure:
            if ours := newer.in_build(failure, choice.sources, compiler.runtime.jdk.feature):
                raise ours from failure
            failures.append(failure)
            if failure.line is None:  # a limit, which must not be spent again
                break
        else:
            order = [source.path for source in choice.sources]
            classes = sorted(classes, key=lambda found: (order.index(found[0]), found[1].name))
            return choice, classes, failures[0] if failures else None
    raise failures[0]


def _data(files: Files, habits: Habits) -> Files:
    """An IDE runs a program from above `src`, which is seldom handed in."""
    data: Files = {
        name: content for name, content in data_files(files, SUFFIXES).items() if not name.endswith(".class")
    }
    data = data if habits.names_an_encoding else as_default_text(data)
    if not any(name.partition("/")[0] == "src" for name in data):
        data = {**data, **{f"src/{name}": text for name, text in data.items() if name.lower().endswith(TEXT_SUFFIXES)}}
    return {**files, **data}
