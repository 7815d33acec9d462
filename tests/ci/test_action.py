import re
import shutil
import subprocess

import pytest
import yaml
from ci_support import ACTION, COMMANDS, PAGE, environment, lint, obeyed, run_action

from graders.authoring.workflows import PLACEHOLDER, workflow
from graders.model.errors import BadInput


@pytest.mark.parametrize("kind", ["student", "course"])
@pytest.mark.parametrize("action", [None, "./"])  # of a local action, actionlint checks the inputs and outputs too
def test_workflows_pass_actionlint(tmp_path, kind, action):
    assert lint(workflow(kind, action, "010"), tmp_path) == ""


def test_the_pages_workflow_passes_actionlint(tmp_path):
    [text] = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
    assert lint(text.replace(PLACEHOLDER, "./"), tmp_path) == ""


def test_the_user_says_where_the_action_lives():
    assert workflow("student").startswith(f"# Replace {PLACEHOLDER}")
    assert steps_of(workflow("student", "a/b@v1", "010"), "a/b@v1") == [{"command": "check", "exercise": "010"}]
    with pytest.raises(BadInput, match="does not name an action"):
        workflow("course", "a/b@v1\n  run: x")


@pytest.mark.parametrize("step", ACTION["runs"]["steps"], ids=lambda step: step["name"])
def test_no_input_enters_a_script(step):
    assert "${{" not in step["run"]
    if shutil.which("shellcheck"):
        assert subprocess.run(["shellcheck", "--shell=bash", "-"], input=step["run"], text=True).returncode == 0


def steps_of(text, action=PLACEHOLDER):
    return [step["with"] for step in yaml.safe_load(text)["jobs"]["grade"]["steps"] if step["uses"] == action]


def test_the_actions_steps(course, grade, tmp_path):
    """One test, since installing takes most of its time."""
    temp, marker = tmp_path / "runner", tmp_path / "marker"
    temp.mkdir()

    def action(given, workspace=course.path):
        return run_action(workspace, temp, environment(grade), given)

    # A student's repository, with files that are named like the modules that install and run the grader.
    crashes = course.right.replace("a * b", "a // 0")
    course.write("work/src/sums.py", COMMANDS + crashes)
    for name in ("venv", "pip", "click"):
        course.write(f"{name}.py", f"open({str(marker)!r}, 'w')\n")
    [check] = steps_of(workflow("student", exercise="sums"))
    ran = action(check | {"path": "work", "junit": "junit.xml"})
    assert ran.code == 1, ran.log
    assert ran.outputs.items() >= {"score": "2", "max-score": "5", "extra": "0", "exit-code": "1"}.items()
    [annotation] = obeyed(ran.log)
    assert annotation.startswith("::error title=Multiplies the numbers,file=work/src/sums.py,line=6::")
    assert "##[" not in annotation
    assert "Mend this first" in ran.log
    assert "Mend this first" in ran.summary
    assert "<failure" in (course.path / "junit.xml").read_text()
    assert action(check | {"path": "work", "min-score": "40%"}).code == 0

    # The course's repository.
    course.submit("ada")
    course.submit("##[error]bob", crashes)
    verify, grade_class = steps_of(workflow("course"))
    course.write("exercises/sums/starter/python/sums.py", course.right)  # a starter must not earn full marks
    ran = action(verify)
    assert (ran.code, ran.outputs) == (1, {"exit-code": "1"}), ran.log
    assert "sums is not sound" in ran.log
    ran = action(grade_class)
    assert (ran.code, ran.outputs) == (0, {"exit-code": "0", "results": "results"}), ran.log
    [annotation] = obeyed(ran.log)
    assert annotation.startswith("::error title=##［error]bob%3A Multiplies the numbers,file=student_submissions/sums/")
    assert "<code>ada</code> | 5/5" in ran.summary
    assert (course.path / "results" / "junit.xml").exists()

    # Wrong calls report nothing of the run before, and inputs stay text.
    ran = action({"command": "run", "exercise": f'--help"; touch {marker}; $(touch {marker})\n::error::x'})
    assert (ran.code, ran.outputs, ran.summary, obeyed(ran.log)) == (2, {"exit-code": "2"}, "", [])
    assert "There is no exercise named" in ran.log
    for given, said in (
        ({"command": "grade"}, "must be check, verify or run"),
        ({"command": "run", "path": "x"}, "needs 'exercise' too"),
        ({"out": "a\nscore=5"}, "must be one line"),
    ):
        ran = action(given)
        assert (ran.code, ran.outputs) == (2, {"exit-code": "2"})
        assert said in ran.log
    assert not marker.exists()
