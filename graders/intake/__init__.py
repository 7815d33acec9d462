"""From a folder or an archive to each student's files. Nothing is written and nothing is run.

A whole class is read by `scanning` and `roster`, which checking one submission need not import.
"""

from graders.intake.handin import Handin
from graders.intake.kinds import is_starter
from graders.intake.reading import holds_work, read_submission

__all__ = ["Handin", "holds_work", "is_starter", "read_submission"]
