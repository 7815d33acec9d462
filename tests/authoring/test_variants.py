import textwrap

import pytest

from graders.authoring.audit.editing.python_broken import broken_variants
from graders.authoring.audit.editing.python_harmless import harmless_variants
from graders.authoring.audit.nearby import nearby
from graders.model.checks import DialogueCheck
from graders.model.exercise import Criterion, Spec
from graders.model.session import Call, Ending, Parameter, Session, Signature, Transcript
from graders.model.text import Text


def files(source):
    return {"main.py": textwrap.dedent(source).encode()}


def ids(source, fixed_wording=False):
    return [variant.id for variant in broken_variants(files(source), fixed_wording)]


def harmless(source, **spec):
    criteria = {"says": Criterion(checks=(DialogueCheck(compare="words", words=("Password",)),))}
    variants = harmless_variants(files(source), Spec(title=Text.same("t"), criteria=criteria, **spec))
    return {variant.id: variant.files["main.py"].decode() for variant in variants}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("x = a < b", "a < b -> a <= b"),
        ("x = a in b", "a in b -> a not in b"),
        ("LIMIT = 6", "LIMIT = 6 -> LIMIT = 7"),
        ("done = False", "done = False -> done = True"),
        ("x = a // b", "a // b -> a / b"),
        ("x += a", "x += a -> x = a"),
        ("x = a and b", "a and b -> b"),
        ("x = not a", "x = not a -> x = a"),
        ("x = min(a, b)", "min(a, b) -> max(a, b)"),
        ("x = abs(a)", "abs(a) -> a"),
        ("x = a.lower()", "a.lower() -> a"),
        ("x = a == 'y'", "a == 'y' -> a == 'xy'"),
        ("x = a[:n]", "a[:n] -> a[:n - 1]"),
        ("for i in range(n): f(i)", "range(n) -> range(1, n)"),
        ("for i in items: f(i)", "items -> list(items)[:-1]"),
        ("while a: f()", "while a -> True"),
        ("def f():\n  if a: return b", "f: if a -> False"),
        ("def f():\n  if a: return b", "f: drop return b"),
    ],
)
def test_each_kind_of_slip_is_made_and_named(source, expected):
    assert expected in ids(source)


def test_words_are_not_put_in_order():
    assert [name for name in ids("x = a == 'y'") if "'xy'" not in name] == ["drop x = a == 'y'", "a == 'y' -> a != 'y'"]


def test_a_variant_holds_its_one_change_and_says_where():
    variants = {v.id: v for v in broken_variants(files("a = 1\n\nb = a * a  # squared\n"), False)}
    variant = variants["a * a -> a + a"]
    assert (variant.files, variant.place, variant.line) == (
        files("a = 1\nb = a + a"),
        "main.py:3",
        "b = a * a  # squared",
    )


def test_ids_are_distinct_and_survive_unrelated_edits():
    source = "def f(a):\n    g(a > 1)\n    h(a > 1)\n"
    before = ids(source)
    assert len(set(before)) == len(before) and "f: a > 1 -> a >= 1 (2)" in before
    assert set(before) < set(ids("# A comment.\ndef other(a):\n    return a > 1\n" + source.replace(" > ", ">")))


def test_docstrings_annotations_and_the_main_guard_are_left_alone():
    assert ids('"""Doc."""\ndef f(a: "x" = None) -> "y": ...\nif __name__ == "__main__":\n  f()', True) == ["drop f()"]


def test_free_wording_is_not_broken_by_a_change_of_text_alone():
    source = 'print("Hello")\nprint("=" * 40)\nprint(input("Name? "), "cat" if one else "cats")'
    assert ids(source) == ["drop print(input('Name? '), 'cat' if one else 'cats')"]
    assert {"drop print('Hello')", "input('Name? ') -> input('xName? ')"} < set(ids(source, fixed_wording=True))


@pytest.mark.parametrize(
    "source",
    [
        "if a: print('No')",
        "for a in b:\n  if a: break\n  print('No')",
        "def tell(): print('No')\nif a: tell()",
        "while a < 0:\n  print('No')\n  a = read()",
    ],
)
def test_a_message_that_tells_which_branch_ran_is_more_than_text(source):
    assert any(name.endswith("drop print('No')") for name in ids(source))


def test_prompts_that_may_carry_a_fact_are_kept():
    kept = ["Too low. Again: ", "Item 2: ", "Password: ", "You win, go on? ", "Sure? ", "Not valid: "]
    source = f"""
        def ask(prompt):
            return input(prompt)
        a = ask("Size: ")
        input(f"{{a}} left: ")
        {"; ".join(f"input({prompt!r})" for prompt in kept[:4])}
        if a:
            input("Sure? ")
        while not a:
            a = input("Not valid: ")
    """
    changed = harmless(source)["other-prompts"]
    assert "Size" not in changed and all(prompt in changed for prompt in (*kept, "{a} left: "))


def test_without_prompts_only_the_first_still_shows():
    shown = []
    exec(harmless('for _ in "ab":\n  input("Left: ")\n  input("Top: ")')["no-prompts"], {"input": shown.append})
    assert shown == ["Left: ", "", "", ""]


def test_upper_case_leaves_values_and_templates_alone():
    changed = harmless('print(f"Dear {name:s}", "%d cats" % n, word)')["upper-case"]
    assert changed == "print(f'DEAR {name:s}', '%d cats' % n, word)"


def test_what_a_variant_adds_comes_after_a_future_import():
    compile(harmless("from __future__ import annotations\ninput('A: ')")["no-prompts"], "main.py", "exec")


def test_nearby_sessions_reach_each_constant_and_a_rare_line():
    def run(*lines):
        turns = (*("Again? " if line == "y" else "Number: " for line in lines), "")
        return Session(lines), Transcript(lines, turns, turns, Ending.EXITED)

    runs = dict([*(run(str(n)) for n in range(500, 900)), run("1", "y")])
    found = nearby(runs, [], ["100", "y"], 60)
    assert found == nearby(runs, [], ["100", "y"], 60) and len(found) == 60
    assert {"99", "100", "101", "Y"} <= {line for session in found for line in session.lines}


def test_nearby_calls_keep_their_types_and_their_arrays_together():
    signature = Signature("f", (Parameter("a", "char[]"), Parameter("b", "bool[]"), Parameter("n", "int")))
    found = [call.arguments for call in nearby({}, [Call(signature, (("a", "b"), (True, False), 3))], ["2.5"], 99)]
    assert {((), (), 3), (("A", "b"), (True, False), 3), (("a", "b"), (True, True), 3)} < set(found)
    assert all(len(a) == len(b) == len("".join(a)) and type(n) is int for a, b, n in found)
