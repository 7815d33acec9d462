"""Finding the JDK, mostly without starting it."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from graders.languages.language import Toolchain
from graders.languages.versions import spec_needs
from graders.model.errors import GraderFault
from graders.model.frozen import frozen
from graders.model.limits import Limits
from graders.model.text import tr
from graders.sandbox import Sandbox, run_folder

OLDEST = 17
INSTALL = tr(
    "Install JDK 17 or later (from https://adoptium.net, or `sudo apt install default-jdk`), or set JAVA_HOME to one."
)
NONE = tr("No Java was found.")
NO_COMPILER = tr("The Java in {home} has no compiler.")
TOO_OLD = tr("The Java in {home} is version {version}.")
_CONDA_NEEDS = re.compile(r"lib(z|stdc\+\+|gcc_s)\.so\.\d+$")
_EXE = ".exe" if os.name == "nt" else ""
# On macOS, and with Oracle's installer on Windows, the `java` on PATH is a stub that stands outside any JDK.
_INSTALLED = (
    ("/Library/Java/JavaVirtualMachines", "*/Contents/Home"),
    ("/opt/homebrew/opt", "openjdk*/libexec/openjdk.jdk/Contents/Home"),
    ("C:/Program Files", "Java/jdk*"),
    ("C:/Program Files", "Eclipse Adoptium/jdk*"),
    ("C:/Program Files", "Microsoft/jdk*"),
    # Where IntelliJ downloads them.
    ("~/.jdks", "*"),
    ("~/Library/Java/JavaVirtualMachines", "*/Contents/Home"),
)


@frozen
class Jdk:
    home: Path
    version: str

    @property
    def feature(self) -> int:
        return int(re.split(r"\D", self.version.removeprefix("1."))[0])

    def tool(self, name: str) -> Path:
        return self.home / "bin" / (name + _EXE)

    def reads(self) -> tuple[Path, ...]:
        """The JDK, and what a Linux distribution keeps of it elsewhere."""
        settings = (self.home / name for name in ("lib/jvm.cfg", "conf/net.properties", "conf/security/java.security"))
        outside = {path.resolve().parent for path in settings if not path.resolve().is_relative_to(self.home)}
        folders = sorted(path for path in outside if not outside.intersection(path.parents))
        # Fedora keeps the time zones in /usr/share, and conda its libraries beside the JDK.
        links = [path for path in self.home.glob("lib/*") if path.is_symlink() and path.is_file()]
        beside = self.home.parent.glob("*.so*") if (self.home.parent.parent / "conda-meta").is_dir() else ()
        return self.home, *folders, *sorted(links), *(path for path in beside if _CONDA_NEEDS.match(path.name))


def find_jdk(least: int | None = None) -> Jdk:
    """The first usable one, of at least that release. The GraderFault says what is wrong with the first that is not."""
    problems, older = [], []
    for home in _homes():
        version = version_of(home)
        if version is None:
            continue
        jdk = Jdk(home, version)
        if jdk.feature < OLDEST:
            problems.append(TOO_OLD.format(home=home, version=version))
        elif not jdk.tool("javac").is_file():
            problems.append(NO_COMPILER.format(home=home))
        elif least and jdk.feature < least:
            older.append(jdk.feature)
        else:
            return jdk
    if older:
        raise spec_needs("Java", least, max(older))
    raise GraderFault((problems[0] if problems else NONE) + INSTALL)


def toolchain() -> Toolchain:
    try:
        return Toolchain("java", True, find_jdk().version)
    except GraderFault as fault:
        return Toolchain("java", False, remedy=fault.text)


def _homes() -> Iterator[Path]:
    if home := os.environ.get("JAVA_HOME"):
        yield Path(home).resolve()
    for tool in ("javac", "java"):
        if found := shutil.which(tool):
            yield Path(found).resolve().parent.parent
    # A Linux distribution puts one of its JDKs on PATH, and keeps any others beside it.
    if shutil.which("java"):
        yield from sorted((path.resolve() for path in Path("/usr/lib/jvm").glob("*")), reverse=True)
    for folder, pattern in _INSTALLED:
        yield from sorted((path.resolve() for path in Path(os.path.expanduser(folder)).glob(pattern)), reverse=True)  # noqa: PTH111


def version_of(home: Path) -> str | None:
    with suppress(OSError):
        if found := re.search(rb'^JAVA_VERSION="(\d[\w.+-]*)"', (home / "release").read_bytes(), re.MULTILINE):
            return found[1].decode()
    # /usr is no JDK, though macOS has a stub for javac there.
    return _asked_version(home) if (home / "lib/modules").is_file() else None


@cache
def _asked_version(home: Path) -> str | None:
    """Some builds have no `release` file."""
    with suppress(GraderFault, OSError), run_folder() as folder, (folder / "said").open("w+b") as said:
        command = [str(Jdk(home, "").tool("java")), "-fullversion"]
        with Sandbox("none").start(command, scratch=folder, limits=Limits(), stderr=said.fileno()) as java:
            java.wait(Limits.compile_seconds)
        said.seek(0)
        if found := re.search(rb'version "(\d[\d.]*)', said.read()):
            return found[1].decode()
    return None
