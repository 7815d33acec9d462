import pytest
from sandbox_support import CONFINING, KINDS, eventually, observe, started

from graders.model.session import Ending
from graders.sandbox import seccomp

SMALL = {"cpu_seconds": 5, "memory_mib": 64, "files_mib": 1, "processes": 4}
REST = "\ntime.sleep(100)"
SPIN = "while time.process_time() < {}: pass\n"
ACCIDENTS = {
    "hoards in several processes": ("os.fork(); kept = b'x' * (40 << 20)" + REST, Ending.MEMORY),
    "catches a failed write": ("try: open('log', 'wb').write(bytes(4 << 20))\nexcept OSError: pass", Ending.FILES),
    "writes many files": ("for n in range(3): open(f'log{n}', 'wb').write(bytes(400_000))", Ending.FILES),
    "makes empty files": ("for n in range(300): open(f'log{n}', 'w')", Ending.FILES),
    "starts many children": ("os.system('for n in 1 2 3 4 5; do setsid sleep 100 & done')" + REST, Ending.PROCESSES),
}


@pytest.fixture(params=[*KINDS, "portable"])
def kind(request, monkeypatch):
    """The last is `none` as it runs away from Linux."""
    if request.param != "portable":
        return request.param
    monkeypatch.setattr(seccomp, "available", lambda: False)
    return "none"


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_the_limit_that_fired_is_named(kind, accident):
    code, limit = ACCIDENTS[accident]
    if not seccomp.available():
        code = code.replace("setsid ", "")
    assert observe(kind, code, limits=SMALL)["limit"] == limit


def test_cpu_time_of_children_counts(kind):
    code = f"if not os.fork():\n    {SPIN.format(5)}" + REST
    assert observe(kind, code, limits={"cpu_seconds": 0.15})["limit"] == Ending.COMPUTING


def test_memory_shared_by_forks_counts_once(kind):
    with started(kind, "kept = b'x' * (36 << 20)\nif os.fork(): print()" + REST, limits=SMALL) as program:
        program.process.stdout.readline()
        assert program.exceeded() is None


@pytest.mark.parametrize("kind", KINDS)
def test_one_huge_allocation_fails_inside_the_program_unless_the_runtime_has_room(kind):
    code = "kept = bytes(100 << 20)"
    assert "MemoryError" in observe(kind, code, limits=SMALL)["output"]
    assert observe(kind, code, limits=SMALL, overhead_mib=64)["code"] == 0


@pytest.mark.parametrize("kind", KINDS)
def test_deleted_files_count_while_they_are_open(kind):
    code = "files = [open(n, 'wb', 0) for n in 'abc']\nfor f in files: os.unlink(f.name); f.write(bytes(400_000))"
    assert observe(kind, code + REST, limits=SMALL)["limit"] == Ending.FILES


@pytest.mark.parametrize("kind", CONFINING)
def test_a_bounded_fork_bomb_is_killed_whole(kind, user):
    script = "f() { [ $1 = 0 ] || { f $(($1-1)) & f $(($1-1)) & }; exec sleep 100; }; f 6"
    code = f"os.execv('/bin/sh', ['sh', '-c', {script!r}])"
    assert user.observe(kind, code, limits=SMALL)["limit"] == Ending.PROCESSES


@pytest.mark.parametrize("kind", KINDS)
def test_a_crowd_is_killed_as_soon_as_it_is_seen(kind):
    code = "os.system('for n in $(seq 80); do sleep 100 & done'); print()" + REST
    with started(kind, code, limits=SMALL) as program:
        program.process.stdout.readline()
        assert program.exceeded() == Ending.PROCESSES
        assert program.poll() == -9
        assert program.exceeded() == Ending.PROCESSES


@pytest.mark.parametrize("kind", KINDS)
def test_threads_are_not_processes(kind):
    code = "import threading\nfor _ in range(6): threading.Thread(target=time.sleep, args=[100]).start()\nprint()"
    with started(kind, code, limits={"processes": 1}) as program:
        program.process.stdout.readline()
        assert program.exceeded() is None


@pytest.mark.parametrize("kind", KINDS)
def test_each_session_of_a_host_is_counted_apart(kind):
    code = f"""
for line in sys.stdin:
    if not os.fork():
        {SPIN.format("float(line)")}
        print(*sorted(os.listdir()))
        open('saved', 'wb').write(bytes(600_000))
        os._exit(0)
    os.wait()
    print()
"""
    with started(kind, code, limits={"cpu_seconds": 0.2, "files_mib": 1}) as host:
        for seconds, limit in ((0.3, Ending.COMPUTING), (0, None)):
            host.begin_session({"given": bytes(600_000)})
            host.process.stdin.write(f"{seconds}\n".encode())
            assert [host.process.stdout.readline() for _ in range(2)] == [b"given\n", b"\n"]
            assert host.exceeded() == limit
            assert (host.cpu_seconds() > 0.2) == bool(limit)


@pytest.mark.parametrize("kind", KINDS)
def test_cpu_time_of_an_orphan_that_has_ended_counts(kind):
    code = (
        f"if not os.fork():\n    if not os.fork():\n        {SPIN.format(0.2)}        print()\n    os._exit(0)" + REST
    )
    with started(kind, code) as host:
        host.process.stdout.readline()
        eventually(lambda: not host.strays())
        assert host.cpu_seconds() > 0.15


@pytest.mark.parametrize("kind", KINDS)
def test_a_locked_folder_is_measured_and_wiped(kind, user):
    code = """
os.mkdir('inner')
for n in range(3): open(f'inner/log{n}', 'wb').write(bytes(400_000))
os.mkdir('closed', 0)
for path in ('inner', '.'): os.chmod(path, 0)
"""
    seen = user.observe(kind, code, limits=SMALL)
    assert (seen["limit"], seen["left"]) == (Ending.FILES, 0)
