"""Starting a program under one kind of confinement."""

import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from graders.model.errors import GraderFault
from graders.model.frozen import frozen
from graders.model.limits import Limits
from graders.sandbox import folders, lifeline
from graders.sandbox.confined import CANNOT_START, MIB, Confined, most_processes
from graders.sandbox.tree import PortableTree, Tree

PATH = "/usr/bin:/bin"
SPARE_TASKS = 2048  # the kernel's limit counts all the user's threads, so it is only a backstop against a fork bomb


@dataclass
class _Plan:
    words: list[str]
    descriptors: list[int]
    terminal: int | None
    preparations: list[Callable[[int], object]] = field(default_factory=list)
    """Each is given the new process's id before the program starts: by the child itself, unless there is a gate."""
    steps: list[Callable[[], object]] = field(default_factory=list)
    """What the child does before exec. The parent may have threads, so none may import, print or take a lock."""
    gate: Callable[[], None] | None = None  # lets a process go on that waits to be prepared from outside
    wrappers: int = 0
    exit_code: Callable[[int], int | None] = int

    def start(self, popen: Callable[..., "subprocess.Popen[Any]"]) -> "subprocess.Popen[bytes]":
        if self.gate:
            from graders.sandbox.bubblewrap import with_devices_protected

            return with_devices_protected(popen)
        if sys.platform == "win32":
            return popen()
        import fcntl
        import termios

        def before_exec() -> None:
            if self.terminal is not None:
                fcntl.ioctl(self.terminal, termios.TIOCSCTTY, 0)
            for prepare in self.preparations:
                prepare(os.getpid())
            for step in self.steps:
                step()

        return popen(preexec_fn=before_exec)

    def release(self, pid: int) -> None:
        if self.gate:
            for prepare in self.preparations:
                prepare(pid)
            self.gate()


@frozen
class Sandbox:
    name: str
    hide: tuple[Path, ...] = ()  # kept out of every program's reach, even inside its `reads` or the system's folders

    def start(
        self,
        command: Sequence[str | Path],
        *,
        scratch: Path,
        limits: Limits,
        reads: Sequence[Path] = (),
        writes: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
        stdin: int = subprocess.DEVNULL,
        stdout: int = subprocess.DEVNULL,
        stderr: int = subprocess.DEVNULL,
        pass_fds: Sequence[int] = (),
        terminal: int | None = None,
        drain: Callable[[], object] = lambda: None,
        overhead_mib: int = 0,
        reserve_mib: int = 0,
    ) -> Confined:
        """Start a program, or raise GraderFault.

        scratch: an existing folder: the working folder, HOME and TMPDIR. What it holds is kept and is not counted.
        reads: files and folders to read and run, besides the command itself, /usr/bin and the shared libraries. Missing
            ones are skipped. site-packages and the grader's own folder stay hidden inside them, unless named too.
        writes: more folders to write to, for a compiler. Only the size of each file is limited there.
        env: added to a short fixed environment.
        stdin, stdout, stderr: descriptors, or subprocess.PIPE, STDOUT or DEVNULL. The caller closes its own.
        pass_fds: more descriptors, which keep their numbers. POSIX only.
        terminal: the program's end of a pty, to become its controlling terminal. POSIX only.
        drain: reads and drops what has been written to that terminal, while the program is being killed.
        overhead_mib: memory for the runtime itself, on top of the limit. A JVM needs 256.
        reserve_mib: more that it may ask for. What it really uses is still held to the limit, by `exceeded`.
        """
        try:
            with ExitStack() as lasting, ExitStack() as passing:
                scratch = scratch.resolve(strict=True)
                given_bytes = sum(folders.sizes(scratch))
                plan = _Plan([_find(command[0]), *map(str, command[1:])], list(pass_fds), terminal)
                if sys.platform != "win32":
                    plan.preparations += [lifeline.watch(lasting), _limiting(limits, overhead_mib + reserve_mib)]
                if self.name != "none":
                    writable = [scratch, *(path.resolve() for path in writes)]
                    self._confine(plan, reads, writable, passing, lasting)
                make_tree = _tracking(plan, limits, drain, filtered=self.name != "none")
                process = plan.start(
                    partial(
                        subprocess.Popen,
                        plan.words,
                        bufsize=0,
                        cwd=scratch,
                        env={**_environment(scratch), **(env or {})},
                        stdin=stdin,
                        stdout=stdout,
                        stderr=stderr,
                        pass_fds=plan.descriptors,
                        start_new_session=True,
                    )
                )
                tree = make_tree(lasting.enter_context(process))
                lasting.callback(tree.kill_all)
                plan.release(process.pid)
                if sys.platform == "win32":
                    lifeline.put_in_job(process.pid, lasting)
                return Confined(
                    process,
                    tree,
                    lasting.pop_all(),
                    scratch=scratch,
                    given_bytes=given_bytes,
                    limits=limits,
                    overhead_mib=overhead_mib,
                    wrappers=plan.wrappers,
                    exit_code=plan.exit_code,
                )
        except (OSError, subprocess.SubprocessError) as error:
            raise GraderFault(CANNOT_START.format(cause=str(error))) from error

    def _confine(
        self,
        plan: _Plan,
        reads: Sequence[Path],
        writes: Sequence[Path],
        passing: ExitStack,
        lasting: ExitStack,
    ) -> None:
        from graders.sandbox import bubblewrap, landlock
        from graders.sandbox.view import view

        seen = view([Path(plan.words[0]), *reads, *writes], self.hide)
        if self.name == "landlock":
            plan.steps.append(landlock.prepare(seen, writes, plan.terminal, passing))
            return
        wrapper = bubblewrap.Wrapper(seen, writes, plan.terminal, passing, lasting)
        plan.words[:0] = wrapper.words
        plan.descriptors += wrapper.descriptors
        plan.gate, plan.wrappers, plan.exit_code = wrapper.release, bubblewrap.WRAPPERS, wrapper.exit_code


