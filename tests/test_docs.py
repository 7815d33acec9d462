"""The README and the manual stay true of the product."""

import dataclasses
import re
import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import get_args

import pytest
from ci_support import lint
from judge_support import edited, marks, unpassed
from pages_support import blocks, page

from graders import judge
from graders.authoring.workflows import PLACEHOLDER
from graders.grading import Grader, Options
from graders.model import checks
from graders.model.course import Course
from graders.model.errors import BadInput
from graders.model.exercise import Spec
from graders.model.limits import Limits
from graders.model.session import Signature
from graders.model.submission import Submission
from graders.spec import load, load_rules, shapes
from graders.spec.declared import Declared, read_declared
from graders.spec.mistakes import Mistakes
from graders.spec.reader import Document
from graders.spec.term import load_course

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


# Where each kind of YAML is kept in a course.
HOMES = {
    Spec: "exercises/{}/exercise.yaml",
    Mistakes: "reference/{}/mistakes.yaml",
    Declared: "reference/{}/audit.yaml",
    Course: "course.yaml",
}
PLAIN_SPEC = "title: Echo\ncriteria: {echo: {sessions: [[a]]}}\n"


def by_top_key(text):
    return {part.partition(":")[0]: part for part in re.findall(r"^\w.*\n(?:(?!\w).*\n)*", text, re.M)}


def save(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def examples(text, course):
    """Saves each YAML block of a page in the course, and yields its kind, its file and its exercise's folder.

    A block with a `title` is the file of that name. One without is known by its keys, and belongs to the last exercise
    that a title named; keys of a spec replace those of that exercise's. A bundled exercise lends its other files.
    """
    for name in dict.fromkeys(re.findall(r'title="exercises/([\w-]+)/exercise.yaml"', text)):
        for part in ("exercises", "reference") if (ROOT / "exercises" / name).is_dir() else ():
            shutil.copytree(ROOT / part / name, course / part / name, ignore=shutil.ignore_patterns("*.yaml"))
    for language, title, body in blocks(text):
        if title and language != "yaml":
            save(course / title, body)

    name, whole = "example", PLAIN_SPEC
    for title, body in ((title, body) for language, title, body in blocks(text) if language == "yaml"):
        keys = by_top_key(body)
        if "jobs" in keys:
            save(course / "workflow.yml", body)
            yield "workflow", course / "workflow.yml", None
            continue
        kinds = [kind for kind in HOMES if keys and keys.keys() <= shapes.keys_of(kind).keys()]
        assert kinds, f"no file has these keys:\n{body}"
        if named := re.search(r"(?:exercises|reference)/([\w-]+)/", title):
            name = named[1]
        if kinds[0] is Spec and title:
            whole = body
        elif kinds[0] is Spec:
            body = "".join((by_top_key(whole) | keys).values())
        folder, file = course / "exercises" / name, course / HOMES[kinds[0]].format(name)
        save(folder / "exercise.yaml", whole)
        if all(one.suffix == ".yaml" for one in course.glob(f"reference/{name}/*")):
            save(folder / "recordings.json", "{}")  # so it loads as in a kit, which needs no reference
        save(file, body)
        yield kinds[0], file, folder


def try_examples(text, course):
    """Each is loaded. Where there is a reference, it must earn every criterion, and each mistake cost what it says."""
    for kind, file, folder in examples(text, course):
        if kind == "workflow":
            assert lint(file.read_text("utf-8").replace(PLACEHOLDER, "./"), Path(mkdtemp(dir=course))) == ""
        elif kind is Course:
            assert load_course(course)
        elif kind is Declared:
            read_declared(load(folder))
        elif (exercise := load(folder)).reference:
            load_rules(exercise)
            programs = exercise.variants if kind is Mistakes else {None: exercise.reference}
            with Grader(exercise, Options()) as grader:
                for mistake, files in programs.items():
                    result = grader.grade(Submission("someone", files))
                    assert result.status == "graded", f"{result.reason}\n{file.read_text('utf-8')}"
                    lost = {one.id: one.message for one in result.criteria if one.status != "passed"}
                    assert lost.keys() == set(exercise.mistakes[mistake].fails if mistake else ()), (file, lost)
        if kind is Mistakes:
            file.unlink()  # the next spec may have other criteria


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_yaml_example_works(page, tmp_path):
    text = page.read_text("utf-8")
    assert len(re.findall(r"(?i)(?:```|~~~) *ya?ml", text)) == [kind for kind, _, _ in blocks(text)].count("yaml")
    try_examples(text, tmp_path)


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("colour: blue", "no file has these keys"),
        ("- uses: actions/checkout@v5", "no file has these keys"),
        ("limits: {cpu-second: 5}", "unknown key"),
        ("zone: Europe/Pariss", "unknown time zone"),
        ("examples: {bob: {fails: [sum]}}", "no core criterion"),
        ("criteria: {echo: {compare: numbers, sessions: [[a]]}}", "echo"),
    ],
)
def test_a_wrong_example_is_caught(example, said, tmp_path):
    text = f'```python title="reference/example/echo.py"\nprint(input())\n```\n```yaml\n{example}\n```\n'
    with pytest.raises((AssertionError, BadInput), match=said):
        try_examples(text, tmp_path)


