"""Beginners' slips that show in the source, explained. Each is named only where it is sure to be one."""

from collections.abc import Mapping

from graders.languages.slips import c, java, python
from graders.languages.syntax.grammars import GRAMMARS
from graders.languages.syntax.tokens import tokens
from graders.languages.syntax.trees import depth, is_too_large, line, parse
from graders.model.submission import Files
from graders.model.text import Text

MAX_SLIPS = 3
MAX_DEPTH = 100  # finding the parent of a node costs its depth

_FINDERS = {"java": java.slips, "python": python.slips, "c": c.slips}
_PLACED = Text("{file}, line {line}: {slip}", "{file}, ligne {line} : {slip}")
_UNTOUCHED = Text(
    "{files}: this is the starter as it was handed out. Did you save your work, and is this the right file?",
    "{files} : c'est le code de départ tel qu'il a été fourni. Avez-vous enregistré votre travail, et est-ce le bon "
    "fichier ?",
)


def spot(files: Files, language: str, starters: Mapping[str, Files]) -> tuple[Text, ...]:
    """The first place of each kind of slip."""
    if language not in _FINDERS or is_too_large(files, language):
        return ()
    trees, grammar = parse(files, language), GRAMMARS[language]
    handed_out = [list(tokens(root, grammar)) for root in parse(starters.get(language, {}), language).values()]
    if handed_out and trees and all(list(tokens(root, grammar)) in handed_out for root in trees.values()):
        return (_UNTOUCHED.format(files=", ".join(trees)),)
    found: dict[Text, Text] = {}
    for file, root in trees.items():
        # After a syntax error the tree may mislead, and the compiler has said what is wrong.
        if not root.has_error and depth(root) <= MAX_DEPTH:
            for node, slip in sorted(_FINDERS[language](root), key=lambda pair: pair[0].start_byte):
                found.setdefault(slip, _PLACED.format(file=file, line=line(node), slip=slip))
    return tuple(found.values())[:MAX_SLIPS]
