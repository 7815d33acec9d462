import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.driver import protocol

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=4).map(tuple),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(values, max_size=3))
def test_values_survive_a_message(sent):
    assert protocol.decode(protocol.encode("kind", *sent)) == ("kind", tuple(sent))


def test_a_message_is_one_line_of_words():
    assert protocol.encode("value", ("hi", -1, None), float("inf")) == b"value a3 s6869 i-1 n dInfinity\n"


@pytest.mark.parametrize("message", [b"", b"value x", b"value a2 i1", b"value sz", b"value \xff"])
def test_what_is_no_message_is_refused(message):
    with pytest.raises(ValueError):
        protocol.decode(message)


def test_neighbouring_seeds_share_no_pattern():
    mixed = [protocol.mix(seed) for seed in range(-50, 50)]
    assert all(0 <= seed < 2**63 for seed in mixed)
    assert len({seed >> 56 for seed in mixed}) > 50
