"""Recording the reference and its known mistakes."""

from collections.abc import Sequence

from graders.authoring.kit.course_files import keep_public_tests
from graders.grading import Grader
from graders.grading.recording import Recorder, dump_recordings
from graders.judge import Examiner
from graders.judge.generate import Rules
from graders.model.exercise import Exercise
from graders.model.session import Call, Reply


class _Thorough(Recorder):
    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        """Make the calls that follow one that hit a limit too: another criterion may ask for them first."""
        while left := [call for call in calls if call not in self.recording.calls]:
            super().call(left)
        return self.recording.call(calls)


def record(public: Exercise, rules: Rules, grader: Grader) -> bytes:
    """recordings.json, with all that the public criteria ask of the grader's oracles."""
    recorders = {name: _Thorough(grader.oracle(name)) for name in (None, *public.mistakes)}
    Examiner(public, recorders[None], recorders.__getitem__, rules).rehearse()
    for recorder in recorders.values():
        keep_public_tests(recorder.recording, public.spec)
    return dump_recordings({name: recorder.recording for name, recorder in recorders.items()})
