"""Runs small programs in a sandbox. As a script it does so for another user, so it needs only the standard library."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import graders
from graders.model.limits import Limits
from graders.sandbox import POLL_SECONDS, choose, python_runtime, refill, run_folder

NOBODY = 65534
PATIENCE = 60
CONFINING = ["bubblewrap", "landlock"]
KINDS = [*CONFINING, "none"]


def sandbox(kind):
    if kind == "bubblewrap" and not shutil.which("bwrap"):
        import pytest

        pytest.skip("bwrap is not installed")
    return choose(kind)


@contextmanager
def started(kind, code, *, reads=(), packages=(), limits=None, hide=(), **options):
    """A Python program, with pipes unless told otherwise."""
    python = python_runtime(tuple(packages))
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        run_folder() as scratch,
        replace(sandbox(kind), hide=tuple(hide)).start(
            [python.executable, "-S", "-B", "-u", "-c", "import os, sys, time\n" + code],
            scratch=scratch,
            limits=Limits(**(limits or {})),
            reads=[*python.reads, *map(Path, reads)],
            env={"PYTHONPATH": os.pathsep.join(map(str, python.import_paths))} if packages else {},
            **(streams | options),
        ) as program,
    ):
        yield program


def observe(kind, code, **options):
    """Run a program until it ends or passes a limit, then wipe its folder."""
    with started(kind, code, **options) as program:
        eventually(lambda: program.wait(POLL_SECONDS) is not None or program.exceeded())
        seen = {"limit": program.exceeded(), "code": program.poll()}
        program.kill()
        refill(program.scratch, {})
        return seen | {"output": program.process.stdout.read().decode(), "left": len(list(program.scratch.iterdir()))}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except OSError:
        return False


class User:
    """Root or an ordinary user, with a folder of their own."""

    def __init__(self, home, other):
        self.home, self._other = home, other

    def write(self, name, text):
        path = self.home / name
        path.write_text(text)
        if self._other:
            os.chown(path, NOBODY, NOBODY)
        return path

    def observe(self, kind, code, **options):
        sandbox(kind)
        if not self._other:
            return observe(kind, code, **options)
        done = subprocess.run(
            ["/usr/bin/python3", "-S", self.home / "sandbox_support.py", json.dumps([kind, code, options])],
            user=NOBODY,
            group=NOBODY,
            extra_groups=[],
            cwd=self.home,
            env={"PATH": os.environ["PATH"], "TMPDIR": str(self.home)},
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)


@contextmanager
def account(name):
    """Root's interpreter and checkout may be closed to others, so they get the system's, and a copy of the package."""
    import pytest

    if name == "root" and os.geteuid():
        pytest.skip("not root")
    other = name != "root" and not os.geteuid()
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        home, package = Path(folder), Path(graders.__file__).parent
        if other:
            for part in ("locale", "model", "sandbox"):
                shutil.copytree(package / part, home / "graders" / part, ignore=shutil.ignore_patterns("__pycache__"))
            shutil.copy(package / "__init__.py", home / "graders")
            shutil.copy(__file__, home)
            for path in (home, *home.rglob("*")):
                os.chown(path, NOBODY, NOBODY)
        yield User(home, other)


if __name__ == "__main__":
    kind, code, options = json.loads(sys.argv[1])
    print(json.dumps(observe(kind, code, **options)))
