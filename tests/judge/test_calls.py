"""Calls on functions and objects, in real Python and Java programs."""

import re
import textwrap
from pathlib import Path

import pytest
from judge_support import edited, grader_for, judged, marks, unpassed

from graders.grading import Grader, Options
from graders.model.errors import BadInput
from graders.model.submission import Submission
from graders.spec import load

ROOT = Path(__file__).parents[2]

SHELF = """\
class Shelf:
    made = 0
    def __init__(self, label, books):
        self.label, self.books = label, list(books)
        Shelf.made += 1
    def add_book(self, title):
        self.books.append(title)
    def take(self, place):
        return self.books.pop(place)
    def show(self):
        for title in self.books:
            print(title)
    def __len__(self):
        return len(self.books)
    def __str__(self):
        return f"{self.label} holds {len(self) * 1000}"
def lengths(groups):
    return {name: (len(items), set(items)) for name, items in groups.items()}
def sort_in_place(numbers):
    numbers.sort()
def half(number):
    return number / 2 if number else None
"""
SHELF_JAVA = """\
import java.util.*;
public class Shelf {
    static int made;
    private String label;
    private final List<String> books = new LinkedList<>();
    public Shelf(String label, String... books) { this.label = label; Collections.addAll(this.books, books); made++; }
    public Shelf addBook(String title) { books.add(title); return this; }
    public String take(int place) { return books.remove(place); }
    public String take(double place) { return "the wrong overload"; }
    public void show() { books.forEach(title -> System.out.println(title + " ")); }
    public int size() { return books.size(); }
    public String toString() { return String.format("%,d pages on [%s]", size() * 1000, label); }
    static Map<Character, Object[]> lengths(Map<Character, ? extends List<Long>> groups) {
        Map<Character, Object[]> found = new TreeMap<>(Comparator.reverseOrder());
        groups.forEach((name, items) -> found.put(name, new Object[] {items.size(), new HashSet<Long>(items)}));
        return found;
    }
    static void sortInPlace(double[] numbers) { Arrays.sort(numbers); }
    static Double half(long number) { return number == 0 ? null : number / 2.0; }
}
"""
CRITERIA = """\
methods: {calls: 's = Shelf("Top", ["a"]); s.add_book("b"); len(s); s.take(1)'}
fields: {calls: 's = Shelf("Top", []); s.label; s.label = "Low"; s.label; Shelf.made'}
raises: {calls: 's = Shelf("Top", []); s.take(0); len(s)'}
prints: {calls: ['s = Shelf("Top", ["a", "b"]); s.show()', 's = Shelf("Top", []); s.show()']}
text: {returned: free, calls: 'str(Shelf("Top", ["a", "b"]))'}
nested: {calls: 'lengths({"a": [3, 1, 3], "b": []})'}
argument: {calls: 'xs = [3, 1.5, 2]; sort_in_place(xs); xs; xs[0]'}
nothing: {calls: [half(0), "half(any.int(-50, 50))"]}
"""


@pytest.fixture
def shelf(course):
    with grader_for(course, CRITERIA, SHELF) as grader:
        yield grader


def lost(grader, source, file="program.py"):
    criteria = marks(grader, source, file)
    return {name: criteria[name].message for name in unpassed(criteria)}


def test_one_spec_serves_both_languages_and_any_fitting_implementation(shelf):
    assert lost(shelf, SHELF_JAVA, "Shelf.java") == {}
    other = edited(
        "import collections\n" + SHELF,
        *("list(books)", "list(books); print('made one')"),
        *("self.books.append(title)", "self.books.append(title); return self"),
        *("return {name: (len(items), set(items)) for name, items in groups.items()}",
          "return collections.OrderedDict((n, (len(i) * 1.0, frozenset(i))) for n, i in reversed(groups.items()))"),
        *("return self.books.pop(place)", "if not self.books: raise type('Bare', (IndexError,), {})()\n"
          "        return self.books.pop(place)"),
    )  # fmt: skip
    assert lost(shelf, other + "input('And now? ')\n") == {}


