"""What a file or a folder is, going by its name and by what stands in it."""

import re
from collections.abc import Sequence

from graders.intake.tree import Node, peek

ARCHIVES = (".tar.gz", ".tar.bz2", ".tar.xz", ".tar", ".tgz", ".tbz2", ".txz", ".zip", ".jar")
OTHER_ARCHIVES = (".rar", ".7z")
COMPILED = (".class", ".pyc", ".pyo", ".o", ".obj", ".exe", ".dll", ".so", ".dylib", ".pdb", ".ilk")
DOCUMENTS = (
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp", ".mp4", ".mov", ".mkv", ".avi", ".webm"),
)

_LITTER = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini|~\$.*", re.IGNORECASE)
_TOOLS = re.compile(r"__pycache__|node_modules|site-packages|nbproject|.*\.(egg-info|dSYM|iml|ctxt)|.*~|#.*#")
_BUILD_FOLDERS = re.compile(r"build|out|target|dist|gradle|cmake-build-.*|CMakeFiles")


def ends_with(name: str, suffixes: Sequence[str]) -> bool:
    return name.lower().endswith(tuple(suffix.lower() for suffix in suffixes))


def as_source(name: str, suffixes: Sequence[str]) -> str | None:
    """The name that a source file should have: `X.java.txt`, `X.java.java` and `X.JAVA` are `X.java`."""
    for suffix in sorted(suffixes, key=lambda suffix: not name.endswith(suffix)):
        if found := re.fullmatch(rf"(.+?)(?:{re.escape(suffix)})+( ?\(\d+\)|-\d+)?(?:\.txt)?", name, re.IGNORECASE):
            return found[1] + (found[2] or "") + suffix
    return None


def stem(name: str, suffixes: Sequence[str] = ()) -> str:
    name = as_source(name, suffixes) or name
    for suffix in ARCHIVES:
        if name.lower().endswith(suffix):
            return name[: -len(suffix)] or name
    return name.rpartition(".")[0] or name


def is_litter(name: str) -> bool:
    """Left by the system, wherever it stands."""
    return bool(_LITTER.fullmatch(name)) and not name.startswith("../")


def is_leftover(name: str) -> bool:
    return is_litter(name) or bool(_TOOLS.fullmatch(name))


def is_build_folder(name: str) -> bool:
    return bool(_BUILD_FOLDERS.fullmatch(name))


def is_generated(children: Sequence[Node]) -> bool:
    """Whether a folder is a virtual environment or the results of a grading run."""
    names = {child.name for child in children}
    return bool(names & {"pyvenv.cfg", "conda-meta"}) or names >= {"results.json", "report.html"}


def without_course(children: list[Node]) -> list[Node]:
    """A student may work in a kit, whose own folders hold starters and solutions that are not theirs."""
    exercises = [exercise for child in children if child.name == "exercises" for exercise in peek(child)]
    if not any(file.name == "exercise.yaml" for exercise in exercises for file in peek(exercise)):
        return children
    return [child for child in children if child.name not in ("exercises", "reference", "student_submissions")]
