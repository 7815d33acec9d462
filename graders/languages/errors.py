"""Plain words for what a compiler or a runtime says."""

import re
from collections.abc import Mapping

from graders.model.text import Text

# A regular expression, and what a match means. Its named groups fill the text. The first that is found decides.
Explanations = Mapping[str, Text]


def explanation(said: str, explanations: Explanations) -> Text:
    """Empty for an error that has none."""
    for pattern, meaning in explanations.items():
        if found := re.search(pattern, said):
            return meaning.format(**found.groupdict())
    return Text.same("")
