"""From submissions to results: one at a time, or a class in parallel into a results folder."""

from typing import TYPE_CHECKING, Any

from graders.grading.grader import Grader, Options
from graders.grading.marks import class_result

if TYPE_CHECKING:
    from graders.grading.classroom import grade_class

__all__ = ["Grader", "Options", "class_result", "grade_class"]


def __getattr__(name: str) -> Any:
    """Checking one submission must not pay for importing all that a class needs."""
    if name != "grade_class":
        raise AttributeError(name)
    from graders.grading.classroom import grade_class

    return grade_class
