"""Our own Java as compiled for one JDK, and the commands that start it."""

import json
from functools import cached_property
from pathlib import Path

from graders.languages.java.jdk import Jdk
from graders.languages.java.rewrite import StandIns
from graders.model.frozen import frozen

COMPILER_MIB = 512
OVERHEAD_MIB = 256  # a JVM's code, class data and stacks
SET_ORDER_VARIABLE = "SET_ORDER"
OPEN_UNSAFE = "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED"
# Only for the programs that need it, since opening a package makes the JVM start more slowly.
FIX_SET_ORDER = (
    OPEN_UNSAFE,
    "-Dgraders.fixSetOrder=true",
    # Code compiled while the JVM starts would keep the order that it drew.
    "-XX:CompileCommand=quiet",
    *(f"-XX:CompileCommand=exclude,java.util.ImmutableCollections${kind}*::*" for kind in ("Set", "Map")),
)

# Hashes 1, 2, 3 and so on, which are the same from run to run only in a new JVM.
DISTINCT_HASHES = "-XX:hashCode=3"

_BOTH = (
    # Runs are short: the optimising compiler and a parallel collector cost more than they give back.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:C1MaxInlineSize=10",
    "-XX:-UsePerfData",
    "-XX:ReservedCodeCacheSize=32m",
    "-XX:+DisableAttachMechanism",
    "-XX:+IgnoreUnrecognizedVMOptions",
    # Map the archive where it was made, which saves patching every pointer in it.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    "-Xshare:auto",
    # The JVM's own warnings would go to standard output.
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Djava.io.tmpdir=.",
)
_HOST = (
    # Every identity hash is 1. Any other scheme depends on what the JVM did in earlier sessions: see habits.py.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    "-Djava.awt.headless=true",
    "-Dline.separator=\n",
    "-Xms16m",
    # Compile only what is really hot.
    "-XX:Tier3InvocationThreshold=1500",
    "-XX:Tier3MinInvocationThreshold=800",
    "-XX:Tier3CompileThreshold=6000",
)
_COMPILER = ("-Xmn32m", "-Xms64m", f"-Xmx{COMPILER_MIB}m")


@frozen
class Runtime:
    jdk: Jdk
    folder: Path

    @property
    def jar(self) -> Path:
        return self.folder / "graders.jar"

    @property
    def index(self) -> Path:
        """Written last, so the folder is complete if this exists."""
        return self.folder / "stand-ins.json"

    @cached_property
    def reads(self) -> tuple[Path, ...]:
        return *self.jdk.reads(), self.folder

    @cached_property
    def stand_ins(self) -> StandIns:
        return StandIns(**json.loads(self.index.read_bytes()))

    def archive(self, role: str) -> Path:
        return self.folder / f"{role}.jsa"

    def class_path(self, role: str) -> tuple[str, ...]:
        """The boot loader opens a jar more quickly, but cannot see the compiler's modules."""
        return (f"-Xbootclasspath/a:{self.jar}",) if role == "host" else ("-cp", str(self.jar))

    def compiler(self, *options: str) -> tuple[str, ...]:
        return *self._java("compiler"), *_COMPILER, *options, *self.class_path("compiler"), "graders.compiler.Server"

    def host(self, program: Path, memory_mib: int, *options: str) -> tuple[str, ...]:
        heap = f"-Xmx{max(memory_mib, 16)}m"
        return *self._java("host"), *_HOST, heap, *options, *self.class_path("host"), "graders.host.Host", str(program)

    def plain(self, memory_mib: int, *words: str) -> tuple[str, ...]:
        """A JVM with nothing of our host in it."""
        return *self._java("plain"), "-Djava.awt.headless=true", f"-Xmx{max(memory_mib, 16)}m", *words

    def _java(self, role: str) -> tuple[str, ...]:
        archive = [f"-XX:SharedArchiveFile={self.archive(role)}"] if self.archive(role).exists() else []
        return str(self.jdk.tool("java")), *_BOTH, *archive
