"""Words for people, in each language that feedback exists in.

English stands in the code, inside `tr` or `trn`, and French in the catalogue under graders/locale.
"""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal

from graders.model.frozen import frozen

Lang = Literal["en", "fr"]
LANGS: tuple[Lang, ...] = ("en", "fr")
COMPILED_FRENCH = Path(__file__).parent.parent / "locale" / "fr" / "LC_MESSAGES" / "grade.mo"


@frozen
class Text:
    """A message in both languages, as one run may write for readers of each."""

    en: str
    fr: str

    @classmethod
    def same(cls, words: str) -> "Text":
        return cls(words, words)

    @classmethod
    def of(cls, words: "Text | str") -> "Text":
        return cls.same(words) if isinstance(words, str) else words

    @classmethod
    def lines(cls, *texts: "Text") -> "Text":
        """One under the other."""
        return cls("\n".join(text.en for text in texts), "\n".join(text.fr for text in texts))

    def pick(self, lang: Lang) -> str:
        return self.fr if lang == "fr" else self.en

    def format(self, **values: object) -> "Text":
        """Fill in `{name}` fields. Call it once: what it puts in may itself hold braces."""

        def filled(lang: Lang) -> str:
            picked = {k: v.pick(lang) if isinstance(v, Text) else v for k, v in values.items()}
            return self.pick(lang).format(**picked)

        return Text(filled("en"), filled("fr"))

    def __add__(self, other: "Text") -> "Text":
        """Two sentences, one after the other."""
        return Text(f"{self.en} {other.en}".strip(), f"{self.fr} {other.fr}".strip())


def tr(message: str, context: str | None = None) -> Text:
    """`context` tells apart two uses of the same English that differ in French."""
    return Text(message, _french().pgettext(context, message) if context else _french().gettext(message))


def trn(singular: str, plural: str, count: int) -> Text:
    """The form that suits the count in each language: French counts 0 as singular."""
    return Text(singular if count == 1 else plural, _french().ngettext(singular, plural, count))


@cache
def _french() -> gettext.GNUTranslations:
    with COMPILED_FRENCH.open("rb") as file:
        return gettext.GNUTranslations(file)
