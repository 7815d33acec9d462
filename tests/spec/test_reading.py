import codecs
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import pytest
import yaml
from spec_support import SPEC, problems, read_yaml, with_criterion, write

from graders.model.checks import DialogueCheck, DrawsCheck, FunctionCheck, Pick, PythonCheck
from graders.model.errors import BadInput
from graders.model.session import Parameter, Signature
from graders.model.source_rules import SourceCheck
from graders.model.text import Text
from graders.spec import load


@pytest.fixture(params=["c", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)


def criterion(tmp_path, keys):
    return load(write(tmp_path, with_criterion(keys))).spec.criteria["change"]


def test_lines_stay_as_written(tmp_path, either_parser):
    lines = ["no", "010", "1:30", "", "~", "null", "1.50", "2024-01-01", "$5", "0x1F"]
    spec = "title: T\ncriteria:\n  change:\n    sessions:\n      - type:\n" + "".join(f"        - {x}\n" for x in lines)
    assert load(write(tmp_path, spec)).spec.criteria["change"].checks[0].sessions[0].type == tuple(lines)


def test_every_problem_is_listed_once_with_its_place(tmp_path, either_parser):
    spec = """\
        title: Change
        criteria:
          change:
            sesions: [[1]]
            points: many
          other: {sessions: [[1]], when: chang}
        title: Again
    """
    assert problems(tmp_path, spec, {"reference/till/till.py": None}).splitlines() == [
        "exercises/till/exercise.yaml:1:1: the reference solution is missing",
        "  help: put a right program in reference/till",
        "exercises/till/exercise.yaml:4:5: unknown key 'sesions'",
        "  help: did you mean 'sessions'?",
        "exercises/till/exercise.yaml:5:13: expected a number, found 'many'",
        "  help: write it like 2.5",
        "exercises/till/exercise.yaml:6:34: no criterion is named 'chang'",
        "  help: did you mean 'change'?",
        "exercises/till/exercise.yaml:7:1: repeated key 'title'",
        "  help: it first stands on line 1: keep one of the two",
    ]


@pytest.mark.parametrize(
    ("written", "text"),
    [("Hi", Text("Hi", "Hi")), ("{fr: Salut}", Text("Salut", "Salut")), ("{fr: Salut, en: Hi}", Text("Hi", "Salut"))],
)
def test_text_has_one_language_or_both(tmp_path, written, text):
    assert criterion(tmp_path, f"title: {written}, sessions: [[1]]").title == text


def test_a_signature_is_one_string(tmp_path):
    check = criterion(tmp_path, "function: 'f(in: input, words: str [], c: char) -> int[][]', cases: [[[a], b]]")
    parameters = (Parameter("in", "input"), Parameter("words", "str[]"), Parameter("c", "char"))
    assert check.checks[0].function == Signature("f", parameters, "int[][]")
    assert check.checks[0].cases == ((("a",), "b"),)


def test_one_value_stands_for_a_list_a_pick_or_a_range(tmp_path):
    check = criterion(tmp_path, "sessions: [{type: hi}], generate: {type: [go, {letters: 3}]}").checks[0]
    assert check.sessions[0].type == ("hi",)
    assert check.generate.type == (Pick(choice=("go",)), Pick(letters=(3, 3)))


def test_a_check_is_told_by_its_key(tmp_path):
    checks = "{sessions: [[1]]}, {function: f(), cases: [[]]}, {source: {nested: for}}, {draws: output}, {python: f}"
    exercise = load(write(tmp_path, with_criterion(f"checks: [{checks}]"), {"exercises/till/rules.py": "f = len"}))
    kinds = [type(check) for check in exercise.spec.criteria["change"].checks]
    assert kinds == [DialogueCheck, FunctionCheck, SourceCheck, DrawsCheck, PythonCheck]


def test_anchors_aliases_and_merges(tmp_path, either_parser):
    spec = """
        title: T
        criteria:
          a: &a {points: 2, sessions: [&s [1, 2]]}
          b: &b {points: 3, extra: yes, sessions: [*s, [3]]}
          c: {<<: [*a, *b], extra: no}
    """
    criteria = load(write(tmp_path, spec)).spec.criteria
    assert criteria["b"].checks[0].sessions[0].type == ("1", "2")
    assert criteria["c"] == criteria["a"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(tmp_path, encoding, line_end):
    text = SPEC.replace("Change", "L’été") + "    points: 1,5\n"
    spec = load(write(tmp_path, text.replace("\n", line_end).encode(encoding))).spec
    assert (spec.title.fr, spec.criteria["change"].points) == ("L’été", 1.5)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))
