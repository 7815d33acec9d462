"""The autograder's zip. It carries the grader itself, which no package index has."""

import io
import shlex
import stat
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from graders.authoring.tools import apt_packages, course_jars, pip_packages, to_install
from graders.model.course import COURSE_FILE, EXTENSIONS_FILE
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import tr

_PACKAGE = Path(__file__).resolve().parents[2]
_KIT = tr("{name} comes from a kit, which has no reference. Make the autograder in the course's own folder.")
_RUN = """\
#!/bin/bash
# Gradescope runs this for each submission, as root.
root="${{AUTOGRADER_ROOT:-/autograder}}"
if [[ -d "$root/tools/lib/jvm" ]]; then export JAVA_HOME="$root/tools/lib/jvm"; fi
exec "$root/grader/bin/python" -I -m graders.cli._autograder "$root" {options}
"""


def bundle(exercise: Exercise, options: Sequence[str], apt: Sequence[str] = ()) -> bytes:
    """`options` go to the autograder at each run, and `apt` names more packages for its image."""
    if not exercise.reference:
        raise BadInput(_KIT.format(name=exercise.id))
    scripts = {
        "setup.sh": Path(__file__).with_name("setup.sh").read_text("utf-8"),  # as text, so with LF on any system
        "run_autograder": _RUN.format(options=shlex.join(options)),
    }
    lists = {
        "requirements.txt": [*_requirements(), *_distributions(exercise.spec.packages), *pip_packages(exercise)],
        "apt.txt": [*apt, *apt_packages(exercise)],
        "versions.txt": [" ".join(map(str, to_install([exercise.spec])))],
    }
    named = {name: data for one in exercise.spec.course_files() for name, data in one.stored.items()}
    files = {
        **{name: text.encode() for name, text in scripts.items()},
        **{name: "".join(f"{line}\n" for line in lines).encode() for name, lines in lists.items()},
        **{f"exercises/{exercise.id}/{name}": data for name, data in named.items()},
        **course_jars(exercise),
        **dict(_files(exercise.folder, f"exercises/{exercise.id}")),
        **dict(_files(exercise.course / "reference" / exercise.id, f"reference/{exercise.id}")),
        **{
            name: file.read_bytes()
            for name in (COURSE_FILE, EXTENSIONS_FILE)
            if (file := exercise.course / name).is_file()
        },
        # Without the exercises that the package carries: a student's program can read this copy.
        **{name: data for name, data in _files(_PACKAGE, "graders") if not name.startswith("graders/carried/")},
    }
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that the same course gives the same zip
            entry.create_system = 3  # Unix, or the modes are ignored
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def _files(folder: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder)
        if file.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield f"{prefix}/{name.as_posix()}", file.read_bytes()


def _requirements() -> list[str]:
    if (_PACKAGE.parent / "grade.py").exists() and (project := _PACKAGE.parent / "pyproject.toml").exists():
        return list(tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"])  # a checkout
    return [need for need in metadata.requires("console-graders") or () if "extra ==" not in need]


def _distributions(packages: Sequence[str]) -> list[str]:
    """A spec may name a package as it is imported, and pip knows it by another name."""
    owners = metadata.packages_distributions() if packages else {}
    return [name for package in packages for name in owners.get(package, [package])]
