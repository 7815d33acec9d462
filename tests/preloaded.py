"""The `grade` command in a new process that has the package imported already: that is most of a short run."""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
import types
from pathlib import Path

_COMMANDS = ("check", "export", "new", "override", "pack", "replay", "review", "run", "show", "verify")
_PARTS = ("authoring.draft", "languages.python", "reports.table", "reports.terminal", "reports.writing")
_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(
    ["pytest", *(f"graders.cli.{name}" for name in _COMMANDS), *(f"graders.{name}" for name in _PARTS)]
)


def run(words, cwd, env, typed, seconds) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        stdin, *outputs = streams = [Path(folder, name) for name in ("in", "out", "err")]
        stdin.write_text(typed, "utf-8")
        process = _SERVER.Process(target=_become_grade, args=(words, cwd, env, streams))
        process.start()
        try:
            process.join(seconds)
            assert process.exitcode is not None, f"grade {words} took over {seconds} s"
        finally:
            process.kill()
        out, err = (file.read_text("utf-8", "replace") for file in outputs)
        return subprocess.CompletedProcess(words, process.exitcode, out, err)


def _become_grade(words, cwd, env, streams):
    from graders.cli import main

    gc.freeze()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    for number, (name, file) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        with file.open("wb" if number else "rb") as opened:
            os.dup2(opened.fileno(), number)
        setattr(sys, name, os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False))
    sys.argv = ["grade", *words]
    sys.modules["__main__"] = types.ModuleType("__main__")  # or the command's own workers would import pytest
    main()
