"""How each LMS names what it puts in a download. A layout is a module with a function `claims`."""

from collections.abc import Callable, Sequence

from graders.intake.layouts import blackboard, brightspace, canvas, moodle
from graders.intake.layouts.claim import Claim
from graders.intake.tree import Node

_LAYOUTS: tuple[Callable[[Sequence[Node]], list[Claim]], ...] = (
    moodle.claims,
    blackboard.claims,
    brightspace.claims,
    canvas.claims,
)


def lms_claims(nodes: Sequence[Node]) -> list[Claim]:
    """The claims of the layout that explains most of a download's top; none for a plain folder."""
    return max((claims(nodes) for claims in _LAYOUTS), key=len)
