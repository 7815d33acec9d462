"""The languages that the grader knows, and which one a submission is in."""

import re

from graders.languages import c, custom, java, python
from graders.languages.language import Language, Toolchain
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.readers.encoding import decode_file

BUILT_IN = (java.LANGUAGE, python.LANGUAGE, c.LANGUAGE)
_READS_INPUT = re.compile(r"input\s*\(|stdin|System\.(in|console)|Scanner|scanf|getchar|getpass|read_?l", re.I)


def languages(spec: Spec) -> dict[str, Language]:
    """The spec's own come first, and so win a suffix that they share with ours."""
    own = {name: custom.language(name, declared) for name, declared in spec.languages.items()}
    return own | {language.name: language for language in BUILT_IN if language.name not in own}


def source_suffixes(spec: Spec) -> tuple[str, ...]:
    return tuple(dict.fromkeys(suffix for language in languages(spec).values() for suffix in language.suffixes))


def language_of(files: Files, spec: Spec) -> str | None:
    """Of several, the one whose files name the exercise's entry function, then read input, then are the longest."""
    present = {
        name: sources
        for name, language in languages(spec).items()
        if (sources := [data for file, data in files.items() if file.lower().endswith(language.suffixes)])
    }
    if len(present) < 2:
        return next(iter(present), None)

    def weight(name: str) -> tuple[bool, bool, int]:
        text = "".join(map(decode_file, present[name]))
        return bool(spec.entry and spec.entry.name in text), bool(_READS_INPUT.search(text)), len(text)

    return max(present, key=weight)


def toolchains() -> list[Toolchain]:
    return [language.toolchain() for language in BUILT_IN if language.toolchain]
