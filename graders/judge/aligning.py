"""The search for the alignment in which a program's draws are the reference's."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from graders.judge.marking import Marking
from graders.judge.players.alignment import FEW, Alignment, Move, alignments, constants
from graders.judge.players.cached import BrokenReference, NotRun
from graders.judge.players.chance import checks_the_range
from graders.judge.trial import Trial
from graders.model.checks import DrawsCheck
from graders.model.exercise import Spec, checks_of
from graders.model.session import NotRecorded, Place, Session
from graders.model.verdict import Status, Verdict

BY_NAME = Alignment(by_name=True)


def best_alignment(mark: Callable[[Alignment], Marking], worth: Callable[[Verdict], float]) -> Alignment:
    """Another than the plain one is kept only if it earns more, or as much and the program's own words bear it out.

    The criteria on the draw itself do not count: a wrong range must be found even though finding it loses them.
    """
    best, plain = Alignment(), mark(Alignment())
    if plain.trial.spec.discover and not _lists_draws(plain.trial.spec):
        return best
    points = {
        name: criterion.points
        for name, criterion in plain.trial.spec.criteria.items()
        if plain.runs_the_program(name) and not all(isinstance(check, DrawsCheck) for check in criterion.checks)
    }

    def earned(marking: Marking, name: str) -> float:
        verdict = marking.verdict(name)
        return worth(verdict) if verdict.outcomes else 0

    def lost(marking: Marking) -> list[str]:
        return [name for name in points if marking.verdict(name).status is not Status.PASSED]

    def merit(marking: Marking) -> float:
        return sum(points[name] * earned(marking, name) for name in points)

    sessions = [sample.session for name in lost(plain) for sample in plain.samples(name) if sample.session.draws]
    with suppress(NotRun):
        for other in _candidates(sessions, plain.trial):
            one, than = mark(other), mark(best)
            with suppress(NotRecorded, BrokenReference):
                regains = any(earned(one, name) > earned(than, name) for name in lost(than))
                # An alignment that only moves a bug to another criterion would hide where it is.
                regains = regains and not set(lost(one)) - set(lost(than))
                if (regains and merit(one) > merit(than)) or (other == BY_NAME and merit(one) >= merit(than)):
                    best = other
            if not lost(mark(best)):
                break
    return best


def _lists_draws(spec: Spec) -> bool:
    checks = checks_of(spec)
    return any(script.draws for check in checks for script in getattr(check, "sessions", ()))


def _candidates(sessions: list[Session], trial: Trial) -> Iterator[Alignment]:
    """A wrong range or a constant is forgiven only where a criterion of its own will charge for it."""
    runs = [(session.draws, trial.student.play(session).transcript.drawn) for session in sessions]
    charged = checks_the_range(trial.spec)
    if any(drawn for _, drawn in runs):
        for alignment in alignments(runs, wrong_ranges=charged):
            if not any(_hides_a_value(move, alignment, sessions, trial) for move in alignment.moves):
                yield alignment
    elif charged and not any(run.transcript.drawn for run in trial.student.played):
        yield from constants([draw for session in sessions for draw in session.draws])


def _hides_a_value(move: Move, alignment: Alignment, sessions: list[Session], trial: Trial) -> bool:
    """Whether it takes the program for one with fewer values than it shows, and so would skip a failing session."""

    def shown(session: Session, place: int) -> tuple[str, ...]:
        draws = alignment.spaced([Place(place, move.of)], trial.student, session)
        return trial.student.play(replace(session, draws=draws)).turns

    if not move.size < move.of <= FEW:
        return False
    starts = (session for session in sessions if session.draws[0].of == move.of)
    return any(len({shown(start, place) for place in range(1, move.of + 1)}) > move.size for start in starts)
