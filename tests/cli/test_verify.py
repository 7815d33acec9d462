import json
import signal
import time

import psutil
import pytest

ECHO = "print(input())\n"
ECHO_SPEC = "title: Echo\ncriteria:\n  echo:\n    sessions: [[hello]]\n"
FEE = 'age = int(input("Age? "))\nprint("Fee:", 9 if age >= 18 else 4)\n'
FEE_SPEC = """\
title: Fee
wording: free
criteria:
  fee:
    compare: numbers
    turns: last
    sessions: [[5], [40]]
"""
BOUNDS = ["if age >= 18 -> age > 18", "age >= 18 -> age >= 19", "age >= 18 -> age >= 17"]


def accepting(*variants):
    return f"accepted:\n  - reason: The handout is silent.\n    variants: {json.dumps(variants)}\n"


def says(done, *parts):
    assert [part for part in parts if part not in done.stdout] == [], done.stdout + done.stderr
    return done.returncode


def test_a_sound_exercise_exits_0_whatever_its_undeclared_students_do(course, grade):
    course.submit("right"), course.submit("wrong", course.subtracts), course.submit("real", "crash(")
    course.write("reference/sums/audit.yaml", "examples: {right: {}, wrong: {fails: [sum]}, gone: {}}")
    done = grade("verify", "sums")
    told = ("2/2 examples", "1/1 known mistakes", "1/1 starters", "not checked: gone", "sums is sound.")
    assert says(done, *told) == 0
    assert not any(grade.tmp.iterdir())


def test_a_gap_in_the_sessions_is_shown_and_the_advice_closes_it(course, grade):
    course.add_exercise("fee", FEE_SPEC, FEE)
    done = grade("verify", "fee")
    place = f"fee.py:2: a broken variant keeps full marks: {BOUNDS[0]}"
    shown = ("│ Age? ‹18›\n      │ Fee: 9", "last turn:\n      │ Fee: 4", 'Add this one: {type: ["18"]}')
    assert (
        says(
            done,
            place,
            *shown,
            f'- "{BOUNDS[2]}"',
            "✓ 8/8 harmless",
            "fee is not sound.",
        )
        == 1
    )

    course.add_exercise("fee", FEE_SPEC.replace("[40]", '[40], {type: ["18"]}'), "# Moved down.\n" + FEE)
    course.write("reference/fee/audit.yaml", accepting(BOUNDS[0], BOUNDS[2]))
    assert says(grade("verify", "fee"), "1 accepted", f"no longer listed: {BOUNDS[0]}\n    help: Remove it.") == 0


def test_a_difference_that_no_check_looks_at_is_told_from_one_that_goes_to_review(course, grade):
    spec = """\
        title: Toss
        criteria:
          toss: {compare: outcome, sessions: [{type: [a, a], twin: [a, b]}]}
    """
    reference = 'print(2)\nsame = input() == input()\nif same:\n  print("You win")\nelse:\n  print("Bye")\n'
    course.add_exercise("toss", spec, reference)
    course.write("reference/toss/audit.yaml", accepting("drop print(3)"))
    told = ("no check looks at it", "It goes to review in toss", "if it is the same: drop print(2)")
    assert says(grade("verify", "toss"), *told) == 1


def test_a_call_shows_the_difference_and_a_hang_is_caught(course, grade):
    spec = """\
        title: Clip
        criteria:
          clip: {function: "clip(n: int) -> int", cases: [[3], [20]]}
    """
    course.add_exercise("clip", spec, "def clip(n):\n    while n > 9:\n        n //= 2\n    return n\n")
    done = grade("verify", "clip")
    assert says(done, "The reference: clip(9) returns 9", "The variant: clip(9) returns 4", "this one: [9]") == 1
    assert "drop n //= 2" not in done.stdout


def test_more_generated_cases_find_what_the_written_ones_miss(course, grade):
    spec = """\
        title: Long
        criteria:
          long:
            sessions: [[abc]]
            generate: {count: 1, type: [{choice: [zebra, a, b, c]}]}
    """
    course.add_exercise("long", spec, 'print(input().replace("z", ""))\n')
    assert says(grade("verify", "long"), 'Add this one: {type: ["zebra"]}') == 1


def test_a_spec_that_compares_free_wording_marks_down_harmless_variants(course, grade):
    course.add_exercise("echo", "wording: free\n" + ECHO_SPEC, 'print("Said", input("Say: "))\n')
    course.write("reference/echo/audit.yaml", accepting("no-such", "banner"))
    done = grade("verify", "echo")
    assert says(done, "variant 'other-prompts' is marked down", "echo (failed): ", "│ Over to you >", "1 accepted") == 1
    assert "'banner'" not in done.stdout and "'colours'" not in done.stdout


