"""Words for people, in each language that feedback exists in."""

from dataclasses import dataclass
from typing import Literal

Lang = Literal["en", "fr"]
LANGS: tuple[Lang, ...] = ("en", "fr")


@dataclass(frozen=True)
class Text:
    """Both translations side by side, so that neither can be forgotten."""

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
