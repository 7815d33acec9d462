import pytest
from runtime_support import call, opened

from graders.languages import empty_program, spell_value
from graders.languages.catalogue import BUILT_IN
from graders.languages.syntax.trees import parse
from graders.spec import crosschecks


@pytest.mark.parametrize(
    ("language", "spelled"),
    [
        ("python", r'[True, None, [1.5, -inf], "é\"\n"]'),
        ("java", r'{true, null, {1.5, -Infinity}, "é\"\n"}'),
        ("shell", r'[true, null, [1.5, -Infinity], "é\"\n"]'),
    ],
)
def test_a_value_is_spelled_as_the_language_writes_it(language, spelled):
    assert spell_value((True, None, (1.5, float("-inf")), 'é"\n'), language) == spelled


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_language_has_a_starter_that_it_can_read(name):
    [root] = parse(empty_program("2nd-loop", name), name).values()
    assert not root.has_error


def returned(*expressions, header="from collections import *", **fields):
    source = header + "".join(f"\ndef f{n}(): return {expression}" for n, expression in enumerate(expressions))
    with opened(source, **fields) as program:
        replies = program.call([call(f"f{n}") for n in range(len(expressions))])
    assert [reply.fault for reply in replies] == [None] * len(replies)
    return [reply.value for reply in replies]


def test_what_numpy_returns_is_a_value():
    expressions = "np.sum([1, 2])", "np.max([2]) > 1", "np.float32(0.1)", "np.eye(1, 2)", "{np.str_('a'): np.int8(1)}"
    values = returned(*expressions, header="import numpy as np", packages=("numpy",))
    assert repr(values) == repr([3, True, 0.1, ((1.0, 0.0),), "{'a': 1}"])


@pytest.mark.parametrize(
    ("written", "equal", "different"),
    [
        (
            "{'a': 1, 'b': 2}",
            ["{'b': 2, 'a': 1}", "Counter('bab')", "defaultdict(int, b=2.0, a=1)"],
            "{'a': 2, 'b': 1}",
        ),
        ("{0, 8, 16}", ["{16, 8, 0}", "frozenset([8, 0, 16])"], "{0, 8, '16'}"),
        ("{'k': [{0, 8}, 0.3]}", ["{'k': [{8, 0}, 0.1 + 0.2]}"], "{'k': [0.3, {0, 8}]}"),
        ("set()", ["frozenset()"], "{}"),
    ],
)
def test_dicts_and_sets_have_no_order(written, equal, different):
    *same, other = returned(written, *equal, different)
    assert set(same) == {written}
    assert other != written


def test_a_dict_can_hold_itself():
    assert returned("d", header="d = {}; d[1] = d[2] = d") == ["{1: ..., 2: ...}"]


def test_a_source_rule_may_name_each_built_in_language():
    assert set(crosschecks._BUILT_IN_LANGUAGES) == set(BUILT_IN)
