import pytest

from graders.authoring.appending import append_case
from graders.model.checks import Script
from graders.model.errors import BadInput
from graders.spec import load

HEAD = "title: Café  # stays\ncriteria:\n"


@pytest.fixture
def spec(course):
    return course.add_exercise("sums") / "exercise.yaml"


@pytest.mark.parametrize(
    "criteria",
    [
        "  a:\n    sessions:\n      - [x]  # why«\n      - [y]»\n\n    # next\n    turns: last\n",
        "  a:\n    sessions:\n    - type:\n      - x«\n    - [y]»",
        "  a:\n    sessions:\n      - files:\n          f: |\n            - text«\n      - [y]»\n  # end\n",
        "  a: {sessions: [[x]«, [y]»], turns: last}\n",
        "  a:\n    sessions: [\n      [x],  # why«\n      [y],»\n    ]\n",
        "  a:\n    sessions: [\n      [x]«,»  # why«\n      [y]»\n    ]\n",
        "  a:\n    sessions:\n      - &one [x]\n      - *one«\n      - [y]»\n",
        "  b:\n    sessions: &all\n      - [x]«\n      - [y]»\n  a: {sessions: *all}\n",
        "  b: &b {sessions: [[x]«, [y]»]}\n  a: {<<: *b, turns: last}\n",
        "  a:\n    generate: {type: [x]}  # why«\n    sessions:\n      - [y]»\n",
        "  a:\n    checks:\n      - generate: {type: [x]}«\n        sessions:\n          - [y]»\n",
        "  a: {generate: {type: [x]}«, sessions: [[y]]»}\n",
        "  a: {generate: {type: [x]}, sessions: [«[y]»]}\n",
    ],
)
def test_only_the_case_is_added_in_the_style_of_its_list(spec, criteria):
    pieces = criteria.replace("»", "«").split("«")
    spec.write_text(HEAD + "".join(pieces[::2]), "utf-8")
    append_case(spec, Script(("y",)), [("a", 0)])
    assert spec.read_text("utf-8") == HEAD + "".join(pieces)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_the_encoding_and_the_line_ends_stay(spec, encoding, newline):
    before = HEAD + "  a:\n    sessions:\n      - [x]\n"
    spec.write_bytes(before.replace("\n", newline).encode(encoding))
    append_case(spec, Script(("y",)), [("a", 0)])
    assert spec.read_bytes() == (before + "      - [y]\n").replace("\n", newline).encode(encoding)


def test_any_text_is_read_back_as_it_was_given(spec):
    script = Script(("no", "010", "", " a: #b, ", "é\t"), files={"in.txt": "a\nb\n"}, end_input=True)
    append_case(spec, script, [("product", 0)])
    assert load(spec.parent).spec.criteria["product"].checks[0].sessions[-1] == script


def test_a_shared_list_gets_the_case_once(spec):
    spec.write_text(HEAD + "  a: {sessions: &all [[x]]}\n  b: {sessions: *all}\n", "utf-8")
    append_case(spec, Script(("y",)), [("a", 0), ("b", 0)])
    assert "&all [[x], [y]]}" in spec.read_text("utf-8")


def test_a_case_that_the_spec_would_refuse_leaves_it_as_it_was(spec):
    before = spec.read_bytes()
    with pytest.raises(BadInput, match="left as it was"):
        append_case(spec, Script(("two\nlines",)), [("sum", 0)])
    assert spec.read_bytes() == before


@pytest.mark.parametrize("places", [[], [("sum", 0)]])
def test_facts_get_the_case_through_the_top_level_sessions(spec, places):
    before = "title: t\ncriteria:\n  sum: {value: 'Result: {}'}\nsessions:\n  - [add, 1, 2]  # why\n"
    spec.write_text(before)
    append_case(spec, Script(("add", "3", "3")), places)
    assert spec.read_text() == before + "  - [add, 3, 3]\n"
