"""The languages that the grader knows, and which one a submission is in."""

import re
from dataclasses import replace

from graders.languages import c, cpp, custom, java, javascript, python
from graders.languages.errors import explanation
from graders.languages.language import Language, Spelling, Toolchain
from graders.model.exercise import Spec
from graders.model.session import Fault, Value
from graders.model.submission import Files
from graders.model.text import Text
from graders.readers.encoding import decode_file

BUILT_IN = {one.name: one for one in (java.LANGUAGE, python.LANGUAGE, c.LANGUAGE, cpp.LANGUAGE, javascript.LANGUAGE)}
GRAMMARS = {name: language.grammar for name, language in BUILT_IN.items() if language.grammar}
_READS_INPUT = re.compile(r"input\s*\(|stdin|System\.(in|console)|Scanner|scanf|getchar|getpass|read_?l|\bcin\b", re.I)


def languages(spec: Spec) -> dict[str, Language]:
    """The spec's own come first, and take from ours a name or a suffix that they share."""
    own = {name: custom.language(name, declared) for name, declared in spec.languages.items()}
    taken = {suffix for language in own.values() for suffix in language.suffixes}
    left = {name: tuple(s for s in one.suffixes if s not in taken) for name, one in BUILT_IN.items() if name not in own}
    return own | {name: replace(BUILT_IN[name], suffixes=suffixes) for name, suffixes in left.items() if suffixes}


def source_suffixes(spec: Spec) -> tuple[str, ...]:
    return tuple(dict.fromkeys(suffix for language in languages(spec).values() for suffix in language.suffixes))


def language_of(files: Files, spec: Spec, given: Files | None = None) -> str | None:
    """Of several, the one whose files name the exercise's entry function, then read input, then are the longest.

    Lines that stand in the `given` files add nothing to the length.
    """
    present = {name: sources for name, language in languages(spec).items() if (sources := language.sources(files))}
    if len(present) > 1 and any(name.lower().endswith(".html") for name in files):
        present.pop(javascript.LANGUAGE.name, None)  # the scripts of a web page, such as Javadoc's
    if len(present) < 2:
        return next(iter(present), None)
    given_lines = {line.strip() for data in (given or {}).values() for line in decode_file(data).splitlines()}

    def weight(name: str) -> tuple[bool, bool, int]:
        text = "\n".join(map(decode_file, present[name].values()))
        length = sum(len(line) for line in map(str.strip, text.splitlines()) if line not in given_lines)
        return bool(spec.entry and spec.entry.name in text), bool(_READS_INPUT.search(text)), length

    return max(present, key=weight)


def spell_value(value: Value, language: str | None) -> str:
    """The value as a program in this language writes it. Any other than a built-in one gets JSON's spelling."""
    return (BUILT_IN[language].spelling if language in BUILT_IN else Spelling()).spell(value)


def explain_crash(fault: Fault, language: str) -> Text:
    """What the exception means to a beginner; empty if there is nothing to add."""
    return explanation(fault.said, BUILT_IN[language].crashes if language in BUILT_IN else {})


def empty_program(exercise: str, language: str) -> Files:
    """A starter that is named after the exercise, if the language has one."""
    starter = BUILT_IN[language].starter if language in BUILT_IN else None
    if starter is None:
        return {}
    words = re.findall(r"[^\W_]+", exercise if exercise[0].isalpha() else f"exercise-{exercise}")
    names = {"snake": "_".join(words).lower(), "camel": "".join(map(str.capitalize, words))}
    return {starter.file.format(**names): starter.text.format(**names).encode()}


def toolchains() -> list[Toolchain]:
    return [language.toolchain() for language in BUILT_IN.values() if language.toolchain]
