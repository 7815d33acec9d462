"""What the types cannot say of the criteria that a person marks."""

import re

from graders.model.exercise import Spec
from graders.model.manual import ManualCriterion
from graders.spec.problems import quoted
from graders.spec.reader import Document


def check_manual(document: Document[Spec]) -> None:
    for trail, criterion in document.each(ManualCriterion):
        if trail[-1] in document.names_under("criteria"):
            document.report(trail, f"{quoted(str(trail[-1]))} is already the id of a criterion", "choose another")
        if criterion.points < 0:
            document.report((*trail, "points"), "points cannot be negative", "write 0 or more")
        for named in (trail, *((*trail, "rubric", name) for name in criterion.rubric)):
            if not re.fullmatch(r"\w[\w.-]{0,63}", str(named[-1])):
                document.report(
                    named, f"{quoted(str(named[-1]))} cannot be an id", "use up to 64 letters, digits and hyphens"
                )
        for name, item in criterion.rubric.items():
            if not 0 <= item.deduct <= max(criterion.points, 0):
                advice = f"write the points that it costs, from 0 to {criterion.points:g}"
                document.report((*trail, "rubric", name, "deduct"), "this deduction is out of range", advice)
