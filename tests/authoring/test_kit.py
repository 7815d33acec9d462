import shutil
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages_support import ROOT
from spec_support import read_yaml

from graders.authoring.kit import make_kit, save
from graders.authoring.yaml_text import to_yaml
from graders.grading import Grader, Options
from graders.intake import read_submission
from graders.model.checks import Script
from graders.model.errors import BadInput
from graders.model.exercise import Spec
from graders.model.submission import Submission
from graders.spec import list_exercises, load

SPEC = """\
title: Sums
criteria:
  # COMMENT: the hidden sum is 4711
  secret:
    hidden: true
    title: HIDDEN TITLE
    compare: numbers
    sessions:
      - &base {type: [add, 4711, 1], files: {note.txt: shared}}
    generate: {python: hidden_case}
  sum:
    checks:
      - {compare: numbers, when: secret, sessions: [{<<: *base, type: [add, 2, 3]}], generate: {python: case, count: 3}}
      - {compare: numbers, unless: secret, sessions: [[add, 4712, 1]]}
  product:
    compare: numbers
    sessions: [[times, 4, 5]]
"""
RULES = """\
'DOCSTRING'
from .helpers import LARGE, reads_three

def hidden_case(draw):
    return ["add", LARGE, draw.between(1, 9)]

def case(draw):  # COMMENT
    return ["add", draw.between(1, 9), draw.between(10, 20)]

def own_check(trial):
    return reads_three(trial)

def with_reference(trial):
    return None if trial.reference else own_check(trial)

def after_hidden(trial):
    return trial.earned("secret") and None

def learn(trial, seed):
    return {"first": "7"}
"""
HELPERS = """\
LARGE = 4713
LINES = ["add", "1", "2"]

def reads_three(trial):
    return trial.play(LINES).cut_short()
"""
MISTAKES = """\
mistakes:
  subtracts: {title: subtracts, hint: Add., fails: [secret, sum], replace: a + b, by: a - b}
  wraps: {title: HIDDEN MISTAKE, hint: HIDDEN HINT, fails: [secret], replace: a + b, by: (a + b) % 5}
"""
SECRETS = ("471", "COMMENT", "HIDDEN", "DOCSTRING", "hidden_case", "secret")


@pytest.fixture
def guarded(course):
    course.add_exercise("sums", SPEC, mistakes=MISTAKES)
    course.write("exercises/sums/rules.py", RULES)
    course.write("exercises/sums/helpers.py", HELPERS)
    course.write("exercises/sums/notes.txt", "HIDDEN")
    course.write("reference/sums/audit.yaml", "# HIDDEN")
    return course


def kit_of(course, **leave):
    return make_kit(load(course.path / "exercises/sums"), Options(), **leave)


def found_in(kit, words):
    return [word for word in words if any(word.encode() in data for data in kit.files.values())]


def verdicts(result):
    assert result.reason is None
    return {c.id: (c.status, c.points, c.mistake, c.carried, c.hint) for c in result.criteria if not c.hidden}


@pytest.mark.parametrize("name", ["two-player", "pendu", "receipt"])
def test_a_kit_gives_the_instructors_verdicts_on_public_criteria(name, tmp_path):
    exercise = load(ROOT / "exercises" / name)
    save(make_kit(exercise, Options()).files, tmp_path / "kit")
    examples = (read_submission(path, [".py"]) for path in sorted(ROOT.glob(f"student_submissions/{name}/*/*.py")))
    others = [*list(exercise.variants.values())[::4], exercise.starters["python"], {"reads.py": b"while 1: input()"}]
    with Grader(exercise, Options()) as ours, Grader(load(tmp_path / "kit/exercises" / name), Options()) as theirs:
        assert not theirs.exercise.reference and not theirs.exercise.rules
        for submission in (*examples, *(Submission("made", files) for files in others)):
            assert verdicts(theirs.grade(submission)) == verdicts(ours.grade(submission))


def test_calls_that_follow_an_endless_one_are_recorded_too(course, tmp_path):
    spec = """\
    title: Triple
    limits: {cpu-seconds: 0.3}
    criteria:
      zero: {function: "triple(n: int) -> int", cases: [[0], [2]]}
      two: {function: "triple(n: int) -> int", cases: [[2]]}
    """
    mistakes = 'mistakes: {spins: {title: t, hint: h, fails: [two], replace: "3 * n", by: "n or sum(iter(int, 1))"}}'
    course.add_exercise("sums", spec, "def triple(n):\n    return 3 * n\n", mistakes)
    save(kit_of(course).files, tmp_path / "kit")
    with Grader(load(tmp_path / "kit/exercises/sums"), Options()) as kit:
        result = kit.grade(Submission("made", {"mine.py": b"def triple(n):\n    return n\n"}))
    assert (result.reason, result.score) == (None, 0)


def test_a_kit_holds_nothing_hidden_and_no_source_even_when_given_leave(guarded):
    kit = kit_of(guarded, with_reference=True)
    assert found_in(kit, (*SECRETS, "input(", "a + b", "a - b", "draw.", "(draw", "generate")) == []
    assert kit.public.mistakes["subtracts"].fails == ("sum",) and "wraps" not in kit.public.mistakes
    [check] = kit.public.spec.criteria["sum"].checks
    assert len(check.sessions) == 4 and check.sessions[0].files == {"note.txt": "shared"}
    assert "Their points: 1." in kit.files["README.md"].decode()


