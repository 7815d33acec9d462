"""Wins and losses. Twins show what a program says of each; vocabulary only tells which is which."""

import re
from collections.abc import Sequence
from itertools import takewhile

from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair, Runs
from graders.judge.phrases import quoted, unlike
from graders.judge.run import Run
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome
from graders.readers.outcome import LOSS, WIN, clauses, tone
from graders.readers.words import ECHO, words

WIN_AS_LOSS = tr(
    "This game should end in a win, but your program said {said}. It says the same in a second run, {unlike}, "
    "which should be lost."
)
LOSS_AS_WIN = tr(
    "This game should be lost, but your program said {said}. It says the same in a second run, {unlike}, "
    "which should end in a win."
)
NO_VERDICT = tr(
    "This game should end in a win, but your program does not say so. It has nothing more to say here than in a "
    "second run, {unlike}, which should be lost."
)
SWAPPED = tr("Your program has the outcomes the wrong way round: it said {win} for a win, and {loss} for a loss.")
UNKNOWN = tr(
    "Your program says {win} for a win and {loss} for a loss. The grader cannot tell from these words "
    "whether that is the right way round."
)
MAY_CLAIM = tr("This is a loss, and your program said {said}. The grader cannot tell whether that claims a win.")


def outcome(pair: Pair) -> Outcome:
    """The session is a win and its twin a loss, and the final messages say so."""
    ours = pair.reference
    return NOTHING_TO_JUDGE if ours.said(ours.run) == ours.said(ours.twin) else Outcome.of(_wrong_verdicts(pair))


def _wrong_verdicts(pair: Pair) -> Finding | None:
    side, extra = pair.student, pair.vocabulary
    won, lost = side.run, side.twin
    if found := won.cut_short() or lost.cut_short():
        return found
    on_win, on_loss = clauses(side.said(won)), clauses(side.said(lost))
    win_only, loss_only = _less(on_win, on_loss), _less(on_loss, on_win)
    shared = _less(_less(on_win, win_only), _earlier(side, won))
    win, loss, both = tone(win_only, extra), tone(loss_only, extra), tone(shared, extra)
    # Runs that differ in a score alone, or only after the verdict, still give one verdict.
    same_words = set(words(" ".join(win_only))) == set(words(" ".join(loss_only)))
    verdict_first = tone(takewhile(lambda clause: clause in shared, on_loss), extra) == both
    one_verdict = both in (WIN, LOSS) and not win and not loss and (same_words or verdict_first)
    if not win_only or one_verdict or (not loss_only and both == LOSS):
        telling = [clause for clause in shared if tone([clause], extra) == both]
        if both > 0:
            return _always_wins(lost, won, _as_printed(side, lost, telling))
        if both < 0:
            message = WIN_AS_LOSS.format(said=_as_printed(side, won, telling), unlike=unlike(lost, won))
            return won.finding(message, None, "never wins", lost)
        return won.finding(NO_VERDICT.format(unlike=unlike(lost, won)), None, "no verdict", lost, omission=True)
    shown = {"win": _as_printed(side, won, win_only), "loss": _as_printed(side, lost, loss_only)}
    if win < 0 < loss:
        return won.finding(SWAPPED.format(**shown), None, "swapped", lost)
    if win >= 0 >= loss and win != loss:
        return None
    return won.doubt(UNKNOWN.format(**shown), [_wording("win", win_only), _wording("loss", loss_only)], twin=lost)


def no_win(pair: Pair) -> Outcome:
    """The session is a loss and its twin a win. The loss may be worded in any way that claims no win."""
    side, extra = pair.student, pair.vocabulary
    lost = side.run
    if lost.transcript.fault:
        return Outcome.of(lost.cut_short())
    claims = [
        clause for clause in _less(clauses(side.said(lost)), _earlier(side, lost)) if tone([clause], extra) == WIN
    ]
    if claims:
        return Outcome.of(_claim(pair, claims))
    # Claiming no win shows something only in a program that says something else when it is won.
    return NOTHING_TO_JUDGE if side.said(lost) == side.said(side.twin) else PASSED


def _claim(pair: Pair, claims: list[str]) -> Finding:
    side, extra = pair.student, pair.vocabulary
    lost, won = side.run, side.twin
    on_win = clauses(side.said(won))
    said = _as_printed(side, lost, claims)
    if _less(claims, on_win, any_numbers=True) != claims:
        return _always_wins(lost, won, said)
    if tone(on_win, extra) == LOSS:
        return lost.finding(SWAPPED.format(win=_as_printed(side, won, on_win), loss=said), None, "swapped", won)
    return lost.doubt(MAY_CLAIM.format(said=said), [_wording("loss", claims)], twin=won)


def _always_wins(lost: Run, won: Run, said: Text) -> Finding:
    return lost.finding(LOSS_AS_WIN.format(said=said, unlike=unlike(won, lost)), None, "always wins", won)


def _less(said: Sequence[str], others: Sequence[str], any_numbers: bool = False) -> list[str]:
    def form(clause: str) -> str:
        return re.sub(r"\d+|[^\w\s]", "", clause).strip() if any_numbers else clause

    known = set(map(form, others))
    return [clause for clause in said if form(clause) not in known]


def _earlier(side: Runs, run: Run) -> list[str]:
    """What was also said in the turn before the end, and so is no verdict."""
    return clauses(side.said(run, -2)) if run.taken else []


def _wording(label: str, said: Sequence[str]) -> str:
    return f"{label}: " + " / ".join(said).replace(ECHO, "…")


def _as_printed(side: Runs, run: Run, said: Sequence[str]) -> Text:
    """The lines of the final message that hold these clauses, as the program printed them."""
    lines = zip(side.said(run).split("\n"), run.turns[-1].split("\n"), strict=True)
    return quoted(" ".join(line.strip() for folded, line in lines if set(clauses(folded)) & set(said)))
