"""Whether a program has something of its own to say in one run, that it does not say in the twin."""

import re
from collections import Counter
from functools import partial

from graders.judge.comparisons.turns import first_wrong_turn
from graders.judge.phrases import moment, quoted
from graders.judge.scene import Scene, Side
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.numbers import bare
from graders.readers.outcome import clauses, tone
from graders.readers.words import ECHO, fold, words

SILENT = Text(
    "{when}, your program should have said something like {expected}, but it said nothing of the kind.",
    "{when}, votre programme devait afficher un message comme {expected}, mais il n'a rien dit de tel.",
)
IN_BOTH = Text(
    "{when}, your program said {actual}. It says that in the second run too, so the two cases cannot be told apart. "
    "Only the first calls for something like {expected}.",
    "{when}, votre programme a affiché {actual}. Il l'affiche aussi dans la seconde exécution : rien ne distingue "
    "les deux cas. Seul le premier appelle un message comme {expected}.",
)
INSTEAD = Text(
    "{when}, your program should have said something like {expected}, but it said {actual}.",
    "{when}, votre programme devait afficher un message comme {expected}, mais il a affiché {actual}.",
)
NO_WORDS = Text(
    "{when}, your program shows {actual} where the reference says {expected}. Does that tell the player the same?",
    "{when}, votre programme affiche {actual} là où la référence dit {expected}. Le joueur comprend-il la même chose ?",
)
_SIGNS = re.compile(rf"\[\s*\]|\d+|[^\w\s{ECHO}]|\b\w\b")


def remark(scene: Scene) -> Finding | None:
    return first_wrong_turn(scene, partial(_judge_turn, scene))


def _judge_turn(scene: Scene, turn: int) -> Finding | None:
    our_own, our_other = _own_lines(scene.reference, turn)
    if not _words(scene.reference, our_own) - _words(scene.reference, our_other):
        return None
    side, (own, other) = scene.student, _own_lines(scene.student, turn)

    def say(template: Text, actual: list[str]) -> Text:
        expected = _as_printed(scene.reference, turn, our_own)
        return template.format(when=moment(side.run, turn), expected=expected, actual=_as_printed(side, turn, actual))

    # Only the twin has a number to give. Giving one in the same words is answering as the twin does.
    twins_numbers = set(bare(" ".join(our_other))) - set(bare(" ".join(our_own)))
    if copies := _same_words(own, [line for line in other if twins_numbers & set(bare(line))]):
        return side.run.finding(say(INSTEAD, copies), turn, "a number")
    if _has_words_of_its_own(side, turn):
        swapped = (
            tone(clauses("\n".join(own)), scene.vocabulary) > 0 > tone(clauses("\n".join(other)), scene.vocabulary)
        )
        ours_is_bad = tone(clauses("\n".join(our_own)), scene.vocabulary) < 0
        return side.run.finding(say(INSTEAD, own), turn, "swapped", side.twin) if swapped and ours_is_bad else None
    signs = set(_SIGNS.findall(" ".join(own))) - set(_SIGNS.findall(" ".join(other)))
    if "0" in signs or tone(signs, scene.vocabulary) < 0:
        return None
    if shared := _bad_news_in_both(scene, turn):
        return side.run.finding(say(IN_BOTH, shared), turn, "in both", side.twin)
    # "No." reads as bad news though the twin's "It is No. 4" has that word, unless it is just tacked on there.
    tacked_on = any(line.startswith(mine) or line.endswith(mine) for mine in own for line in other)
    curt = _words(side, own) == _words(side, other) or not tacked_on
    if signs or (curt and tone(clauses("\n".join(own)), scene.vocabulary) < 0):
        return side.run.doubt(say(NO_WORDS, own), own, turn, side.twin)
    half_said = [line for line in own if _words(side, [line]) and line not in _lines(side, turn - 1)]
    return side.run.finding(say(INSTEAD if half_said else SILENT, half_said), turn, "half" if half_said else "silent")


def _lines(side: Side, turn: int, twin: bool = False) -> list[str]:
    text = side.said(side.twin if twin else side.run, turn)
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _own_lines(side: Side, turn: int) -> tuple[list[str], list[str]]:
    """The lines of each run that the other has not."""
    first, second = _lines(side, turn), _lines(side, turn, twin=True)
    return [line for line in first if line not in second], [line for line in second if line not in first]


def _words(side: Side, lines: list[str]) -> set[str]:
    """Less what is only typed letters side by side, as in a mask or a list."""
    letters = {fold(line) for line in side.session.lines if len(line) == 1}
    return {word for word in words(" ".join(lines)) if len(word) > 1 and not set(word) <= letters}


def _has_words_of_its_own(side: Side, turn: int) -> bool:
    """Some word stands on more lines than in the twin. A summary there may quote an earlier remark."""
    own, other = _own_lines(side, turn)
    forms = set(map(_form, _lines(side, turn, twin=True)))
    said = Counter(word for line in own if _form(line) not in forms for word in _words(side, [line]))
    forms = set(map(_form, own))
    return bool(said - Counter(word for line in other if _form(line) not in forms for word in _words(side, [line])))


def _form(line: str) -> str:
    return re.sub(r"-?\d+", "0", line)


def _same_words(own: list[str], answers: list[str]) -> list[str]:
    """The run's lines that are the twin's answers with other numbers, if every answer has one."""
    forms = set(map(_form, answers))
    return [line for line in own if _form(line) in forms] if forms <= set(map(_form, own)) else []


def _bad_news_in_both(scene: Scene, turn: int) -> list[str]:
    side = scene.student
    shared = [line for line in _lines(side, turn) if line in _lines(side, turn, twin=True)]
    # What the first reply has too is a fixture of the screen, such as a counter's label.
    fixed = [words(line) for line in _lines(side, min(1, turn - 1))]
    return [line for line in shared if words(line) not in fixed and tone(clauses(line), scene.vocabulary) < 0]


def _as_printed(side: Side, turn: int, lines: list[str]) -> Text:
    """The first of these lines, with the program's own capitals and accents."""
    printed = zip(side.said(side.run, turn).split("\n"), side.run.turns[turn].split("\n"), strict=True)
    return quoted(next((line.strip() for said, line in printed if " ".join(said.split()) in lines), ""))
