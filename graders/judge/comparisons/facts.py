"""Facts that are read from a turn's text: required words, a mask, a set of letters."""

from collections import Counter
from itertools import zip_longest

from graders.judge.comparisons.turns import first_wrong_turn
from graders.judge.phrases import listed, moment, quoted
from graders.judge.runs import Run
from graders.judge.scene import Scene, Side
from graders.model.session import Ending
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.masks import HIDDEN, likeliest, masks
from graders.readers.words import fold, mentions

NO_WORD = Text(
    "{when}, your program should have said {word}, but it did not.",
    "{when}, votre programme devait afficher {word}, mais il ne l'a pas fait.",
)
WORD_IN_BOTH = Text(
    "{when}, your program should have said {word}, and not in the second run. It says so in both.",
    "{when}, votre programme devait afficher {word}, et pas dans la seconde exécution. Il le fait dans les deux.",
)
WRONG_MASK = Text(
    "{when}, the word should show as {expected}, but your program showed {actual}.",
    "{when}, le mot devait s'afficher {expected}, mais votre programme a affiché {actual}.",
)
NO_MASK = Text(
    "{when}, the word should show as {expected}, but your program did not show it.",
    "{when}, le mot devait s'afficher {expected}, mais votre programme ne l'a pas affiché.",
)
NO_LETTERS = Text(
    "{when}, your program should have listed {expected}, but it left out {missing}.",
    "{when}, votre programme devait lister {expected}, mais il a omis {missing}.",
)


def words(scene: Scene) -> Finding | None:
    """Each word shows wherever the reference shows it; with twins, more often in the run that calls for it."""

    def judge_turn(turn: int) -> Finding | None:
        pairs = [(scene.reference.run, scene.student.run)]
        pairs += [(scene.reference.twin, scene.student.twin)] if scene.has_twin else []
        for word in scene.words:
            counts = [(mentions(ours.turns[turn], word), mentions(run.turns[turn], word)) for ours, run in pairs]
            for index, (_, run) in enumerate(pairs):
                (expected, actual), (twin_expected, twin_actual) = counts[index], counts[index - 1]
                shown = {"when": moment(run, turn), "word": quoted(word)}
                if expected and not actual:
                    return run.finding(NO_WORD.format(**shown), turn, (turn, word))
                if expected > twin_expected and actual <= twin_actual:
                    return run.finding(WORD_IN_BOTH.format(**shown), turn, (turn, word, "both"), pairs[index - 1][1])
        return None

    return first_wrong_turn(scene, judge_turn)


def mask(scene: Scene) -> Finding | None:
    """Wherever the reference shows a mask, written with `_`, the program shows the same one in its own style."""
    run, seen = scene.student.run, 0
    for turn in scene.turns():
        if (expected := likeliest(scene.reference.run.turns[turn], HIDDEN)) is None:
            continue
        if found := run.cut_short(turn):
            return None if _ended_in_play(run, seen) else found
        if not any(shown.shows(expected.cells) for shown in masks(run.turns[turn])):
            return None if run.taken == turn and _ended_in_play(run, seen) else _wrong_mask(run, turn, expected.cells)
        seen += 1
    return None


def _ended_in_play(run: Run, masks_seen: int) -> bool:
    """A program that shows its masks and then ends too soon has a fault, but not in its masks."""
    return run.ending is Ending.EXITED and masks_seen > 1


def _wrong_mask(run: Run, turn: int, expected: str) -> Finding:
    shown = likeliest(run.turns[turn], length=len(expected))
    actual = shown.cells if shown and shown.cells != expected else None
    message = (WRONG_MASK if actual else NO_MASK).format(when=moment(run, turn), expected=expected, actual=actual)
    return run.finding(message, turn, (turn, actual))


def letters(scene: Scene) -> Finding | None:
    """Each letter that the reference prints in this run and not in its twin, the program does too."""

    def judge_turn(turn: int) -> Finding | None:
        expected, run = _own_letters(scene.reference, turn), scene.student.run
        if missing := sorted(expected - _own_letters(scene.student, turn)):
            shown = {"expected": listed(map(str.upper, sorted(expected))), "missing": listed(map(str.upper, missing))}
            return run.finding(NO_LETTERS.format(when=moment(run, turn), **shown), turn, (turn, tuple(missing)))
        return None

    return first_wrong_turn(scene, judge_turn)


def _own_letters(side: Side, turn: int) -> set[str]:
    """Line by line, so that an alphabet from which a letter is gone cannot cancel a list that gained it."""
    lines = (fold(run.turns[turn]).split("\n") for run in (side.run, side.twin))
    pairs = zip_longest(*lines, fillvalue="")
    return {char for one, other in pairs if one != other for char in Counter(one) - Counter(other) if char.isalpha()}
