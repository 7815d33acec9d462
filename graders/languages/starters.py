"""Tells a student's own work from the starter files that came back with it."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from graders.languages.catalogue import language_of, languages
from graders.languages.language import Language
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.readers.encoding import decode_file


def own_work(files: Files, spec: Spec, starters: Mapping[str, Files]) -> Files:
    """The files, less the starters that are no part of the student's program. With no work at all, none is dropped."""
    known = languages(spec)
    sources = {name for language in known.values() for name in language.sources(files)}
    if len(sources) < 2 or not starters:
        return files
    given = {name: data for starter in starters.values() for name, data in starter.items()}
    untouched = {name for language in known.values() for name in untouched_starters(files, language, starters)}
    work = {name: files[name] for name in sources - untouched}
    # A starter that was barely begun must not win by the lines that it came with.
    chosen = language_of(work, spec, given)
    if chosen is None:
        return files
    language = known[chosen]
    own = set(language.sources(work))
    edited = {_base(name) for name in own}
    kept: Files = {
        name: data for name, data in language.sources(files).items() if name in own or _base(name) not in edited
    }
    if len(kept) > len(own) and edited.isdisjoint(map(_base, given)):
        kept = _connected(kept, own, language)
    return {name: data for name, data in files.items() if name in kept or name not in sources}


def untouched_starters(files: Files, language: Language, starters: Mapping[str, Files]) -> set[str]:
    """The sources that are as they were handed out, apart from their name, comments, layout and encoding."""
    given = {data for starter in starters.values() for data in language.sources(starter).values()}
    sources = language.sources(files)
    same = {name for name, data in sources.items() if data in given}
    if not given or len(same) == len(sources):
        return same
    codes = [_code(data, language) for data in given]
    return same | {name for name, data in sources.items() if name not in same and _code(data, language) in codes}


def _code(data: bytes, language: Language) -> list[str]:
    from graders.languages.syntax.tokens import tokens
    from graders.languages.syntax.trees import MAX_SOURCE_BYTES, parse_one

    if language.grammar is None or len(data) > MAX_SOURCE_BYTES:
        return decode_file(data).split()
    root = parse_one(data, language.grammar)
    return list(tokens(root, language.grammar)) if root.child_count else []


def _connected(sources: Files, own: set[str], language: Language) -> Files:
    """The student's files, a given program that uses them, and all that these use."""
    uses = language.uses(sources)

    def reached(name: str) -> set[str]:
        found = [name]
        for user in found:  # which grows meanwhile
            found += uses[user].difference(found)
        return set(found)

    kept = {used for parts in map(reached, sources) if parts & own for used in parts}
    return {name: data for name, data in sources.items() if name in kept}


def _base(name: str) -> str:
    return PurePosixPath(name).name.lower()
