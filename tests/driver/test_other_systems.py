"""What macOS and Windows do otherwise, imitated on Linux."""

import errno
import os
import subprocess
from pathlib import Path

from runtime_support import opened

from graders.driver.plain import Hosting
from graders.driver.terminal import Terminal
from graders.model.session import Ending, Session
from graders.sandbox import wipe
from graders.sandbox.tree import PortableTree


def test_a_terminal_may_end_with_its_program(monkeypatch):
    started = Terminal.started

    def let_go(self):
        started(self)
        with Path(os.devnull).open("w") as nothing:
            os.dup2(nothing.fileno(), self.terminal)

    monkeypatch.setattr(Terminal, "started", let_go)
    with opened("print('bye'); exit(3)", hosting=Hosting.BARE) as program:
        transcript = program.play(Session())
    assert (transcript.turns, transcript.ending, transcript.exit_code) == (("bye\n",), Ending.EXITED, 3)


def test_a_killed_program_may_be_held_until_its_output_is_read(monkeypatch):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process:
        for owner, name in ((os, "killpg"), (PortableTree, "kill"), (process, "kill")):
            monkeypatch.setattr(owner, name, lambda *_: None)
        PortableTree(process, drain=process.stdin.close).kill_all()
        assert process.returncode == 0


def test_a_file_that_a_host_holds_open_may_be_undeletable(monkeypatch):
    refill = wipe.refill

    def as_windows(folder, files):
        for descriptor in (f"/proc/{pid}/fd/{n}" for pid in hosts for n in range(3, 30)):
            if os.path.realpath(descriptor) == str(folder / "held.txt"):
                raise PermissionError(errno.EACCES, "It is being used by another process")
        refill(folder, files)

    source = """class Main { public static void main(String[] args) throws Exception {
        System.out.print(new java.util.Scanner(new java.io.File("held.txt")).next()); } }"""
    with opened({"Main.java": source, "held.txt": "word"}, pipes=True) as program:
        first = program.play(Session())
        hosts = program._host.confined.pids()
        monkeypatch.setattr(wipe, "refill", as_windows)
        assert program.play(Session()).turns == first.turns == ("word",)
        assert program._host.confined.pids() != hosts
