"""Recording the reference and its known mistakes."""

from graders.grading import Grader
from graders.grading.recording import Recorder, dump_recordings
from graders.judge import Examiner
from graders.judge.generate import Rules
from graders.model.exercise import Exercise


def record(public: Exercise, rules: Rules, grader: Grader) -> bytes:
    """recordings.json, with all that the public criteria ask of the grader's oracles."""
    recorders = {name: Recorder(grader.oracle(name)) for name in (None, *public.mistakes)}
    Examiner(public, recorders[None], recorders.__getitem__, rules).rehearse()
    return dump_recordings({name: recorder.recording for name, recorder in recorders.items()})
