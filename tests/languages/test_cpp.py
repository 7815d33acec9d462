"""C++, and what C and C++ share: the course's options, and the closer look after a failure."""

import shutil

import pytest
from runtime_support import opened, play

from graders.model.compiling import COptions, CppOptions
from graders.model.diagnosis import Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.session import Ending, Session
from graders.sandbox import statuses

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")

GAME = """
    #include <chrono>
    #include <iostream>
    #include <random>
    #include <thread>
    #include "die.hpp"
    int main() {
        std::string name;
        std::cout << "Name? ";
        std::getline(std::cin, name);
        auto began = std::chrono::steady_clock::now();
        std::this_thread::sleep_for(std::chrono::hours(1));
        auto waited = std::chrono::duration_cast<std::chrono::minutes>(std::chrono::steady_clock::now() - began);
        std::cout << name << " " << waited.count() << " " << Die().sides() << " " << std::random_device()();
    }
"""
C_FAULTS = r"""#include <assert.h>
#include <stdlib.h>
#include <string.h>
int printf(const char *, ...), sscanf(const char *, const char *, ...); int down(int n) { return down(n + 1) + 1; }
int main(int count, char **words) {
    int marks[5] = {0}, zero = 0, big = 2000000000, *none = NULL, *heap = malloc(8);
    char word[4];
    switch (words[1][0]) {
    case 'i': printf("%d", marks[count + 3]); break;
    case 'z': printf("%d", count / zero); break;
    case 'n': *none = 1; break;
    case 's': strcpy(word, words[1]); break;
    case 'r': down(0); break;
    case 'f': free(heap); printf("%d", *heap); break;
    case 'o': printf("%d", big + big); break;
    case 'a': sscanf("1", "%d", big); break;
    case 'm': heap = malloc(900000000); heap[0] = 1; break;
    case 'b': assert(count < 0); break;
    }
}
"""
CPP_FAULTS = """#include <string>
#include <vector>
int main(int count, char **words) {
    std::vector<int> marks(2);
    if (words[1][0] == 'v') return marks[count];
    if (words[1][0] == 'e') return std::stoi(words[1]);
    return std::vector<char>(900000000)[count];
}
"""


def causes(files, *cases, **options):
    with opened(files, **options) as program:
        sessions = [Session(arguments=(case,)) for case in cases]
        found = program.diagnose([Failure(session, program.play(session)) for session in sessions])
    return [cause and (cause.line, cause.text.en) for cause in found.causes]


def assert_explained(found, expected):
    assert [cause and cause[0] for cause in found] == [line for line, _ in expected]
    assert [words for (_, words), (_, text) in zip(expected, found, strict=True) if words not in text] == []


def test_a_cpp_program_takes_turns_and_the_session_decides_chance_and_time():
    files = {
        "game.cpp": GAME,
        "die.hpp": "struct Die { int sides() const; };",
        "die.cc": '#include "die.hpp"\nint Die::sides() const { return 6; }',
    }
    with opened(files) as program:
        first, other, again = (program.play(Session(("Al Bo",), seed=seed)) for seed in (1, 2, 1))
    assert first == again != other
    assert (first.turns[0], first.turns[1].split()[:4], first.guessed) == ("Name? ", ["Al", "Bo", "60", "6"], False)


def test_each_fault_in_c_gets_its_line_and_cause():
    expected = {
        "index": (9, "index 5 is outside an array of 5"),
        "zero": (10, "divides by zero"),
        "null": (11, "NULL"),
        "string that is far too long for it": (12, "outside an array"),
        "recursion": (4, "recursion"),
        "freed": (14, "has been freed"),
        "overflow": (15, "does not fit in the type int"),
        "ampersand": (16, "missing &"),
        "memory": (None, "512 MiB"),
    }
    *found, none = causes({"src/a.c": C_FAULTS}, *expected, "-")
    assert_explained(found, expected.values())
    assert none is None


def test_each_fault_in_cpp_gets_its_line_and_cause():
    expected = [(5, "outside its vector"), (6, "std::invalid_argument (stoi)"), (None, "512 MiB")]
    assert_explained(causes({"a.cpp": CPP_FAULTS}, "vector", "exception", "memory"), expected)


