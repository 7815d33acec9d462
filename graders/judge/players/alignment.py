"""How a program's random calls stand to the reference's, and the other ways in which they might."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations, product

from graders.judge.players.cached import CachedPlayer
from graders.model.frozen import frozen
from graders.model.session import BARE, FRACTION, MOST_DRAWS, Drawn, Place, Session

# Up to this many values, a list may be in any order.
FEW = 5
# The longest list that is searched for a name, and the widest range that is searched for a constant.
MOST_SEARCHED = 100
MOST_BEFORE = 3
MOST_ALIGNMENTS = 150
# What a fraction or a bare number is commonly cut into, when neither program's call says.
USUAL_SIZES = (2, 3, 4, 6, 10, 20, 100)
# What a wrong range often is, besides one off.
ROUND_SIZES = (10, 100)
# For a draw that is the program's own affair.
ANY = Place(1, 1)


def is_sized(of: int) -> bool:
    return of not in (FRACTION, BARE)


@frozen
class Move:
    """What becomes of every draw that the reference makes among `of` values."""

    of: int
    size: int  # how many values the program has
    shift: int = 0  # how many places further on it has the same value
    order: tuple[int, ...] = ()  # its place for each of the reference's

    @property
    def is_wrong_range(self) -> bool:
        return is_sized(self.of) and (self.size != self.of or self.shift != 0)

    def __call__(self, draw: Place) -> Place | None:
        """None when the program cannot draw that."""
        place = draw.place
        if not is_sized(self.of):
            place = 1 + ((place - 1) % self.size if self.of == BARE else (place - 1) * self.size // self.of)
        place = self.order[place - 1] if self.order else place + self.shift
        return Place(place, self.size) if 1 <= place <= self.size else None


@frozen
class Alignment:
    """One for a program as a whole, so that no session can be explained away by itself."""

    before: int = 0  # draws of its own before the first, as for a greeting
    between: int = 0  # and after each
    own_sizes: frozenset[int] = frozenset()  # draws among this many values are its own, wherever they come
    from_end: bool = False  # it shuffles, and takes the last
    by_name: bool = False  # its list has the reference's words in another order
    mirrored: bool = False
    moves: tuple[Move, ...] = ()
    constant: Place | None = None  # it makes no random call, and behaves as if it had drawn this

    def served(self, wanted: Sequence[Drawn], player: CachedPlayer, session: Session) -> tuple[Place, ...] | None:
        """The draws that make the program take what the reference takes. None when it cannot."""
        places: list[Place] = []
        for draw in wanted:
            place = self.moved(draw.at)
            if place is None:
                return None
            if self.by_name and is_word(draw.value):
                place = self._named(draw.value, places, player, session) or place
            places.append(place)
        return self.spaced(places, player, session)

    def moved(self, draw: Place) -> Place | None:
        if self.mirrored:
            draw = Place(draw.of + 1 - draw.place, draw.of)
        return next((move(draw) for move in self.moves if move.of == draw.of), draw)

    def spaced(self, places: Sequence[Place], player: CachedPlayer, session: Session) -> tuple[Place, ...]:
        """These places, with room for the draws that are the program's own."""
        served: list[Place] = []
        for place in places:
            served += [ANY] * (self.between if served else self.before)
            while self.own_sizes and len(served) < MOST_DRAWS:
                following = player.play(replace(session, draws=tuple(served))).transcript.drawn[len(served) :]
                if not following or following[0].of not in self.own_sizes:
                    break
                served.append(ANY)
            served += dealt_last(place) if self.from_end else [place]
        return tuple(served[:MOST_DRAWS])

    def _named(self, name: str, earlier: list[Place], player: CachedPlayer, session: Session) -> Place | None:
        def drawn_at(place: Place) -> tuple[Drawn, ...]:
            draws = self.spaced([*earlier, place], player, session)
            return player.play(replace(session, draws=draws)).transcript.drawn[len(draws) - 1 : len(draws)]

        sizes = (drawn.of for drawn in drawn_at(ANY) if is_word(drawn.value) and drawn.of <= MOST_SEARCHED)
        walk = (drawn for of in sizes for place in range(1, of + 1) for drawn in drawn_at(Place(place, of)))
        return next((drawn.at for drawn in walk if drawn.value.casefold() == name.casefold()), None)


def is_word(value: str) -> bool:
    return value[:1].isalpha()


def dealt_last(draw: Place) -> list[Place]:
    """The draws of a shuffle that leave this item for the last."""
    return [Place(1 if gone < draw.place - 1 else 2, draw.of - gone) for gone in range(min(draw.of - 1, MOST_DRAWS))]


def constants(wanted: Sequence[Place]) -> list[Alignment]:
    sizes = sorted({draw.of for draw in wanted if 1 < draw.of <= MOST_SEARCHED})
    return [Alignment(constant=Place(place, of)) for of in sizes for place in range(1, of + 1)]


def alignments(runs: Sequence[tuple[Sequence[Place], Sequence[Drawn]]], wrong_ranges: bool) -> Iterator[Alignment]:
    """The likeliest first. Each run is what the reference drew and what the program did."""
    ours = list(dict.fromkeys(draw.of for wanted, _ in runs for draw in wanted))
    theirs = list(dict.fromkeys(draw.of for _, drawn in runs for draw in drawn))
    spacings = list(_spacings(runs, ours, theirs))
    if any(is_word(draw.value) for _, drawn in runs for draw in drawn):
        yield from (replace(spacing, by_name=True) for spacing in spacings)
    yield from spacings[1:]
    if not all(of <= FEW for of in ours):
        yield from (replace(spacing, mirrored=True) for spacing in spacings)
    choices = [[None, *(m for m in _moves(of, ours, theirs) if wrong_ranges or not m.is_wrong_range)] for of in ours]
    for moves in islice(product(*choices), 1, MOST_ALIGNMENTS):
        yield from (replace(spacing, moves=tuple(filter(None, moves))) for spacing in spacings)


def _spacings(
    runs: Sequence[tuple[Sequence[Place], Sequence[Drawn]]], ours: list[int], theirs: list[int]
) -> Iterator[Alignment]:
    yield Alignment()
    if (more := max(len(drawn) - len(wanted) for wanted, drawn in runs)) <= 0:
        return
    if all(of in theirs for of in ours) and (own := frozenset(theirs) - set(ours)):
        yield Alignment(own_sizes=own)
    for before, between in product(range(min(more, MOST_BEFORE) + 1), range(2 if any(w[1:] for w, _ in runs) else 1)):
        if before or between:
            yield Alignment(before, between)
    if all(of - less in theirs for of in ours for less in range(min(of - 1, 3))):
        yield Alignment(from_end=True)


def _moves(of: int, ours: list[int], theirs: list[int]) -> Iterator[Move]:
    sizes = [size for size in theirs if is_sized(size) and (size == of or size not in ours)]
    if not all(map(is_sized, theirs)):
        sizes += (of, of - 1, of + 1, *(ROUND_SIZES if of > FEW else ())) if is_sized(of) else USUAL_SIZES
    for size in dict.fromkeys(sizes if of in sizes or not is_sized(of) else [of, *sizes]):
        count = of if is_sized(of) else size
        if size != of:
            yield Move(of, size)
        # Every order of a size that is only a guess would be too many.
        if count <= (FEW if size == of or size in theirs else 3):
            yield from (Move(of, size, order=order) for order in islice(permutations(range(1, count + 1)), 1, None))
        elif is_sized(of) and of > FEW:
            yield from (Move(of, size, shift) for shift in (1, -1))
