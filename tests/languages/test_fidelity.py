"""Each kind of difference that a host could make to a program, with what the program does on its own."""

import datetime

import pytest
from java_support import encoded, main_class
from runtime_support import files_of, spec

from graders.driver.plain import Hosting
from graders.intake import read_submission
from graders.model.errors import BuildFailed
from graders.model.session import Ending, Session

SAY = "static void say(Object value) { System.out.println(value); }"
NAP = "static void nap(long ms) { try { Thread.sleep(ms); } catch (InterruptedException e) { } }"
READ = "new Scanner(System.in).nextLine()"


def java(body, members="", **others):
    return encoded({"Main.java": main_class(body, SAY + NAP + members)}) | others


def twice(builder, files, *lines, **fields):
    """A second session must be as the first."""
    with builder.open(files_of(files), spec(**fields)) as program:
        first, second = (program.play(Session(lines)) for _ in range(2))
    assert first == second
    return first


PRINTS = {
    "stored dates": (
        """
        import copy, datetime, pickle
        from datetime import datetime as moment
        now = moment.now()
        print(pickle.loads(pickle.dumps(now)) == now, type(now) is type(moment.min), repr(moment), repr(now)[:18])
        """,
        "True True <class 'datetime.datetime'> datetime.datetime(\n",
    ),
    "a finaliser": ("class A:\n    def __del__(self): print(word)\nword = 'bye'\na = A()\na.me = a", "bye\n"),
    "an open generator": ("def g():\n    try: yield\n    finally: print('shut')\nit = g(); next(it)", "shut\n"),
    "built-ins": (
        "class A: ask = input\nprint(__builtins__.len('ab'), callable(help), A().ask('?'))\nquit(code=None)",
        "?2 True x\n",
    ),
    "a module under another name": ("import math\ndef f(m): m.pi += 1\nf(math); print(int(math.pi))", "4\n"),
    "a class under another name": (
        "from fractions import Fraction\nF = Fraction\nF.n = getattr(F, 'n', 0) + 1; print(F.n)",
        "1\n",
    ),
    "a dialect": ("import csv\nprint('a' in csv.list_dialects()); csv.register_dialect('a')", "False\n"),
    "its own folder and source": (
        {"app/run.py": "import sys\nprint(open(sys.path[0] + '/run.py').read(6), open(__file__).read(3))"},
        "import imp\n",
    ),
    "names of the library's": (
        {
            "main.py": "import token, queue.jobs\nprint(token.MINE, queue.jobs.MINE)",
            "token.py": "MINE = 1",
            "queue/__init__.py": "",
            "queue/jobs.py": "MINE = 2",
        },
        "1 2\n",
    ),
    "many looks at the clock": (
        "import time\nt = time.time()\nfor _ in range(50_000): time.time()\nprint(time.time() - t < 1)",
        "True\n",
    ),
    "sleeping threads": (
        """
        import threading, time
        def after(seconds): time.sleep(seconds); print(seconds)
        began = time.time()
        threading.Thread(target=after, args=[9000], daemon=True).start()
        threads = [threading.Thread(target=after, args=[n]) for n in (300, 100, 500)]
        for thread in threads: thread.start()
        after(200); threads[0].join(); print(round(time.time() - began, -2))
        """,
        "100\n200\n300\n300.0\n500\n",
    ),
    "a timer beside a sleep": (
        "import threading, time\nthreading.Timer(0.05, print, [1]).start(); time.sleep(600); print(2)",
        "1\n2\n",
    ),
    "cp1252 by default": ({"main.py": "print(open('a.txt').read())", "a.txt": b"\xe9"}, "é\n"),
    "cp1252 by name": ({"main.py": "print(open('a.txt', encoding='cp1252').read())", "a.txt": b"\xe9"}, "é\n"),
    "java: an encoding by name": (
        java('say(new Scanner(new File("a.txt"), "windows-1252").next());', **{"a.txt": b"\xe9"}),
        "é\n",
    ),
    "java: line ends as saved": (java('say(new File("a.txt").length());', **{"a.txt": b"a\r\n"}), "3\n"),
    "java: many looks at the clock": (
        java(
            "long t = System.nanoTime(), n = 0; while (n++ < 1e6) System.nanoTime(); say(System.nanoTime() - t < 1e9);"
        ),
        "true\n",
    ),
    "java: sleeping threads": (
        java("""Thread late = new Thread(() -> { nap(300_000); say(3); }); late.start();
            new Thread(() -> { say(0); nap(100_000); say(1); }).start();
            nap(200_000); say(2); late.join(); say(4);"""),
        "0\n1\n2\n3\n4\n",
    ),
    "java: a timer after main": (
        java("Timer t = new Timer(); t.schedule(new TimerTask() { public void run() { say(1); t.cancel(); } }, 200);"),
        "1\n",
    ),
    "java: a hook": (java("Runtime.getRuntime().addShutdownHook(new Thread(() -> say(1))); System.exit(0);"), "1\n"),
    "java: names of threads": (
        java("""var pool = Executors.newSingleThreadExecutor();
            say(pool.submit(() -> Thread.currentThread().getName()).get()); pool.shutdown();"""),
        "pool-1-thread-1\n",
    ),
    "java: loggers": (
        java("""var log = java.util.logging.Logger.getGlobal();
            say(log.getLevel()); log.setLevel(java.util.logging.Level.OFF);"""),
        "null\n",
    ),
    "java: equals alone": (
        java(
            "say(new HashSet<>(List.of(new P(), new P())).size());",
            "static class P { public boolean equals(Object o) { return true; } }",
        ),
        "2\n",
    ),
    "java: an array's hash": (java("say(new int[1].hashCode() == new int[1].hashCode());"), "false\n"),
}


