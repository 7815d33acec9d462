"""Compiles our own Java, and makes the class-data archives that let a JVM start quickly. No student's code is here."""

import json
import subprocess
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from graders.driver import protocol
from graders.driver.pace import clock_setting
from graders.languages.java import compiler
from graders.languages.java.classfile import ClassFile
from graders.languages.java.program import write_program
from graders.languages.java.rewrite import PACKAGE, StandIns
from graders.languages.java.runtime import OPEN_UNSAFE, Runtime
from graders.languages.java.source import JavaFile
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Call, Parameter, Session, Signature
from graders.model.text import tr
from graders.sandbox import Sandbox, on_all_cores, run_folder

HERE = Path(__file__).parent
REHEARSAL = HERE / "Rehearsal.java"
JAVAC_OPTIONS = ("-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline", OPEN_UNSAFE)
SECONDS = 300
FAILED = tr("The JDK in {home} could not build the grader's Java host: {cause}")


def own_sources() -> list[Path]:
    return sorted((HERE / "src").rglob("*.java"))


def install(runtime: Runtime, with_archives: bool) -> None:
    for stale in (runtime.index, *runtime.folder.glob("*.jsa")):
        stale.unlink(missing_ok=True)
    with on_all_cores(), run_folder() as work:
        compiled = _compile(runtime, work)
        stand_ins = _make_jar(runtime, compiled)
        if with_archives:
            # Archives only save time, and some JVMs cannot make them.
            with suppress(GraderFault, FileNotFoundError), _archiving_compiler(runtime, work / "aside"):
                _archive_host(runtime, _classes_in(compiled), stand_ins, work)
    draft = runtime.index.with_suffix(".part")
    draft.write_text(json.dumps(asdict(stand_ins)))
    draft.replace(runtime.index)


def _compile(runtime: Runtime, work: Path) -> Path:
    out = work / "own"
    quick = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xmx256m")
    _run(runtime, [runtime.jdk.tool("javac"), *quick, *JAVAC_OPTIONS, "-d", out, *own_sources(), REHEARSAL], work)
    return out


def _make_jar(runtime: Runtime, compiled: Path) -> StandIns:
    with zipfile.ZipFile(runtime.jar, "w") as jar:
        for path in sorted(compiled.glob("graders/**/*.class")):
            jar.writestr(path.relative_to(compiled).as_posix(), path.read_bytes())
    return StandIns.of(_classes_in(compiled / PACKAGE))


def _classes_in(folder: Path) -> list[ClassFile]:
    return [ClassFile(path.read_bytes()) for path in sorted(folder.glob("*.class"))]


@contextmanager
def _archiving_compiler(runtime: Runtime, work: Path) -> Iterator[None]:
    """Beside the block. It adds to the JDK's own archive, which takes half the time of making a whole one."""
    work.mkdir()
    draft = runtime.archive("compiler").with_suffix(".part")
    sources = {REHEARSAL.name: REHEARSAL.read_bytes(), "Broken.java": b"class Broken { int f() { g(); return null; } }"}
    asked = b"".join(compiler.request([JavaFile(*source)]) for source in sources.items())
    with _running(runtime, runtime.compiler(f"-XX:ArchiveClassesAtExit={draft}"), work, asked):
        yield
    draft.replace(runtime.archive("compiler"))


def _archive_host(runtime: Runtime, classes: Sequence[ClassFile], stand_ins: StandIns, work: Path) -> None:
    """Play the rehearsal, and archive the classes that it loaded."""
    draft, loaded = runtime.archive("host").with_suffix(".part"), work / "loaded"
    write_program(work, [(REHEARSAL.name, compiled) for compiled in classes], REHEARSAL.name, stand_ins)
    (work / "requests").write_bytes(_rehearsal())
    host = runtime.host(work, Limits().memory_mib, f"-XX:DumpLoadedClassList={loaded}")
    _run(runtime, [*host, work / "requests", "token"], work, b"\n")
    options = ["-Xshare:dump", "-Xmx512m", f"-XX:SharedClassListFile={loaded}", f"-XX:SharedArchiveFile={draft}"]
    _run(runtime, [runtime.jdk.tool("java"), *options, "-XX:-UsePerfData", *runtime.class_path("host")], work)
    draft.replace(runtime.archive("host"))


def _rehearsal() -> bytes:
    types = ("str[]", "char[]", "bool[]", "char", "float")
    count = Signature("count", tuple(Parameter("", type) for type in types), "int")
    calls = (Call(count, (("a",), ("a",), (True,), "a", 0.5)), Call(Signature("count")))
    sessions = [Session(("1 2.5 a", "b"), (argument,)) for argument in ("all", "exit", "crash")]
    return b"".join(map(protocol.play_request, sessions)) + protocol.call_request(calls)


def _run(runtime: Runtime, command: Sequence[str | Path], work: Path, given: bytes = b"") -> None:
    with _running(runtime, command, work, given):
        pass


@contextmanager
def _running(runtime: Runtime, command: Sequence[str | Path], work: Path, given: bytes = b"") -> Iterator[None]:
    """The command runs beside the block, and is waited for at its end."""
    (work / "in").write_bytes(given)
    with (
        (work / "in").open("rb") as stdin,
        (work / "err").open("wb") as stderr,
        Sandbox("none").start(
            command,
            scratch=work,
            limits=Limits(cpu_seconds=SECONDS, memory_mib=4096, files_mib=1024),
            env=clock_setting(None),
            stdin=stdin.fileno(),
            stdout=subprocess.DEVNULL,
            stderr=stderr.fileno(),
        ) as tool,
    ):
        yield
        code = tool.wait(SECONDS)
    if code != 0:
        cause = (work / "err").read_text("utf-8", "replace")[:500].strip() or f"exit code {code}"
        raise GraderFault(FAILED.format(home=runtime.jdk.home, cause=cause))
