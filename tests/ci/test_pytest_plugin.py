import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from ci_support import COMMANDS, MORE_CRITERIA, environment, obeyed, run

SPEC = "exercises/sums/exercise.yaml"


@pytest.fixture
def pytest_(course, grade):
    def call(*args, cwd=None, **env):
        return run(["pytest", "-rA", *map(str, args)], cwd or course.path, environment(grade, **env))

    return call


def outcomes(done) -> dict[str, str]:
    return {
        test: word for word, test in re.findall(rf"^(PASSED|FAILED|ERROR) {SPEC}::(.+?)(?: - .*)?$", done.stdout, re.M)
    }


def with_rule(course, body):
    """Give the exercise a criterion `own`, which the instructor's Python decides."""
    course.add_exercise("sums", course.spec + "  own:\n    python: own\n")
    course.write(
        "exercises/sums/rules.py",
        "from graders.model.text import Text\nfrom graders.model.verdict import Finding\n"
        f"def own(trial):\n    {body}\n",
    )


def test_each_criterion_of_each_submission_is_a_test_that_fails_with_the_feedback(course, pytest_):
    course.add_exercise("sums", course.spec + MORE_CRITERIA)
    course.submit("ada")
    course.submit("bob", course.squares)
    course.submit("cy", "%PDF-1.4", file="sums.pdf")
    course.write("tests/test_own.py", "def test_own(): pass")
    done = pytest_("--junitxml=junit.xml", "--showlocals", "--full-trace", "--grade-lang=fr")
    failed = {test for test, word in outcomes(done).items() if word == "FAILED"}
    assert failed == {"bob::product", "bob::secret", "cy::sum", "cy::product", "cy::secret"}
    assert "5 failed, 6 passed, 2 skipped" in done.stdout
    report = (course.path / "junit.xml").read_text()
    assert len(list(ElementTree.fromstring(report).iter("testcase"))) == 13
    scores = {
        (case.get("classname").rpartition(".")[2], case.get("name")): {
            one.get("name"): one.get("value") for one in case.iter("property")
        }
        for case in ElementTree.fromstring(report).iter("testcase")
    }
    assert scores["bob", "product"].items() >= {"points": "0", "max_points": "3", "score": "2"}.items()
    assert scores["ada", "sum"]["score"] == scores["ada", "sum"]["max_score"] == scores["bob", "sum"]["max_score"]
    assert scores["cy", "sum"] == {}  # no score is not a zero
    for text in (done.stdout, report):
        assert "Multiplie les nombres (0/3)" in text
        assert "‹times›" in text
        assert "sums.pdf" in text
    assert "‹7919›" not in done.stdout + report
    assert "23757" not in done.stdout + report


def test_with_no_submissions_the_exercises_are_verified(course, pytest_):
    spec = "title: Hello\ncriteria:\n  greets: {compare: words, words: [hello], sessions: [{type: []}]}\n"
    course.add_exercise("sums", spec, reference="print('hello')\n")
    course.write("student_submissions/sums/.gitkeep", "")
    course.add_exercise("solved", spec, reference="print('hello')\n")
    course.write("exercises/solved/starter/python/solved.py", "print('hello', end='!')\n")
    course.add_exercise("typo", spec.replace("sessions", "sesions"))
    course.add_exercise("kit"), course.write("exercises/kit/recordings.json", "{}")
    done = pytest_()
    found = re.findall(r"^(PASSED|FAILED|ERROR) exercises/(\w+)/exercise.yaml::verify", done.stdout, re.M)
    assert sorted(found) == [("ERROR", "typo"), ("FAILED", "solved"), ("PASSED", "sums")], done.stdout
    assert "earns full marks as it is" in done.stdout and "unknown key 'sesions'" in done.stdout


def test_only_the_selected_are_graded_and_each_once_under_xdist(course, pytest_, tmp_path):
    with_rule(course, f"open({str(tmp_path / 'count')!r}, 'a').write('x')")
    for student in ("ada", "bob", "zoe"):
        course.submit(student)
    done = pytest_("-n2", "--dist=each", "-k", "not zoe")  # each worker runs every test
    assert "12 passed" in done.stdout
    assert (tmp_path / "count").read_text() == "xx"


def test_a_review_passes_with_a_warning(course, pytest_):
    with_rule(course, "return Finding(Text.same('Is this right?'), unsure=True)")
    course.submit("ada")
    done = pytest_("-Werror")
    assert "3 passed, 1 warning" in done.stdout
    assert "For your instructor to confirm" in done.stdout


def test_not_graded_is_an_error_even_for_an_extra(course, pytest_):
    course.add_exercise("sums", course.spec + MORE_CRITERIA, reference="def broken(:\n")
    course.submit("ada")
    done = pytest_("--grade-sandbox=none")
    assert list(outcomes(done).values()) == ["ERROR"] * 4
    assert "reference does not build" in done.stdout
    assert "running unconfined" in done.stdout


