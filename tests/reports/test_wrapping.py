import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.reports.wrapping import cells, wrap


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("  one two three four five", ["  one two three", "  four five"]),
        ("see a/very/long/path/to/a/file now", ["see", "a/very/long/path/to/a/file", "now"]),
        ("il doit dire « oui » ici", ["il doit dire", "« oui » ici"]),
        ("voici la raison : aucune", ["voici la", "raison : aucune"]),
        ("then run `grade check` here", ["then run", "`grade check`", "here"]),
        ("`grade check one two three`", ["`grade check one", "two three`"]),
        ("漢字漢字 漢字漢字 a", ["漢字漢字", "漢字漢字 a"]),
        ("\x1b[1mone two three four\x1b[0m", ["\x1b[1mone two three\x1b[0m", "\x1b[1mfour\x1b[0m"]),
    ],
)
def test_a_line_breaks_between_words(line, lines):
    assert wrap(line, 16) == lines


@settings(derandomize=True, deadline=None)
@given(st.text("ab é`‹›«»:!.", max_size=80), st.integers(4, 30))
def test_nothing_is_lost_and_only_a_single_word_is_too_long(line, width):
    lines = wrap(line, width, hang=0)
    assert " ".join(lines).split() == line.split()
    assert all(cells(one) <= width or not re.search("[ab] +[ab]", one) for one in lines)
