"""The statements of the hangman games agree with their specs and their references."""

import re
import runpy
from pathlib import Path

import pytest

from graders.authoring.kit.layout import student_files
from graders.spec import load

ROOT = Path(__file__).parents[2]
# How each example is started: a function of the reference, and its arguments.
EXAMPLES = {
    "two-player": ("main", ()),
    "pendu": ("jouer", ("ananas",)),
    "disappearing-player": ("main", (["PEPPER"], 1)),
}


def handed_out(name):
    return student_files(load(ROOT / "exercises" / name))["README.md"].decode()


def test_every_bundled_exercise_has_a_statement():
    assert [spec for spec in ROOT.glob("exercises/*/exercise.yaml") if not spec.with_name("README.md").is_file()] == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_kits_readme_gives_every_criterion_with_its_points(name):
    rows = re.findall(r"^\| `(.+?)` \| (\d+)( extra| en bonus)? \|", handed_out(name), re.M)
    criteria = load(ROOT / "exercises" / name).spec.criteria
    assert [(id_, int(points), bool(extra)) for id_, points, extra in rows] == [
        (id_, criterion.points, criterion.extra) for id_, criterion in criteria.items()
    ]


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_example_is_what_the_reference_does(name, monkeypatch, capsys):
    example = re.search(r"```text\n(.*?)```", handed_out(name), re.S)[1]
    lines = iter(re.findall("‹(.*)›", example))

    def type_in(prompt):
        print(f"{prompt}‹{(line := next(lines))}›")
        return line

    monkeypatch.setattr("builtins.input", type_in)
    (reference,) = (ROOT / "reference" / name).glob("*.py")
    function, arguments = EXAMPLES[name]
    runpy.run_path(str(reference))[function](*arguments)
    assert [line.rstrip() for line in capsys.readouterr().out.splitlines()] == example.splitlines()
