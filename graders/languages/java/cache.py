"""Where our compiled Java is kept: one folder for each JDK and each edition of our sources."""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from graders.languages.java.jdk import Jdk
from graders.languages.java.runtime import Runtime
from graders.model.errors import GraderFault
from graders.model.text import Text, tr

HERE = Path(__file__).parent
_SHAPING = ("install.py", "rewrite.py", "runtime.py")  # what else decides the folder's contents
UNUSED_DAYS = 14
PREPARING = tr("Preparing Java {version} for its first use. This takes a few seconds, once.")
UNWRITABLE = tr("The Java host cannot be written to {folder}: {cause}.")


def runtime_for(jdk: Jdk, fallback: Path, tell: Callable[[Text], object] = lambda _: None) -> Runtime:
    """From the user's cache, where it is made on first use; or made in `fallback`, when there can be no cache."""
    from platformdirs import user_cache_path

    with suppress(OSError, RuntimeError):  # RuntimeError: the user has no home folder
        runtime = Runtime(jdk, user_cache_path("console-graders").resolve() / f"java-{_key(jdk)}")
        _make_ready(runtime, lambda: tell(PREPARING.format(version=jdk.feature)), lasting=True)
        _prune(runtime.folder)
        return runtime
    try:
        runtime = Runtime(jdk, fallback)
        _make_ready(runtime, lambda: None, lasting=False)
        return runtime
    except OSError as error:
        raise GraderFault(UNWRITABLE.format(folder=fallback, cause=error.strerror)) from error


def _make_ready(runtime: Runtime, on_wait: Callable[[], object], lasting: bool) -> None:
    if not (runtime.index.exists() and runtime.jar.exists()):
        from filelock import FileLock

        from graders.languages.java.install import install

        # An archive records the jar's path, so the folder is filled in place and cannot be moved there when done.
        runtime.folder.mkdir(parents=True, exist_ok=True)
        on_wait()
        with FileLock(runtime.folder / "lock"):
            if not (runtime.index.exists() and runtime.jar.exists()):
                install(runtime, with_archives=lasting)


def _prune(used: Path) -> None:
    """A folder's date is that of its last use. Age decides, since several JDKs and graders may share the cache."""
    with suppress(OSError):
        os.utime(used)
        for folder in used.parent.iterdir():
            ours = re.fullmatch(r"java-\d+-[0-9a-f]{16}", folder.name)
            if ours and time.time() - folder.stat().st_mtime > UNUSED_DAYS * 86_400:
                shutil.rmtree(folder, ignore_errors=True)


def _key(jdk: Jdk) -> str:
    key = hashlib.sha256(f"{jdk} {jdk.tool('javac').stat().st_mtime_ns}".encode())
    for path in sorted([*HERE.rglob("*.java"), *(HERE / name for name in _SHAPING)]):
        key.update(path.read_bytes())
    return f"{jdk.feature}-{key.hexdigest()[:16]}"
