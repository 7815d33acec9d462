"""Which files a confined program sees. Both kinds of confinement are built from the same view."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from graders.model.frozen import frozen

TOOLS = ("/bin", "/usr/bin", "/usr/libexec/gcc", "/usr/libexec/coreutils", "/usr/lib/cargo/bin/coreutils")
DATA = ("/etc/ld.so.cache", "/etc/alternatives", "/lib/terminfo", "/usr/share/terminfo", "/usr/share/zoneinfo")
PACKAGE_FOLDERS = ("site-packages", "dist-packages")
MOST_LINKS = 40  # in one path, as for the kernel


@frozen
class View:
    """Real paths. Of those that hold a file, the innermost decides."""

    reads: tuple[Path, ...]
    hidden: tuple[Path, ...]
    links: tuple[tuple[Path, str], ...]  # the symbolic links that lead to the reads, each with its target


def view(reads: Sequence[Path], hide: Sequence[Path] = ()) -> View:
    links: dict[Path, str] = {}
    given = set()
    for real, followed in (*_system(), *map(_follow, reads)):
        if real:
            given.add(real)
            links.update(followed)
    secrets = {*_package(), *(path.resolve() for path in hide), *(inner for path in given for inner in _packages(path))}
    rules: dict[Path, bool] = {}
    for path in sorted(given | secrets, key=str):  # outer ones first; a rule that changes nothing is dropped
        if (path in given) != _shown(path, rules):
            rules[path] = path in given
    return View(
        reads=tuple(path for path, shown in rules.items() if shown),
        hidden=tuple(path for path, shown in rules.items() if not shown and path.exists()),
        links=tuple((link, target) for link, target in links.items() if not _shown(link, rules)),
    )


def _shown(path: Path, rules: dict[Path, bool]) -> bool:
    name = str(path)
    return next((shown for outer, shown in reversed(rules.items()) if name.startswith(f"{outer}/")), False)


@cache
def _package() -> tuple[Path, ...]:
    """The grader carries references: inside its package when installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package, package.parent


@cache
def _system() -> tuple[tuple[Path | None, dict[Path, str]], ...]:
    """Never all of /usr, where courses and packages are installed. Debian's layout lets /usr/lib be narrowed too."""
    triplet = f"{os.uname().machine}-linux-gnu"
    if Path("/usr/lib", triplet, "libc.so.6").exists():
        loader = f"lib/ld-linux-{os.uname().machine}.so.1"
        libraries = [f"lib/{triplet}", "lib64", loader, "lib/locale", "lib/gcc"]
    else:
        libraries = ["lib", "lib64"]
    names = [*TOOLS, *DATA, *(f"{top}/{name}" for top in ("", "/usr") for name in libraries)]
    return tuple(_follow(Path(name)) for name in names)


def _packages(folder: Path) -> Iterator[Path]:
    """Where pip installs inside a folder: under a standard library, a prefix's lib, or the prefix itself."""
    if folder.name.startswith("python"):
        yield from (folder / name for name in PACKAGE_FOLDERS)
    elif folder.name in ("lib", "lib64"):
        yield from _libraries(folder)
    elif not str(folder).startswith(("/usr/lib/", "/etc/")):
        yield from (inner for library in _libraries(folder / "lib") for inner in _packages(library))


@lru_cache
def _libraries(folder: Path) -> tuple[Path, ...]:
    return tuple(path for path in folder.glob("python*") if not path.is_symlink() and path.is_dir())


def _follow(path: Path) -> tuple[Path | None, dict[Path, str]]:
    """The real path, or None if there is nothing there, and the links met on the way."""
    links: dict[Path, str] = {}
    if not os.access(path, os.F_OK):
        return None, links
    real, rest = "", list(reversed(path.absolute().parts[1:]))
    while rest and len(links) < MOST_LINKS:
        part = rest.pop()
        step = real.rpartition("/")[0] if part == ".." else f"{real}/{part}"
        try:
            target = os.readlink(step)  # noqa: PTH115 (a Path for each step would treble the cost)
        except OSError:
            real = step
        else:
            links[Path(step)] = target
            real = "" if target.startswith("/") else real
            rest += [name for name in reversed(target.split("/")) if name not in ("", ".")]
    return Path(real or "/"), links
