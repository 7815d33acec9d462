"""What is read from a turn's letters: required words, a mask, a set of letters."""

from collections import Counter
from itertools import zip_longest

from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair, Runs
from graders.judge.phrases import listed, moment, quoted, unlike
from graders.judge.run import Run
from graders.model.session import Ending
from graders.model.text import tr
from graders.model.verdict import PASSED, Finding, Outcome
from graders.readers.masks import likeliest, masks, whole_mask
from graders.readers.words import fold, mentions
from graders.readers.words import words as words_of

NO_WORD = tr("{when}, your program should have said {word}, but it did not.")
WORD_IN_BOTH = tr(
    "{when}, your program said {word}, which is right. But it says that as often in a second run, {unlike}, where "
    "it should not."
)
ALSO_SAYS = tr("{when}, your program should have said {word} alone, but it also said {other}.")
WRONG_MASK = tr("{when}, your program should have shown {expected}, but it showed {actual} (_ stands for a blank).")
NO_MASK = tr("{when}, your program should have shown {expected} (_ stands for a blank), but it showed nothing like it.")
NO_LETTERS = tr("{when}, your program should have listed {expected}, but it showed no such list.")


def words(pair: Pair) -> Outcome:
    """Each word shows wherever the reference shows it; with twins, more often in the run that calls for it."""

    def judge_turn(turn: int) -> Outcome | Finding | None:
        runs = pair.runs_at(turn)
        for word in pair.words:
            counts = [(mentions(ours.turns[turn], word), mentions(run.turns[turn], word)) for ours, run in runs]
            for index, (_, run) in enumerate(runs):
                (expected, actual), (twin_expected, twin_actual) = counts[index], counts[index - 1]
                shown = {"when": moment(run, turn), "word": quoted(word)}
                if expected and not actual:
                    return run.finding(
                        NO_WORD.format(**shown), turn, (turn, word), omission=not _says_any(pair, run, turn)
                    )
                if expected > twin_expected and actual <= twin_actual:
                    twin = runs[index - 1][1]
                    message = WORD_IN_BOTH.format(**shown, unlike=unlike(twin, run))
                    return run.finding(message, turn, (turn, word, "both"), twin)
        if not any(_says_any(pair, ours, turn) for ours, _ in runs):
            return NOTHING_TO_JUDGE
        return next(filter(None, (_second_answer(pair, ours, run, turn) for ours, run in runs)), None)

    return pair.turn_by_turn(judge_turn)


def _says_any(pair: Pair, run: Run, turn: int) -> bool:
    return any(mentions(run.turns[turn], word) for word in pair.words)


def _second_answer(pair: Pair, ours: Run, run: Run, turn: int) -> Finding | None:
    """A line that gives another of the words as its answer. A legend, the same in every run, gives none."""
    wanted = [word for word in pair.words if mentions(ours.turns[turn], word)]
    lines = [line.strip() for line in run.turns[turn].split("\n")]
    right = [line for line in lines if any(mentions(line, word) for word in wanted)]
    others = [word for word in pair.words if word not in wanted]
    rivals = [line for line in lines if line not in right and any(_has_phrase(line, word) for word in others)]
    if not right or not rivals:
        return None

    def is_fixed(line: str) -> bool:
        return all(line in other.turns[turn] for _, other in pair.all_runs() if turn <= other.taken)

    def form(line: str) -> tuple[str, ...]:
        return tuple(word for word in words_of(line) if not any(word in words_of(listed) for listed in pair.words))

    answers = [line for line in right if not is_fixed(line)] or right
    alike = [line for line in rivals if all(form(answer) == form(line) for answer in answers)]
    varying = [line for line in rivals if not is_fixed(line)]
    if not alike and not varying:
        return None
    message = ALSO_SAYS.format(when=moment(run, turn), word=quoted(wanted[0]), other=quoted((alike or varying)[0]))
    return run.finding(message, turn, (turn, "also"), about=alike[:1]) if alike else run.doubt(message, varying, turn)


def _has_phrase(line: str, phrase: str) -> bool:
    return f" {' '.join(words_of(phrase))} " in f" {' '.join(words_of(line))} "


def mask(pair: Pair) -> Outcome:
    """Wherever the reference shows a mask, written with `_`, the program shows the same one in its own style."""
    ours, run, seen = pair.reference.run, pair.student.run, 0
    for turn in pair.turns():
        if (expected := whole_mask(ours.turns[turn], ours.session.lines[:turn])) is None:
            continue
        if found := run.cut_short(turn):
            return PASSED if _ended_in_play(run, seen) else Outcome.of(found)
        if not any(shown.shows(expected) for shown in masks(run.turns[turn])):
            ended = run.taken == turn and _ended_in_play(run, seen)
            return PASSED if ended else Outcome.of(_wrong_mask(run, turn, expected))
        seen += 1
    return PASSED if seen else NOTHING_TO_JUDGE


def _ended_in_play(run: Run, masks_seen: int) -> bool:
    """A program that shows its masks and then ends too soon has a fault, but not in its masks."""
    return run.ending is Ending.EXITED and masks_seen > 1


def _wrong_mask(run: Run, turn: int, expected: str) -> Finding:
    shown = likeliest(run.turns[turn], length=len(expected))
    actual = shown.cells if shown and shown.cells != expected else None
    template = WRONG_MASK if actual else NO_MASK
    message = template.format(when=moment(run, turn), expected=quoted(expected), actual=quoted(actual or ""))
    return run.finding(message, turn, (turn, actual), omission=not actual)


def letters(pair: Pair) -> Outcome:
    """Each letter that the reference prints in this run and not in its twin, the program does too."""

    def judge_turn(turn: int) -> Outcome | Finding:
        if not pair.has_twin_at(turn):
            return NOTHING_TO_JUDGE
        expected, run = _own_letters(pair.reference, turn), pair.student.run
        if missing := sorted(expected - _own_letters(pair.student, turn)):
            message = NO_LETTERS.format(when=moment(run, turn), expected=listed(map(str.upper, sorted(expected))))
            return run.finding(message, turn, (turn, tuple(missing)), omission=len(missing) == len(expected))
        return PASSED if expected else NOTHING_TO_JUDGE

    return pair.turn_by_turn(judge_turn)


def _own_letters(side: Runs, turn: int) -> set[str]:
    """Line by line, so that an alphabet from which a letter is gone cannot cancel a list that gained it."""
    lines = (fold(run.turns[turn]).split("\n") for run in (side.run, side.twin))
    pairs = zip_longest(*lines, fillvalue="")
    return {char for one, other in pairs if one != other for char in Counter(one) - Counter(other) if char.isalpha()}
