"""Going through all that a program can draw, place by place, which chance alone would take hundreds of runs to do."""

from collections.abc import Callable, Generator, Hashable, Iterator
from functools import partial
from itertools import count, groupby, islice

from graders.judge.players.alignment import ANY, MOST_BEFORE, dealt_last, is_sized
from graders.judge.trial import Trial
from graders.model.session import BARE, FRACTION, Place

# What a program drew on a seed, or None when that cannot be told.
Read = Callable[[int], Hashable]
# The draws that make a program take a place.
Steering = Callable[[Place], list[Place]]

# A fraction is tried at this many points for each value that is wanted.
FINE = 3
# If another draw mattered as well, this many runs would all come out the same less than once in a million.
CONFIRMATIONS = 21
# When no other draw was seen, only the clock could matter too, and that shows at once.
FEW_CONFIRMATIONS = 3


def telling_seeds(trial: Trial, read: Read, wanted: int) -> Iterator[int]:
    """Seeds that show up to `wanted` values in few runs. They end only when the program has no other value.

    Ordinary seeds come first, as steering would hide a fixed seed, and again last. Steered ones are negative.
    """
    seeds, seen = count(), set[Hashable]()
    while len(seen - {None}) < 2:
        yield (seed := next(seeds))
        seen.add(read(seed))
    drawn = next((run.transcript.drawn for run in trial.student.played if run.transcript.drawn), ())
    steerings: list[tuple[int, Steering]] = [
        (draw.of, partial(_after, n)) for n, draw in enumerate(drawn[:MOST_BEFORE])
    ]
    if drawn[1:] and drawn[1].of == drawn[0].of - 1:
        # Of a shuffled list, a program may take the last.
        steerings.insert(0, (drawn[0].of, dealt_last))
    for of, steering in steerings:
        places = _places(of, wanted)
        tried = dict.fromkeys((places[0], places[len(places) // 2], places[-1]))
        if len({read(trial.steered(steering(place))) for place in tried} - {None}) == len(tried) > 1:
            if (yield from _walk(trial, read, wanted, of, steering)) and ANY not in steering(places[0]):
                return
            break
    yield from seeds


def _after(others: int, place: Place) -> list[Place]:
    return [ANY] * others + [place]


def _places(of: int, wanted: int) -> list[Place]:
    size = of if is_sized(of) and of <= FINE * wanted else wanted
    return [Place(place, size) for place in range(1, size + 1)]


def _walk(trial: Trial, read: Read, wanted: int, of: int, steering: Steering) -> Generator[int, None, bool]:
    """Returns whether these were all the values."""

    def value(place: Place, seed: int = 0) -> Hashable:
        return read(trial.steered(steering(place), seed))

    places = _places(of, wanted)
    yield from (trial.steered(steering(place)) for place in places)
    every = places
    # A few wide bands are all that a fraction has. Otherwise a value may lie between two of the places tried.
    if len(places) < of and (of != FRACTION or len(set(map(value, places))) > wanted / 2):
        # Neighbouring numbers serve a program that takes a remainder.
        every = [Place(place, BARE if of == BARE else FINE * wanted) for place in range(1, FINE * wanted + 1)]
        yield from (trial.steered(steering(place)) for place in every)
    values = list(map(value, every))
    is_whole = len(places) == of or (of == FRACTION and _are_bands(values))
    steered = (run for run in trial.student.played if run.session.draws)
    draws_more = any(len(run.transcript.drawn) > len(run.session.draws) for run in steered)
    runs = CONFIRMATIONS if draws_more else FEW_CONFIRMATIONS
    again = islice(((place, seed) for seed in count(1) for place in places), runs)
    return is_whole and None not in values and all(value(place, seed) == value(place) for place, seed in again)


def _are_bands(values: list[Hashable]) -> bool:
    """Whether each value comes in one stretch, as when a fraction is scaled to an index, and none is a near miss."""
    widths = [len(list(same)) for _, same in groupby(values)]
    return len(widths) == len(set(values)) and min(widths) > 1
