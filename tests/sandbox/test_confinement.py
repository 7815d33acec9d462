import json
import os
import select
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from sandbox_support import CONFINING, KINDS, PATIENCE, observe, sandbox, started

import graders
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.sandbox import landlock, python_runtime, run_folder

ATTEMPTS = """
import ctypes, fcntl, json, resource, socket, subprocess
def call(*arguments):
    libc = ctypes.CDLL(None, use_errno=True)
    if getattr(libc, arguments[0])(*arguments[1:]) < 0:
        raise OSError(ctypes.get_errno(), "")
worked = []
for attempt in %r:
    try:
        exec(attempt)
        worked.append(attempt)
    except OSError:
        pass
print(json.dumps(worked))
"""


def that_work(attempts, kind, run=observe, **options):
    seen = run(kind, ATTEMPTS % (attempts,), **options)
    assert seen["code"] == 0, seen["output"]
    return json.loads(seen["output"])


def file_attempts(private, given):
    changes = ["open({!r}, 'a')", "os.truncate({!r}, 0)", "os.open({!r}, os.O_TRUNC)"]
    changes += ["os.setxattr({!r}, 'user.a', b'')"]
    changes += ["os.link({!r}, 'link')", "os.rename({!r}, 'mine')", "os.unlink({!r})"]
    return [
        f"open({str(private)!r})",
        f"os.listdir({str(private.parent / 'graders')!r})",
        f"open({str(private.with_name('new'))!r}, 'w')",
        f"os.symlink({str(private)!r}, 'way'); open('way')",
        *(change.format(str(path)) for path in (private, given) for change in changes),
    ]


@pytest.mark.parametrize("kind", CONFINING)
def test_files_outside_cannot_be_read_or_changed(kind, user):
    private, given = user.write("marks.csv", "private"), user.write("given.txt", "given")
    allowed = [f"assert open({str(given)!r}).read() == 'given'"]
    assert that_work(allowed + file_attempts(private, given), kind, user.observe, reads=[str(given)]) == allowed
    assert (private.read_text(), given.read_text()) == ("private", "given")


@pytest.mark.parametrize("kind", CONFINING)
def test_the_mode_owner_and_dates_of_files_outside_stay_as_they_are(kind, user):
    files = user.write("marks.csv", "private"), user.write("given.txt", "given")
    changes = ["os.chmod({!r}, 0o700)", "os.utime({!r}, (1, 1))", "os.chown({!r}, os.getuid(), -1)"]
    changes += ["os.fchmod(os.open({!r}, os.O_RDONLY), 0o700)"]
    before = [(status.st_mode, status.st_mtime_ns, status.st_ctime_ns) for status in map(os.stat, files)]
    attempts = [change.format(str(file)) for file in files for change in changes]
    that_work(attempts, kind, user.observe, reads=[str(files[1])])
    assert [(status.st_mode, status.st_mtime_ns, status.st_ctime_ns) for status in map(os.stat, files)] == before


@pytest.mark.parametrize("kind", CONFINING)
def test_a_program_can_copy_and_touch_its_own_files(kind):
    attempts = ["os.mkdir('d'); open('d/a', 'w').close()", "os.utime('d/a')", "os.chmod('d/a', 0o600)"]
    attempts += [
        f"import shutil; shutil.{how}" for how in ("copy('d/a', 'b')", "copy2('b', 'c')", "copytree('d', 'e')")
    ]
    assert that_work(attempts, kind) == attempts


@pytest.mark.parametrize("kind", CONFINING)
def test_what_ordinary_programs_do_works(kind, user):
    attempts = [
        "os.makedirs('a/b'); open('a/b/c', 'w').write('x'); os.rename('a/b/c', 'd'); open('d', 'w'); os.unlink('d')",
        "import tempfile; tempfile.TemporaryFile().write(b'x')",
        "import pathlib; pathlib.Path('~/saved').expanduser().touch()",
        "assert subprocess.run('clear', shell=True, capture_output=True, check=True).stdout",
        "assert subprocess.check_output('echo é | wc -m', shell=True).strip() == b'2'",
        "child = subprocess.Popen(['sleep', '60'], start_new_session=True)",
        "open('/dev/null', 'w').write('x'); open('/dev/urandom', 'rb').read(1)",
        "import threading; thread = threading.Thread(); thread.start(); thread.join()",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import decimal, hashlib, zlib",
    ]
    assert that_work(attempts, kind, user.observe) == attempts


@pytest.mark.parametrize("kind", KINDS)
def test_only_an_unconfined_program_reaches_a_listener(kind, user):
    name = f"\0console-graders-test-{os.getpid()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as abstract,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as named,
    ):
        path = user.home / f"{kind}.socket"
        udp.bind(("127.0.0.1", 0))
        abstract.bind(name)
        abstract.listen()
        named.bind(str(path))
        path.chmod(0o666)
        attempts = [
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({name!r})",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {str(path)!r})",
        ]
        assert that_work(attempts, kind, user.observe) == (attempts if kind == "none" else [])
        assert len(select.select([tcp, udp, abstract, named], [], [], 0)[0]) == (4 if kind == "none" else 0)


@pytest.fixture
def bystander(user):
    owner = user.home.stat().st_uid
    with subprocess.Popen(["sleep", "600"], user=owner) as process:
        yield process
        process.kill()


def process_attempts(pid):
    return [
        f"os.kill({pid}, 0)",
        f"open('/proc/{pid}/environ').read()",
        f"resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))",
        f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
        f"os.sched_setaffinity({pid}, os.sched_getaffinity(0))",
        f"call('ptrace', 0x4206, {pid}, 0, 0)",
    ]


