"""The grader as it would stand on Windows. Only its own imports are changed, since libraries have their own ways."""

import subprocess
import sys

import pytest

WITHOUT_POSIX = """
import builtins, ctypes, importlib, os, pkgutil, sys, types
from unittest.mock import Mock

MODULES = "fcntl termios pty tty resource pwd grp pexpect".split()
NAMES = {
    "os": '''fork forkpty openpty killpg setsid setpgid getsid getpgid getuid geteuid uname pipe2 ttyname chown wait4
        waitid pidfd_open sched_getaffinity WNOHANG O_NOFOLLOW O_DIRECTORY O_NONBLOCK O_CLOEXEC O_PATH O_ACCMODE''',
    "select": "poll epoll select",
    "signal": "SIGHUP SIGKILL SIGALRM SIGCHLD SIGPIPE SIGXFSZ SIGXCPU pthread_sigmask pthread_kill setitimer alarm",
}
real_import = builtins.__import__

class Lacking(types.ModuleType):
    def __getattr__(self, name):
        if name in NAMES.get(self.__name__, "").split():
            raise AttributeError(name)
        return "win32" if (self.__name__, name) == ("sys", "platform") else getattr(sys.modules[self.__name__], name)

def importing(name, scope=None, *rest, **more):
    if (scope or {}).get("__name__", "").startswith("graders"):
        if name in MODULES:
            raise ModuleNotFoundError(name)
        if name in (*NAMES, "sys"):
            real_import(name)
            return Lacking(name)
    return real_import(name, scope, *rest, **more)

builtins.__import__ = importing
ctypes.WinDLL = lambda name: Mock(CreateJobObjectW=Mock(return_value=0), OpenProcess=Mock(return_value=0))
os.stat_result.st_reparse_tag = 0
import graders.cli
for command in pkgutil.iter_modules(graders.cli.__path__):
    importlib.import_module(f"graders.cli.{command.name}")
graders.cli.main()
"""
JAVA = """class Sums { public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    System.out.println(in.next().equals("add") ? in.nextInt() + in.nextInt() : in.nextInt() * in.nextInt());
} }"""


@pytest.mark.parametrize("file", ["sums.py", "Sums.java"])
def test_every_command_imports_and_a_program_is_checked(course, grade, file):
    folder = course.submit("al", JAVA if file.endswith(".java") else course.right, file)
    command = [sys.executable, "-c", WITHOUT_POSIX, "check", "sums", folder, "--pipes", "--json"]
    env = grade.environment(GRADE_DEBUG="1")
    done = subprocess.run(command, cwd=course.path, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert '"sandbox": "none"' in done.stdout
