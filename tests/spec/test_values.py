import pytest

from graders.model.values import typed


@pytest.mark.parametrize(
    ("written", "kind", "value"),
    [
        ("010", "int", 10),
        ("-2,5", "float", -2.5),
        ("0,125", "float", 0.125),
        ("1e3", "float", 1000.0),
        ("True", "bool", True),
        ("no", "str", "no"),
        ("ab", "char[]", ("a", "b")),
        (("ab", ("c",), ""), "char[][]", (("a", "b"), ("c",), ())),
    ],
)
def test_a_written_argument_takes_its_type(written, kind, value):
    assert repr(typed(written, kind)) == repr(value)


@pytest.mark.parametrize(
    ("written", "kind"),
    [("1.0", "int"), ("1_0", "int"), ("nan", "float"), ("1,000", "float"), ("ab", "char"), ("1", "int[]"), ((), "str")],
)
def test_an_argument_that_does_not_fit_is_refused(written, kind):
    with pytest.raises(ValueError, match=r"expected .*, found "):
        typed(written, kind)
