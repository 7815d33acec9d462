import pytest

from graders.authoring.audit.editing.braces import BracedProgram
from graders.languages import Builder
from graders.model.exercise import Spec
from graders.model.session import Session
from graders.model.text import Text

SPEC = Spec(title=Text.same("t"), criteria={})
JAVA = r"""import java.util.*;
public class Main {
    static double half(int n) { return (double) n / 2; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome");
        System.out.print("Word: ");
        String word = in.nextLine().trim();
        Set<String> seen = new HashSet<>(List.of("pear", "fig"));
        if (word.equals("stop")) System.out.println("Bye");
        else switch (word) { case "a": seen.clear(); break; default: System.out.printf("Half: %.1f%n", half(3)); }
        in.close();
    }
}
"""
C = r"""#include <stdio.h>
#define LIMIT 10
int main(void) {
    int n, sum = 0; char name[80];
    printf("Count: ");
    if (scanf("%d", &n) != 1) { puts("Bad"); return 1; }
    for (int i = 0; i < n && i < LIMIT; i++) sum += i;
    if (n == 'q') { int z = 0; sum = z; } else if (!sum) puts("None"); else printf("Sum: %d\n", sum);
    return 0;
}
"""
PROGRAMS = {"java": BracedProgram({"Main.java": JAVA.encode()}, "java"), "c": BracedProgram({"m.c": C.encode()}, "c")}


def ids(variants):
    return [variant.id for variant in variants]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("java", "half: (double) n / 2 -> n / 2"),
        ("java", "main: in.nextLine().trim() -> in.nextLine()"),
        ("java", "main: if word.equals('stop') -> (word == 'stop')"),
        ("java", "main: if word.equals('stop') -> false"),
        ("java", "main: word.equals('stop') -> word.equals('xstop')"),
        ("java", "main: drop System.out.println('Bye')"),
        ("java", "main: drop break"),
        ("c", "#define LIMIT 10 -> #define LIMIT 11"),
        ("c", "main: i < n -> i <= n"),
        ("c", "main: i < n && i < LIMIT -> i < n"),
        ("c", "main: sum += i -> sum = i"),
        ("c", "main: if !sum -> sum"),
    ],
)
def test_each_kind_of_slip_is_made_and_named(language, expected):
    assert expected in ids(PROGRAMS[language].broken(False))


def test_free_wording_chores_and_guards_are_left_alone():
    made = " ".join(name for program in PROGRAMS.values() for name in ids(program.broken(False)))
    assert [part for part in ("Welcome", "Word:", "Count:", "close", "scanf", "80", "return 0") if part in made] == []
    assert "main: drop System.out.println('Welcome')" in ids(PROGRAMS["java"].broken(True))


def test_each_block_has_a_trap():
    assert [name.partition("runs: ")[2][:12] for name in ids(PROGRAMS["c"].traps())] == [
        *("int n, sum =", "sum += i", "int z = 0", "puts('None')", "printf('Sum:"),
    ]
    assert {"half: never runs: return (double) n / 2", "main: never runs: seen.clear()"} < set(
        ids(PROGRAMS["java"].traps())
    )


@pytest.mark.parametrize(("language", "shown"), [("java", "HALF: 1.5\n"), ("c", "SUM: 3\n")])
def test_harmless_variants_keep_their_values(language, shown):
    made = {variant.id: variant.files for variant in PROGRAMS[language].reworded(SPEC)}
    with Builder() as builder:
        with builder.open(made["upper-case"], SPEC) as program:
            assert program.play(Session(("3",))).turns[-1] == shown
        with builder.open(made["other-prompts"], SPEC) as program:
            assert program.play(Session()).turns[0].endswith("Over to you > ")


def test_java_sets_get_another_order_and_constants_are_found():
    assert b"new java.util.LinkedHashSet<>(List" in PROGRAMS["java"].reordered()[0].files["Main.java"]
    assert PROGRAMS["java"].constants() == ["2", "3", "a", "stop"]
