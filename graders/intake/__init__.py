"""From a folder or an archive to each student's files. Nothing is written and nothing is run."""

from graders.intake.handin import Handin
from graders.intake.own_work import read_submission
from graders.intake.roster import read_roster, with_roster
from graders.intake.scanning import scan

__all__ = ["Handin", "read_roster", "read_submission", "scan", "with_roster"]
