"""Going through a scene turn by turn."""

from collections.abc import Callable

from graders.judge.scene import Scene
from graders.model.verdict import Finding


def first_wrong_turn(scene: Scene, judge_turn: Callable[[int], Finding | None]) -> Finding | None:
    """The first turn that the program does not get through, or else gets wrong."""
    runs = [scene.student.run, *([scene.student.twin] if scene.has_twin else [])]
    for turn in scene.turns():
        for run in runs:
            if found := run.cut_short(turn):
                return found
        if found := judge_turn(turn):
            return found
    return None
