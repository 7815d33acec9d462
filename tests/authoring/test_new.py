import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from grading_support import contents

from graders.authoring.workflows import WORKFLOW_FILE, workflow
from graders.spec import load

DOUBLES = {
    "twice.py": 'print(2 * int(input("n? ")))\n',
    "Twice.java": "public class Twice { public static void main(String[] a) {\n"
    'System.out.print("n? "); System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }\n',
    "twice.cpp": '#include <iostream>\nint main() { int n; std::cout << "n? "; std::cin >> n; std::cout << 2 * n; }',
    "twice.js": 'const rl = require("readline").createInterface(process.stdin, process.stdout);\n'
    'rl.question("n? ", (n) => { console.log(2 * n); rl.close(); });\n',
    "twice.c": '#include <stdio.h>\nint main() { int n; printf("n? "); scanf("%d", &n); printf("%d\\n", 2 * n); }\n',
}


def sessions(course, name):
    return load(course.path / "exercises" / name).spec.criteria["dialogue"].checks[0].sessions


def test_the_example_is_sound_as_made_and_follows_the_schemas_that_it_points_at(grade, tmp_path):
    assert grade("new", "1st-steps", cwd=tmp_path).returncode == 0
    assert grade("verify", cwd=tmp_path).returncode == 0
    for file in (tmp_path / "exercises/1st-steps/exercise.yaml", tmp_path / "reference/1st-steps/mistakes.yaml"):
        first, _, schema = file.read_text().splitlines()[0].partition("=")
        assert first == "# yaml-language-server: $schema"
        jsonschema.validate(yaml.safe_load(file.read_text()), json.loads((file.parent / schema).read_text()))


@pytest.mark.parametrize(
    ("file", "tool"),
    [("twice.py", "python3"), ("Twice.java", "javac"), ("twice.c", "gcc"), ("twice.cpp", "g++"), ("twice.js", "node")],
)
def test_a_solution_becomes_the_reference_and_gets_a_starter_that_builds(course, grade, file, tool):
    if not shutil.which(tool):
        pytest.skip(f"no {tool}")
    made = grade("new", "two-times", course.write(f"mine/{file}", DOUBLES[file]), "--type", "021", "--type", "spare")
    assert "n? ‹021›\n  42" in made.stdout and "without reading 'spare'" in made.stdout
    assert "chance" not in made.stdout
    assert load(course.path / "exercises/two-times").reference == {file: DOUBLES[file].encode()}
    assert sessions(course, "two-times")[0].type == ("021",)
    [starter] = (course.path / "exercises/two-times/starter").iterdir()
    [result] = json.loads(grade("check", "two-times", starter, "--json").stdout)["submissions"]
    assert (result["score"], result["build_error"]) == (0, None)


def test_lines_and_arguments_are_kept_exactly_as_given(course, grade):
    solution = course.write("echo.py", "import random\nwhile True:\n    print(input(), random.random())\n")
    lines = ("no", "a, b: [c] #d", "", " é\t'\" ")
    made = grade("new", "echo", solution, *(f"--type={line}" for line in lines), "--argument=-v", "--compare=exact")
    assert "waiting for another line" in made.stdout and "uses chance" in made.stdout
    [script] = sessions(course, "echo")
    assert (script.type, script.arguments) == (lines, ("-v",))


def test_without_lines_it_guesses_as_many_as_the_solution_copes_with(course, grade):
    made = grade("new", "pairs", course.write("pairs.py", "n = int(input())\na, b = input().split()\n"))
    assert "These lines are a guess" in made.stdout
    assert sessions(course, "pairs")[0].type == ("3",)


def test_a_reference_that_is_in_place_is_used_where_it_stands(course, grade):
    solution = course.write("reference/twice/twice.py", DOUBLES["twice.py"])
    assert grade("new", "twice", solution).returncode == 0
    assert grade("check", "twice", solution).returncode == 0


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["sums"], "is there already"),
        (["taken"], "Name it as the solution"),
        (["../up"], "cannot be an exercise's id"),
        (["fresh", "--type", "1"], "need a solution"),
        (["fresh", "absent.py"], "no such file"),
        (["fresh", "other.go"], "declare the language"),
        (["fresh", "broken.py"], "cannot be the reference"),
        (["fresh", "twice.py", "--type", "one"], "failed after the lines 'one'"),
        (["fresh", "twice.py", "--type", "1\n2"], "Repeat the option"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(course, grade, words, said):
    for name, text in {"reference/taken/a.py": "1", "other.go": "x", "broken.py": "if\n", **DOUBLES}.items():
        course.write(name, text)
    before = contents(course.path)
    refused = grade("new", *words)
    assert refused.returncode == 2 and said in refused.stderr
    assert contents(course.path) == before


def test_init_makes_a_course_that_new_finds_and_keeps_what_is_there(grade, tmp_path):
    folder = tmp_path / "term"
    folder.mkdir()
    (folder / "README.md").write_text("Mine")
    assert "Kept term/README.md" in grade("init", "term", "--workflow", "course", cwd=tmp_path).stdout
    assert (folder / "README.md").read_text() == "Mine"
    assert (folder / WORKFLOW_FILE).read_text() == workflow("course")
    grade("new", "area", cwd=folder / "reference")
    assert (folder / "exercises/area/exercise.yaml").is_file()


def test_a_students_repository_gets_the_workflow_alone(grade, tmp_path):
    folder = tmp_path / "repository"
    grade("init", folder, "--workflow", "student", "--action", "school/grader@v1", "--exercise", "sums")
    assert contents(folder) == {Path(WORKFLOW_FILE): workflow("student", "school/grader@v1", "sums").encode()}


@pytest.mark.parametrize(
    ("words", "said"), [(["--exercise", "sums"], "need --workflow"), (["file/below"], "cannot be written")]
)
def test_init_names_what_stops_it(course, grade, words, said):
    course.write("file", "")
    refused = grade("init", *words)
    assert refused.returncode == 2 and said in refused.stderr
