"""From submissions to results. A whole class is in `classroom`, which checking one submission need not import."""

from graders.grading.grader import Grader, Options
from graders.grading.marks import class_result

__all__ = ["Grader", "Options", "class_result"]
