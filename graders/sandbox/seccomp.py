"""Filters of system calls, for what neither namespaces nor Landlock close. A refused call is an ordinary error."""

import errno
import os
import struct
from collections.abc import Mapping, Sequence
from functools import cache

from graders.sandbox import kernel
from graders.sandbox.syscalls import MACHINES, NEWEST, NUMBERS

LOAD, AND, IF_EQUAL, IF_ABOVE, RETURN = 0x20, 0x54, 0x15, 0x25, 0x06
ALLOW, FAIL = 0x7FFF0000, 0x50000
NUMBER_AT, CONVENTION_AT, ARGUMENTS_AT = 0, 4, 16
MODE_FILTER = 2

NEW_NAMESPACES, CLONE_PARENT = 0x7E020000, 0x8000
SOCKET_TYPE, SOCK_STREAM = 0xF, 1
TIOCSTI, TIOCLINUX, FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR = 0x5412, 0x541C, 0x40086602, 0x401C5820
F_SETOWN, F_SETOWN_EX, FIOSETOWN, SIOCSPGRP = 8, 15, 0x8901, 0x8902

Rules = Mapping[str, bytes]  # for each call, the instructions that decide it


def _op(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value & 0xFFFFFFFF)


def _fail(error: int = errno.EPERM) -> bytes:
    return _op(RETURN, FAIL | error)


def _when(argument: int, values: Sequence[int], then: bytes, otherwise: bytes, mask: int = -1) -> bytes:
    """Only the low half of an argument is read, which is all that the kernel reads of these."""
    skip = len(otherwise) // 8
    tests = [_op(IF_EQUAL, value, len(values) - 1 - n + skip) for n, value in enumerate(values)]
    return b"".join([_op(LOAD, ARGUMENTS_AT + 8 * argument), _op(AND, mask), *tests, otherwise, then])


def _all(names: str, decision: bytes) -> Rules:
    return dict.fromkeys(names.split(), decision)


PASS, REFUSE, UNKNOWN = _op(RETURN, ALLOW), _fail(), _fail(errno.ENOSYS)
IGNORE = _fail(0)  # a success, with nothing done
REQUESTS = (TIOCSTI, TIOCLINUX, FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR)

# Every descendant stays in one process group, which one call can kill.
ONE_GROUP = _all("setsid setpgid", IGNORE)

CONFINED: Rules = {
    **ONE_GROUP,
    **_all("socket connect bind", _fail(errno.EACCES)),
    "socketpair": _when(1, [SOCK_STREAM], PASS, REFUSE, SOCKET_TYPE),  # a datagram socket can send to any address
    **_all("ptrace process_vm_readv process_vm_writev pidfd_getfd", REFUSE),
    **_all("unshare setns mount bpf perf_event_open userfaultfd keyctl add_key request_key syslog", REFUSE),
    "clone": _when(0, [0], PASS, REFUSE, NEW_NAMESPACES | CLONE_PARENT),
    # A filter cannot see into these, and libraries do without them on a kernel that has none.
    **_all("clone3 openat2 io_uring_setup", UNKNOWN),
    # Memory and disk that no limit would count, some of which would outlive the program.
    **_all("memfd_create memfd_secret mq_open mq_unlink", UNKNOWN),
    **_all("shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl", UNKNOWN),
    "fallocate": _fail(errno.EOPNOTSUPP),
    "ioctl": _when(1, REQUESTS, REFUSE, PASS),
}

# What namespaces give and Landlock does not: others' files and processes cannot be changed.
WITHOUT_NAMESPACES: Rules = {
    # A filter cannot see the path, and to refuse these would fail a plain copy within the scratch folder.
    **_all("chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat utimensat", IGNORE),
    **_all("setxattr lsetxattr fsetxattr setxattrat file_setattr", REFUSE),
    **_all("removexattr lremovexattr fremovexattr removexattrat", REFUSE),
    **_all("prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr", _when(0, [0], PASS, REFUSE)),
    # The first argument says "a process" and the second "this one".
    "setpriority": _when(0, [0], _when(1, [0], PASS, REFUSE), REFUSE),
    "ioprio_set": REFUSE,
}

NO_TRUNCATION: Rules = {
    "truncate": REFUSE,
    "open": _when(1, [os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE], REFUSE, PASS, os.O_TRUNC | os.O_ACCMODE),
    "openat": _when(2, [os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE], REFUSE, PASS, os.O_TRUNC | os.O_ACCMODE),
}


def no_signals(leader: int) -> Rules:
    """A filter cannot tell whose a process is, so only the first process and its whole group can be signalled."""
    return {
        "kill": _when(0, [0, leader, -leader], PASS, REFUSE),
        **_all("tgkill rt_sigqueueinfo rt_tgsigqueueinfo", _when(0, [leader], PASS, REFUSE)),
        "tkill": REFUSE,
        "pidfd_send_signal": REFUSE,
        "fcntl": _when(1, [F_SETOWN, F_SETOWN_EX], REFUSE, PASS),
        "ioctl": _when(1, [*REQUESTS, FIOSETOWN, SIOCSPGRP], REFUSE, PASS),
    }


def assemble(rules: Rules, machine: str | None = None) -> bytes:
    column, convention = MACHINES[machine or os.uname().machine]
    program = [_op(LOAD, CONVENTION_AT), _op(IF_EQUAL, convention, 1), UNKNOWN]
    program += [_op(LOAD, NUMBER_AT), _op(IF_ABOVE, NEWEST, 0, 1), UNKNOWN]
    for name, decision in rules.items():
        if (number := NUMBERS[name][column]) is not None:
            program += [_op(IF_EQUAL, number, 0, len(decision) // 8), decision]
    return b"".join([*program, PASS])


def install(program: bytes) -> None:
    kernel.forbid_new_privileges()
    kernel.call(
        "prctl", kernel.PR_SET_SECCOMP, MODE_FILTER, struct.pack("HP", len(program) // 8, kernel.address(program))
    )


@cache
def available() -> bool:
    """A kernel with filters complains of a missing program's address, and one without them of the mode."""
    if os.uname().machine not in MACHINES or struct.calcsize("P") != 8:
        return False
    try:
        kernel.call("prctl", kernel.PR_SET_SECCOMP, MODE_FILTER, None)
    except OSError as error:
        return error.errno == errno.EFAULT
    return False
