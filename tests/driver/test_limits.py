import pytest
from runtime_support import both_hostings, both_wires, call, opened, play

from graders.model.limits import Limits
from graders.model.session import Ending, Session

SMALL = Limits(cpu_seconds=0.3, memory_mib=64, output_kib=16, files_mib=1, processes=4)
CASES = [
    ("while True: pass", Ending.COMPUTING, "0.3 s"),
    ("while True: print('again')", Ending.PRINTING, "16 KiB"),
    ("import sys\n    while True: sys.stderr.write('again')", Ending.PRINTING, "16 KiB"),
    ("kept = [b'x' * 2**24 for _ in range(16)]", Ending.MEMORY, "memory limit of 64 MiB"),
    ("kept = [[n] for n in range(10**7)]", Ending.MEMORY, "memory limit of 64 MiB"),
    ("open('log', 'wb').write(b'x' * 2**22)", Ending.FILES, "1 MiB"),
    ("import subprocess; [subprocess.Popen(['sleep', '9']) for _ in range(6)]", Ending.PROCESSES, "4 processes"),
    ("import threading; threading.Event().wait()", Ending.STALLED, "2 s without activity"),
]


@pytest.mark.parametrize(("accident", "ending", "words"), CASES)
def test_a_limit_is_named_and_costs_only_its_session(accident, ending, words):
    limits = SMALL if ending is Ending.COMPUTING else Limits(**{**vars(SMALL), "cpu_seconds": 5})
    with opened(
        f"if input('? ') == 'bad':\n    print('so far')\n    {accident}\nprint('fine')", limits=limits
    ) as program:
        bad, good = program.play(Session(("bad",))), program.play(Session(("good",)))
    assert bad.ending is ending
    assert words in bad.fault.text.en
    assert bad.turns[0] == "? "
    assert bad.turns[1].startswith("so far\n")
    assert (good.ending, good.turns) == (Ending.EXITED, ("? ", "fine\n"))


@both_wires
@both_hostings
def test_a_flood_is_cut_to_a_fixed_size(header, pipes):
    result = play(header + "\nwhile True: print('x' * 99)", pipes=pipes)
    assert (result.ending, result.turns) == (Ending.PRINTING, (("x" * 99 + "\n") * 20,))


@pytest.mark.parametrize(
    ("source", "ending"),
    [("while True: pass", Ending.COMPUTING), ("import select\nselect.select([], [], [], 9)", Ending.STALLED)],
)
def test_the_wall_clock_is_a_backstop_that_guesses_no_cause(source, ending):
    with opened(source, limits=Limits(cpu_seconds=60, wall_seconds=0.3)) as program:
        result = program.play(Session())
    assert result.ending is ending
    assert "0.3 s in all" in result.fault.text.en
    assert "never ends" not in result.fault.text.en


def test_a_limit_is_not_hit_twice_in_the_same_way():
    with opened("input()\nwhile True: print(1)", limits=SMALL) as program:
        first = program.play(Session(("a", "b")))
        assert program.play(Session(("a", "c"), seed=5, end_input=True)) is first
        assert program.play(Session(("z",))) is not first
        assert program.play(Session()).ending is Ending.WAITING


def test_a_program_that_never_ends_is_given_up_on_where_it_might_hang():
    with opened("input(); input()\nwhile True: pass", limits=Limits(cpu_seconds=0.5)) as program:
        assert program.play(Session(("a",))).ending is Ending.WAITING
        results = [program.play(Session((str(n), "b"))) for n in range(100)]
        assert program.play(Session(("z",))).ending is Ending.WAITING
    assert {result.ending for result in results} == {Ending.COMPUTING}
    assert [result.not_run for result in results] == [False] * 4 + [True] * 96
    assert all(("was not run" in result.fault.text.en) == result.not_run for result in results)
    assert results[-1].typed == ("99", "b")


def test_filling_the_memory_is_given_up_on():
    with opened("input()\nkept = [b'x' * 2**24 for _ in range(16)]", limits=SMALL) as program:
        results = [program.play(Session((str(n),))) for n in range(8)]
    assert [result.not_run for result in results] == [False] * 5 + [True] * 3


def test_a_program_that_hangs_on_one_kind_of_input_has_the_rest_judged():
    with opened("n = int(input())\nwhile n % 2: pass\nprint(n)", limits=SMALL) as program:
        assert program.play(Session(("0",))).ending is Ending.EXITED
        for n in range(1, 61, 2):
            assert program.play(Session((str(n),))).ending is Ending.COMPUTING
            if avoided := program.play(Session(("4", "1"))).not_run:
                break
        assert avoided and program.play(Session(("2",))).ending is Ending.EXITED


def test_a_program_that_hangs_on_ever_new_inputs_is_given_up_on_in_the_end():
    with opened("n = int(input('?'))\nwhile n: pass", limits=Limits(cpu_seconds=0.3)) as program:
        assert program.play(Session(("0",))).ending is Ending.EXITED
        for n in range(1, 40):
            program.play(Session((str(n),)))
        assert program.play(Session(("00",))).not_run


WORK = (
    "import resource\ndef used(): return sum(resource.getrusage(0)[:2])\nend = used() + 0.2\nwhile used() < end: pass"
)


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (f"{WORK}\nn = int(input())\nwhile n < 0: pass", (-1, -2, -3, -4, 1)),
        (f"n = int(input())\nwhile n < 0: pass\n{WORK}", (-1, 1, -2, -3, -4, 2)),
    ],
    ids=["before the read", "after the read"],
)
def test_a_slow_program_keeps_the_time_that_it_needs_after_it_has_hung(source, lines):
    with opened(source, limits=Limits(cpu_seconds=0.6)) as program:
        results = [program.play(Session((str(n),))) for n in lines]
    assert [result.ending is Ending.EXITED for result in results] == [n > 0 for n in lines]
    assert not any(result.not_run for result in results)


@both_hostings
def test_a_hang_spares_the_later_calls_of_its_function_alone(header):
    source = header + "\ndef f(n):\n    while n: pass\n    return 7\ndef g(): return 8"
    with opened(source, limits=SMALL) as program:
        replies = program.call([call("f", 0), call("f", 1), call("f", 0), call("g"), call("f", 2)])
        assert [reply.value for reply in replies] == [7, None, None, 8, None]
        assert [reply.not_run for reply in replies] == [False, False, True, False, True]
        assert program.call([call("f", 1)])[0] == replies[1]
        assert program.call([call("f", 0)])[0].value == 7


@both_wires
@pytest.mark.parametrize(
    ("accident", "ending", "code", "error"),
    [
        ("os.close(1); os.close(2); os._exit(3)", Ending.EXITED, 3, None),
        ("os.kill(os.getpid(), 9)", Ending.CRASHED, None, "SIGKILL"),
        ("os.kill(os.getpid(), 11)", Ending.CRASHED, None, "SIGSEGV"),
    ],
)
def test_a_sudden_death_ends_one_session_or_call(pipes, accident, ending, code, error):
    with opened(f"import os\ndef f(n):\n    if n: {accident}\n    return 7\nf(int(input()))", pipes) as program:
        result = program.play(Session(("1",)))
        assert (result.ending, result.exit_code, result.fault and result.fault.error) == (ending, code, error)
        assert program.play(Session(("0",))).exit_code == 0
        assert [reply.value for reply in program.call([call("f", 0), call("f", 1), call("f", 0)])] == [7, None, 7]
