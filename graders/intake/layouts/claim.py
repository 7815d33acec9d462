"""A layout's word on whose a file or a folder is."""

from dataclasses import dataclass

from graders.intake.tree import Node
from graders.model.submission import Origin


@dataclass(frozen=True)
class Claim:
    node: Node  # at the top of the download
    name: str  # the student's
    origin: Origin  # claims with one `lms_id`, or else one `entry`, are one student's
    file: str | None  # the name that the student gave it; "" for their folder; None when it is not their work
