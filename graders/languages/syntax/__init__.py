"""Reads source by its syntax tree, so that comments and strings never count."""

from collections.abc import Mapping

from graders.languages.catalogue import GRAMMARS
from graders.model.outline import Outline
from graders.model.submission import Files


def outline(files: Files, language: str, starters: Mapping[str, Files] | None = None) -> Outline:
    """A file with syntax errors is read as far as it parses. `starters` is Exercise.starters."""
    # tree-sitter is imported only for an exercise that has a source rule.
    from graders.languages.syntax.facts import facts_of
    from graders.languages.syntax.trees import is_too_large, parse

    if language not in GRAMMARS:
        return Outline(language, readable=False)
    if is_too_large(files, language):
        return Outline(language, too_large=True)
    starter = outline(starters[language], language) if starters and language in starters else None
    return Outline(language, facts_of(parse(files, language), GRAMMARS[language]), starter=starter)


def fingerprint(files: Files, language: str, method: str) -> list[str]:
    """One for each method of this name. It stays the same when only comments and layout change."""
    return [fact.fingerprint() for fact in outline(files, language).methods(method) if fact.fingerprint]
