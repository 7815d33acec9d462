"""The plain way, and the net under the hosts."""

import json

import pytest
from java_support import encoded, main_class
from runtime_support import both_wires, files_of, opened, spec

from graders.driver import blocked
from graders.driver.plain import Hosting
from graders.languages import Builder
from graders.model.session import Ending, Place, Session

# Two things that are true only of a program that runs on its own.
ALONE = "import sys\nassert sys._getframe().f_back is None\n"
JAVA_ALONE = "if (new Error().getStackTrace().length > 1) throw new IllegalStateException();"
REAL_CHANCE = "import os\nos.urandom(1); assert type(os.urandom) is type(len)\n"


def java(body):
    return encoded({"app/Main.java": main_class(body)})


@pytest.fixture(scope="module")
def netted():
    with Builder(hosting=Hosting.HOST_WITH_NET) as builder:
        yield builder


@pytest.mark.parametrize(
    ("files", "hosting"),
    [
        (ALONE + "print(input())", Hosting.PLAIN),
        ("import random\nrandom.random()\n" + ALONE + "print(input())", Hosting.PLAIN),
        (REAL_CHANCE + "print(input())", Hosting.BARE),
        (java(JAVA_ALONE + "System.out.println(new Scanner(System.in).next());"), Hosting.PLAIN),
    ],
    ids=["python", "with chance", "by our chance", "java"],
)
def test_a_crash_that_only_the_host_causes_changes_the_hosting(netted, files, hosting):
    with netted.open(files_of(files), spec()) as program:
        assert program.play(Session(("hi",))).turns == ("", "hi\n")
        assert (program.hosting, program.host_fault is not None) == (hosting, True)


@pytest.mark.parametrize("source", ["int('x')", "import random\n1 / random.randrange(1000)"], ids=["always", "by luck"])
def test_the_programs_own_crash_stands(netted, source):
    with netted.open(files_of(source), spec()) as program:
        assert program.play(Session(draws=(Place(1, 1000),))).ending is Ending.CRASHED
        assert program.hosting is Hosting.HOST_WITH_NET


@pytest.mark.parametrize(
    "files",
    [
        {
            "src/run.py": "import part\nprint('a'); input('?')\ntry: {}[1]\nexcept KeyError: part.f()",
            "src/part.py": "def f():\n    raise ValueError('no:\\n way')",
        },
        "import random\nprint(random.choice('abc'), random.random(), input('Two\\nlines'))",
        java('System.out.print("é?"); new Scanner(System.in).next();\nInteger.parseInt("x");'),
        java("System.out.print(new Random().nextInt(9) + Math.random()); new Scanner(System.in).next();"),
    ],
    ids=["python crash", "python chance", "java crash", "java chance"],
)
@both_wires
def test_the_plain_way_gives_the_hosts_transcript(files, pipes):
    session = Session(("x",), seed=3, draws=(Place(2, 3),))
    with opened(files, pipes) as program:
        hosted = program.play(session)
        program.hosting = Hosting.PLAIN
        assert program.play(session) == hosted


def test_a_real_sleep_is_no_stall():
    with opened("import time\ntime.sleep(2.3); print(1)", hosting=Hosting.PLAIN) as program:
        assert program.play(Session()).turns == ("1\n",)


@pytest.mark.parametrize(("options", "noted"), [((), True), (("--plain",), False)])
def test_such_a_program_gets_its_marks(course, grade, options, noted):
    done = grade("check", "sums", course.submit("ada", ALONE + course.right), "--json", *options)
    (result,) = json.loads(done.stdout)["submissions"]
    assert (done.returncode, result["score"]) == (0, 5)
    assert any("graded the plain way" in note for note in result["notes"]) is noted


def test_a_pause_that_passes_for_a_read_excuses_no_crash(netted, monkeypatch):
    monkeypatch.setattr(blocked, "WAITS", None)  # as on a system that does not show what a thread waits for
    with netted.open(files_of("import time\nprint('wait'); time.sleep(20); int('x')"), spec()) as program:
        assert program.play(Session()).ending is Ending.CRASHED
