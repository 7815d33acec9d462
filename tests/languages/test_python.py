import pytest
from runtime_support import both_hostings, both_wires, call, opened, play

from graders.languages.python.contained import is_tidy
from graders.languages.python.source import read_source
from graders.model.errors import BuildFailed, GraderFault
from graders.model.session import Ending, Session, Signature


@both_hostings
@pytest.mark.parametrize(
    "read",
    [
        "input()",
        "sys.stdin.readline()",
        "next(sys.stdin)",
        "sys.stdin.buffer.readline().decode()",
        "sys.stdin.read(3)",
    ],
)
def test_each_way_to_read_takes_one_line(header, read):
    result = play(f"{header}import sys\nfor _ in range(3): print({read}.strip())", "ab", "cd")
    assert (result.ending, result.turns) == (Ending.WAITING, ("", "ab\n", "cd\n"))


@both_hostings
def test_getpass_takes_one_line_and_ends_it(header):
    assert play(f"{header}import getpass\nprint(getpass.getpass('?'))", "ab", "cd").turns == ("?", "\nab\n")


def test_the_end_of_input_is_given_when_asked_for():
    assert play("import sys; print(sys.stdin.read().split())", "a", "b", end_input=True).turns[-1] == "['a', 'b']\n"
    assert play("input()", end_input=True).fault.error == "EOFError"


@both_hostings
@pytest.mark.parametrize("clause", ["except: print('no')", "except BaseException: pass", "finally: continue"])
def test_no_clause_keeps_a_waiting_program_going(header, clause):
    result = play(f"{header}\nwhile True:\n    try: input('?')\n    {clause}", "a")
    assert (result.ending, result.turns) == (Ending.WAITING, ("?", "?"))


@pytest.mark.parametrize(("source", "code"), [("exit()", 0), ("quit(2)", 2), ("import sys; sys.exit(-1)", 255)])
def test_exits_give_their_code(source, code):
    result = play(source + "; print('after')")
    assert (result.ending, result.exit_code, result.turns) == (Ending.EXITED, code, ("",))


def test_a_crash_names_the_students_line_and_prints_no_traceback():
    helper = "import random\ndef pick():\n    return random.choice([])"
    result = play({"src/Mon jeu.py": "import tools\nprint('hi')\ntools.pick()", "src/tools.py": helper})
    assert (result.ending, result.turns) == (Ending.CRASHED, ("hi\n",))
    assert (result.fault.error, result.fault.file, result.fault.line) == ("IndexError", "src/tools.py", 3)
    assert result.fault.text.en.startswith("The program crashed in src/tools.py, line 3, with IndexError: Cannot")


@both_wires
@pytest.mark.parametrize(
    "source",
    [
        "import store; store.seen.append(1); print(len(store.seen))",
        "import string; string.digits += '!'; print(string.digits.count('!'))",
        "import builtins; builtins.n = getattr(builtins, 'n', 0) + 1; print(n)",
        "import sys; sys.path.append('x'); sys.argv.append('x'); print(sys.path.count('x') * sys.argv.count('x'))",
        "import os; log = open('log', 'a'); log.write('x'); log.flush(); print(os.path.getsize('log'))",
    ],
)
def test_nothing_carries_over_to_the_next_session(source, pipes):
    with opened({"main.py": source, "store.py": "seen = []"}, pipes) as program:
        assert [program.play(Session()).turns for _ in range(2)] == [("1\n",)] * 2


def test_a_session_has_its_arguments_and_files_and_the_submissions_data():
    source = """
        import os, sys
        beside = os.path.join(os.path.dirname(os.path.abspath(__file__)), "list.txt")
        print(sys.argv[1:], open("list.txt").read(), open(beside).read(), open("given.txt").read())
    """
    files = {"src/main.py": source, "src/list.txt": "data"}
    assert play(files, arguments=("-v", ""), files=(("given.txt", "é"),)).turns == ("['-v', ''] data data é\n",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_the_encoding_costs_nothing_even_when_wrongly_declared(encoding):
    assert play("# coding: ascii\r\nprint('été')\r\n".encode(encoding)).turns == ("été\n",)


def test_output_can_be_rewrapped_or_not_be_utf_8():
    source = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'cp1252')\ninput('été'); print('fin')"
    assert play(source, "").turns == ("été", "fin\n")


def test_clearing_and_pausing_return_at_once_and_other_commands_run():
    source = "import os, time\nos.system('cls||clear'); os.system('pause'); time.sleep(999); os.system('echo hi')"
    assert play(source).turns == ("\x1b[H\x1b[2Jhi\n",)


def test_threads_and_exit_handlers_finish():
    source = "import atexit, threading\natexit.register(print, 2); threading.Timer(0.01, print, [1]).start()"
    assert play(source).turns == ("1\n2\n",)