@pytest.mark.parametrize("kind", CONFINING)
def test_other_processes_and_privileges_are_out_of_reach(kind, user, bystander):
    attempts = [
        *process_attempts(bystander.pid),
        "call('syscall', 425, 1, ctypes.create_string_buffer(120))",  # io_uring_setup
        "call('unshare', 0x10000000)",
        "os.chroot('.')",
        "os.memfd_create('hoard')",
        "os.setuid(1)",
    ]
    assert that_work(attempts, kind, user.observe) == []


@pytest.mark.parametrize("version", [1, 5])
def test_seccomp_closes_what_an_old_landlock_leaves_open(version, monkeypatch, tmp_path):
    version = min(version, landlock.abi())
    monkeypatch.setattr(landlock, "abi", lambda: version)
    private, given = tmp_path / "marks.csv", tmp_path / "given.txt"
    private.write_text("private")
    given.write_text("given")
    allowed = ["os.kill(os.getpid(), 0)", "open('mine', 'w').write('x'); open('mine', 'w')"]
    attempts = [
        *file_attempts(private, given),
        "os.kill(os.getppid(), 0)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, os.getppid())",
    ]
    assert that_work(allowed + attempts, "landlock", reads=[given]) == allowed
    assert given.read_text() == "given"


@pytest.mark.parametrize("kind", KINDS)
def test_the_environment_is_short_and_fixed(kind, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "made-up")
    seen = observe(kind, "print(*sorted(set(os.environ) - {'PWD'}), os.environ['HOME'] == os.getcwd())")
    assert seen["output"] == "HOME LANG PATH TERM TMPDIR TZ USER True\n"


@pytest.mark.parametrize("kind", CONFINING)
def test_installed_packages_and_the_grader_stay_hidden_inside_what_is_read(kind, tmp_path):
    names = ["lib/python3.12/os.py", "lib/python3.12/site-packages/answer.py", "course/answer.py", "key.txt"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
    attempts = [f"open({str(path)!r})" for path in (*(tmp_path / name for name in names), graders.__file__)]
    above = Path(graders.__file__).resolve().parents[2]
    reads = [tmp_path, *([above] if above != Path("/") else [])]
    assert that_work(attempts, kind, reads=reads, hide=[tmp_path / "course", tmp_path / "key.txt"]) == attempts[:1]


@pytest.mark.parametrize("kind", CONFINING)
def test_a_path_is_readable_through_its_links(kind, tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "real/file").write_text("x")
    (tmp_path / "first").symlink_to("real/../second")
    (tmp_path / "second").symlink_to(tmp_path / "real")
    attempts = [f"open({str(tmp_path / 'first/file')!r})"]
    assert that_work(attempts, kind, reads=[tmp_path / "first", tmp_path / "missing"]) == attempts


@pytest.mark.parametrize("kind", CONFINING)
def test_only_named_packages_and_their_requirements_can_be_imported(kind):
    seen = observe(kind, "import jinja2, markupsafe, yaml\nprint('ok')\nimport pexpect", packages=["jinja2", "yaml"])
    assert seen["output"].startswith("ok\n")
    assert "pexpect" in seen["output"].splitlines()[-1]
    assert seen["code"] == 1


def test_a_missing_package_is_our_fault():
    with pytest.raises(GraderFault, match="needs the Python package no-such-thing"):
        python_runtime(("no-such-thing",))


@pytest.mark.parametrize("kind", KINDS)
def test_the_terminal_is_the_controlling_one(kind):
    ours, theirs = os.openpty()
    code = "tty = open('/dev/tty'); sys.exit(int(tty.readline()) + open('/dev/stdout', 'w').isatty())"
    with started(kind, code, stdin=theirs, stdout=theirs, terminal=theirs) as program:
        os.write(ours, b"6\n")
        assert program.wait(PATIENCE) == 7
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("kind", CONFINING)
def test_a_program_cannot_type_on_its_terminal(kind):
    ours, theirs = os.openpty()
    attempt = "import termios; fcntl.ioctl(open('/dev/tty'), termios.TIOCSTI, b'x')"
    assert that_work([attempt], kind, terminal=theirs) == []
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("kind", KINDS)
def test_only_the_descriptors_given_are_open(kind):
    reading, writing = os.pipe()
    os.set_inheritable(reading, True)
    code = (
        f"os.write({writing}, b'x')\nfor n in range(3, 200):\n    try: os.fstat(n); print(n)\n    except OSError: pass"
    )
    assert observe(kind, code, pass_fds=[writing])["output"] == f"{writing}\n"
    assert os.read(reading, 1) == b"x"
    os.close(reading)
    os.close(writing)


@pytest.mark.parametrize("kind", KINDS)
def test_a_compiler_may_be_given_another_folder_to_write_to(kind, tmp_path):
    observe(kind, f"open({str(tmp_path / 'built')!r}, 'w').write('x')", writes=[tmp_path])
    assert (tmp_path / "built").read_text() == "x"


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
@pytest.mark.parametrize("kind", CONFINING)
def test_what_a_confined_compiler_built_can_be_run(kind):
    with run_folder() as folder:
        (folder / "a.c").write_text("int main(void) { return 7; }")
        for command, code in ((["gcc", "a.c"], 0), ([folder / "a.out"], 7)):
            with sandbox(kind).start(command, scratch=folder, limits=Limits(), reads=[Path("/usr/include")]) as program:
                assert program.wait(PATIENCE) == code


@pytest.mark.parametrize("user", ["root"], indirect=True)
def test_root_under_bubblewrap_gets_its_devices_read_only(user):
    assert user.observe("bubblewrap", "print(os.statvfs('/dev/null').f_flag & os.ST_RDONLY)")["output"] == "1\n"


def test_importing_needs_nothing_of_linux_and_no_psutil():
    code = "import sys, graders.sandbox; print(*{'ctypes', 'psutil', 'resource', 'termios'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == []
