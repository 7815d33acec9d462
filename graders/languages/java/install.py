"""Compiles our own Java, and makes the class-data archives that let a JVM start quickly. No student's code is here."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from graders.driver import protocol
from graders.languages.java import compiler
from graders.languages.java.classfile import ClassFile
from graders.languages.java.program import write_program
from graders.languages.java.rewrite import PACKAGE, StandIns
from graders.languages.java.runtime import OPEN_UNSAFE, Runtime
from graders.languages.java.source import Source
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Call, Parameter, Session, Signature
from graders.model.text import Text
from graders.sandbox import Sandbox, on_all_cores, run_folder

HERE = Path(__file__).parent
JAVAC_OPTIONS = ("-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline", OPEN_UNSAFE)
SECONDS = 300
FAILED = Text(
    "The JDK in {home} could not build the grader's Java host: {cause}",
    "Le JDK de {home} n'a pas pu construire l'hôte Java du correcteur : {cause}",
)


def own_sources() -> list[Path]:
    return sorted((HERE / "src").rglob("*.java"))


def install(runtime: Runtime, with_archives: bool) -> None:
    for stale in (runtime.index, *runtime.folder.glob("*.jsa")):
        stale.unlink(missing_ok=True)
    with on_all_cores(), run_folder() as work:
        stand_ins = _make_jar(runtime, work)
        if with_archives:
            with suppress(GraderFault, EOFError):  # archives only save time, and some JVMs cannot make them
                _make_archives(runtime, stand_ins, work)
    draft = runtime.index.with_suffix(".part")
    draft.write_text(json.dumps(asdict(stand_ins)))
    draft.replace(runtime.index)


def _make_jar(runtime: Runtime, work: Path) -> StandIns:
    out = work / "own"
    quick = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xmx256m")
    _run(runtime, [runtime.jdk.tool("javac"), *quick, *JAVAC_OPTIONS, "-d", out, *own_sources()], work)
    with zipfile.ZipFile(runtime.jar, "w") as jar:
        for path in sorted(out.rglob("*.class")):
            jar.writestr(path.relative_to(out).as_posix(), path.read_bytes())
    return StandIns.of(ClassFile(path.read_bytes()) for path in sorted((out / PACKAGE).glob("*.class")))


def _make_archives(runtime: Runtime, stand_ins: StandIns, work: Path) -> None:
    """Compile and play Rehearsal.java, and archive the classes that each JVM loaded."""
    (aside := work / "aside").mkdir()
    source = Source("Rehearsal.java", (HERE / "Rehearsal.java").read_bytes())
    broken = Source("Broken.java", b"class Broken { int f() { g(); return null; } }")
    asked = compiler.request([source], SECONDS) + compiler.request([broken], SECONDS)
    _, *fields = compiler.receive(io.BytesIO(_run(runtime, runtime.compiler(_listing(aside)), aside, asked)))
    with _dumping(runtime, "compiler", aside):
        write_program(work, compiler.classes(fields), source.path, stand_ins)
        (work / "requests").write_bytes(_rehearsal())
        host = runtime.host(work, Limits().memory_mib, _listing(work))
        _run(runtime, [*host, work / "requests", "token"], work, b"\n")
        with _dumping(runtime, "host", work):
            pass


def _listing(work: Path) -> str:
    return f"-XX:DumpLoadedClassList={work / 'loaded'}"


def _rehearsal() -> bytes:
    types = ("str[]", "char[]", "bool[]", "char", "float")
    count = Signature("count", tuple(Parameter("", type) for type in types), "int")
    calls = (Call(count, (("a",), ("a",), (True,), "a", 0.5)), Call(Signature("count")))
    sessions = [Session(("1 2.5 a", "b"), (argument,)) for argument in ("all", "exit", "crash")]
    return b"".join(map(protocol.play_request, sessions)) + protocol.call_request(calls)


@contextmanager
def _dumping(runtime: Runtime, role: str, work: Path) -> Iterator[None]:
    draft, loaded = runtime.archive(role).with_suffix(".part"), work / "loaded"
    options = ["-Xshare:dump", "-Xmx512m", f"-XX:SharedClassListFile={loaded}", f"-XX:SharedArchiveFile={draft}"]
    with _running(runtime, [runtime.jdk.tool("java"), *options, "-XX:-UsePerfData", *runtime.class_path(role)], work):
        yield
    draft.replace(runtime.archive(role))


def _run(runtime: Runtime, command: Sequence[str | Path], work: Path, given: bytes = b"") -> bytes:
    with _running(runtime, command, work, given):
        pass
    return (work / "out").read_bytes()


@contextmanager
def _running(runtime: Runtime, command: Sequence[str | Path], work: Path, given: bytes = b"") -> Iterator[None]:
    """The command runs beside the block, and is waited for at its end."""
    (work / "in").write_bytes(given)
    with (
        (work / "in").open("rb") as stdin,
        (work / "out").open("wb") as stdout,
        (work / "err").open("wb") as stderr,
        Sandbox("none").start(
            command,
            scratch=work,
            limits=Limits(cpu_seconds=SECONDS, memory_mib=4096, files_mib=1024),
            stdin=stdin.fileno(),
            stdout=stdout.fileno(),
            stderr=stderr.fileno(),
        ) as tool,
    ):
        yield
        code = tool.wait(SECONDS)
    if code != 0:
        cause = (work / "err").read_text("utf-8", "replace")[:500].strip() or f"exit code {code}"
        raise GraderFault(FAILED.format(home=runtime.jdk.home, cause=cause))
