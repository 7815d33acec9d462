import typing
from pathlib import Path
from textwrap import dedent

import pytest

from graders.judge.checks.source import check_source
from graders.judge.checks.source.words import CONSTRUCTS
from graders.languages.syntax import fingerprint, outline
from graders.model.source_rules import Construct, SourceRule, Unchanged, Uses

SUFFIXES = {"java": "java", "python": "py", "c": "c", "cpp": "cpp", "javascript": "js"}
NESTED = SourceRule(nested=("for", "for"))
SEARCH = SourceRule(nested=("for", "for"), outer_reads=True, inner_searches=True)


def files(language, *sources):
    return {f"{'abc'[n]}.{SUFFIXES[language]}": dedent(source).encode() for n, source in enumerate(sources)}


def check(rule, language, *sources, entries=()):
    return check_source(rule, outline(files(language, *sources), language), entries).finding


def java(body, members=""):
    return f"class A {{ public static void main(String[] args) {{ {body} }}\n{members} }}"


def rounds(body, members=""):
    return java(f"for (int n = 0; n < 6; n++) {{ char c = in.next().charAt(0); {body} }}", members)


SCAN = "for (int i = 0; i < w.length(); i++) if (w.charAt(i) == c) say(i);"
INDEX_OF = "int at = w.indexOf(c);\nwhile (at >= 0) { found.add(at); at = w.indexOf(c, at + 1); }"
ROUNDS = "for n in range(6):\n    c = input()\n    "
FIND = "[i for i, x in enumerate(w) if x == c]"


@pytest.mark.parametrize(
    ("language", "sources"),
    [
        ("java", [rounds(SCAN)]),
        (
            "java",
            [
                rounds(
                    "for (char x : w.toCharArray()) if (same(x, c)) k++;",
                    "boolean same(char a, char b) { return a == b; }",
                )
            ],
        ),
        (
            "java",
            [
                rounds("one(c);", "void one(char c) { if (c == 0) one(c); B.two(c); }"),
                f"class B {{ void two(char c) {{ {SCAN} }} }}",
            ],
        ),
        ("java", [rounds("new B(c);"), f"class B {{ B(char c) {{ {SCAN} }} }}"]),
        ("java", [rounds("new C();"), f"class B {{ B() {{ {SCAN} }} }} class C extends B {{}}"]),
        ("java", [rounds("Optional.of(c).ifPresent(A::scan);", f"static void scan(char c) {{ {SCAN} }}")]),
        ("java", [rounds("scan.accept(c);", f"static Consumer<Character> scan = c -> {{ {SCAN} }};")]),
        ("java", [rounds(f"new Thread() {{ public void run() {{ {SCAN} }} }}.start();")]),
        ("java", [rounds("for (int i = 0; i < MAX; i++) if (i < w.length() && g.equals(w.substring(i, i + 1))) k++;")]),
        ("java", [f"void main() {{ for (;;) {{ var c = IO.readln(); {SCAN} }} }}"]),
        ("java", [rounds(SCAN + " int broken = ;")]),
        ("python", [f"{ROUNDS}print({FIND})"]),
        ("python", [f"{ROUNDS}print(f'{{sum(x == c for x in w)}}')"]),
        ("python", [f"find = lambda c: {FIND}\n{ROUNDS}find(c)"]),
        ("python", [f"from b import scan as find\n{ROUNDS}find(c)", f"def scan(c): return {FIND}"]),
        ("python", [f"def scan(c): return {FIND}\n{ROUNDS}print(*map(scan, c))"]),
        ("python", [f"class T:\n  def __init__(self): self.at = {FIND}\n{ROUNDS}T()"]),
        ("python", [f"class T:\n  @property\n  def at(self): return {FIND}\n{ROUNDS}print(t.at)"]),
        ("python", ["[i for n in range(6) for c in [input()] for i in w if i == c]"]),
        ("python", [f"[{FIND} for n in r if input()]"]),
        ("c", ["void f(char c){for(int i=0;w[i];i++)if(w[i]==c)k++;} int main(){for(;;){f(getchar());}}"]),
    ],
)
def test_a_search_nested_in_any_way_is_found(language, sources):
    assert check(SEARCH, language, *sources) is None


BANNER = 'for (int i = 0; i < 20; i++) say(i % 2 == 0 ? "-" : "=");'
RULE = 'static void rule(int n) { for (int i = 0; i < n; i++) say("-"); }'


