"""What a confined Python needs: the interpreter, its standard library, and the packages that an exercise names."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from graders.model.errors import GraderFault
from graders.model.frozen import frozen
from graders.model.text import tr

MANY_LIBRARIES = 12  # past this, as under conda, one mount of their folder is cheaper than one of each
NOT_INSTALLED = tr(
    "The exercise needs the Python package {name}, which is not installed. Install it beside the grader with pip."
)


@frozen
class PythonRuntime:
    executable: Path  # the real interpreter, outside any virtual environment; run it with -S
    reads: tuple[Path, ...]  # for Sandbox.start
    import_paths: tuple[Path, ...]  # to add to sys.path, for the named packages


@cache
def python_runtime(packages: tuple[str, ...] = ()) -> PythonRuntime:
    """`packages` are names for pip or for import; what they require comes too. GraderFault when one is missing."""
    executable = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    library = Path(os.__file__).parent
    reads = [executable, library, *(Path(entry) for entry in sys.path if entry.endswith("lib-dynload"))]
    if sys.base_prefix != "/usr":
        shared = sorted(library.parent.glob("*.so*"))
        reads += shared if len(shared) <= MANY_LIBRARIES else [library.parent]
    parts = sorted(set(_package_parts(packages))) if packages else []
    return PythonRuntime(executable, (*reads, *parts), tuple(dict.fromkeys(part.parent for part in parts)))


def _package_parts(names: tuple[str, ...]) -> Iterator[Path]:
    """The files and folders at the top of site-packages that belong to these packages."""
    from importlib import metadata

    pending: list[str] = []
    for name in names:
        if any(metadata.distributions(name=name)):
            pending.append(name)
        elif owners := metadata.packages_distributions().get(name):
            pending += owners
        else:
            raise GraderFault(NOT_INSTALLED.format(name=name))
    seen = {"console-graders"}  # it carries the references
    while pending:
        name = re.sub(r"[-_.]+", "-", pending.pop()).lower()
        found = next(iter(metadata.distributions(name=name)), None)
        if name in seen or found is None:  # a requirement may be for another platform
            continue
        seen.add(name)
        tops = {file.parts[0] for file in found.files or ()} | set((found.read_text("top_level.txt") or "").split())
        yield from (Path(str(found.locate_file(top))) for top in tops - {"..", "__pycache__"})
        pending += [re.split(r"[^\w.-]", need)[0] for need in found.requires or () if "extra ==" not in need]
