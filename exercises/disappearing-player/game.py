"""One game of the student's program, once its word is known."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from graders.judge import HIDDEN, Ending, Run, Trial, Undecided, Values, is_over, masks

from .board import ALPHABET, PARTS, Lines
from .secret import FIRST, NAME, UNREADABLE, find_secret

# A program may take these for an answer to "again?".
ANSWERS = "ynoq"


@dataclass(frozen=True)
class Game:
    trial: Trial
    seed: int
    before: Lines  # all that is typed until the first guess
    secret: str

    def typed(self, *guesses: str) -> Lines:
        return tuple(map(self.trial.cased, map(str.upper, guesses)))

    @cached_property
    def misses(self) -> Lines:
        return self.typed(*(c for c in reversed(ALPHABET) if c not in self.secret + ANSWERS))

    @cached_property
    def letters(self) -> Lines:
        """The word's, in its order."""
        return self.typed(*dict.fromkeys(self.secret))

    @cached_property
    def hits(self) -> Lines:
        """The telling letters first: a repeated one, the last, the first. One is left out, so these never win."""
        repeated = [c for c in self.secret if self.secret.count(c) > 1]
        order = list(dict.fromkeys((*repeated[:1], self.secret[-1], *self.secret)))
        order.remove(next((c for c in reversed(order) if c not in ANSWERS), order[-1]))
        return self.typed(*order[:4])

    @cached_property
    def wrong_words(self) -> Lines:
        """Near the word: one letter off, one short, one long, two letters swapped."""
        word, miss = self.secret, self.misses[0].lower()
        near = (word[:-1] + miss, word[:-1], word + miss, word[:-2] + word[-1] + word[-2])
        return self.typed(*(guess for guess in near if guess != word))

    def probes(self, guesses: Lines = ()) -> Lines:
        """A miss, a hit and the word: in play they cannot all come to the same, and after it they do."""
        useless = (*guesses, *self.typed(*ANSWERS))
        hits = [letter for letter in self.letters if letter not in useless]
        unused = [letter for letter in hits if letter not in self.hits] or hits
        return (self.misses[-1], *unused[-1:], *self.typed(self.secret if self.is_no_answer else "zzz"))

    @property
    def is_no_answer(self) -> bool:
        """Whether the word can be typed at "again?" without being taken for yes or no."""
        return "y" not in self.secret and self.secret[0] not in ANSWERS

    def play(self, *guesses: str) -> Run:
        return self.trial.play((*self.before, *guesses), self.seed)

    def is_over(self, *guesses: str) -> bool:
        session = replace(self.play().session, lines=(*self.before, *guesses))
        if not is_over(self.trial.student, session, self.probes(guesses)):
            return False
        run = self.play(*guesses)
        opening, *replies = run.turns[len(self.before) :] or [""]
        # A game on which guesses have no effect shows its first screen again and again, and has not ended.
        return run.ending is not Ending.WAITING or not all(text.strip() and opening.endswith(text) for text in replies)

    def mask(self, *guesses: str) -> str:
        return "".join(c if self.typed(c)[0] in guesses else HIDDEN for c in self.secret)

    def shows_mask(self, *guesses: str) -> bool:
        run = self.play(*guesses)
        return not run.cut_short() and any(mask.shows(self.mask(*guesses)) for mask in masks(run.turns[-1]))


def game_after(trial: Trial, before: Lines, seed: int) -> Game:
    game = trial.once(Game, seed, before, trial.once(find_secret, before, seed))
    if len(game.misses) <= PARTS + 1 or len(game.letters) < 3:
        raise Undecided(game.play().doubt(UNREADABLE))
    return game


def first_game(trial: Trial, seed: int | None = None) -> Game:
    """By default, on the first seed whose word can be found."""
    return game_after(trial, trial.once(opening), (trial.seed_where() or 0) if seed is None else seed)


def opening(trial: Trial) -> Lines:
    """What the program reads before the first guess: a name, or nothing, or a name and then Enter."""
    with suppress(Undecided):
        secret = trial.once(find_secret, *FIRST)
        for before in ((), (NAME,), (NAME, "")):
            game = Game(trial, 0, before, secret)
            if game.shows_mask(game.letters[1]):
                return before
    return (NAME,)


def mistakes_allowed(trial: Trial, game: Game | None = None) -> int | None:
    """How many mistakes really end a game. The other criteria go by this number, so that a wrong one costs once."""
    game = game or _any_game(trial)
    if game.is_over(*game.misses[:PARTS]) and not game.is_over(*game.misses[: PARTS - 1]):
        return PARTS
    return next((count for count in range(2, len(game.misses)) if game.is_over(*game.misses[:count])), None)


def survivable(trial: Trial) -> int:
    """How many mistakes both the program and the reference play on after."""
    return min(trial.once(mistakes_allowed) or PARTS, PARTS) - 1


def learn(trial: Trial, seed: int) -> Values:
    """The values that exercise.yaml builds its sessions from."""
    game = first_game(trial, seed)
    spare = survivable(trial)
    half = min(spare, len(game.misses) // 2)
    return {
        "secret": game.secret.upper(),
        "opening": game.before,
        "opening_length": str(len(game.before)),
        "hits": game.hits,
        "misses": game.misses,
        "survivable": game.misses[:spare],
        "some_misses": game.misses[:half],
        "other_misses": game.misses[-half:],
        "wrong_words": game.wrong_words,
        "probes": game.probes(),
        "repeated": [c for c in game.secret if game.secret.count(c) > 1],
        "another": game.secret if game.secret != _any_game(trial).secret else "",
    }


def first_games(trial: Trial, seeds: int) -> Iterator[Game]:
    """On those of so many seeds whose word can be found."""
    for seed in range(seeds):
        with suppress(Undecided):
            yield first_game(trial, seed)


def secret_on(trial: Trial, seed: int) -> str | None:
    with suppress(Undecided):
        return first_game(trial, seed).secret
    return None


def _any_game(trial: Trial) -> Game:
    """As first_game, for use while the values of a seed are still being learnt."""
    return next(first_games(trial, 5), None) or first_game(trial, 0)
