"""Words that the findings on source share."""

from graders.model.outline import Fact
from graders.model.source_rules import Construct
from graders.model.text import Text, tr
from graders.model.verdict import Finding

CONSTRUCTS: dict[Construct, Text] = {
    "for": tr("a for loop"),
    "while": tr("a while loop"),
    "loop": tr("a loop"),
    "do-while": tr("a do-while loop"),
    "for-each": tr("a for-each loop"),
    "comprehension": tr("a comprehension"),
    "if": tr("an if"),
    "switch": tr("a switch or a match"),
    "break": Text.same("break"),
    "continue": Text.same("continue"),
    "goto": Text.same("goto"),
    "try": tr("a try block"),
    "lambda": tr("a lambda"),
    "class": tr("a class"),
    "array": tr("an array (in Python, a list)"),
    "global": tr("a global statement"),
    "recursion": tr("recursion"),
}

_PLACED = tr("{file}, line {line}: {message}")


def at(fact: Fact, message: Text, unsure: bool = False) -> Finding:
    placed = _PLACED.format(file=fact.file, line=fact.line, message=message)
    return Finding(placed, unsure=unsure, file=fact.file, line=fact.line, placed=True)
