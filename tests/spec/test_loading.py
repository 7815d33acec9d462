import pickle

import pytest
from spec_support import REFERENCE, SPEC, problems, write

from graders.model.errors import BadInput
from graders.spec import course_files, find_course, find_exercise, list_exercises, load, load_rules

MISTAKES = "reference/till/mistakes.yaml"
RULES = "exercises/till/rules.py"


def mistake(keys):
    return {MISTAKES: f"format: 1\nmistakes:\n  slip: {{title: T, hint: H, {keys}}}\n"}


def test_an_exercise_holds_its_files_without_litter(tmp_path):
    files = {
        "exercises/till/starter/java/src/Till.java": "class Till {}",
        "exercises/till/starter/java/.DS_Store": "",
        "reference/till/data/prices.txt": "1",
        "reference/till/__pycache__/till.pyc": "",
        "reference/till/audit.yaml": "",
    }
    exercise = load(write(tmp_path, SPEC, files))
    assert set(exercise.reference) == {"till.py", "data/prices.txt"}
    assert exercise.starters == {"java": {"src/Till.java": b"class Till {}"}}
    assert (exercise.id, exercise.course) == ("till", tmp_path.resolve())
    assert pickle.loads(pickle.dumps(exercise)) == exercise


@pytest.mark.parametrize(
    ("files", "changes"),
    [
        ({"exercises/till/exercise.yaml": SPEC + "lang: fr"}, True),
        ({RULES: ""}, True),
        ({"exercises/till/starter/c/till.c": ""}, True),
        ({"reference/till/till.py": "print()"}, True),
        (mistake("fails: change, replace: '-', by: +"), True),
        ({"reference/till/audit.yaml": "a: b"}, False),
        ({"exercises/till/__pycache__/rules.pyc": "", "reference/till/.till.py.swp": ""}, False),
    ],
)
def test_the_digest_follows_what_can_move_a_mark(tmp_path, files, changes):
    assert (load(write(tmp_path / "a")).digest != load(write(tmp_path / "b", SPEC, files)).digest) == changes


def test_an_empty_reference_is_refused(tmp_path):
    assert "the reference solution is empty" in problems(tmp_path, SPEC, {"reference/till/till.py": " \n"})


def test_a_huge_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(course_files, "MAX_FOLDER_BYTES", 10)
    assert "remove large files" in problems(tmp_path)


def test_edits_make_a_variant_whatever_the_line_ends(tmp_path):
    edits = 'edits: [{replace: "paid - price", by: "price - paid"}, {replace: "\\npaid =", by: "\\npaid = 1 +"}]'
    files = mistake(f"fails: change, {edits}") | {"reference/till/till.py": REFERENCE.replace("\n", "\r\n").encode()}
    variant = load(write(tmp_path, SPEC, files)).variants["slip"]
    assert variant == {"till.py": b"price = int(input())\npaid = 1 + int(input())\nprint(price - paid)\n"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("fails: chang, replace: '-', by: +", "mistakes.yaml:3:36: no criterion is named 'chang'"),
        ("fails: [], replace: '-', by: +", "fails no criterion"),
        ("fails: change", "this mistake changes nothing"),
        ("fails: change, replace: '-'", "missing key 'by'"),
        ("fails: change, replace: '', by: x", "'replace' is empty"),
        ("fails: change, replace: '-', by: '-'", "this edit changes nothing"),
        ("fails: change, replace: input, by: x", "stands 2 times"),
        ("fails: change, replace: print(paid-price), by: x", "the nearest line is 'print(paid - price)'"),
        ("fails: change, edits: [{replace: paid -, by: a}, {replace: '- price', by: b}]", "overlaps"),
    ],
)
def test_a_bad_mistake_gets_one_message(tmp_path, keys, message):
    found = problems(tmp_path, SPEC, mistake(keys))
    assert message in found
    assert found.count("  help: ") == 1


def test_a_kit_needs_no_source(tmp_path):
    files = mistake("fails: change") | {"reference/till/till.py": None, "exercises/till/recordings.json": "{}"}
    exercise = load(write(tmp_path, SPEC, files))
    assert (exercise.reference, exercise.variants, list(exercise.mistakes)) == ({}, {}, ["slip"])
    assert exercise.recordings.name == "recordings.json"


def test_rules_give_their_functions(tmp_path):
    rules = """
        from __future__ import annotations
        from dataclasses import dataclass
        @dataclass
        class Coin:
            cents: int
        def double(n): return Coin(2 * n).cents
    """
    assert load_rules(load(write(tmp_path / "a", SPEC, {RULES: rules})))["double"](4) == 8
    assert load_rules(load(write(tmp_path / "b"))) == {}


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("def f():\n    return 1 / 0\nf()", r"rules.py:2:1: ZeroDivisionError"),
        ("\nimport no_such_module", r"rules.py:2:1: ModuleNotFoundError"),
        ("raise SystemExit(3)", r"rules.py:1:1: SystemExit"),
        ("\nreturn", r"rules.py:2:1: SyntaxError"),
        ("\n\ndef f(:", r"rules.py:3:\d+: not valid Python"),
    ],
)
def test_an_error_in_rules_names_its_line(tmp_path, rules, message):
    with pytest.raises(BadInput, match=message):
        load_rules(load(write(tmp_path, SPEC, {RULES: rules})))


def test_the_course_is_the_named_one_or_the_nearest_above(tmp_path):
    folder = write(tmp_path / "course")
    assert find_course(None, folder) == find_course(tmp_path / "course", tmp_path) == (tmp_path / "course").resolve()
    with pytest.raises(BadInput, match="is not a course"):
        find_course(tmp_path, folder)


def test_an_exercise_is_an_id_or_a_path(tmp_path):
    folder = write(tmp_path.resolve())
    assert list_exercises(tmp_path.resolve()) == [folder]
    assert find_exercise("till", tmp_path.resolve()) == folder
    assert find_exercise(str(folder), None) == find_exercise(str(folder / "exercise.yaml"), None) == folder


def test_a_course_falls_back_on_the_carried_exercises(tmp_path, monkeypatch):
    folder = write(tmp_path / "carried")
    monkeypatch.setattr("graders.spec.course._carried", lambda: tmp_path / "carried")
    assert find_exercise("till", tmp_path) == folder


@pytest.mark.parametrize(
    ("name", "message"),
    [("til", "Did you mean 'till'"), ("zzzz", "The exercises are: till"), ("z" * 5000, "no exercise named")],
    ids=["near", "far", "long"],
)
def test_an_unknown_exercise_gets_advice(tmp_path, name, message):
    write(tmp_path)
    with pytest.raises(BadInput, match=message):
        find_exercise(name, tmp_path)


def test_a_folder_without_a_spec_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"has no exercise\.yaml"):
        find_exercise(str(tmp_path), None)


def test_rules_can_import_the_files_beside_them_and_an_error_names_the_right_one(tmp_path):
    other = RULES.replace("rules.py", "other.py")
    files = {RULES: "from .other import double\n", other: "def double(n):\n    return 2 * n\n"}
    assert load_rules(load(write(tmp_path / "a", SPEC, files)))["double"](4) == 8
    with pytest.raises(BadInput, match=r"other\.py:2:1: NameError"):
        load_rules(load(write(tmp_path / "b", SPEC, {**files, other: "\nmissing\n"})))
