"""The README and the manual stay true of the product."""

import dataclasses
import re
from pathlib import Path
from typing import get_args

import pytest

from graders import judge
from graders.model import checks, exercise, facts
from graders.model.limits import Limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_shows_a_real_failure(grade):
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    printed = grade("check", "two-player", "student_submissions/two-player/counts-from-0-bob-example", cwd=ROOT).stdout
    for part in shown.split("  [...]\n"):
        assert part in printed


def test_the_spec_reference_names_every_key_and_comparison():
    classes = (
        exercise.Spec,
        exercise.Criterion,
        exercise.Mistake,
        checks.Script,
        checks.Generate,
        checks.DialogueCheck,
    )
    classes += (checks.FunctionCheck, checks.DrawsCheck, checks.Pick)
    names = {field.name.replace("_", "-") for cls in classes for field in dataclasses.fields(cls)}
    page = (ROOT / "docs" / "spec.md").read_text("utf-8")
    assert [
        name for name in names | set(get_args(checks.Comparison)) if not re.search(rf"`{name}`|{name}:", page)
    ] == []


def test_the_facts_page_names_every_key():
    names = {field.name.replace("_", "-") for cls in get_args(facts.AnyFact) for field in dataclasses.fields(cls)}
    page = (ROOT / "docs" / "facts.md").read_text("utf-8")
    assert [name for name in names if not re.search(rf"`{name}[`:]", page)] == []


def test_the_spec_reference_names_all_that_rules_can_import():
    section = (ROOT / "docs" / "spec.md").read_text("utf-8").partition("## rules.py")[2]
    assert [name for name in judge.__all__ if f"`{name}`" not in section] == []


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_bundled_exercise_is_listed():
    listed = re.findall(r"\| \[`([\w-]+)`\]", (ROOT / "docs" / "exercises.md").read_text("utf-8"))
    assert sorted(listed) == sorted(spec.parent.name for spec in ROOT.glob("exercises/*/exercise.yaml"))


def test_the_example_of_the_facts_page_accepts_the_wording_that_it_shows(course, grade):
    page = (ROOT / "docs" / "facts.md").read_text("utf-8")
    reference, spec = (re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("python", "yaml"))
    adult = re.search(r"prints `(.*)` has full marks", page)[1]
    course.add_exercise("fare", spec, reference)
    for limit, code in ((18, 0), (17, 1)):
        course.write("mine.py", f"print('A child pays 2,50 €' if int(input()) < {limit} else {adult!r})\n")
        done = grade("check", "fare", "mine.py")
        assert done.returncode == code and "review" not in done.stdout, done.stdout


def test_the_first_spec_of_the_reference_works(course, grade):
    spec = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "spec.md").read_text("utf-8"), re.S)[1]
    course.add_exercise("change", spec, "price = int(input())\nprint(int(input()) - price)\n")
    assert grade("verify", "change").returncode == 0


def test_the_limits_are_documented_by_their_keys_and_defaults(course, grade):
    page = (ROOT / "docs" / "confinement.md").read_text("utf-8").partition("## Limits")[2]
    table = dict(re.findall(r"^\| `([\w-]+)` \| (\d+) ", page, re.M))
    assert table == {key.replace("_", "-"): str(default) for key, default in vars(Limits()).items()}
    example = re.search(r"```yaml\n(.*?)```", page, re.S)[1]
    for name, limits in {"table": f"limits: {table}\n", "example": example}.items():
        course.add_exercise(name, f"title: Echo\n{limits}criteria: {{echo: {{sessions: [[a]]}}}}\n", "print(input())\n")
        assert grade("check", name, f"reference/{name}").returncode == 0
