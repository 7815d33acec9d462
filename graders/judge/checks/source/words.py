"""Words that the findings on source share."""

from graders.model.outline import Fact
from graders.model.source_rules import Construct
from graders.model.text import Text
from graders.model.verdict import Finding

CONSTRUCTS: dict[Construct, Text] = {
    "for": Text("a for loop", "une boucle for"),
    "while": Text("a while loop", "une boucle while"),
    "loop": Text("a loop", "une boucle"),
    "do-while": Text("a do-while loop", "une boucle do-while"),
    "for-each": Text("a for-each loop", "une boucle for-each"),
    "comprehension": Text("a comprehension", "une compréhension"),
    "if": Text("an if", "un if"),
    "switch": Text("a switch or a match", "un switch ou un match"),
    "break": Text.same("break"),
    "continue": Text.same("continue"),
    "goto": Text.same("goto"),
    "try": Text("a try block", "un bloc try"),
    "lambda": Text("a lambda", "une lambda"),
    "class": Text("a class", "une classe"),
    "array": Text("an array (in Python, a list)", "un tableau (en Python, une liste)"),
    "global": Text("a global statement", "une instruction global"),
    "recursion": Text("recursion", "la récursivité"),
}

_PLACED = Text("{file}, line {line}: {message}", "{file}, ligne {line} : {message}")


def at(fact: Fact, message: Text, unsure: bool = False) -> Finding:
    placed = _PLACED.format(file=fact.file, line=fact.line, message=message)
    return Finding(placed, unsure=unsure, file=fact.file, line=fact.line)
