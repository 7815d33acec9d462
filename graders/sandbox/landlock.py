"""Confinement by Landlock and seccomp, which need no install and no privilege."""

import os
import stat
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from graders.sandbox import kernel, seccomp
from graders.sandbox.view import PACKAGE_FOLDERS, View

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, MAKE_CHAR, MAKE_BLOCK = 1, 2, 4, 8, 1 << 6, 1 << 11
FIRST_RIGHTS, REFER, TRUNCATE = (1 << 13) - 1, 1 << 13, 1 << 14
REFER_ABI, TRUNCATE_ABI, SCOPE_ABI = 2, 3, 6
SCOPES = 3  # abstract sockets and signals

READ = EXECUTE | READ_FILE | READ_DIR
WRITE = ~(MAKE_CHAR | MAKE_BLOCK)
OF_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty")


@cache
def abi() -> int:
    """The version of Landlock, or 0 without it."""
    try:
        return kernel.call("syscall", CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def prepare(view: View, writes: Sequence[Path], terminal: int | None, stack: ExitStack) -> Callable[[], None]:
    """Build the rules here, and return the little that the child must do to come under them."""
    version = abi()
    handled = FIRST_RIGHTS | REFER * (version >= REFER_ABI) | TRUNCATE * (version >= TRUNCATE_ABI)
    attributes = struct.pack("QQQ", handled, 0, SCOPES * (version >= SCOPE_ABI))
    ruleset = kernel.call("syscall", CREATE_RULESET, attributes, len(attributes), 0)
    stack.callback(os.close, ruleset)
    devices = [*DEVICES, *([] if terminal is None else [os.ttyname(terminal)])]
    for path, rights in (*_readable(view), *((str(path), WRITE) for path in (*writes, *devices))):
        with suppress(FileNotFoundError, PermissionError):
            _allow(ruleset, path, rights & handled)

    rules = {
        **seccomp.CONFINED,
        **seccomp.WITHOUT_NAMESPACES,
        **(seccomp.NO_TRUNCATION if version < TRUNCATE_ABI else {}),
    }
    program = seccomp.assemble(rules)

    def enter() -> None:
        kernel.forbid_new_privileges()
        kernel.drop_capabilities()
        kernel.call("syscall", RESTRICT_SELF, ruleset, 0)
        seccomp.install(
            program if version >= SCOPE_ABI else seccomp.assemble({**rules, **seccomp.no_signals(os.getpid())})
        )

    return enter


def _allow(ruleset: int, path: str, rights: int) -> None:
    descriptor = os.open(path, os.O_PATH | os.O_NOFOLLOW)
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= OF_FILES
        kernel.call("syscall", ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, descriptor), 0)
    finally:
        os.close(descriptor)


def _readable(view: View) -> Iterator[tuple[str, int]]:
    hidden = [str(path) for path in view.hidden]
    for path in view.reads:
        yield from _around(str(path), [inner for inner in hidden if inner.startswith(f"{path}/")])
        if path.parent.name in PACKAGE_FOLDERS:  # Python lists a folder to import from it
            yield str(path.parent), READ_DIR


def _around(path: str, hidden: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Rules only allow, so a folder with something hidden inside is allowed entry by entry. Names stay visible."""
    if path in hidden:
        return
    if not any(inner.startswith(f"{path}/") for inner in hidden):
        yield path, READ
        return
    yield path, READ_DIR
    with os.scandir(path) as entries:
        for entry in entries:
            if not entry.is_symlink():
                yield from _around(entry.path, hidden)