@pytest.mark.parametrize("case", PRINTS)
def test_a_hosted_program_prints_what_it_would_alone(builder, case):
    files, printed = PRINTS[case]
    transcript = twice(builder, files, "x")
    assert ("".join(transcript.turns), transcript.fault) == (printed, None)


def test_a_file_is_compiled_whole(builder):
    with pytest.raises(BuildFailed, match="global declaration"):
        twice(builder, "print(total)\nglobal total")


@pytest.mark.parametrize("header", ["", "import atexit"])
def test_recursion_goes_exactly_as_deep_as_in_plain_python(builder, header):
    source = f"""
        {header}
        def down(n):
            try: return down(n + 1)
            except RecursionError: return n
        print(down(0))
    """
    with builder.open(files_of(source), spec()) as program:
        hosted = program.play(Session())
        program.hosting = Hosting.BARE
        assert hosted.turns == program.play(Session()).turns


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (f"try (Scanner in = new Scanner(System.in)) {{ in.next(); }} {READ};", "NoSuchElementException"),
        (f"Scanner in = new Scanner(System.in); in.nextDouble(); in.close(); {READ};", "NoSuchElementException"),
        (f"{READ}; new InputStreamReader(System.in).close(); System.in.read();", "IOException"),
    ],
)
def test_a_closed_keyboard_stays_closed_and_is_explained(builder, body, error):
    transcript = twice(builder, java(body), "1", "2")
    assert (transcript.ending, transcript.typed, transcript.fault.error) == (Ending.CRASHED, ("1",), error)
    assert "closing a Scanner" in transcript.fault.text.en


def test_so_is_the_endless_loop_that_comes_of_it(builder):
    loop = f'while (true) try {{ {READ}; }} catch (Exception e) {{ say("again ".repeat(999)); }}'
    transcript = twice(builder, java("System.in.close();" + loop))
    assert transcript.ending is Ending.PRINTING and "closing a Scanner" in transcript.fault.text.en


DATES = [
    "import datetime, time\nprint(datetime.date.today(), time.strftime('%H'))",
    java('System.out.printf("%s %tH%n", LocalDate.now(), new Date());'),
    {
        "main.c": """#include <stdio.h>\n#include <time.h>
        int main(void) { char s[20]; time_t t = time(0); strftime(s, 20, "%F %H", localtime(&t)); puts(s); }"""
    },
]


@pytest.mark.parametrize("day", [None, datetime.date(2031, 2, 28)])
def test_every_language_sees_the_same_date_and_a_spec_can_set_it(builder, day):
    seen = set()
    for files in DATES:
        with builder.open(files_of(files), spec(date=day)) as program:
            for program.hosting in (Hosting.HOST, Hosting.PLAIN):
                seen.add(tuple(program.play(Session(seed=seed)).turns[0] for seed in (1, 2)))
    (said,) = seen
    assert [text[:10] for text in said] == [str(day)] * 2 if day else said[0] != said[1]


def test_the_folders_that_a_program_names_are_there(builder, tmp_path):
    for name in ("saves/.gitkeep", "out/old.log", "out/Main.class", "build/x.txt", ".level"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("")
    (tmp_path / "empty").mkdir()
    source = "import os\nopen('.level'); print([os.listdir(n) for n in ('saves', 'out/', 'empty')], len(os.listdir()))"
    (tmp_path / "main.py").write_text(source)
    files = read_submission(tmp_path, (".py",), {}).files
    assert twice(builder, files).turns == ("[[], ['old.log'], []] 5\n",)