def test_programs_that_do_not_earn_what_they_declare_are_findings(course, grade):
    spec = ECHO_SPEC + "  bye: {sessions: [[bye]]}\n  more: {extra: true, sessions: [[more]]}\n"
    mistakes = """\
        mistakes:
          shouts: {title: a, hint: a, fails: [echo, bye], replace: input(), by: input().upper()}
          yells: {title: b, hint: b, fails: [echo, bye], replace: input(), by: input().upper() + ''}
          doubles: {title: c, hint: c, fails: [echo, bye], replace: input(), by: input() * 2}
          triples: {title: c, hint: c, fails: [echo, bye], replace: input(), by: 2 * input()}
          floods: {title: d, hint: d, fails: [echo, bye], replace: print(input()), by: "while True: print(1)"}
    """
    course.add_exercise("echo", spec, ECHO, mistakes)
    course.write("exercises/echo/starter/python/echo.py", ECHO)
    for name, source in {"a": "print(input()[:4])", "b": ECHO, "c": ECHO, "d": "print("}.items():
        course.submit(name, source, "echo.py", "echo")
    course.write("reference/echo/audit.yaml", "examples: {a: {}, b: {fails: [bye]}, c: {extras: []}, d: {}}")
    told = (
        "The starter 'python' earns full marks",
        "The example 'a' does not earn full marks outright.\n    echo (failed): ",
        "The example 'b' should fail [bye], but it fails []",
        "The example 'c' should earn the extras [], but it earns [more]",
        "The example 'd' does not build",
        "The known mistake 'shouts' should fail [echo, bye], but it fails []",
        "note: The known mistake 'triples' cannot be told from doubles",
        "The known mistake 'floods' is not recognised",
    )
    assert says(grade("verify", "echo"), *told) == 1


@pytest.mark.parametrize(
    ("more", "reference", "mistakes", "told"),
    [
        ("", "print(", None, "The reference does not build"),
        ("", ECHO, "mistakes: {m: {title: a, hint: a, fails: [echo], replace: print, by: (}}", "'m' does not build"),
        ("", "print(int(input()))", None, "│ ‹hello›"),
        ("  f: {function: 'f(n: int)', cases: [[0]]}", "def f(n): 1 / n\n" + ECHO, None, "the spec.\n    f(0)"),
        ("  loop: {extra: true, source: {nested: [for, for]}}", ECHO, None, "reference does not earn full marks"),
    ],
)
def test_a_faulty_reference_stops_the_audit(course, grade, more, reference, mistakes, told):
    course.add_exercise("echo", ECHO_SPEC + more, reference, mistakes)
    assert says(grade("verify", "echo"), told, "Nothing else was checked") == 1


def test_a_rule_on_the_source_does_not_catch_a_variant_for_its_layout(course, grade):
    reference = 'def say(text):\n    print((text), end="\\n")\nsay(input().lower())\n'
    course.add_exercise("echo", ECHO_SPEC + "  given: {source: {unchanged: {methods: [say]}}}\n", reference)
    course.write("exercises/echo/starter/python/echo.py", reference.partition("say(input")[0])
    assert says(grade("verify", "echo"), "keeps full marks: input().lower() -> input()") == 1


def test_a_reference_in_another_language_gets_no_variants(course, grade):
    course.add_exercise("echo", ECHO_SPEC + "languages: {shell: {suffixes: [.sh], run: [sh, echo.sh]}}\n")
    (course.path / "reference/echo/echo.py").unlink()
    course.write("reference/echo/echo.sh", 'read line; echo "$line"\n')
    assert says(grade("verify", "echo", "--lang", "fr"), "la référence, shell", "echo est fiable.") == 0


def test_each_exercise_is_audited_and_the_worst_exit_code_wins(course, grade):
    course.add_exercise("echo", ECHO_SPEC, ECHO)
    course.write("reference/sums/audit.yaml", "examples: {a: {fails: [sun]}}\naccepted: [{reason: '', variants: [b]}]")
    done = grade("verify")
    assert says(done, "echo is sound.") == 2
    assert "audit.yaml:1:24: no core criterion is named 'sun'" in done.stderr and "reason is empty" in done.stderr


def test_a_kit_cannot_be_audited(course, grade):
    course.write("exercises/kit/exercise.yaml", ECHO_SPEC), course.write("exercises/kit/recordings.json", "{}")
    done = grade("verify", "kit")
    assert done.returncode == 2 and "kit has no reference here" in done.stderr


@pytest.mark.parametrize(("rule", "told"), [("1 / 0", "(rules.py:3)"), ("os._exit(9)", "A worker of the audit died")])
def test_a_fault_of_the_grading_exits_3(course, grade, rule, told):
    course.add_exercise("echo", ECHO_SPEC + "  own: {python: own}\n", ECHO)
    course.write("exercises/echo/rules.py", f"import os\ndef own(trial):\n    {rule}\n")
    done = grade("verify", "echo")
    assert done.returncode == 3 and told in done.stdout + done.stderr


def test_an_interrupted_audit_leaves_nothing_behind(course, grade):
    course.add_exercise("echo", ECHO_SPEC, "import threading\nthreading.Event().wait()\n")
    with grade.start("verify", "echo") as process:
        while process.poll() is None and not any(grade.tmp.glob("**/program-1")):
            time.sleep(0.01)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate()
    assert (process.returncode, errors.strip()) == (130, "")
    assert not any(grade.tmp.iterdir())
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, 5)[1])
