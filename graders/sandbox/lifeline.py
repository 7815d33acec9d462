"""Kills a program when the grader dies with no chance to clean up."""

import os
import struct
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack

# The pipe ends when the grader does, however it does. A signal on the parent's death would reach one process only.
WATCH = 'read group && { read end; kill -s KILL -- "-$group"; }'


def watch(stack: ExitStack) -> Callable[[int], object]:
    """Start a watcher that lasts as long as the stack. Call what is returned with the id of the group's leader."""
    watcher = stack.enter_context(
        subprocess.Popen(
            ["/bin/sh", "-c", WATCH],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            env={},
            start_new_session=True,
        )
    )
    stack.callback(watcher.kill)
    assert watcher.stdin
    pipe = watcher.stdin.fileno()
    return lambda leader: os.write(pipe, b"%d\n" % leader)


if sys.platform == "win32":
    EXTENDED_LIMITS, KILL_ON_CLOSE, SET_QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

    def put_in_job(pid: int, stack: ExitStack) -> None:
        """Windows kills a job's processes when its last handle closes. If it refuses, psutil still finds them."""
        import ctypes

        system = ctypes.WinDLL("kernel32")
        system.CreateJobObjectW.restype = system.OpenProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
        stack.callback(system.CloseHandle, job)
        limits = struct.pack("qqINNINII6Q4N", 0, 0, KILL_ON_CLOSE, *[0] * 16)
        system.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        process = ctypes.c_void_p(system.OpenProcess(SET_QUOTA_AND_TERMINATE, False, pid))
        system.AssignProcessToJobObject(job, process)
        system.CloseHandle(process)
