"""Style points from a linter."""

import pytest
from suites_support import grader_of, lost, result_of, shown_in

from graders.languages.java import jars

CLEAN = "print(input())\n"
UNTIDY = "import os\nimport sys  # noqa\nprint(input())\n"


def style_grader(course, check, **files):
    return grader_of(course, f"style: {check}", files, {"echo.py": CLEAN})


def test_ruffs_findings_are_shown_at_their_lines_and_cost_a_step_each(course):
    with style_grader(course, "{lint: [ruff, --select, F], partial: true, points: 4, steps: 4}") as grader:
        assert not lost(grader, {"echo.py": CLEAN})
        style = lost(grader, {"my echo.py": UNTIDY, "ruff.toml": "lint.ignore = ['F401']"})["style"]
        assert "no code" in lost(grader, {"echo.py": "# Later.\n"})["style"].message
        many = lost(grader, {"echo.py": "".join(f"print(name{n})\n" for n in range(200))})["style"]
    assert (style.points, style.file, style.line) == (2, "my echo.py", 1)
    assert style.message.split("\n")[3:] == [
        "my echo.py, line 2: F401 `sys` imported but unused",
        "    import sys  # noqa",
    ]
    assert many.points == 0 and "found 200" in many.message and many.message.endswith(" more.")


def test_some_findings_can_be_allowed(course):
    with style_grader(course, "{lint: [ruff, --select, F], allow: 2}") as grader:
        assert not lost(grader, {"echo.py": UNTIDY})
        assert "allows 2" in lost(grader, {"echo.py": "import re\n" + UNTIDY})["style"].message


def test_the_manuals_spec_gives_each_language_its_linter(course):
    criteria = shown_in("style.md", "yaml", "checkstyle.xml").partition("criteria:\n")[2]
    files = {
        "ruff.toml": shown_in("style.md", "toml", "select"),
        "checkstyle.xml": shown_in("style.md", "xml", "Checker"),
    }
    java = "public class Echo {\n    public static void main(String[] args) {\n        int Bad = 1;\n    }\n}\n"
    with grader_of(course, criteria, files, {"echo.py": CLEAN}) as grader:
        assert not lost(grader, {"echo.py": CLEAN})
        assert "N802" in lost(grader, {"echo.py": "def Echo():\n    print(1)\n"})["style"].message
        style = lost(grader, {"src/Echo.java": java})["style"]
        assert lost(grader, {"echo.c": "int main(void) { return 0; }"})["style"].untested
    assert (style.status, style.file, style.line) == ("partial", "src/Echo.java", 3)
    assert "[LocalVariableName]\n    int Bad = 1;" in style.message


def test_any_command_can_be_the_linter_and_is_confined(course):
    secret = course.path / "reference/task/echo.py"
    script = f'grep -Hn TODO "$@"; test -r \'{secret}\' && echo "$1:1: not confined"; true\n'
    with style_grader(
        course, "{lint: [sh, '{config}', '{sources}'], config: todo.sh}", **{"todo.sh": script}
    ) as grader:
        assert not lost(grader, {"echo.py": CLEAN})
        assert lost(grader, {"-x.py": CLEAN + "# TODO\n"})["style"].line == 2


def test_a_linter_that_pip_installed_runs_too(course):
    with style_grader(course, "{lint: [mypy, --cache-dir=/dev/null, --version]}") as grader:
        assert not lost(grader, {"echo.py": CLEAN})


def test_a_linter_that_fails_takes_no_points_for_good(course):
    with style_grader(course, "{lint: [ruff, --no-such-option]}") as grader:
        style = lost(grader, {"echo.py": CLEAN})["style"]
    assert style.untested and "--no-such-option" in style.message


@pytest.mark.parametrize(
    ("tool", "remedy"), [("absent-linter", "on the PATH"), ("checkstyle", "apt install checkstyle")]
)
def test_a_missing_linter_is_no_students_zero(course, monkeypatch, tool, remedy):
    monkeypatch.setattr(jars, "SYSTEM", ())
    with style_grader(course, f"{{lint: {tool}}}") as grader:
        result = result_of(grader, {"A.java": "class A { public static void main(String[] a) {} }"})
    assert result.status == "not-graded" and remedy in result.reason