@pytest.mark.parametrize(
    ("language", "source", "message"),
    [
        ("java", rounds(INDEX_OF), "a.java, line 2: this is a while loop"),
        ("java", rounds(BANNER + INDEX_OF), "this is a while loop"),
        ("java", rounds(INDEX_OF + "for (int p : found) say(p);"), "this is a while loop"),
        ("java", rounds(BANNER + "say(w.indexOf(c));"), "only repeats"),
        ("java", rounds("rule(20); say(w.indexOf(c));", RULE), "only repeats"),
        ("java", rounds(f'/* {SCAN} */ say("{SCAN}");'), "must have a for loop inside a for loop"),
        ("java", rounds("", f"void unused() {{ {SCAN} }}"), "must have a for loop inside a for loop"),
        ("java", java("", f"void unused() {{ for (;;) {{ in.next(); {SCAN} }} }}"), "nothing calls them"),
        ("python", f"{ROUNDS}for t in range(3, 0, -1): print(t)\n    print(w.find(c))", "only repeats"),
        ("python", "while n:\n  c = input()\n  m = [x for x in w for g in tried if g == x]", "this is a while loop"),
        ("c", "void f(void);\nint main(){}\nvoid f(void){for(;;){getchar();for(;;)if(a==b);}}", "nothing calls them"),
    ],
)
def test_what_only_looks_like_a_nested_search_fails(language, source, message):
    finding = check(SEARCH, language, source)
    assert message in finding.message.en
    assert not finding.unsure


def test_a_loop_that_may_be_the_search_goes_to_review():
    finding = check(SEARCH, "python", f"{ROUNDS}for i, x in enumerate(w): where[x].append(i)")
    assert (finding.unsure, finding.file, finding.line) == (True, "a.py", 3)
    assert finding.message.fr.startswith("a.py, ligne 3 : ")


def test_without_roles_constant_loops_count():
    assert check(NESTED, "python", "for a in range(5):\n  for b in range(5): print('*')") is None


@pytest.mark.parametrize(
    "source",
    [
        "for a in b: pass\nfor c in d: pass",
        "for a in [x for x in y]: pass",
        "for a in b: pass\nelse:\n  for c in d: pass",
        "def f():\n  for a in b: f()\n  for c in d: pass\nf()",
        "for a in b:\n  def f():\n    for c in d: pass",
    ],
)
def test_loops_side_by_side_are_not_nested(source):
    assert check(NESTED, "python", source) is not None


def test_three_levels_and_either_kind():
    rule = SourceRule(nested=("while", "loop", "for"))
    assert check(rule, "c", "int main(){do{while(a)for(;;);}while(b);}") is None
    assert "a for loop inside a loop inside a while loop" in check(rule, "c", "int main(){for(;;);}").message.en


def test_a_function_that_the_grader_calls_can_run():
    table = "void table() { for (;;) for (;;); }"
    assert check(NESTED, "java", java("", table)) is not None
    assert check(NESTED, "java", java("", table), entries=["table"]) is None
    assert check(NESTED, "java", f"class A {{ {table} }}") is None


@pytest.mark.parametrize("source", ["for a in b: pass\n" * 501, "#" * 300_000], ids=["loops", "bytes"])
def test_too_large_a_source_goes_to_review(source):
    finding = check(NESTED, "python", source)
    assert finding.unsure
    assert "too large" in finding.message.en


@pytest.mark.parametrize(
    ("uses", "language", "source"),
    [
        (Uses(constructs=("do-while", "while", "loop", "break")), "java", java("do { break; } while (true);")),
        (Uses(constructs=("switch", "array", "try")), "java", java("try { switch (a[0]) {} } finally {}")),
        (Uses(constructs=("comprehension", "for", "if")), "python", "print(a for a in b if a)"),
        (Uses(constructs=("goto",)), "c", "int main() { a: goto a; }"),
        (Uses(constructs=("recursion",)), "python", "def f(): g()\ndef g(): f()\nf()"),
        (Uses(constructs=("recursion",)), "java", java("f(1);", "int f(int n) { return n * A.f(n - 1); }")),
        (Uses(calls=("Arrays.sort", "sort")), "java", java("java.util.Arrays.sort(a);")),
        (Uses(calls=("Arrays.sort",)), "java", "import static java.util.Arrays.sort;" + java("sort(a);")),
        (Uses(calls=("math.sqrt",)), "python", "from math import sqrt as root\nroot(2)"),
        (Uses(calls=("math.sqrt",)), "python", "import math as m\nm.sqrt(2)"),
        (Uses(types=("ArrayList", "double")), "java", java("double d; var a = new java.util.ArrayList<>();")),
        (Uses(types=("dict", "set")), "python", "a = {1: set()}"),
    ],
)
def test_a_use_earns_require_and_breaks_forbid(uses, language, source):
    assert check(SourceRule(require=uses), language, source) is None
    assert "does not allow" in check(SourceRule(forbid=uses), language, source).message.en
    comment = "# " if language == "python" else "// "
    commented = "\n".join(comment + line for line in source.splitlines())
    assert "must use" in check(SourceRule(require=uses), language, commented).message.en
    assert check(SourceRule(forbid=uses), language, commented) is None


