import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from sandbox_support import KINDS, PATIENCE, eventually, observe, running, sandbox, started

from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.sandbox import run_folder, seccomp

# One child leaves the session, and another loses its parent too.
DETACHES = """
import subprocess
subprocess.Popen(['sleep', '100'], start_new_session=True)
subprocess.run('setsid sleep 100 &', shell=True)
for line in sys.stdin: print(line, end='')
time.sleep(100)
"""


def echo(program):
    program.process.stdin.write(b"hello\n")
    assert program.process.stdout.readline() == b"hello\n"


@pytest.mark.parametrize("kind", KINDS)
def test_leaving_by_an_exception_kills_and_reaps_everything(kind):
    sandbox(kind)
    descriptors = len(list(Path("/proc/self/fd").iterdir()))
    with pytest.raises(KeyboardInterrupt), started(kind, DETACHES) as program:
        echo(program)
        pids = program.pids()
        raise KeyboardInterrupt
    assert len(pids) == 3
    assert not any(Path(f"/proc/{pid}").exists() for pid in pids)
    assert not program.scratch.exists()
    assert len(list(Path("/proc/self/fd").iterdir())) <= descriptors


@pytest.mark.parametrize("kind", KINDS)
def test_strays_are_killed_and_the_host_stays(kind):
    with started(kind, DETACHES) as host:
        echo(host)
        first, *others = host.pids()
        assert host.strays() == others
        assert host.kill_strays(keep=others[:1]) == 1
        assert host.kill_strays() == 1
        assert host.pids() == [first]
        echo(host)


def test_psutil_finds_a_detached_child_and_an_orphan(monkeypatch):
    monkeypatch.setattr(seccomp, "available", lambda: False)
    with started("none", DETACHES.replace("setsid ", "")) as host:
        echo(host)
        pids = host.pids()
        assert len(pids) == 3
        assert host.kill_strays(keep=pids[2:]) == 1
    assert not any(map(running, pids))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_outlives_a_killed_grader_and_the_next_run_sweeps_its_folder(kind, tmp_path, monkeypatch):
    sandbox(kind)
    grader = f"""
import sys
from sandbox_support import started
with started({kind!r}, {DETACHES!r}) as program:
    program.process.stdin.write(b"hello\\n")
    program.process.stdout.readline()
    print(program.process.pid, *program.pids(), flush=True)
    input()
"""
    env = os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-c", grader], env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        pids = [int(word) for word in run.stdout.readline().split()]
        run.kill()
    assert len(pids) == 4
    eventually(lambda: not any(map(running, pids)))
    assert any(tmp_path.iterdir())
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with run_folder() as folder:
        assert list(tmp_path.iterdir()) == [folder]


@pytest.mark.parametrize("kind", KINDS)
def test_a_program_outlives_the_thread_that_started_it(kind):
    programs = []
    sandbox(kind)
    with ExitStack() as stack:
        thread = threading.Thread(target=lambda: programs.append(stack.enter_context(started(kind, DETACHES))))
        thread.start()
        thread.join(PATIENCE)
        echo(programs[0])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("code", "expected"), [("sys.exit(1)", 1), ("os.abort()", -signal.SIGABRT)])
def test_exit_codes_read_the_same_under_each_kind(kind, code, expected):
    assert observe(kind, code)["code"] == expected


@pytest.mark.parametrize("kind", KINDS)
def test_a_program_that_cannot_start_is_our_fault(kind, tmp_path):
    broken = tmp_path / "broken"
    broken.write_text("#!/no/such/interpreter\n")
    broken.chmod(0o755)
    for command in ("no-such-program", broken):
        with (
            pytest.raises(GraderFault, match="could not be started"),
            sandbox(kind).start([command], scratch=tmp_path, limits=Limits()) as program,
        ):
            program.wait(PATIENCE)


@pytest.mark.parametrize("kind", KINDS)
def test_the_exit_code_can_be_read_after_closing(kind):
    with started(kind, "sys.exit(1)") as program:
        program.process.wait(PATIENCE)
    assert program.poll() == 1
