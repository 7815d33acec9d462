"""Transcripts in, verdicts out. The judge asks players for sessions, and touches no process or file.

An exercise's rules.py imports what it needs from here.
"""

from graders.judge.comparisons.ending import is_over
from graders.judge.comparisons.numbers import in_order
from graders.judge.draw import Draw
from graders.judge.examiner import Examiner
from graders.judge.runs import Run
from graders.judge.trial import Trial, Undecided, Values
from graders.model.checks import Script
from graders.model.text import Text
from graders.model.verdict import Finding

__all__ = [
    "Draw",
    "Examiner",
    "Finding",
    "Run",
    "Script",
    "Text",
    "Trial",
    "Undecided",
    "Values",
    "in_order",
    "is_over",
]