def test_each_kind_of_slip_in_python_is_told_in_pythons_words(shelf):
    source = edited(
        SHELF,
        *("def add_book", "def add"),
        *("Shelf.made += 1", "pass"),
        *("self.books.pop(place)", "self.books.pop(place) if self.books else None"),
        *("print(title)", "print(title, end=' ')"),
        *("{self.label} holds", "{self.label.upper()} holds"),
        *("(len(items), set(items))", "[len(items), set(items)]"),
        *("numbers.sort()", "numbers = sorted(numbers)"),
        *("number / 2", "abs(number) / 2"),
    )
    assert {name: message.partition("\n")[0] for name, message in lost(shelf, source).items()} == {
        "methods": 'Shelf has no method add_book. It is needed for s.add_book("b").',
        "fields": "Shelf.made should give 1, but yours gave 0.",
        "raises": "s.take(0) should raise IndexError, but yours raised nothing.",
        "prints": 's.show() did not print what it should. Line 1 should be "a", but it is "a b".',
        "text": 'str(Shelf("Top", ["a", "b"])) gave "TOP holds 2000". The wording is free, but it must show "Top".',
        "nested": 'lengths({"a": [3, 1, 3], "b": []}) should give {"a": (3, {1, 3}), "b": (0, set())}, '
        'but yours gave {"a": [3, {1, 3}], "b": [0, set()]}.',
        "argument": "xs should give [1.5, 2, 3], but yours gave [3, 1.5, 2].",
        "nothing": "half(-1) should give -0.5, but yours gave 0.5.",
    }


def test_slips_in_java_are_told_in_javas_words(shelf):
    source = edited(
        SHELF_JAVA,
        *("public Shelf addBook", "private Shelf addBook"),
        *("return books.remove(place);", "throw new IllegalStateException();"),
        *("public void show() {", 'public void show() { if (size() == 0) System.out.println("none");'),
        *("static void sortInPlace", "void sortInPlace"),
        *("number == 0 ? null", "number == 0 ? (Double) 0.0"),
    )
    before = '\nThe steps before it:\n    var s = new Shelf("Top", {})'
    found = lost(shelf, source, "Shelf.java")
    assert found.keys() == {"methods", "raises", "prints", "argument", "nothing"}
    assert found["methods"].startswith('s.addBook("b") does not fit your declaration, `private Shelf addBook(String')
    assert found["raises"] == (
        "s.take(0) should raise IndexOutOfBoundsException, but yours raised IllegalStateException." + before
    )
    assert found["prints"].endswith('Line 1 should not be there: "none".' + before)
    assert "The method must be static." in found["argument"]
    assert found["nothing"] == "half(0) should give null, but yours gave 0.0."


def test_the_called_class_is_found_beside_a_main_that_does_not_compile(shelf):
    files = {"Shelf.java": SHELF_JAVA, "Main.java": "class Main { public static void main(String[] a) { oops } }"}
    result = shelf.grade(Submission("someone", {name: text.encode() for name, text in files.items()}))
    assert result.score == result.max_score


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("print(n + 1)", "returned nothing. It prints something"),
        ("return True", "should give 1, but yours gave True"),
        ("return int(input())", "tried to read input"),
        ("exit()", "ended the whole program"),
        ("return 1 // n", "program.py, line 2, with ZeroDivisionError"),
        ("return f(n)", "RecursionError"),
        ("x = []; x += x, x; return x", "gave [<list>, <list>]"),
        ("return (n for _ in 'a')", "gave <generator>"),
        ("while True: pass", "program.py, line 2, where a loop"),
    ],
)
def test_a_call_that_goes_astray_says_how(course, body, said):
    top = "limits: {cpu-seconds: 0.3}"
    found = judged(course, "{calls: f(0)}", "def f(n):\n    return n + 1\n", f"def f(n):\n    {body}\n", top=top)
    assert found.status == "failed"
    assert said in found.message


def test_numpys_values_count(course):
    source = "import numpy\ndef f(xs):\n    return {'twice': numpy.array(xs) * 2, 'mean': numpy.mean(xs)}\n"
    reference = "def f(xs):\n    return {'mean': sum(xs) / len(xs), 'twice': [x * 2 for x in xs]}\n"
    assert judged(course, "{calls: 'f([1, 2])'}", reference, source, top="packages: [numpy]").status == "passed"


def test_a_failure_shrinks_to_the_fewest_steps(course):
    reference = (
        "class C:\n    n = 0\n    def up(self, k):\n        self.n += k\n    def down(self):\n        self.n -= 1\n"
    )
    check = "{calls: 'c = C(); any.steps(c.up(any.int(-20, 20)), c.down(), 0, 9); c.n'}"
    found = judged(course, check, reference, reference.replace("+= k", "+= min(k, 6)"))
    assert found.message == "c.n should give 7, but yours gave 6.\nThe steps before it:\n    c = C()\n    c.up(7)"


