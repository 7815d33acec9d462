import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spec_support import write

from graders.model.errors import BadInput
from graders.spec import json_schema, load

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

RICH = """\
title: {en: Change, fr: Monnaie}
entry: "play(keys: input)"
limits: {cpu-seconds: 1.5}
criteria:
  a: &a
    sessions:
      - {type: [1, ...], spare: [2], twin: x, arguments: [], files: {f: g}}
    generate: {count: 3, type: [a, {between: [1, 2]}]}
  b: {<<: *a, when: a, compare: pattern, pattern: "[0-9]+"}
  c:
    checks:
      - {function: "f(a: char[], b: float[]) -> int", cases: [[ab, [1.5]]]}
      - source: {nested: [for], unchanged: {methods: main}}
"""
PIECES = re.findall(r"\w+|\W", RICH)
KEYS = sorted(set(re.findall(r'"([a-z-]+)": \{', json.dumps(json_schema()))))


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return tmp_path_factory.mktemp("course")


def assert_loads_or_explains(course, spec):
    try:
        assert load(write(course, spec)).spec.criteria
    except BadInput as error:
        assert re.match(r".*exercise\.yaml:\d+:\d+: .+\n  help: \S", str(error))


def test_the_spec_that_gets_damaged_is_sound(course):
    assert list(load(write(course, RICH)).spec.criteria) == ["a", "b", "c"]


@seeded
@given(st.binary(max_size=60))
def test_any_bytes_load_or_are_explained(course, data):
    assert_loads_or_explains(course, data)


@seeded
@given(st.dictionaries(st.integers(0, len(PIECES) - 1), st.sampled_from(["", "[]", "{}", "-1", *PIECES]), max_size=3))
def test_a_damaged_spec_loads_or_is_explained(course, damage):
    assert_loads_or_explains(course, "".join(damage.get(n, piece) for n, piece in enumerate(PIECES)).encode())


@seeded
@given(
    st.recursive(
        st.sampled_from(["", "1", "-1", "true", "f()", "for", "..."]),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
        max_leaves=6,
    )
)
def test_any_shape_of_criterion_loads_or_is_explained(course, criterion):
    assert_loads_or_explains(course, json.dumps({"title": "T", "criteria": {"a": criterion}}))


@seeded
@given(
    st.lists(st.from_regex(r"[\w~+.][\w~+.:$ -]{0,8}\w", fullmatch=True).filter(lambda s: ": " not in s), max_size=3)
)
def test_bare_lines_come_back_as_written(course, lines):
    spec = "title: T\ncriteria:\n  a:\n    sessions:\n    - - go\n" + "".join(f"      - {line}\n" for line in lines)
    assert load(write(course, spec)).spec.criteria["a"].checks[0].sessions[0].type == ("go", *lines)
