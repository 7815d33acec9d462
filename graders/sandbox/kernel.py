"""The calls of Linux that Python's library lacks."""

import ctypes
import os

PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 22, 36, 38
CAPABILITY_VERSION = 0x20080522
CLONE_NEWNS = 0x20000
MS_RDONLY, MS_REMOUNT, MS_BIND, MS_REC, MS_PRIVATE = 1, 32, 1 << 12, 1 << 14, 1 << 18

# Looked up now, because a forked child must not need the loader's lock.
_libc = ctypes.CDLL(None, use_errno=True)
_functions = {name: getattr(_libc, name) for name in ("syscall", "prctl", "capset", "unshare", "mount")}


def call(function: str, *arguments: int | bytes | None) -> int:
    """Bytes stand for a pointer to them. Raises OSError."""
    result: int = _functions[function](*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def address(data: bytes) -> int:
    return ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value or 0


def adopt_orphans() -> None:
    """Descendants that lose their parent become ours to reap, where a container may have no init to do it."""
    call("prctl", PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def forbid_new_privileges() -> None:
    call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


def drop_capabilities() -> None:
    """With new privileges forbidden, not even root's next exec brings them back."""
    call("capset", CAPABILITY_VERSION.to_bytes(8, "little"), bytes(24))


def protect_devices() -> None:
    """Make /dev read-only for this thread and what it starts. Root needs no capability to chmod its /dev/null."""
    call("unshare", CLONE_NEWNS)
    call("mount", None, b"/", None, MS_REC | MS_PRIVATE, None)
    call("mount", None, b"/dev", None, MS_REMOUNT | MS_BIND | MS_RDONLY, None)