def test_distinct_items_are_drawn_even_where_an_edge_case_has_too_few(course):
    check = "{calls: 'f(any.list(any.int(0, 4), 3, 5, distinct=True))'}"
    assert judged(course, check, "f = len\n", "def f(xs):\n    return max(3, len(set(xs)))\n").status == "passed"


def test_rules_can_write_the_cases(course):
    rules = "def case(draw):\n    return f'f({draw.between(1, 5000) * 2})'\n"
    check = "{calls: f(0), generate: {python: case}}"
    found = judged(course, check, "def f(n):\n    return n\n", "def f(n):\n    return n % 10\n", rules=rules)
    assert found.message == "f(10) should give 10, but yours gave 0."


def test_calls_that_show_nothing_earn_nothing(course):
    found = judged(course, "{calls: f(1)}", "def f(n):\n    n += 1\n", "def f(n):\n    pass\n")
    assert (found.untested, found.points) == (True, 0)


@pytest.mark.parametrize("reference", ["def g(n):\n    return n\n", "def f(n):\n    return m\n"])
def test_a_broken_reference_is_no_students_zero(course, reference):
    with grader_for(course, "it: {calls: f(1)}", reference) as grader:
        result = grader.grade(Submission("someone", {"a.py": b"def f(n):\n    return n\n"}))
    assert result.status == "not-graded"
    assert "reference failed" in result.reason


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("f(1", "is not Python's notation"),
        ("f(true)", "true is written True"),
        ("f(tea)", "'tea' has no value yet"),
        ("f(n=1)", "arguments go by position"),
        ("f(1 + 2)", "something other than values"),
        ("import os", "a step is a call"),
        ("# nothing", "no steps"),
        ("f(1e999)", "too large"),
        ("f(any.number(1, 2))", "no generator any.number"),
        ("f(any.int(5, 1))", "any.int(least, most)"),
        ("f(any.steps(g(), 1, 2))", "alone on its line"),
        ("f(any.list(any.grid(1, 1, 200), 1, 200))", "more than 2000 values"),
        ("f(" + "[" * 30 + "]" * 30 + ")", "nested too deeply"),
    ],
)
def test_bad_calls_are_refused_at_their_place(course, case, said):
    with pytest.raises(BadInput, match=r"exercise\.yaml:4:\d+: .*" + re.escape(said)):
        grader_for(course, f"it: {{calls: '{case}'}}", "")


def test_the_stack_of_the_manual_works(course):
    spec = re.search(r"```yaml[^\n]*\n(.*?)```", (ROOT / "docs" / "calls.md").read_text("utf-8"), re.S)[1]
    stack = textwrap.dedent("""\
        class Stack:
            def __init__(self):
                self.items = []
            def push(self, x):
                self.items.append(x)
            def pop(self):
                return self.items.pop()
            def __len__(self):
                return len(self.items)
        """)
    with Grader(load(course.add_exercise("stack", spec, stack)), Options()) as grader:
        assert lost(grader, stack) == {}
        assert lost(grader, edited(stack, "pop()\n", "pop(0)\n")).keys() == {"last-in-first-out"}
        shared = edited(stack, "(self):\n        self.items = []", "(self, items=[]):\n        self.items = items")
        assert lost(grader, shared).keys() == {"separate-stacks"}


def test_a_function_check_can_leave_the_arguments_out(course):
    reference, source = "def least(xs):\n    return min(xs)\n", "def least(xs):\n    xs.sort()\n    return xs[0]\n"
    check = '{function: "least(xs: int[]) -> int", cases: [[[2, 1]]]'
    assert judged(course, check + "}", reference, source).status == "failed"
    assert judged(course, check + ", ignore: [arguments]}", reference, source).status == "passed"


@pytest.mark.parametrize(
    ("top", "body", "status"),
    [
        ("", "pass", "failed"),
        ("", "print('Twice:', n + n)", "passed"),
        ("", "print('Double is', n + n)", "failed"),
        ("wording: free", "print('Double is', n + n)", "passed"),
        ("wording: free", "print('Twice:', n)", "failed"),
    ],
)
def test_a_function_that_only_prints_is_judged_by_that(course, top, body, status):
    check = '{function: "twice(n: int)", cases: [[3]]}'
    reference = "def twice(n):\n    print('Twice:', 2 * n)\n"
    assert judged(course, check, reference, f"def twice(n):\n    {body}\n", top=top).status == status