def test_the_instructor_is_told_where_hidden_criteria_can_change_a_public_verdict(guarded, grade):
    guarded.write("exercises/sums/starter/python/sums.py", guarded.right)
    packed = grade("pack", "sums")
    assert packed.returncode == 0 and "hidden, left out  secret" in packed.stdout
    assert "'sum' waits for the hidden 'secret'" in packed.stderr
    assert "'wraps' is told by a hidden criterion. For such a program, 'sum' is failed in the kit" in packed.stderr
    assert "starter/python is the reference itself" in packed.stderr


def test_a_python_check_goes_in_only_with_leave_and_with_only_what_it_uses(guarded, grade):
    guarded.write("exercises/sums/exercise.yaml", SPEC + "  own: {python: own_check}\n")
    refused = grade("pack", "sums")
    assert refused.returncode == 2 and "--with-rules" in refused.stderr
    assert not (guarded.path / "sums-kit.zip").exists()
    kit = kit_of(guarded, with_rules=True)
    assert found_in(kit, (*SECRETS, "input(", "def case", "def learn", "def reads_three")) == ["def reads_three"]


@pytest.mark.parametrize("more", ["  own: {python: with_reference}\n", "discover: {python: learn}\n"])
def test_the_reference_goes_in_only_when_it_is_needed_and_allowed(guarded, grade, more):
    guarded.write("exercises/sums/exercise.yaml", SPEC + more)
    with pytest.raises(BadInput, match="--with-reference"):
        kit_of(guarded, with_rules=True)
    assert "SOURCE" in grade("pack", "sums", "--with-reference", "--out", "kit").stdout
    kit = guarded.path / "kit"
    assert [word for word in SECRETS for file in kit.rglob("*.*") if word in file.read_text()] == []
    guarded.write("kit/sums.py", guarded.subtracts)
    assert "Hint: Add." in grade("check", cwd=kit).stdout


@pytest.mark.parametrize(
    ("criteria", "said"),
    [
        ("{a: {hidden: true, sessions: [[add]]}}", "Every criterion of sums is hidden"),
        ("{a: {hidden: true, sessions: [[add]]}, b: {unless: a, sessions: [[add]]}}", "Hide it too"),
        ("{a: {source: {methods: [absent]}}}", "The reference itself loses 'a'"),
    ],
)
def test_a_kit_that_could_not_work_is_refused(course, criteria, said):
    course.add_exercise("sums", f"title: Sums\ncriteria: {criteria}")
    with pytest.raises(BadInput, match=said):
        kit_of(course)


def test_python_that_asks_after_a_hidden_criterion_is_refused(guarded):
    guarded.write("exercises/sums/exercise.yaml", SPEC + "  own: {python: after_hidden}\n")
    with pytest.raises(BadInput, match="whether the hidden 'secret' is earned"):
        kit_of(guarded, with_rules=True)


def test_only_an_earlier_kits_zip_is_ever_replaced(course, grade):
    assert grade("pack", "sums").returncode == grade("pack", "sums").returncode == 0
    with zipfile.ZipFile(course.path / "sums-kit.zip") as archive:
        archive.extractall(course.path)
    course.write("class.zip", "not a kit")
    for out in ("class.zip", "sums-kit"):
        refused = grade("pack", "sums", "--out", out)
        assert refused.returncode == 2 and "is there already" in refused.stderr
    assert "part of a kit already" in grade("pack", "sums", cwd=course.path / "sums-kit").stderr


@pytest.mark.parametrize(
    ("starters", "mine"),
    [
        ([], "anything.py"),
        (["python/main.py", "python/words.txt"], "main.py"),
        (["python/sums.py", "java/Sums.java"], "sums.py"),
        (["python/main.py", "java/Main.java"], "python/main.py"),
    ],
)
def test_check_needs_no_argument_whatever_the_starters(course, grade, tmp_path, starters, mine):
    shutil.rmtree(course.path / "exercises/sums/starter")
    for name in starters:
        course.write(f"exercises/sums/starter/{name}", "\n")
    save(kit_of(course).files, tmp_path / "kit.zip")
    shutil.unpack_archive(tmp_path / "kit.zip", tmp_path)
    file = tmp_path / "kit" / mine
    assert file.exists() == bool(starters)
    file.write_text(course.right)
    assert grade("check", cwd=file.parent).returncode == 0


@pytest.mark.parametrize("folder", list_exercises(ROOT), ids=lambda folder: folder.name)
def test_a_written_spec_reads_back_the_same(folder, tmp_path):
    spec, copy = load(folder).spec, shutil.copytree(folder, tmp_path / "exercises" / folder.name)
    (copy / "exercise.yaml").write_text(to_yaml(spec), encoding="utf-8")
    assert read_yaml(copy / "exercise.yaml", Spec) == spec


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text() | st.sampled_from(["no", "010", "1:30", "~", " a ", "\x85", "\u2028", "\xa0", "*a"])))
def test_any_text_survives_being_written(tmp_path_factory, lines):
    script = replace(Script(tuple(lines)), twin=(), files={"data.txt": "\n".join(lines)})
    file = tmp_path_factory.getbasetemp() / "script.yaml"
    file.write_text(to_yaml(script), encoding="utf-8")
    assert read_yaml(file, Script) == script
