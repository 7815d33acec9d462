"""What a file or a folder is, going by its name and by what stands in it."""

import re
from collections.abc import Mapping, Sequence

from graders.intake.tree import Node, peek
from graders.model.exercise import COURSE_PARTS
from graders.model.submission import Files
from graders.readers.encoding import decode_file

ARCHIVES = (".tar.gz", ".tar.bz2", ".tar.xz", ".tar", ".tgz", ".tbz2", ".txz", ".zip", ".jar")
OTHER_ARCHIVES = (".rar", ".7z")
COMPILED = (".class", ".pyc", ".pyo", ".o", ".obj", ".exe", ".dll", ".so", ".dylib", ".pdb", ".ilk")
DOCUMENTS = (
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp", ".mp4", ".mov", ".mkv", ".avi", ".webm"),
)
NEVER_DATA = (".git", ".grade", ".venv", ".idea")

_LITTER = re.compile(r"\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|~\$.*", re.IGNORECASE)
_TOOLS = re.compile(r"__pycache__|node_modules|site-packages|nbproject|.*\.(egg-info|dSYM|iml|ctxt)|.*~|#.*#")
_ENVIRONMENT = {"pyvenv.cfg", "bin", "scripts", "lib", "lib64", "include", "share", "etc", "man", "cachedir.tag"}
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
    return bool(_LITTER.fullmatch(name))


def is_leftover(name: str) -> bool:
    return is_litter(name) or bool(_TOOLS.fullmatch(name))


def is_build_folder(name: str) -> bool:
    return bool(_BUILD_FOLDERS.fullmatch(name))


def may_be_data(name: str, suffixes: Sequence[str]) -> bool:
    return name not in NEVER_DATA and not as_source(name, suffixes) and not ends_with(name, COMPILED + ARCHIVES)


def is_results(children: Sequence[Node], suffixes: Sequence[str]) -> bool:
    """Whether a folder holds what a grading run wrote, and no program."""
    names = {child.name for child in children}
    written = ".grade" in names or names >= {"results.json", "report.html"}
    return written and not _holds_source(children, suffixes, depth=8)


def _holds_source(nodes: Sequence[Node], suffixes: Sequence[str], depth: int) -> bool:
    return depth > 0 and any(
        as_source(node.name, suffixes) or _holds_source(peek(node), suffixes, depth - 1)
        for node in nodes
        if not is_leftover(node.name)
    )


def is_starter(data: bytes, starters: Mapping[str, Files]) -> bool:
    """Whether it is a file that was handed out, apart from its spacing and encoding."""
    words = decode_file(data).split() if starters else []
    return any(words == decode_file(given).split() for starter in starters.values() for given in starter.values())


def is_kit(children: Sequence[Node]) -> bool:
    exercises = [exercise for child in children if child.name == "exercises" for exercise in peek(child)]
    return any(file.name == "exercise.yaml" for exercise in exercises for file in peek(exercise))


def own(children: list[Node], suffixes: Sequence[str]) -> list[Node]:
    """What in a folder is the student's: no leftover, virtual environment, results, or folder of a kit."""
    names = {child.name for child in children}
    if "conda-meta" in names or is_results(children, suffixes):
        return []
    # `python -m venv .` mixes the environment with the program, so its parts go and the folder stays.
    others = _ENVIRONMENT if "pyvenv.cfg" in names else set()
    if is_kit(children):
        others = others | set(COURSE_PARTS)
    return [child for child in children if child.name.lower() not in others and not is_leftover(child.name)]
