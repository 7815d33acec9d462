"""Transcripts in, verdicts out. The judge asks players for sessions, and touches no process or file.

An exercise's rules.py imports all that it needs from here.
"""

from graders.judge.compare.ending import is_over
from graders.judge.examiner import Examiner
from graders.judge.generate import Draw
from graders.judge.run import Run
from graders.judge.trial import Trial, Undecided, Values
from graders.judge.walk import telling_seeds
from graders.model.checks import Script
from graders.model.session import Ending
from graders.model.text import Text
from graders.model.verdict import Finding, Outcome, untested
from graders.readers.masks import HIDDEN, SIGNS, UNEVEN, masks
from graders.readers.numbers import bare, in_order, spelled
from graders.readers.words import fold, mentions, spaced_words, words

__all__ = [
    "HIDDEN",
    "SIGNS",
    "UNEVEN",
    "Draw",
    "Ending",
    "Examiner",
    "Finding",
    "Outcome",
    "Run",
    "Script",
    "Text",
    "Trial",
    "Undecided",
    "Values",
    "bare",
    "fold",
    "in_order",
    "is_over",
    "masks",
    "mentions",
    "spaced_words",
    "spelled",
    "telling_seeds",
    "untested",
    "words",
]
