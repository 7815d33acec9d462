"""Shared chance: from what a session says is drawn to the places that each program is served."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from graders.judge.compare.pair import Runs
from graders.judge.phrases import quoted
from graders.judge.players.alignment import is_sized
from graders.judge.players.cached import CachedPlayer
from graders.judge.trial import Trial
from graders.model.checks import DrawsCheck, Script
from graders.model.errors import GraderFault
from graders.model.exercise import Spec
from graders.model.session import FRACTION, Drawn, Ending, Place, Session
from graders.model.text import tr, trn
from graders.model.verdict import Finding, Outcome, State

# The longest list that is gone through for a value.
MOST_WALKED = 1000
MOST_TOLD = 6

ALWAYS_SAME = tr("Your program should draw at random, but every run of it came out the same.")
UNSERVED = tr("Your program gets its chance from the clock or another source whose draws the grader cannot choose.")
WAS_DRAWN = tr("The random draw in this run: {values}.")
NOT_DRAWN = tr("A session lists the draw {value}, but the reference makes only {calls} when it is given {lines}.")
NO_SUCH_VALUE = tr(
    "A session lists the draw {value}, which the reference's random call never returns: it gives {first} to {last}. "
    "Write a value that the call itself returns, or a place such as {{place: 1, of: 6}}."
)


def share_draws(script: Script, student: Runs, reference: Runs, trial: Trial) -> tuple[Runs, Runs] | None:
    """Both sides, made to draw the same things. None when the student's program cannot draw them."""
    if script.draws:
        wanted = drawn_as(script.draws, reference.player, reference.with_spare(script.spare).session)
    else:
        is_free = not trial.spec.discover and not script.spare and reference.run.transcript.used_chance
        wanted = reference.run.transcript.drawn if is_free else ()
    if not wanted:
        return student, reference
    ours = _drawing(reference, tuple(draw.at for draw in wanted))
    if constant := trial.alignment.constant:
        fixed = _drawing(reference, tuple(constant if draw.of == constant.of else draw.at for draw in wanted))
        if student.player is reference.player:  # it is being recorded for a kit
            student = fixed
        return (student, fixed) if _twins_hold(fixed, ours) else None
    served = trial.alignment.served(wanted, student.player, student.session)
    return None if served is None else (_drawing(student, served), ours)


def unshared(side: Runs, script: Script, trial: Trial) -> Finding | None:
    """Why a run cannot be compared although it was given its draws."""
    if not side.session.draws or side.run.transcript.fault:
        return None
    result = side.run.transcript
    if result.drawn and not result.used_chance and not checks_the_range(trial.spec):
        # Its seed is fixed, which the listed draws would hide.
        return side.run.finding(ALWAYS_SAME)
    if script.draws and result.used_chance and not any(run.transcript.drawn for run in side.player.played):
        return side.run.doubt(UNSERVED)
    return None


def with_the_draw(outcome: Outcome, reference: Runs) -> Outcome:
    """A failure that also says what was drawn, unless that is only an index or a fraction."""
    if outcome.finding is None or outcome.state is not State.FAILED or not reference.session.draws:
        return outcome
    drawn = reference.run.transcript.drawn[: len(reference.session.draws)]
    if not 0 < len(drawn) <= MOST_TOLD or not all(
        is_sized(d.of) and d.value not in ("", str(d.place - 1)) for d in drawn
    ):
        return outcome
    message = outcome.finding.message + WAS_DRAWN.format(values=", ".join(draw.value for draw in drawn))
    return replace(outcome, finding=replace(outcome.finding, message=message))


def checks_the_range(spec: Spec) -> bool:
    checks = (check for criterion in spec.criteria.values() if not criterion.extra for check in criterion.checks)
    return not spec.discover and any(isinstance(check, DrawsCheck) and check.draws == "range" for check in checks)


def _drawing(side: Runs, draws: tuple[Place, ...]) -> Runs:
    return replace(side, session=replace(side.session, draws=draws))


def _twins_hold(one: Runs, other: Runs) -> bool:
    """Twins are written for their draw. With another, they serve only if each goes as far and is still under way."""
    if one.twin_lines is None or one.session == other.session:
        return True
    return all(run.ending is Ending.WAITING for side in (one, other) for run in (side.run, side.twin))


def drawn_as(draws: Sequence[str | Place], reference: CachedPlayer, session: Session) -> tuple[Drawn, ...]:
    """The places at which the reference draws these values in that session. A value that it cannot draw is a fault."""
    places: list[Drawn] = []

    def drawn_at(place: Place) -> Drawn:
        drawn = reference.play(replace(session, draws=(*(earlier.at for earlier in places), place))).transcript.drawn
        if len(drawn) <= len(places):
            value, lines = str(draws[len(places)]), ", ".join(session.lines)
            calls = trn("{count} random call", "{count} random calls", len(drawn)).format(count=len(drawn))
            raise GraderFault(NOT_DRAWN.format(value=quoted(value), calls=calls, lines=quoted(lines)))
        return drawn[len(places)]

    for draw in draws:
        places.append(Drawn(draw.place, draw.of, "", 0) if isinstance(draw, Place) else _place_of(draw, drawn_at))
    return tuple(places)


def _place_of(value: str, drawn_at: Callable[[Place], Drawn]) -> Drawn:
    of = drawn_at(Place(1, 1)).of
    first, last = drawn_at(Place(1, of)), drawn_at(Place(of, of))
    for place in _likely_places(value, first, last):
        if _is_same(value, drawn := drawn_at(Place(place, of))):
            return drawn
    raise GraderFault(NO_SUCH_VALUE.format(value=quoted(value), first=quoted(first.value), last=quoted(last.value)))


def _likely_places(value: str, first: Drawn, last: Drawn) -> Iterator[int]:
    """Where a number would be if the values were evenly spaced, and then each place in turn."""
    try:
        along = (float(value) - float(first.value)) / (float(last.value) - float(first.value))
    except (ValueError, ZeroDivisionError):
        along = math.nan
    if 0 <= along <= 1:
        yield 1 + round(along * (first.of - 1))
    if first.of <= MOST_WALKED:
        yield from range(1, first.of + 1)


def _is_same(value: str, drawn: Drawn) -> bool:
    if drawn.of == FRACTION:
        return math.isclose(float(value), float(drawn.value), abs_tol=1e-12)
    return value == drawn.value
