"""The functions that exercise.yaml names."""

from .endings import last_letter_wins, later_loss_tells_its_word, word_counts_as_win, wrong_word_costs_one
from .figure import figure
from .game import learn
from .greeting import greeting
from .repeats import no_repeats
from .replay import replay
from .secret import uncovers_letters
from .wrong_list import hits_are_not_listed

__all__ = [
    "figure",
    "greeting",
    "hits_are_not_listed",
    "last_letter_wins",
    "later_loss_tells_its_word",
    "learn",
    "no_repeats",
    "replay",
    "uncovers_letters",
    "word_counts_as_win",
    "wrong_word_costs_one",
]