def _find(program: str | Path) -> str:
    path = Path(program).resolve()
    if any(part.startswith(folders.PREFIX) for part in path.parts) and path.is_file():
        path.chmod(0o755)  # built in a run folder, by a linker that cannot chmod under Landlock
    found = shutil.which(program, path=None if sys.platform == "win32" else PATH) or shutil.which(program)
    if found is None:
        raise FileNotFoundError(errno.ENOENT, "No such program", str(program))
    return str(Path(found).absolute())


def _environment(scratch: Path) -> dict[str, str]:
    fixed = {"TERM": "xterm", "TZ": "UTC", "USER": "student", "HOME": str(scratch), "TMPDIR": str(scratch)}
    if sys.platform == "win32":
        root = os.environ.get("SYSTEMROOT", r"C:\Windows")
        system = {"SYSTEMROOT": root, "PATH": rf"{root}\System32", "COMSPEC": rf"{root}\System32\cmd.exe"}
        return fixed | system | dict.fromkeys(("TEMP", "TMP", "USERPROFILE"), str(scratch))
    return fixed | {"PATH": PATH, "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}


def _tracking(
    plan: _Plan, limits: Limits, drain: Callable[[], object], filtered: bool
) -> Callable[["subprocess.Popen[bytes]"], Tree]:
    """Even unconfined programs are kept in one group where Linux can do it."""
    if sys.platform == "linux":
        from graders.sandbox import kernel, seccomp
        from graders.sandbox.group import GroupTree

        if seccomp.available():
            kernel.adopt_orphans()
            if not filtered:
                plan.steps.append(lambda: seccomp.install(seccomp.assemble(seccomp.ONE_GROUP)))
            return lambda process: GroupTree(process, most_processes(limits))
    return lambda process: PortableTree(process, drain)


def _limiting(limits: Limits, overhead_mib: int) -> Callable[[int], None]:
    """What gives a process the limits that the kernel keeps. Only Linux can do so for another process."""
    import resource

    # One byte over, so that a write which failed leaves a file that is past the limit.
    wanted = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: limits.files_mib * MIB + 1}
    if sys.platform == "linux":
        wanted[resource.RLIMIT_DATA] = (limits.memory_mib + overhead_mib) * MIB  # RLIMIT_AS would stop a JVM starting
        with suppress(OSError):
            tasks = int(Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2])
            wanted[resource.RLIMIT_NPROC] = tasks + limits.processes + SPARE_TASKS

    # Not even root raises a limit that the grader itself is held to.
    held_to = {kind: resource.getrlimit(kind)[1] for kind in wanted}
    wanted = {kind: min(value, held_to[kind]) if held_to[kind] >= 0 else value for kind, value in wanted.items()}

    def limit(pid: int) -> None:
        for kind, value in wanted.items():
            if sys.platform == "linux" and pid != os.getpid():
                resource.prlimit(pid, kind, (value, value))
            else:
                resource.setrlimit(kind, (value, value))
        with suppress(OSError):  # when the machine runs out of memory, the program goes before the grader
            score = os.open(f"/proc/{pid}/oom_score_adj", os.O_WRONLY)
            os.write(score, b"1000")
            os.close(score)

    return limit
