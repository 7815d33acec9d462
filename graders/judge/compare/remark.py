"""Whether a program has something of its own to say in one run, that it does not say in the twin."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair, Runs
from graders.judge.phrases import moment, quoted, unlike
from graders.model.frozen import frozen
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome
from graders.readers.numbers import bare
from graders.readers.outcome import clauses, tone
from graders.readers.words import ECHO, fold, words

SILENT = tr("{when}, your program should have said something like {expected}, but it said nothing of the kind.")
IN_BOTH = tr(
    "{when}, your program said {actual}. It also says that in a second run, {unlike}, where it should not. "
    "Only the first run calls for something like {expected}."
)
INSTEAD = tr("{when}, your program should have said something like {expected}, but it said {actual}.")
NO_WORDS = tr(
    "{when}, your program shows {actual} where the reference says {expected}. Does that tell the player the same?"
)
_SIGNS = re.compile(rf"\[\s*\]|\d+|[^\w\s{ECHO}]|\b\w\b")


def remark(pair: Pair) -> Outcome:
    return pair.turn_by_turn(partial(_judge_turn, pair))


def _judge_turn(pair: Pair, turn: int) -> Outcome | Finding:
    """The first rule that has something to say decides."""
    if not pair.has_twin_at(turn):
        return NOTHING_TO_JUDGE
    our_own, our_other = _own_lines(pair.reference, turn)
    if not _words(pair.reference, our_own) - _words(pair.reference, our_other) and not _mirrored(our_own, our_other):
        return NOTHING_TO_JUDGE
    said = _Said(pair, turn, our_own, our_other, *_own_lines(pair.student, turn))
    rules = (_answers_like_the_twin, _in_words_of_its_own, _by_a_sign, _bad_news_in_both, _too_curt_to_tell)
    found = next(filter(None, (rule(said) for rule in rules)), None) or _nothing_of_the_kind(said)
    if not isinstance(found, Finding):
        return found
    about = _as_printed(pair.student, turn, said.own), _as_printed(pair.reference, turn, our_own)
    return replace(found, about=about)


@frozen
class _Said:
    """In one turn, the lines that each run has and its twin has not."""

    pair: Pair
    turn: int
    our_own: list[str]
    our_other: list[str]
    own: list[str]
    other: list[str]

    def tone(self, lines: list[str]) -> int:
        return tone(clauses("\n".join(lines)), self.pair.vocabulary)

    @property
    def signs(self) -> set[str]:
        return set(_SIGNS.findall(" ".join(self.own))) - set(_SIGNS.findall(" ".join(self.other)))

    def message(self, template: Text, actual: list[str]) -> Text:
        pair, turn = self.pair, self.turn
        expected, printed = _as_printed(pair.reference, turn, self.our_own), _as_printed(pair.student, turn, actual)
        run, twin = pair.student.run, pair.student.twin
        return template.format(
            when=moment(run, turn), expected=quoted(expected), actual=quoted(printed), unlike=unlike(twin, run)
        )


def _answers_like_the_twin(said: _Said) -> Finding | None:
    """Only the twin has a number to give, so giving one in the same words is no remark."""
    twins_numbers = set(bare(" ".join(said.our_other))) - set(bare(" ".join(said.our_own)))
    copies = _same_words(said.own, [line for line in said.other if twins_numbers & set(bare(line))])
    return said.pair.student.run.finding(said.message(INSTEAD, copies), said.turn, "a number") if copies else None


def _in_words_of_its_own(said: _Said) -> Outcome | Finding | None:
    """Any words will do, unless they are good news where the twin's are bad and the reference has it the other way."""
    side = said.pair.student
    if not _has_words_of_its_own(side, said.turn) and not _mirrored(said.own, said.other):
        return None
    if said.tone(said.own) > 0 > said.tone(said.other) and said.tone(said.our_own) < 0:
        return side.run.finding(said.message(INSTEAD, said.own), said.turn, "swapped", side.twin)
    return PASSED


def _by_a_sign(said: _Said) -> Outcome | None:
    """A count of 0 or a cross says it without a word."""
    return PASSED if "0" in said.signs or tone(said.signs, said.pair.vocabulary) < 0 else None


def _bad_news_in_both(said: _Said) -> Finding | None:
    side, turn = said.pair.student, said.turn
    shared = [line for line in _lines(side, turn) if line in _lines(side, turn, twin=True)]
    # What the first reply has too is a fixture of the screen, such as a counter's label.
    fixed = [words(line) for line in _lines(side, min(1, turn - 1))]
    news = [line for line in shared if words(line) not in fixed and said.tone([line]) < 0]
    return side.run.finding(said.message(IN_BOTH, news), turn, "in both", side.twin) if news else None


def _too_curt_to_tell(said: _Said) -> Finding | None:
    """A bare "No." reads as bad news though the twin's "It is No. 4" has that word, unless it is tacked on there."""
    side = said.pair.student
    tacked_on = any(line.startswith(mine) or line.endswith(mine) for mine in said.own for line in said.other)
    stands_alone = _words(side, said.own) == _words(side, said.other) or not tacked_on
    if said.signs or (stands_alone and said.tone(said.own) < 0):
        return side.run.doubt(said.message(NO_WORDS, said.own), said.own, said.turn, side.twin)
    return None


def _nothing_of_the_kind(said: _Said) -> Finding:
    side, turn = said.pair.student, said.turn
    if begun := [line for line in said.own if _words(side, [line]) and line not in _lines(side, turn - 1)]:
        return side.run.finding(said.message(INSTEAD, begun), turn, "half")
    return side.run.finding(said.message(SILENT, []), turn, "silent", omission=True)


def _mirrored(own: list[str], other: list[str]) -> bool:
    """The same words in another order, as in "A beats B" and "B beats A"."""
    first, second = ([[word for word in words(line) if len(word) > 1] for line in lines] for lines in (own, other))
    return any(one != two and sorted(one) == sorted(two) for one in first for two in second)


def _lines(side: Runs, turn: int, twin: bool = False) -> list[str]:
    text = side.said(side.twin if twin else side.run, turn)
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _own_lines(side: Runs, turn: int) -> tuple[list[str], list[str]]:
    """The lines of each run that the other has not."""
    first, second = _lines(side, turn), _lines(side, turn, twin=True)
    return [line for line in first if line not in second], [line for line in second if line not in first]


def _words(side: Runs, lines: list[str]) -> set[str]:
    """Less what is only typed letters side by side, as in a mask or a list."""
    letters = {fold(line) for line in side.session.lines if len(line) == 1}
    return {word for word in words(" ".join(lines)) if len(word) > 1 and not set(word) <= letters}


def _has_words_of_its_own(side: Runs, turn: int) -> bool:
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


def _as_printed(side: Runs, turn: int, lines: list[str]) -> str:
    """The first of these lines, with the program's own capitals and accents."""
    printed = zip(side.said(side.run, turn).split("\n"), side.run.turns[turn].split("\n"), strict=True)
    return next((line.strip() for said, line in printed if " ".join(said.split()) in lines), "")
