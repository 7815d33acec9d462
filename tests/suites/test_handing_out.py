"""Test files and linters in specs, kits, autograders, `grade verify` and `grade doctor`."""

import io
import subprocess
import sys
import zipfile

import pytest
from judge_support import edited
from suites_support import COUNTER, UNITTEST, write_exercise

from graders.authoring.gradescope.bundle import bundle
from graders.authoring.kit.course_files import public_files
from graders.authoring.kit.public import hidden_criteria
from graders.model.errors import BadInput
from graders.spec import load

CRITERIA = """\
adds: {tests: test_counter.py, only: [test_adds, "*zero"]}
refuses: {tests: test_counter.py, only: test_refuses, hidden: true}
more: {tests: secret/test_more.py, hidden: true}
style: {lint: ruff, config: common/ruff.toml}
"""
MISTAKES = """\
mistakes:
  ones: {title: adds one, hint: Add the step itself., fails: [adds], replace: append(step), by: append(1)}
"""


@pytest.fixture
def exercise(course):
    course.write("common/ruff.toml", "lint.select = ['F']")
    more = "import counter, unittest\nclass M(unittest.TestCase):\n    def test_big(self): counter.Counter().add(777)"
    files = {"test_counter.py": UNITTEST, "secret/test_more.py": more}
    return write_exercise(course, CRITERIA, files, {"counter.py": COUNTER, "mistakes.yaml": MISTAKES})


def test_a_kit_checks_without_the_hidden_tests_or_the_reference(exercise, grade, tmp_path):
    kit = tmp_path / "kit"
    assert grade("pack", "task", "--out", kit).returncode == 0
    everything = "".join(f"{file} {file.read_text()}" for file in kit.glob("[er]*/**/*.*"))
    assert [word for word in ("test_refuses", "-20", "777", "test_more", "seen") if word in everything] == []
    (kit / "counter.py").write_text(COUNTER)
    assert grade("check", cwd=kit).returncode == 0
    (kit / "counter.py").write_text("import os\n" + edited(COUNTER, "append(step)", "append(True)"))
    printed = grade("check", "--lang", "fr", cwd=kit).stdout
    assert "test_counter.py, ligne 10" in printed and "Add the step itself." in printed and "F401" in printed


def test_hidden_junit_tests_are_cut_out_of_a_shared_file(course):
    tests = "class T {\n  @Test\n  void open() {}\n  @ParameterizedTest @ValueSource(ints = {777})\n"
    tests += "  void secret(int n) {\n  }\n  int helper() { return 1; }\n}\n"
    criteria = "a: {tests: T.java, only: open}\nb: {tests: T.java, hidden: true}"
    spec = load(write_exercise(course, criteria, {"T.java": tests}, {"A.java": "class A {}"})).spec
    public = type(spec)(
        title=spec.title, criteria={n: c for n, c in spec.criteria.items() if n not in hidden_criteria(spec)}
    )
    kept = public_files(spec, public)["T.java"].decode()
    assert kept == "class T {\n  @Test\n  void open() {}\n\n\n\n  int helper() { return 1; }\n}\n"


def test_verify_lists_the_changes_that_no_test_sees(exercise, grade):
    done = grade("verify", "task")
    assert done.returncode == 0, done.stdout
    assert "step <= 0" in done.stdout.partition("pass every test")[2]


def test_pytest_grades_the_class_and_leaves_the_test_files_alone(exercise, course, grade):
    course.submit("ada", edited(COUNTER, "append(step)", "append(1)"), "counter.py", "task")
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=course.path, env=grade.environment(), capture_output=True, text=True)
    assert "1 failed, 3 passed in" in done.stdout
    assert "AssertionError: 1 != 2" in done.stdout


def test_an_autograder_brings_the_courses_files_and_tools(course):
    course.write("common/ruff.toml", "")
    course.write("lib/checkstyle-10.0-all.jar", "jar")
    criteria = "a: {tests: T.java}\nb: {lint: ruff, config: common/ruff.toml}\nc: {lint: checkstyle}"
    folder = write_exercise(course, criteria, {"T.java": "import org.junit.Test;"}, {"A.java": "class A {}"})
    with zipfile.ZipFile(io.BytesIO(bundle(load(folder), []))) as archive:
        assert archive.read("apt.txt") == b"junit4\n"
        assert b"\nruff==" in archive.read("requirements.txt") and b"pytest" in archive.read("requirements.txt")
        assert {"exercises/task/common/ruff.toml", "lib/checkstyle-10.0-all.jar"} <= set(archive.namelist())


def test_a_change_to_a_file_of_the_course_makes_results_stale(exercise, course):
    before = load(exercise).digest
    course.write("common/ruff.toml", "lint.select = ['E']")
    assert load(exercise).digest != before


def test_doctor_names_the_courses_jars(course, grade):
    jar = course.write("lib/junit-platform-console-standalone-1.11.0.jar", bytes(2 << 20))
    assert f"✓ junit5: {jar}" in grade("doctor").stdout


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("tests: tset.py", "did you mean 'test.py'"),
        ("tests: ../sums/exercise.yaml", "not a path inside the course"),
        ("tests: given", "not a test file"),
        ("tests: test.py, framework: junit5", "write pytest or unittest"),
        ("tests: test.py, weights: {a: 2}", "add 'partial: true'"),
        ("tests: test.py, partial: true, weights: {a: 0}", "a weight is from 1"),
        ("own-tests: t.py, catch: test.py", "replaces no provided file"),
        ("own-tests: t.py, catch: given", "same as the right code"),
        ("lint: []", "there is no linter"),
        ("lint: ruff check", r"write \[ruff, check\]"),
        ("lint: [flake8, '{config}']", "name it with 'config'"),
        ("lint: flake8, config: test.py", "is not given this file"),
        ("lint: ruff, config: given", "this is a folder"),
        ("lint: ruff, allow: -1", "cannot be negative"),
        ("lint: ruff, steps: 0", "steps are from 1"),
        ("lint: flake8, languages: pyton", "did you mean 'python'"),
    ],
)
def test_a_bad_spec_is_explained(course, check, said):
    folder = write_exercise(
        course, f"a: {{{check}}}", {"test.py": "", "given/a.py": ""}, {"a.py": "1"}, "provides: given"
    )
    with pytest.raises(BadInput, match=said):
        load(folder)


def test_own_tests_need_code_to_test(course):
    with pytest.raises(BadInput, match="under 'provides'"):
        load(write_exercise(course, "a: {own-tests: t.py}", {}, {"t.py": "1"}))
