import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.cli import grade
from graders.languages.catalogue import GRAMMARS
from graders.languages.slips import spot
from graders.languages.syntax import fingerprint, outline
from graders.model.errors import BadInput

SOURCES = {
    "java": """class A { public static void main(String[] args) {
        int[] a = f(); List<X> b = new ArrayList<X>();
        if (a == b && c) go("a b"); else if (d) stop(); while (e) x = (y + z) * 2;
    } }""",
    "python": "def main(a, b):\n    if a:\n        go('a b', [1, 2])\n    stop((a + b) * 2)\n",
    "c": "int main(void) { if (a) go('x'); else stop(); for (;;) x++; }",
}


def mark(language, old="", new=""):
    assert old in SOURCES[language]
    source = SOURCES[language].replace(old, new, 1)
    return fingerprint({f"a{GRAMMARS[language].suffixes[0]}": source.encode()}, language, "main")


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("java", "class A", "package p; class B"),
        ("java", "if (a", "// note\r\n\tif /* why */ (a"),
        ("java", 'go("a b");', '{ go ( "a b" ); ; }'),
        ("java", "if (d) stop();", "{ if (d) { stop(); } }"),
        ("java", "a == b &&", "(a == b) &&"),
        ("java", "String[] args", "String args []"),
        ("java", "String[] args", "String... args"),
        ("java", "int[] a", "int a[]"),
        ("java", "public static", "static public"),
        ("java", "ArrayList<X>", "ArrayList<>"),
        ("python", "'a b', [1, 2]", '\n"a b",  # note\n[1, 2,],\n'),
        ("python", "    if a:", '    """Doc."""\n    if (a):'),
        ("c", "else stop();", "else { stop(); }"),
        ("c", "x++;", "{ x++; /* more */ }"),
    ],
)
def test_layout_leaves_a_fingerprint_alone(language, old, new):
    assert mark(language, old, new) == mark(language)


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("java", '"a b"', '"a  b"'),
        ("java", "(y + z)", "y + z"),
        ("java", "stop(); while (e) x = (y + z) * 2;", "{ stop(); while (e) x = (y + z) * 2; }"),
        ("java", "while (e)", "while (e);"),
        ("java", "stop()", "stop(a)"),
        ("java", "args)", "args) throws Exception"),
        ("python", "    stop", "        stop"),
        ("python", "'a b'", "f'a b'"),
        ("c", "'x'", "'y'"),
    ],
)
def test_a_change_moves_a_fingerprint(language, old, new):
    assert mark(language, old, new) != mark(language)


def test_fingerprints_that_specs_hold_stay_valid():
    assert [mark(language)[0] for language in SOURCES] == [
        "main-f5e054861f36427d",
        "main-2fe5b54af0b8ed47",
        "main-856d663e5f6f6082",
    ]


def test_any_encoding_gives_the_same_lines():
    source = "# é\r\nwhile a:\r\n    pass\r\n".encode("utf-16")
    assert [(f.name, f.line) for f in outline({"A.PY": source}, "python").facts if f.kind == "loop"] == [("while", 2)]


def test_a_very_deep_expression_is_read():
    files = {"A.java": ('class A { void main() { s = "a"' + " + b + 1" * 3000 + "; } }").encode()}
    assert len(fingerprint(files, "java", "main")) == 1
    assert spot(files, "java", {}) == ()


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.sampled_from(sorted(SOURCES)),
    st.integers(0, 170),
    st.integers(0, 9),
    st.text("(){}[];:=,.'\"\n \0é", max_size=3),
)
def test_damaged_source_is_read_as_far_as_it_goes(language, start, length, noise):
    source = SOURCES[language][:start] + noise + SOURCES[language][start + length :]
    files = {f"a{GRAMMARS[language].suffixes[0]}": source.encode()}
    assert all(1 <= fact.line <= source.count("\n") + 1 for fact in outline(files, language).facts)
    assert all(found.startswith("main-") for found in fingerprint(files, language, "main"))
    assert len(spot(files, language, {})) <= 3


def test_the_command_prints_fingerprints(tmp_path):
    (tmp_path / "A.java").write_text(SOURCES["java"])
    assert CliRunner().invoke(grade, ["fingerprint", str(tmp_path / "A.java"), "main"]).stdout.split() == mark("java")


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("a.txt", "", "is not source that can be read"),
        ("a.py", "#" * 2**21, "larger than 256 KiB"),
        ("A.java", "class A {\nvoid main() {\nint a = ;\n} }", "A.java:3: a syntax error"),
        ("a.py", "def Main(): pass", "did you mean 'Main'"),
    ],
    ids=["suffix", "size", "syntax", "name"],
)
def test_the_command_refuses_what_it_cannot_use(tmp_path, name, source, message):
    (tmp_path / name).write_text(source)
    error = CliRunner().invoke(grade, ["fingerprint", str(tmp_path / name), "main"]).exception
    assert isinstance(error, BadInput)
    assert message in str(error)
