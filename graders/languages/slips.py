"""Beginners' slips that show in the source, explained. Each is named only where it is sure to be one."""

import importlib
from collections.abc import Collection, Mapping
from dataclasses import replace

from graders.languages.catalogue import BUILT_IN, GRAMMARS
from graders.languages.starters import untouched_starters
from graders.languages.syntax.trees import depth, is_too_large, line, parse
from graders.model.submission import Files
from graders.model.text import Text, tr

MAX_SLIPS = 3
MAX_DEPTH = 100  # finding the parent of a node costs its depth

_PLACED = tr("{file}, line {line}: {slip}")
_UNTOUCHED = tr(
    "{files}: this is the starter as it was handed out. Did you save your work, and is this the right file?"
)


def spot(files: Files, language: str, starters: Mapping[str, Files], run: Collection[str] = ()) -> tuple[Text, ...]:
    """The first place of each kind of slip. If `run` names the sources that were run, the others are passed over."""
    if language not in GRAMMARS or is_too_large(files, language):
        return ()
    trees, slips = parse(files, language), importlib.import_module(GRAMMARS[language].slips).slips
    # Work may lie in a header, so every file that the grammar reads counts as a source.
    readable = replace(BUILT_IN[language], suffixes=GRAMMARS[language].suffixes)
    if trees and trees.keys() == untouched_starters(files, readable, starters):
        return (_UNTOUCHED.format(files=", ".join(trees)),)
    found: dict[Text, Text] = {}
    for file, root in trees.items():
        if run and file not in run and file in BUILT_IN[language].sources(files):
            continue
        # After a syntax error the tree may mislead, and the compiler has said what is wrong.
        if not root.has_error and depth(root) <= MAX_DEPTH:
            for node, slip in sorted(slips(root), key=lambda pair: pair[0].start_byte):
                found.setdefault(slip, _PLACED.format(file=file, line=line(node), slip=slip))
    return tuple(found.values())[:MAX_SLIPS]
