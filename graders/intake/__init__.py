"""From a folder or an archive to each student's files. Nothing is written and nothing is run."""

from graders.intake.handin import Handin
from graders.intake.own_work import read_submission
from graders.intake.scanning import scan

__all__ = ["Handin", "read_submission", "scan"]