@pytest.mark.parametrize(
    "files",
    [
        {"z.py": "import a\na.run()", "a.py": "def run(): print('main'); input()\nif __name__ == '__main__': print(0)"},
        {"b.py": "print('main'); input()", "test_b.py": "import b\nprint('test')", "notes.py": "print('no ' * 99)"},
        {"app/run.py": "from lib.say import say\nsay()", "app/lib/say.py": "def say(): print('main')"},
        {"app/run.py": "from .say import say\nsay()", "app/say.py": "def say(): print('main')", "app/__init__.py": ""},
        {"src/run.py": "import os\nos.chdir(os.path.dirname(__file__)); print('main')"},
        {"random.py": "import random\nprint(random.choice(['main']))"},
        {"v1.2 final.PY": "print('main'); input()", "draft.py": "def broken(:"},
    ],
)
def test_the_main_file_is_found(files):
    assert play(files).turns == ("main\n",)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("x = 1\nif x\n    pass", 2, "expected ':'"),
        ("return 1", 1, "outside function"),
        ('x = 1\nprint "hello"', 2, "Missing parentheses"),
        (b"x = 1\ny = '\0'; z", 2, "null bytes"),
        ("x = " + "-" * 50000 + "1", None, "too deeply nested"),
        ("#" * 2**21, None, "too large"),
    ],
    ids=range(6),
)
def test_a_syntax_error_fails_the_build(source, line, words):
    with pytest.raises(BuildFailed, match=words) as caught:
        play({"main.py": "import part\ninput()", "part.py": source})
    assert (caught.value.file, caught.value.line) == ("part.py", line)


@pytest.mark.parametrize("sandbox", [None, "none"])
def test_only_the_specs_packages_can_be_imported(sandbox):
    source = "import yaml\nprint(yaml.safe_load('1'))\nimport click"
    with opened(source, sandbox=sandbox, packages=("PyYAML",)) as program:
        result = program.play(Session())
    assert result.turns == ("1\n",)
    assert "No module named 'click'. Import only the standard library" in result.fault.text.en


def test_an_allowed_package_that_is_not_installed_is_our_fault():
    with pytest.raises(GraderFault, match="no-such-package"), opened("pass", packages=("no-such-package",)):
        pass


UNGUARDED = """
    import sys
    write = sys.stdout.write
    print("banner")
    name = input()
    print(name)
    while True:
        try:
            number = int(input())
            break
        except:
            print("again")
    sys.exit()
    LIMIT = 3
    def ask(prompt):
        write(input(prompt) * LIMIT)
"""


@both_wires
@both_hostings
def test_a_function_is_reached_past_top_level_code_that_plays(header, pipes):
    files = {"main.py": "    " + header + UNGUARDED, "other.py": "print('other'); input()"}
    result = play(files, "x", entry=call("ask", "? "), pipes=pipes)
    assert (result.ending, result.turns) == (Ending.EXITED, ("? ", "xxx"))


def test_a_function_under_the_main_guard_is_found():
    assert play("if __name__ == '__main__':\n    def f(): print(1)\n    f()", entry=call("f")).turns == ("1\n",)


def test_a_broken_file_that_the_entry_does_not_need_costs_only_its_own_sessions():
    files = {"work.py": "def f(): print(1)", "main.py": "import work\ninput(\n"}
    with opened(files, entry=Signature("f")) as program:
        assert program.play(Session(entry=call("f"))).turns == ("1\n",)
        assert program.play(Session()).fault.error == "SyntaxError"


@both_wires
@both_hostings
def test_calls_report_values_changes_output_and_failures(header, pipes):
    source = """
    def fill(items, value): items[0] = value; print("done"); return items, 1.5, None
    def odd(): return {1: object()}
    def ask(): input("?")
    def fail(): return 1 / 0
    def two(x, y=0): return x
    """
    calls = [call("fill", (1, 2), "é"), call("odd"), call("ask"), call("fail"), call("two"), call("gone", 1)]
    with opened("    " + header + source, pipes) as program:
        fill, odd, ask, fail, two, gone, last = program.call([*calls, call("two", True)])
    assert (fill.value, fill.arguments, fill.printed) == ((("é", 2), 1.5, None), (("é", 2), "é"), "done\n")
    assert odd.value == "{1: <object object at 0x7f0000000000>}"
    assert (ask.ending, ask.printed) == (Ending.WAITING, "?")
    assert (fail.ending, fail.fault.line) == (Ending.CRASHED, 5)
    assert (two.ending, gone.ending) == (Ending.MISSING, Ending.MISSING)
    assert "declared as `def two(x, y)`. Declare it as `def two()`" in two.fault.text.en
    assert "not found. Declare it as `def gone(a)`" in gone.fault.text.en
    assert last.value is True


@pytest.mark.parametrize(
    ("line", "tidy"),
    [
        ("os.system('cls' if platform.system() == 'Windows' else 'clear')", True),
        ("os.system('clear'); os.system('touch left')", False),
        ("os.system('clear' if os.name else input())", False),
        ("run = os.system", False),
    ],
)
def test_clearing_the_screen_is_known_to_leave_nothing_behind(line, tidy):
    assert is_tidy(read_source("main.py", f"import os, platform\n{line}".encode())) == tidy
