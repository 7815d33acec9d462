"""Shared chance: from what a session says is drawn to the places that each program is served."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from graders.judge.phrases import quoted
from graders.judge.players.cached import CachedPlayer
from graders.model.errors import GraderFault
from graders.model.session import FRACTION, Drawn, Place, Session
from graders.model.text import Text

# The longest list that is gone through for a value.
MOST_WALKED = 1000

NOT_DRAWN = Text(
    "A session lists the draw {value}, but the reference makes only {count} random call(s) when it is given {lines}.",
    "Une session indique le tirage {value}, mais la référence ne fait que {count} tirage(s) quand elle reçoit {lines}.",
)
NO_SUCH_VALUE = Text(
    "A session lists the draw {value}, which the reference's random call never returns: it gives {first} to {last}. "
    "Write a value that the call itself returns, or a place such as {{place: 1, of: 6}}.",
    "Une session indique le tirage {value}, que l'appel aléatoire de la référence ne renvoie jamais : il donne de "
    "{first} à {last}. Écrivez une valeur que l'appel renvoie lui-même, ou une place comme {{place: 1, of: 6}}.",
)


def places_of(draws: Sequence[str | Place], reference: CachedPlayer, session: Session) -> tuple[Place, ...]:
    """The places at which the reference draws these values in that session. A value that it cannot draw is a fault."""
    places: list[Place] = []

    def drawn_at(place: Place) -> Drawn:
        drawn = reference.play(replace(session, draws=(*places, place))).transcript.drawn
        if len(drawn) <= len(places):
            value, lines = str(draws[len(places)]), ", ".join(session.lines)
            raise GraderFault(NOT_DRAWN.format(value=quoted(value), count=len(drawn), lines=quoted(lines)))
        return drawn[len(places)]

    for draw in draws:
        places.append(draw if isinstance(draw, Place) else _place_of(draw, drawn_at))
    return tuple(places)


def _place_of(value: str, drawn_at: Callable[[Place], Drawn]) -> Place:
    of = drawn_at(Place(1, 1)).of
    first, last = drawn_at(Place(1, of)), drawn_at(Place(of, of))
    for place in _likely_places(value, first, last):
        if _is_same(value, drawn := drawn_at(Place(place, of))):
            return drawn.at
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
