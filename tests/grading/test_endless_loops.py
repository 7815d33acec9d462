"""A program that is stopped in a loop is told which loop."""

import shutil

import pytest
from judge_support import grader_for, marks
from runtime_support import needs_gcc

from graders.languages.loops import counting_copy
from graders.reports.feedback import place

LIMITS = "limits: {cpu-seconds: 0.4, output-kib: 32}"
ECHO = ("it: {compare: numbers, sessions: [{type: [3]}]}", "print(int(input()))", LIMITS)
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")

# In each, the endless loop is on line 5. A long loop comes before it, a menu's loop is round it and a short one inside.
PYTHON = """\
from __future__ import annotations
for i in range(1500): pass
while True:
    n = int(input())
    while n > 0:  # here
        # a comment
        for k in range(4): %s
"""
JAVA = """\
class A { public static void main(String[] a) { System.out.print(f()); } static int f() {
for (int i = 0; i < 1500; i++);
while (true) {
    int n = new java.util.Scanner(System.in).nextInt();
    rows: for (int i = 0; i < n; i += 0)
        for (char c : "abcd".toCharArray()) { if (c == 'd') continue rows; System.out.print(c); }
} } }"""
C = """\
#include <stdio.h>
int main(void) { int n, k; for (k = 0; k < 1500; k++);
while (1) {
    scanf("%d", &n);
    do
        for (k = 0; k < 4; k++) n |= 1;
    while (n > 0);
} }"""
JAVASCRIPT = """\
"use strict"
for (let i = 0; i < 1500; i++);
require("readline").createInterface({ input: process.stdin }).on("line", f)
function f(n) {
    while (n > 0)
        for (const c of "abcd") console.log(c) }
for (const once of [1]) once"""


@pytest.mark.parametrize(
    ("file", "source", "words"),
    [
        ("a.py", PYTHON % "pass", "still going round after 0.4 s"),
        ("a.py", PYTHON % "print(k)", "prints without end"),
        ("A.java", JAVA, "prints without end"),
        pytest.param("a.c", C, "still going round", marks=needs_gcc),
        pytest.param("a.js", JAVASCRIPT, "a loop", marks=needs_node),
    ],
    ids=["python", "python prints", "java", "c", "javascript"],
)
def test_the_loop_that_never_ends_is_named(mark, file, source, words):
    it = mark(ECHO, source, file)["it"]
    assert (it.status, it.file, it.line) == ("failed", file, 5)
    assert f"stopped in {file}, line 5" in it.message
    assert words in it.message
    assert place(it, "en") == f"{file}, line 5 │ {source.splitlines()[4].strip()}"
    assert "<<loop" not in "".join(it.evidence.actual.turns)


def test_a_long_loop_that_ends_is_not_blamed_for_what_comes_after_it(mark):
    source = "for i in range(600): pass\nn = input()\nprint(n * 10**6)"
    it = mark(ECHO, source)["it"]
    assert (it.status, it.line) == ("failed", None)


def test_a_function_that_never_returns_is_given_its_loop(course):
    criteria = "one: {function: 'f(n: int) -> int', cases: [[1]]}\nsteps: {calls: [g()]}"
    source = "def f(n):\n    while n: print(n)\ndef g():\n    while True:\n        print(0)"
    with grader_for(course, criteria, "def f(n): return n\ndef g(): return 1", LIMITS) as grader:
        found = marks(grader, source)
    assert (found["one"].line, found["steps"].line) == (2, 4)
    assert found["one"].message.startswith("f(1) did not return. The program was stopped in program.py, line 2")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_program_that_is_given_up_on_is_still_told_where_it_loops(mark, hidden):
    top = f"limits: {{cpu-seconds: 0.1}}\nsessions: {[[n] for n in range(1, 9)]}"
    criteria = f"it: {{value: 'Twice: {{}}'}}\nends: {{flow: true, hidden: {hidden}}}"
    it = mark((criteria, "print('Twice:', 2 * int(input()))", top), "n = int(input())\nwhile n: pass")["it"]
    assert it.untested
    assert it.message.startswith("The program was stopped in program.py, line 2")
    assert it.evidence is None if hidden else it.evidence.actual.typed == ("1",)


def test_a_program_with_no_loop_is_not_run_again():
    assert counting_copy({"a.py": b"def f(): f()\nf()"}, "python", 10) is None
