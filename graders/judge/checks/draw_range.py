"""Whether a program draws from the values that the reference draws from, read from its random calls."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import combinations

from graders.judge.players.alignment import FEW, is_sized
from graders.judge.players.chance import ALWAYS_SAME, UNSERVED
from graders.judge.run import Run
from graders.judge.trial import Trial, Undecided
from graders.model.checks import DrawsCheck
from graders.model.errors import GraderFault
from graders.model.session import Place, Session
from graders.model.text import tr
from graders.model.verdict import Finding

# A fair coin falls the same way this often once in a million.
SEEDS = 21
# A place is cut into this many to reach its very edge.
FINE = 1000

NO_DRAW = tr("'draws: range' needs a reference that makes a random call when it is given the lines of 'type'.")
WRONG_SIZE = tr("Your program should draw among {expected} values, but it draws among {actual}.")
TOO_LOW = tr("The lowest value that your program draws is one less than it should be.")
TOO_HIGH = tr("The lowest value that your program draws is one more than it should be.")
BEYOND = tr("Your program should draw among {expected} values, but here it drew one beyond them.")
MISSES = tr("Your program should draw among {expected} values, but two draws that should differ gave the same run.")


def wrong_range(check: DrawsCheck, trial: Trial) -> Finding | None:
    """The reference's first random call is the one that is meant."""
    alignment, session = trial.alignment, Session(tuple(map(trial.cased, check.type)))
    ours = trial.reference.play(Session(check.type)).transcript.drawn
    if not ours:
        raise GraderFault(NO_DRAW)
    expected = ours[0].of if is_sized(ours[0].of) else check.at_least
    telling = _telling_pairs(check, trial, expected)

    def at(place: Place) -> Run:
        return trial.student.play(replace(session, draws=alignment.spaced([place], trial.student, session)))

    run = at(Place(1, expected))
    if not (theirs := run.transcript.drawn[0 if alignment.from_end else len(run.session.draws) - 1 :]):
        if found := run.cut_short(min(1, len(check.type))):
            raise Undecided(found)
        return run.doubt(UNSERVED) if _varies(trial, session) else Finding(ALWAYS_SAME)
    if not _varies(trial, session):
        return Finding(ALWAYS_SAME)
    move = next((move for move in alignment.moves if move.of == expected), None)
    if move and move.shift:
        return at(Place(1, move.size)).finding(TOO_LOW if move.shift > 0 else TOO_HIGH, observed=move.shift)
    size = move.size if move and not is_sized(theirs[0].of) else theirs[0].of
    if size == expected and is_sized(theirs[0].of):
        return None
    wrong_size = Finding(WRONG_SIZE.format(expected=expected, actual=size), observed=size)
    if is_sized(size) and size < expected:
        return wrong_size
    if move and move.size > expected:
        # A wider draw is right if the program takes its remainder.
        wraps = all(
            at(Place(n, size)).turns == at(Place(n + expected, size)).turns for n in (1, 2) if size >= 2 * expected
        )
        return None if size >= 2 * expected and wraps else wrong_size
    for place, edge in ((1, 1), (expected, expected * FINE)):
        if (beyond := at(Place(edge, expected * FINE))).turns != at(Place(place, expected)).turns:
            return beyond.finding(BEYOND.format(expected=expected), observed="beyond")
    for pair in telling:
        one, other = (at(alignment.moved(place) or place) for place in pair)
        if one.turns == other.turns:
            return one.finding(MISSES.format(expected=expected), observed="misses")
    return wrong_size if is_sized(size) and expected < size < 2 * expected else None


def _telling_pairs(check: DrawsCheck, trial: Trial, of: int) -> list[tuple[Place, Place]]:
    """The draws that the reference tells apart: any two of a few, or else each end and its neighbour."""
    numbers = combinations(range(1, of + 1), 2) if of <= FEW else ((1, 2), (of, of - 1))
    pairs = [(Place(one, of), Place(other, of)) for one, other in numbers]
    shown = {place: trial.reference.play(Session(check.type, draws=(place,))).turns for pair in pairs for place in pair}
    return [(one, other) for one, other in pairs if shown[one] != shown[other]]


def _varies(trial: Trial, session: Session) -> bool:
    """Whether the program draws different things when it is left to itself."""
    seen: set[Hashable] = set()
    for seed in range(SEEDS):
        run = trial.student.play(replace(session, seed=seed))
        seen.add(run.transcript.drawn or run.turns)
        if len(seen) > 1 or not (run.transcript.used_chance or run.transcript.may_use_set_order):
            break
    return len(seen) > 1