@pytest.mark.parametrize("sandbox", [status.name for status in statuses() if status.works])
def test_a_cause_is_found_under_each_confinement(sandbox):
    assert_explained(
        causes({"a.c": C_FAULTS}, "freed", "bad assertion", sandbox=sandbox), [(14, "freed"), (18, "is false")]
    )


def test_unset_memory_is_the_same_in_every_run_and_is_explained():
    source = r"""#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            int sum, *old = malloc(40);
            free(old);
            printf("%d %d", sum, ((int *) malloc(40))[2]);
        }"""
    with opened({"a.c": source}) as program:
        run = program.play(Session())
        [warning] = program.diagnose([Failure(Session(), run)]).warnings
    assert run.turns == ("-16843010 -16843010",)
    assert (warning.line, "does not start at 0" in warning.text.en) == (6, True)


@pytest.mark.parametrize(
    "source",
    [
        'main() { return strlen("abc"); }',
        "int main(void) { int n = 3, *p = &n; char *c = p; long a = p; return n; }",
        "int f(); int main(void) { typedef int bool; return f(3); } int f(int n) { return n; }",
        "int main(void) { bool yes = true; int *p = nullptr; return 3 * yes; }",
    ],
)
def test_c_that_some_gcc_takes_is_taken(source):
    assert play({"a.c": source}).exit_code == 3


@pytest.mark.parametrize(
    "source",
    [
        "int greet() {} int main() { greet(); return 3; }",
        "#include <string>\nint main() { uint8_t n[] = {3, 1}; std::sort(n, n + 2); return n[1]; }",
        "int twice(auto n) requires true { return 2 * n; } int main() { return twice(1) + 1; }",
    ],
)
def test_cpp_that_some_gcc_takes_is_taken(source):
    assert play({"a.cpp": source}).exit_code == 3


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", "int main(void) { constexpr int n = 3; return n; }"),
        ("a.cpp", '#include <format>\nint main() { return std::format("{}", 100).size(); }'),
    ],
)
def test_source_that_is_newer_than_the_compiler_is_never_a_zero(name, source):
    try:
        assert play({name: source}).exit_code == 3
    except GraderFault as fault:
        assert "newer than the grader's" in fault.text.en


def test_the_course_states_its_standard_and_flags():
    loop = {"a.c": "int main(void) {\n int unused;\n for (int i = 0; i < 1; i++) {}\n return MARK; }"}
    with opened(loop, c=COptions("c99", ("-DMARK=4", "-fsanitize=undefined"))) as program:
        assert program.play(Session()).exit_code == 4
    for options, line in ((COptions("c89", ("-DMARK=4",)), 3), (COptions(flags=("-DMARK=4", "-Wall", "-Werror")), 2)):
        with pytest.raises(BuildFailed) as caught, opened(loop, c=options):
            pass
        assert caught.value.line == line
    with pytest.raises(BuildFailed), opened({"a.cpp": "int main() { int *p = nullptr; }"}, cpp=CppOptions("c++98")):
        pass


def test_a_wrong_flag_is_the_courses_fault():
    with pytest.raises(GraderFault, match="-Wal"), opened({"a.c": "int main(void) {}"}, c=COptions(flags=("-Wal",))):
        pass


def test_a_large_static_array_is_told_of_the_limit(course, grade):
    source = "int grid[20000][20000];\nint main(void) { return grid[1][1]; }"
    assert play({"a.c": source}).ending is Ending.CRASHED
    assert "limit of 512 MiB" in " ".join(grade("check", "sums", course.submit("al", source, "a.c")).stdout.split())


def test_the_feedback_gives_the_line_but_nothing_of_a_hidden_session(course, grade):
    course.add_exercise("sums", course.spec + "    hidden: true\n")
    source = """\
        #include <stdio.h>
        int main(void) {
            int a, b, *none = NULL, few[2];
            scanf("%*s %d %d", &a, &b);
            if (a == 4) printf("%d", few[a * 11]);
            *none = a;
        }"""
    said = " ".join(grade("check", "sums", course.submit("al", source, "a.c")).stdout.split())
    assert "crashed in a.c, line 6: this uses a pointer that is NULL" in said
    assert "index 44" not in said
