"""Where our compiled Java is kept: one folder for each JDK and each edition of our sources."""

import hashlib
from contextlib import suppress
from pathlib import Path

from graders.languages.java.jdk import Jdk
from graders.languages.java.runtime import Runtime
from graders.model.errors import GraderFault
from graders.model.text import Text

HERE = Path(__file__).parent
_SHAPING = ("install.py", "rewrite.py", "runtime.py")  # what else decides the folder's contents
UNWRITABLE = Text(
    "The Java host cannot be written to {folder}: {cause}.",
    "L'hôte Java ne peut pas être écrit dans {folder} : {cause}.",
)


def runtime_for(jdk: Jdk, fallback: Path) -> Runtime:
    """From the user's cache, where it is made on first use; or made in `fallback`, when there can be no cache."""
    from platformdirs import user_cache_path

    with suppress(OSError, RuntimeError):  # RuntimeError: the user has no home folder
        return _ready(Runtime(jdk, user_cache_path("console-graders").resolve() / f"java-{_key(jdk)}"), lasting=True)
    try:
        return _ready(Runtime(jdk, fallback), lasting=False)
    except OSError as error:
        raise GraderFault(UNWRITABLE.format(folder=fallback, cause=error.strerror)) from error


def _ready(runtime: Runtime, lasting: bool) -> Runtime:
    if not (runtime.index.exists() and runtime.jar.exists()):
        from filelock import FileLock

        from graders.languages.java.install import install

        # An archive records the jar's path, so the folder is filled in place and cannot be moved there when done.
        runtime.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(runtime.folder / "lock"):
            if not (runtime.index.exists() and runtime.jar.exists()):
                install(runtime, with_archives=lasting)
    return runtime


def _key(jdk: Jdk) -> str:
    key = hashlib.sha256(f"{jdk} {jdk.tool('javac').stat().st_mtime_ns}".encode())
    for path in sorted([*HERE.rglob("*.java"), *(HERE / name for name in _SHAPING)]):
        key.update(path.read_bytes())
    return f"{jdk.feature}-{key.hexdigest()[:16]}"