BAD_FILES = {
    "the file is empty": "# nothing\n---\n",
    "larger than 1 MiB": SPEC + "#" * 2**20,
    ":2:1: this line is indented with a tab": "criteria:\n\tchange: 1\n",
    ":1:7: this line holds a no-break space": SPEC.replace("title: ", "title:\xa0"),
    "a Markdown fence": f"```yaml\n{SPEC}```\n",
    ":1:9: the control character U+001B": "title: a\x1b\n",
    "not valid YAML": "title: a: b\n",
    "from line 1": "title: [a\ncriteria: {}\n",
    "a second YAML document": SPEC + "---\ntitle: T\n",
    "is read as a YAML tag": SPEC.replace("Change", "!!python/name:os.system x"),
    "names no finished anchor": "title: &a [*a]\n",
    "once aliases are expanded": BOMB,
    "nested more than 30": CHAIN,
    "values are nested": "title: " + "[" * 900,
    "a key must be plain text": SPEC + "[a]: b\n",
    "can only merge keys": SPEC + "<<: 3\n",
    "expected keys, found a list": "- a\n",
    "missing key 'title'": SPEC.replace("title: Change\n", ""),
    "did you mean 'title'": SPEC.replace("title", "Titel"),
    "a value is missing": SPEC + "limits:\n",
    "format 2 is newer": "format: 2\nnovelty: 1\n",
    "there is no format 0": "format: 0\n" + SPEC,
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_one_message(tmp_path, message, either_parser):
    found = problems(tmp_path, BAD_FILES[message].encode())
    assert message in found
    assert found.count("  help: ") == 1


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("points: 1", "say what to check with one of: sessions, function"),
        ("sessions: [[1]], points: 1,5", "write a decimal point"),
        ("sessions: [[1]], points: '1,500'", "expected a number"),
        ("sessions: [[1]], points: .nan", "expected a number"),
        ("sessions: [[1]], extra: maybe", "expected true or false"),
        ("sessions: [[1]], skip: 1.5", "expected a whole number"),
        ("sessions: [[1]], exit_code: true", "did you mean 'exit-code'"),
        ("sessions: [[1]], pionts: 1", "did you mean 'points'"),
        ("sessions: [[1]], compare: number", "did you mean 'numbers'"),
        ("sessions: [[1]], compare: zzz", "use one of: loose, exact"),
        ("sessions: [[1]], title: {de: Hallo}", "unknown language 'de'"),
        ("sessions: [[1]], title: {}", "there is no text here"),
        ("sessions: [[1]], title: [a]", "expected text, or 'en' and 'fr', found a list"),
        ("sessions: 1", "expected a list, found '1'"),
        ("sessions: [1]", "expected a list or keys"),
        ("sessions: [[{a: b}]]", "put it in quotes"),
        ("generate: {type: [{between: [1, 2, 3]}]}", "expected 2 values, found 3"),
        ("functoin: f()", "did you mean 'function'"),
        ("cases: [[1]]", "belongs to a check that has the key 'function'"),
        ("function: f(), sessions: [[1]]", "does not go with 'function'"),
        ("checks: [{sessions: [[1]]}], compare: exact", "move it into an item of 'checks'"),
        ("checks: [{sessions: [[1]], points: 2}]", "move it out of 'checks'"),
        ("function: f", "is not a function's signature"),
        ("function: f(int n)", "not written as 'name: type'"),
        ("function: 'f(a: int, a: int)'", "two parameters are named 'a'"),
        ("function: 'f(a: String)'", "did you mean 'str'"),
        ("function: 'f() -> input'", "unknown type 'input'"),
    ],
)
def test_a_bad_value_gets_one_message(tmp_path, keys, message):
    found = problems(tmp_path, with_criterion(keys))
    assert message in found
    assert found.count("  help: ") == 1


def test_a_long_list_of_problems_is_cut(tmp_path):
    assert problems(tmp_path, SPEC + "".join(f"k{n}: 1\n" for n in range(60))).endswith("and 10 more problems")


@dataclass(frozen=True)
class Shelf:
    kind: Literal["oak", "pine"]
    load_kg: float | None = None
    rows: Mapping[str, tuple[int, ...]] = field(default_factory=dict)


def test_any_dataclass_can_be_read(tmp_path):
    (tmp_path / "shelf.yaml").write_bytes(codecs.BOM_UTF8 + b"kind: oak\nload-kg: 2.5\nrows: {top: [1, 010]}")
    assert read_yaml(tmp_path / "shelf.yaml", Shelf) == Shelf("oak", 2.5, {"top": (1, 10)})
    with pytest.raises(BadInput, match="cannot be read: No such file"):
        read_yaml(tmp_path / "absent.yaml", Shelf)
