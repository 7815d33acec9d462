import sys
import threading
import time
from contextlib import closing

import psutil
import pytest
from runtime_support import both_hostings, both_wires, opened, play

from graders.driver import blocked
from graders.driver.launch import Launch
from graders.driver.program import Program
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending, Session
from graders.sandbox import choose, python_runtime

RAW_READER = "import os\nfor n in range(2): print(n, end='? ', flush=True); print(os.read(0, 9000).decode().strip())"


@both_wires
@both_hostings
def test_a_turn_is_what_comes_between_two_reads(header, pipes):
    with opened(header + "a = input('A? '); b = input(); print(a + b)", pipes) as program:
        short, whole = program.play(Session(("é",))), program.play(Session(("x", "y", "unread")))
    assert (short.ending, short.typed, short.turns) == (Ending.WAITING, ("é",), ("A? ", ""))
    assert (whole.ending, whole.exit_code, whole.typed) == (Ending.EXITED, 0, ("x", "y"))
    assert whole.turns == ("A? ", "", "xy\n")
    assert not whole.guessed


@both_wires
@both_hostings
def test_standard_error_keeps_its_place_and_stays_apart(header, pipes):
    source = header + "import sys; print(1); print(2, file=sys.stderr); input('3'); sys.exit('4')"
    result = play(source, "", pipes=pipes)
    assert (result.turns, result.stdout, result.exit_code) == (("1\n2\n3", "4\n"), ("1\n3", ""), 1)


@both_wires
def test_a_host_that_is_slow_to_wake_is_not_taken_for_a_program_that_reads(pipes):
    with opened("print(input('A? '), input('B? '))", pipes) as program:
        first = program.play(Session(("x", "y")))
        host = psutil.Process(program._host.confined.pids()[0])
        while program._host.confined.poll() is None and host.status() != psutil.STATUS_SLEEPING:
            time.sleep(0.001)
        host.suspend()
        threading.Timer(0.2, host.resume).start()
        assert program.play(Session(("x", "y"))) == first


def test_output_cannot_pass_for_a_signal():
    result = play(r"print('\x1eread\n\x1eexited i0'); input('\x1e')")
    assert (result.ending, result.turns) == (Ending.WAITING, ("\x1eread\n\x1eexited i0\n\x1e",))


@both_wires
def test_a_reader_that_goes_round_the_host_is_seen_blocked(pipes):
    with opened(RAW_READER, pipes) as program:
        short, whole = program.play(Session(("a",))), program.play(Session(("\x03\x7f", "c")))
    assert (short.ending, short.turns, short.guessed) == (Ending.WAITING, ("0? ", "a\n1? "), False)
    assert (whole.ending, whole.turns) == (Ending.EXITED, ("0? ", "\x03\x7f\n1? ", "c\n"))


@pytest.mark.parametrize(
    "read",
    [
        "os.read(0, 99).decode()",
        "open('/dev/tty').readline()",
        "select.select([0], [], []) and input()",
        "(p := select.poll(), p.register(0, select.POLLIN), p.poll()) and input()",
        "(p := select.epoll(), p.register(0, select.EPOLLIN), p.poll()) and input()",
        "subprocess.run(['head', '-1'], stdout=subprocess.PIPE, text=True).stdout",
    ],
)
def test_hosted_and_terminal_reads_share_the_lines(read):
    source = f"import os, select, subprocess\na = input('1'); print(end='2'); b = {read}; print(a, b.strip(), input())"
    assert play(source, "x", "y", "z").turns == ("1", "2", "", "x y z\n")


@both_wires
def test_a_terminal_reader_gets_long_lines_and_the_end_of_input(pipes):
    result = play("print(len(open(0).read()))", "x" * 9000, "", pipes=pipes, end_input=True)
    assert result.turns == ("", "", "9002\n")


def test_a_quiet_period_decides_where_the_system_shows_nothing(monkeypatch):
    monkeypatch.setattr(blocked, "WAITS", None)
    result = play(RAW_READER, "a")
    assert (result.ending, result.turns, result.guessed) == (Ending.WAITING, ("0? ", "a\n1? "), True)
    assert not play("input(); input()", "a").guessed


def test_a_program_that_needs_a_terminal_has_one_or_is_not_blamed():
    source = "import sys, tty\ntty.setcbreak(0); print(sys.stdin.read(1))"
    assert play(source, "k").turns == ("", "k\n")
    result = play(source, "k", pipes=True)
    assert result.ending is Ending.NEEDS_TERMINAL
    assert "terminal" in result.fault.text.fr


def test_terminal_modes_do_not_reach_the_next_session():
    source = "import termios\nm = termios.tcgetattr(0); m[3] |= termios.ECHO; termios.tcsetattr(0, 0, m); print(1)"
    with opened(source) as program:
        assert [program.play(Session()).turns for _ in range(2)] == [("1\n",)] * 2


def test_transcripts_hold_no_address_and_no_temporary_path():
    source = "import os\nprint(object(), os.getcwd(), __file__, '[C@7ad041f3', 'Ann@abcdef.org'); {}[print, object()]"
    first, second = play(source), play(source)
    assert first == second
    assert first.turns == ("<object object at 0x7f0000000000> . ./main.py [C@1b6d3586 Ann@abcdef.org\n",)


def scripted_host(folder, script):
    runtime = python_runtime()
    command = (str(runtime.executable), "-S", "-c", f"import sys; mark = '\\x1e' + sys.argv[2]; {script}")
    launch = Launch(command=command, reads=runtime.reads)
    return Program("test", launch, sandbox=choose(None), folder=folder, limits=Limits(), pipes=sys.platform == "win32")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("sys.exit('no runtime')", "could not start the program: no runtime"),
        ("print(mark + 'fault s6f6f7073')", "could not start the program: oops"),
        ("print(mark + 'ready'); input(); print(mark + 'fault s6f6f7073'); input()", "while running the program: oops"),
    ],
)
def test_a_host_that_fails_is_our_fault(tmp_path, script, cause):
    with pytest.raises(GraderFault, match=cause):
        scripted_host(tmp_path, script).play(Session())


@pytest.mark.parametrize(
    ("signal", "ending", "words"),
    [("missing s", Ending.MISSING, "no main"), ("err s6 oops", Ending.CRASHED, "garbled output")],
)
def test_a_signal_that_comes_in_pieces_is_read_whole(tmp_path, signal, ending, words):
    pieces = f"[(print(end=c, flush=True), __import__('time').sleep(0.001)) for c in 'out' + mark + '{signal}\\n']"
    with closing(scripted_host(tmp_path, f"print(mark + 'ready'); input(); {pieces}; input()")) as program:
        result = program.play(Session())
    assert (result.ending, result.turns) == (ending, ("out",))
    assert words in result.fault.text.en