def test_every_construct_has_words():
    assert set(CONSTRUCTS) == set(typing.get_args(Construct))


def test_dead_code_earns_nothing_but_breaks_forbid():
    source, uses = java("", "void f() { while (a); }"), Uses(constructs=("while",))
    assert "nothing calls this code" in check(SourceRule(require=uses), "java", source).message.en
    assert check(SourceRule(forbid=uses), "java", source).line == 2


def test_a_namesake_of_the_students_own_is_not_forbidden():
    rule = SourceRule(forbid=Uses(calls=("sort",), constructs=("recursion",)))
    own = "void sort(int[] a) { sort(a, 0); } void sort(int[] a, int n) {} void print() { System.out.print(); }"
    assert check(rule, "java", java("sort(a); print();", own)) is None
    assert check(rule, "java", java("Arrays.sort(a);", own)) is not None


def test_recursion_through_another_object_goes_to_review():
    source = "class T:\n  def size(self): return self.left.size()\nT().size()"
    assert check(SourceRule(require=Uses(constructs=("recursion",))), "python", source).unsure


def test_within_looks_at_one_method_and_its_helpers():
    rule = SourceRule(within="total", forbid=Uses(constructs=("loop",)))
    assert check(rule, "python", "def total(): return 1\nwhile True: total()") is None
    assert check(rule, "python", "def total(): add()\ndef add():\n  while a: pass").line == 3
    assert "no method or function named total" in check(rule, "python", "pass").message.en


def test_methods_must_be_defined():
    rule = SourceRule(methods=("total",))
    assert check(rule, "c", "static char *total(void) { return 0; }") is None
    assert check(rule, "c", "char *total(void);") is not None


def test_a_method_is_the_starters_or_an_accepted_edition():
    starter, older, edited = (files("java", java(body)) for body in ("go();", "start();", "go(); go();"))
    rule = SourceRule(unchanged=Unchanged(("main",), tuple(fingerprint(older, "java", "main"))))
    found = [
        check_source(rule, outline(handed, "java", {"java": starter})).finding for handed in (starter, older, edited)
    ]
    assert found[:2] == [None, None]
    assert found[2].message.en.startswith("a.java, line 1: main is not as it was handed out")


def test_nothing_to_compare_with_goes_to_review():
    assert check(SourceRule(unchanged=Unchanged(("main",))), "java", java("")).unsure


def test_other_languages_earn_a_limited_rule_and_unknown_ones_are_reviewed():
    assert check(SourceRule(methods=("main",), languages=("java",)), "python", "pass") is None
    assert check_source(NESTED, outline({"a.go": b""}, "go")).state == "untested"


def test_the_manual_names_every_construct():
    manual = (Path(__file__).parents[2] / "docs" / "source-rules.md").read_text(encoding="utf-8")
    assert all(f"`{construct}`" in manual for construct in CONSTRUCTS)


CPP = """
    #include <iostream>
    struct Point { int x; };
    std::ostream &operator<<(std::ostream &out, Point p) { switch (p.x) {} return out; }
    class Word {
    public:
        Word(std::string text) { do {} while (false); }
        int count(char c) const;
        std::vector<char> letters;
    };
    int Word::count(char c) const { for (char own : letters) if (own == c) return 1; return 0; }
    const int &depth(const int &n) { return depth(n); }
    void unused() { try {} catch (...) {} }
    int main() {
        Word word("a");
        for (int n = 0; n < 6; n++) { char c; std::cin >> c; word.count(c); }
        std::sort(a, b); std::max<int>(1, depth(2)); // goto
    }
"""
JAVASCRIPT = """
    class Word {
        constructor(text) { do {} while (false); this.letters = [...text]; }
        count(c) { for (const own of this.letters) if (own === c) return 1; switch (c) {} }
    }
    const depth = (n) => depth(n);
    function unused() { try {} finally {} }
    async function main() {
        const word = new Word("a");
        for (let n = 0; n < 6; n++) word.count(await rl.question("goto"));
        items.sort(); Math.max(1, depth(2));
    }
    main();
"""


@pytest.mark.parametrize(("language", "source", "kind"), [("cpp", CPP, "vector"), ("javascript", JAVASCRIPT, "Array")])
def test_rules_read_cpp_and_javascript(language, source, kind):
    used = Uses(("recursion", "for-each", "do-while", "switch", "class"), ("sort", "max"), (kind,))
    assert check(SEARCH, language, source) is None
    assert check(SourceRule(require=used, methods=("count", "depth"), forbid=Uses(("goto",))), language, source) is None
    assert "sort" in check(SourceRule(forbid=Uses(calls=("sort",))), language, source).message.en
    assert "nothing calls" in check(SourceRule(require=Uses(("try",))), language, source).message.en
