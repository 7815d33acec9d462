"""What an audit objects to, besides a broken variant that a further case shows."""

import pytest

from graders.authoring.audit import Level, audit, plan
from graders.grading import Options
from graders.spec import load

FREE = "wording: free\ncriteria: {a: {compare: numbers, turns: last, sessions: [[3, 7], [9, 4]]%s}}"
READ = "a, b = int(input()), int(input())\n"
SHELL = "languages: {shell: {suffixes: [.sh], run: [sh, '{main}']}}\ncriteria: {a: {sessions: [[3]]}}"


@pytest.fixture
def audited(course):
    def run(spec, reference, file="main.py"):
        course.write(f"reference/it/{file}", reference)
        return audit(load(course.write("exercises/it/exercise.yaml", f"title: t\n{spec}").parent), Options(), 1)

    return run


@pytest.fixture
def no_slips(monkeypatch):
    monkeypatch.setattr(plan, "MOST_BROKEN", 0)
    monkeypatch.setattr(plan, "MOST_COMPILED", 0)


def findings(report):
    return [remark.variant or remark.what.en for remark in report.remarks if remark.level > Level.NOTE]


@pytest.mark.parametrize(
    ("spec", "reference", "expected"),
    [
        (FREE % "", READ + "print('You gave', a, 'and', b)\nprint(a + b)", ["no-restated-input"]),
        (FREE % "", READ + "print(max(a, b), a + b)", []),
        (FREE % "", READ + "print(b, a)", []),
        (FREE % "", READ + "print('Sum', a + b)\nprint('Product', a * b)", ["reordered-lines"]),
        (FREE % ", any-order: true", READ + "print('Sum', a + b)\nprint('Product', a * b)", []),
        (FREE % "", READ + "for n in (a * 2, b * 2): print('Twice', n)", []),
        ("criteria: {a: {sessions: [[1 2 3]]}}", "print(*{int(n) for n in input().split()})", ["set-order"]),
        ("criteria: {a: {sessions: [[b a c]]}}", "print(*sorted(set(input().split())))", []),
        (
            "criteria: {a: {function: 'f(s: str) -> str', cases: [[hello]]}}",
            "def f(s): return ''.join(set(s))",
            ["set-order"],
        ),
    ],
)
def test_an_accident_of_the_reference_may_not_be_demanded(audited, no_slips, spec, reference, expected):
    assert findings(audited(spec, reference)) == expected


def test_code_that_no_case_runs_is_named_once_and_a_demonstration_is_not(audited, no_slips):
    reference = """
        def twice(n):
            if n > 50:
                return 0
            return n * 2
        def spare(n):
            for _ in range(n):
                print(n)
        if __name__ == "__main__":
            print(twice(2))
    """
    report = audited("criteria: {a: {function: 'twice(n: int) -> int', cases: [[3]]}}", reference)
    assert findings(report) == ["spare: never runs: for _ in range(n):", "twice: never runs: return 0"]
    assert report.remarks[1].addition.case == ("51",) and report.untried > 0


def test_a_file_or_a_printed_line_that_no_check_reads_is_a_finding(audited):
    reference = "def f(n):\n    print(n)\n    with open('log', 'w') as log:\n        log.write('x')\n    return n\n"
    report = audited("criteria: {a: {function: 'f(n: int) -> int', cases: [[3]]}}", reference)
    assert findings(report) == ["f: drop print(n)", "f: drop log.write('x')"]
    assert "and prints" in report.remarks[0].details[1].en and "no check reads" in report.remarks[1].advice.en


@pytest.mark.parametrize(
    ("reference", "told"),
    [("read n; echo $((n / 0))", "The reference dies"), ("exit 1", "The reference dies"), ("echo 6", "reads none")],
)
def test_a_dead_reference_is_a_finding(audited, reference, told):
    assert told in findings(audited(SHELL, reference, "main.sh"))[0]


def test_a_criterion_or_a_session_that_tests_nothing_is_a_finding(audited, course):
    assert "is untested" in findings(audited(FREE % "", READ + "print('Done')"))[0]
    course.write("exercises/it/rules.py", "def find(trial, seed):\n    return {'low': '1', 'high': ''}\n")
    spec = "discover: {python: find}\ncriteria: {a: {sessions: [{type: [a], where: low}, {type: [b], where: high}]}}"
    assert findings(audited(spec, "print(input())"))[0].startswith("`where: high` never holds")


def test_a_slip_that_loses_several_criteria_is_noted(audited):
    report = audited("criteria: {a: {sessions: [[3]]}, b: {sessions: [[4]]}}", "print(int(input()) * 5)")
    assert report.level is Level.NOTE
    assert "main.py:1: int(input()) * 5 -> int(input()) + 5 [a, b]" in [d.en for d in report.remarks[0].details]


def test_the_suggested_cases_of_a_c_reference_are_written_into_the_spec(course, grade):
    spec = "title: Fee\ncriteria:\n  fee:\n    compare: numbers\n    sessions:\n      - [30]  # an adult\n"
    file = course.write("exercises/fee/exercise.yaml", spec)
    source = '#include <stdio.h>\nint main() { int age; scanf("%d", &age); printf("%d", age > 17 ? 9 : 4); }\n'
    course.write("reference/fee/fee.c", source)
    done = grade("verify", "fee", "--add-cases")
    assert done.returncode == 0 and "Added to fee: [17]" in done.stdout and "Sound means" in done.stdout
    assert file.read_text().startswith(spec) and "      - [18]\n" in file.read_text()
