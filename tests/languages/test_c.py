import pytest
from runtime_support import both_wires, call, needs_gcc, opened, play

from graders.model.errors import BuildFailed, GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending, Session

pytestmark = needs_gcc

ADDER = r"""
    #include <stdio.h>
    #include "add.h"
    int main(int count, char **words) {
        int n, total = 0;
        fprintf(stderr, "note\n");
        while (printf("%s? ", words[1]), scanf("%d", &n) == 1) {
            if (n == 0) *(volatile int *) 0 = 1;
            while (n < 0) {}
            total = add(total, n);
        }
        printf("é %d\n", total);
        return 3;
    }
"""


@both_wires
def test_a_c_program_takes_exact_turns(pipes):
    files = {
        "src/main.c": ADDER.encode("cp1252"),
        "include/add.h": "int add(int, int);",
        "src/add.c": "int add(int a, int b) { return a + b; }",
        "old.c": "int main(void) { return 0; }",
    }
    with opened(files, pipes, limits=Limits(cpu_seconds=0.2)) as program:
        whole = program.play(Session(("1", "2"), ("n",), end_input=True))
        short, crash, hang = (program.play(Session((line,), ("n",))) for line in ("1", "0", "-1"))
        with pytest.raises(GraderFault, match="cannot do in a c program"):
            program.call([call("add", 1, 2)])
    assert (whole.turns, whole.stdout[0]) == (("note\nn? ", "n? ", "n? é 3\n"), "n? ")
    assert (whole.exit_code, whole.guessed, whole.used_chance) == (3, False, False)
    assert (short.ending, hang.ending, crash.fault.error) == (Ending.WAITING, Ending.COMPUTING, "SIGSEGV")
    assert "pointers" in crash.fault.text.en


def test_the_seed_decides_the_clock_and_sleeps_return_at_once():
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        #include <unistd.h>
        int main(void) { srand(time(NULL)); sleep(999); printf("%d", rand()); }
    """
    with opened({"a.c": source}) as program:
        first, other, again = (program.play(Session(seed=seed)) for seed in (1, 2, 1))
    assert first.used_chance
    assert first == again != other


def test_a_compile_error_gives_the_students_file_and_line():
    with pytest.raises(BuildFailed) as caught:
        play({"src/a.c": "int main(void) {\n    return missing;\n}"})
    assert (caught.value.file, caught.value.line) == ("src/a.c", 2)
    assert "console-graders" not in caught.value.output


def test_a_link_error_is_the_same_each_time():
    with pytest.raises(BuildFailed) as caught:
        play({"a.c": "int gone(void); int main(void) { return gone(); }"})
    assert "program.o" in caught.value.output
    assert "gone" in caught.value.output


def test_a_missing_or_broken_gcc_is_our_fault(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GraderFault, match="Install gcc"), opened({"a.c": ""}, sandbox="none"):
        pass
    (tmp_path / "gcc").write_text("#!/bin/sh\necho no cc1; exit 1\n")
    (tmp_path / "gcc").chmod(0o755)
    with pytest.raises(GraderFault, match="gcc does not work here: no cc1"), opened({"a.c": ""}, sandbox="none"):
        pass
