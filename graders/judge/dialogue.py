"""One scripted session, judged."""

from dataclasses import replace

from graders.judge.comparisons import COMPARISONS
from graders.judge.comparisons.ending import exit_code
from graders.judge.scene import stage
from graders.judge.trial import Trial
from graders.model.checks import DialogueCheck, Script
from graders.model.verdict import Finding


def judge_script(check: DialogueCheck, script: Script, trial: Trial) -> Finding | None:
    if (scene := stage(trial, check, script)) is None:
        return None
    # The reference plays first, whatever the student does: a recording then holds all that any student needs.
    ours = [scene.reference.run, *([scene.reference.twin] if scene.has_twin else [])]
    found = COMPARISONS[check.compare](scene)
    if found is None and check.exit_code:
        found = exit_code(scene)
    if found is None or found.session is None:
        return found
    in_twin = found.session.lines != scene.student.session.lines and scene.has_twin
    return replace(found, expected=ours[in_twin].transcript)