@pytest.mark.parametrize("args", [(), ("student_submissions/sums/ada",)])
def test_a_bad_spec_is_named_without_a_traceback(course, pytest_, args):
    course.add_exercise("sums", course.spec.replace("sessions", "sesions"))
    course.submit("ada")
    done = pytest_(*args)
    assert done.returncode in (2, 4)
    assert "sesions" in done.stdout
    assert "BadInput" not in done.stdout


@pytest.fixture
def marker(course, tmp_path):
    """A file that appears if pytest imports anything that was handed in."""
    marker = tmp_path / "imported"
    for student in ("tester", "tester/tests", "tester/student_submissions/x", "bob"):
        for name in ("conftest.py", "test_mine.py", "sitecustomize.py", "__init__.py"):
            course.submit(student, f"open({str(marker)!r}, 'w')\n", file=name)
    course.submit("tester", course.spec, file="exercises/x/exercise.yaml")
    course.submit("tester")
    course.write("student_submissions/sums/conftest.py", f"open({str(marker)!r}, 'w')\n")
    return marker


@pytest.mark.parametrize(
    ("args", "students"),
    [
        (["--doctest-modules", "--ignore=reference"], {"bob", "conftest", "tester"}),
        (["-o", "testpaths=student_*/*"], {"bob", "conftest", "tester"}),
        (["student_submissions"], {"bob", "conftest", "tester"}),
        (["student_submissions/sums/tester/tests/test_mine.py", "student_submissions/sums/bob"], {"bob", "tester"}),
    ],
)
def test_nothing_of_a_students_is_imported(pytest_, marker, args, students):
    done = pytest_("--collect-only", "-q", *args)
    assert done.returncode == 0
    tests = {line for line in done.stdout.splitlines() if "::" in line}
    assert tests == {f"{SPEC}::{student}::{criterion}" for student in students for criterion in ("sum", "product")}
    assert not marker.exists()


def test_a_students_folder_can_be_named_under_xdist(pytest_, marker):
    assert outcomes(pytest_("-n1", "student_submissions/sums/tester::sum")) == {"tester::sum": "PASSED"}
    assert not marker.exists()


def test_it_refuses_to_start_among_the_submissions(course, pytest_, marker):
    done = pytest_(cwd=course.path / "student_submissions/sums/tester")
    assert done.returncode == 4
    assert f"Run it in {course.path} " in done.stdout
    assert not marker.exists()


def test_a_students_settings_are_refused_unless_the_courses_are_pinned(course, pytest_, marker):
    course.submit("tester", f"[pytest]\naddopts = --junitxml={marker}\n", file="pytest.ini")
    course.write("pytest.ini", "[pytest]\nrequired_plugins = console-graders\n")
    assert "pytest.ini, which is among the submissions" in pytest_("student_submissions/sums/tester").stdout
    assert "2 passed" in pytest_("-c", "pytest.ini", "student_submissions/sums/tester").stdout
    assert not marker.exists()


def test_a_path_that_is_no_submission_is_refused(course, pytest_):
    course.submit("ada")
    assert "sums/adda is no submission" in pytest_("student_submissions/sums/adda").stdout


def test_names_and_output_are_no_workflow_commands_and_ids_can_be_run_again(course, pytest_):
    course.submit("é::error::a ##[error]b", course.squares + COMMANDS)
    test = "é%3A%3Aerror%3A%3Aa ##%5Berror]b::product"
    done = pytest_(f"{SPEC}::{test}", CI="true")
    assert outcomes(done) == {test: "FAILED"}
    assert "planted" in done.stdout
    assert not obeyed(done.stdout)


def test_a_project_with_no_course_is_left_alone(tmp_path, pytest_):
    folder = tmp_path / "other" / "student_submissions"
    folder.mkdir(parents=True)
    (folder.parent / "exercises").mkdir()
    (folder / "test_it.py").write_text(
        "import sys\ndef test_it():\n"
        "    assert {name.split('.')[1] for name in sys.modules if name.startswith('graders.')} == {'pytest_plugin'}\n"
    )
    assert "1 passed" in pytest_(cwd=folder.parent).stdout


def test_an_untested_criterion_fails_and_says_that_the_score_is_provisional(course, pytest_):
    course.submit("ada")
    course.write(
        "conftest.py",
        f"""
        import sys
        from dataclasses import replace
        sys.path.append({str(Path(__file__).parent.parent)!r})
        from grading_support import result
        from graders.grading import Grader
        Grader.grade = lambda *_: replace(result("ada", untested=["sum"]), graded_files=("sums.py",))
        """,
    )
    done = pytest_()
    assert outcomes(done) == {"ada::sum": "FAILED", "ada::product": "PASSED"}
    for said in ("Graded file: sums.py", "The score is provisional", "Not tested.", "It stops."):
        assert said in done.stdout