def key_of(cls, field):
    """A key that several kinds of check inherit is one key."""
    return next(f"{base.__name__}.{field}" for base in cls.__mro__ if field in vars(base).get("__annotations__", ()))


def keys_under(hint):
    if shapes.is_record(hint) and hint not in (judge.Text, Signature):
        for key in shapes.keys_of(hint).values():
            yield key_of(hint, key.field)
            yield from keys_under(key.hint)
    for inner in get_args(hint):
        yield from keys_under(inner)


def test_every_key_stands_in_an_example(tmp_path):
    shown = set()
    for one in PAGES:
        for kind, file, _ in examples(one.read_text("utf-8"), tmp_path / one.stem):
            read = Document(file, kind).sound if kind in HOMES else {}
            owners = ((read.get(trail[:-1]), trail[-1]) for trail in read if trail)
            shown |= {key_of(type(owner), field) for owner, field in owners if dataclasses.is_dataclass(owner)}
    assert {key for kind in (Spec, Mistakes, Declared) for key in keys_under(kind)} - shown == set()


def test_every_comparison_is_explained():
    assert [name for name in get_args(checks.Comparison) if f"| `{name}`" not in page("dialogue.md")] == []


def test_the_rules_page_names_all_that_rules_can_import():
    assert [name for name in judge.__all__ if not re.search(rf"`{name}[`(]", page("rules.md"))] == []


def test_the_helpers_give_what_the_rules_page_says():
    claims = re.findall(r"`(\w+\([^`]+)` is `([^`]+)`", page("rules.md"))
    assert claims
    for call, result in claims:
        assert eval(call, dict(vars(judge))) == eval(result), call


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_bundled_exercise_is_listed():
    listed = re.findall(r"\| \[`([\w-]+)`\]", (ROOT / "docs" / "exercises.md").read_text("utf-8"))
    assert sorted(listed) == sorted(spec.parent.name for spec in ROOT.glob("exercises/*/exercise.yaml"))


def test_the_example_of_the_facts_page_accepts_the_wording_that_it_shows(tmp_path):
    adult = re.search(r"prints `(.*)` has full marks", page("facts.md"))[1]
    mine = f"print('A child pays 2,50 €' if int(input()) < 18 else {adult!r})\n"
    _, _, folder = next(examples(page("facts.md"), tmp_path))
    with Grader(load(folder), Options()) as grader:
        assert not unpassed(marks(grader, mine))
        assert "failed" in unpassed(marks(grader, edited(mine, "18", "17"))).values()


def test_the_limits_are_documented_by_their_keys_and_defaults(course, grade):
    page = (ROOT / "docs" / "confinement.md").read_text("utf-8").partition("## Limits")[2]
    table = dict(re.findall(r"^\| `([\w-]+)` \| (\d+) ", page, re.M))
    assert table == {key.replace("_", "-"): str(default) for key, default in vars(Limits()).items()}
    example = re.search(r"```yaml\n(.*?)```", page, re.S)[1]
    for name, limits in {"table": f"limits: {table}\n", "example": example}.items():
        course.add_exercise(name, f"title: Echo\n{limits}criteria: {{echo: {{sessions: [[a]]}}}}\n", "print(input())\n")
        assert grade("check", name, f"reference/{name}").returncode == 0
