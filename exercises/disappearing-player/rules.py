"""The functions that exercise.yaml names."""

from .endings import last_letter_wins, word_counts_as_win, wrong_word_costs_one
from .figure import figure
from .game import learn
from .greeting import greeting
from .replay import no_repeats, replay

__all__ = [
    "figure",
    "greeting",
    "last_letter_wins",
    "learn",
    "no_repeats",
    "replay",
    "word_counts_as_win",
    "wrong_word_costs_one",
]
