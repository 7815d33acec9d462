"""Finding the jars of JUnit and Checkstyle: in the course, in Maven's repository, or in the system."""

import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from graders.languages.language import Toolchain
from graders.model.course_files import LIBRARY
from graders.model.errors import GraderFault
from graders.model.suites import Framework
from graders.model.text import tr

SYSTEM = (Path(sys.prefix, "share", "java"), Path("/usr/share/java"), Path("/usr/local/share/java"))
_IN_MAVEN = ("junit/junit", "org/junit/*/*", "org/hamcrest/*", "org/opentest4j/*", "org/apiguardian/*")
_NAME = re.compile(r"(.+?)(?:-(\d[\w.-]*))?\.jar")
_STANDALONE = "junit-platform-console-standalone"
_STANDALONE_BYTES = 1 << 20  # Debian's jar of that name is a stub
_JUPITER = ("junit-jupiter-api", "junit-jupiter-engine")
_PLATFORM = ("junit-platform-launcher", "junit-platform-engine", "junit-platform-commons")
_HAMCREST = ("hamcrest", "hamcrest-all", "hamcrest-core")
# What a system's Checkstyle needs beside it. The jar that its makers call `all` holds them.
_CHECKSTYLE_NEEDS = (
    "antlr", "antlr4-runtime", "commons-beanutils", "commons-collections3", "commons-collections", "commons-lang3",
    "commons-logging", "guava", "picocli", "reflections", "javassist", "Saxon-HE", "xmlresolver", "slf4j-api",
)  # fmt: skip
_MISSING = {
    "checkstyle": tr(
        "Checkstyle was not found. Put its jar (checkstyle-VERSION-all.jar, from checkstyle.org) in the course's lib/ "
        "folder, or run `sudo apt install checkstyle`."
    ),
    "junit4": tr(
        "JUnit 4 was not found. Put junit-4.13.2.jar and hamcrest-core-1.3.jar, from Maven Central, in the course's "
        "lib/ folder, or run `sudo apt install junit4`."
    ),
    "junit5": tr(
        "JUnit 5 was not found. Put the jar junit-platform-console-standalone, from Maven Central, in the course's "
        "lib/ folder, or run `sudo apt install junit5`."
    ),
}

Version = tuple[int, ...]
Shelf = dict[str, dict[Version, Path]]  # the jars of one place, by artifact and version


def framework_of(source: str) -> Framework:
    older = re.search(r"\bjunit\.framework\b|\borg\.junit\.(?:\*|Test\b)", source)
    return "junit4" if older and "org.junit.jupiter" not in source else "junit5"


def junit_jars(framework: Framework, course: Path | None) -> list[Path]:
    """From the first place that has them all, so that versions are not mixed. GraderFault says how to get them."""
    for shelf in _shelves(course):
        if jars := _junit4(shelf) if framework == "junit4" else _junit5(shelf):
            return jars
    raise GraderFault(_MISSING[framework])


def checkstyle_jars(course: Path | None) -> list[Path]:
    for shelf in _shelves(course):
        if "checkstyle" in shelf:
            return [jar for name in ("checkstyle", *_CHECKSTYLE_NEEDS) for jar in _newest(shelf, name)]
    raise GraderFault(_MISSING["checkstyle"])


def junit_toolchains(course: Path | None) -> Iterator[Toolchain]:
    frameworks: tuple[Framework, ...] = ("junit4", "junit5")
    for framework in frameworks:
        try:
            yield Toolchain(framework, True, str(junit_jars(framework, course)[0]))
        except GraderFault as fault:
            yield Toolchain(framework, False, remedy=fault.text)


def _shelves(course: Path | None) -> Iterator[Shelf]:
    if course:
        yield _shelf((course / LIBRARY).rglob("*.jar"))
    with suppress(RuntimeError):  # the user has no home folder
        maven = Path.home() / ".m2" / "repository"
        yield _shelf(jar for group in _IN_MAVEN for jar in maven.glob(f"{group}/*/*.jar"))
    for folder in SYSTEM:
        yield _shelf(jar for pattern in ("*.jar", "*/*.jar") for jar in folder.glob(pattern))


def _newest(shelf: Shelf, *artifacts: str) -> list[Path]:
    """Of the first of these that is there."""
    return [shelf[name][max(shelf[name])] for name in artifacts if name in shelf][:1]


def placed(data: bytes, folder: Path) -> Path:
    """A copy of a jar, named after what it holds."""
    jar = folder / "jars" / f"{hashlib.sha256(data).hexdigest()[:16]}.jar"
    if not jar.exists():
        jar.parent.mkdir(exist_ok=True)
        jar.write_bytes(data)
    return jar


def _shelf(jars: Iterator[Path]) -> Shelf:
    shelf: Shelf = {}
    with suppress(OSError):
        for jar in sorted(jars):
            if (
                (found := _NAME.fullmatch(jar.name))
                and not jar.stem.endswith(("-sources", "-javadoc"))
                and jar.is_file()
            ):
                version = tuple(map(int, re.findall(r"\d+", found[2] or "")))
                shelf.setdefault(found[1], {})[version] = jar
    return shelf


def _standalone(shelf: Shelf) -> list[Path]:
    return [jar for jar in _newest(shelf, _STANDALONE) if jar.stat().st_size > _STANDALONE_BYTES]


def _junit4(shelf: Shelf) -> list[Path]:
    four = {version: jar for version, jar in shelf.get("junit", {}).items() if version[:1] in ((4,), ())}
    junit = _newest(shelf, "junit4") or ([four[max(four)]] if four else [])
    hamcrest = _newest(shelf, *_HAMCREST)
    return [*junit, *hamcrest] if junit and hamcrest else _standalone(shelf)


def _junit5(shelf: Shelf) -> list[Path]:
    """Jupiter 5.x goes with the platform 1.x; from 6 on, they share a number."""
    if standalone := _standalone(shelf):
        return standalone
    for major, *rest in sorted(filter(None, shelf.get(_JUPITER[0], {})), reverse=True) or [(0,)]:
        platform = (1 if major == 5 else major, *rest)
        jars = [_nearest(shelf, name, (major, *rest)) for name in _JUPITER]
        jars += [_nearest(shelf, name, platform) for name in _PLATFORM] + [_newest(shelf, "opentest4j")]
        if all(jars):
            jars += [_nearest(shelf, "junit-jupiter-params", (major, *rest)), _junit4(shelf)]
            jars += [_newest(shelf, "apiguardian-api"), _newest(shelf, "univocity-parsers")]
            return [jar for found in jars for jar in found]
    return []


def _nearest(shelf: Shelf, artifact: str, version: Version) -> list[Path]:
    """That version, or another patch of it, or a jar whose name gives none."""
    fitting = [one for one in shelf.get(artifact, {}) if one[:2] in (version[:2], ())]
    return [shelf[artifact][max(fitting, key=lambda one: (one == version, one))]] if fitting else []
