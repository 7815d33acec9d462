from dataclasses import replace

import pytest

from graders.grading.recording import Recorder, dump_recordings, load_recordings
from graders.model.session import Call, Ending, Fault, NotRecorded, Parameter, Reply, Session, Signature, Transcript
from graders.model.text import Text

DOUBLE = Signature("double", (Parameter("n", "int"),), "int[]")


class Echo:
    """Uses chance when the first line is `draw`, and spins when asked to double 0."""

    def play(self, session):
        turns = ("", *session.lines)
        return Transcript(session.lines, turns, turns, Ending.EXITED, 0, used_chance=session.lines[0] == "draw")

    def call(self, calls):
        replies = []
        for call in calls:
            stuck = call.arguments == (0,) or (replies and replies[-1].fault)
            fault = Fault(Text("Spins.", "Boucle."))
            replies.append(Reply(Ending.COMPUTING, fault=fault) if stuck else Reply(Ending.EXITED, call.arguments * 2))
        return replies


def through_a_file(tmp_path, recorder):
    (tmp_path / "recordings.json").write_bytes(dump_recordings({"slip": recorder.recording}))
    return load_recordings(tmp_path / "recordings.json")["slip"]


def test_a_recording_gives_what_the_player_gave_and_nothing_else(tmp_path):
    recorder, session, calls = Recorder(Echo()), Session(("a",)), [Call(DOUBLE, (2,)), Call(DOUBLE, (0,))]
    transcript, replies = recorder.play(session), recorder.call(calls)
    recording = through_a_file(tmp_path, recorder)
    assert recording.play(session) == transcript
    assert recording.call(calls) == replies
    with pytest.raises(NotRecorded):
        recording.play(Session(("b",)))
    with pytest.raises(NotRecorded):
        recording.call([Call(DOUBLE, (3,))])


def test_the_seed_matters_only_to_a_run_that_used_chance(tmp_path):
    recorder, plain, drawn = Recorder(Echo()), Session(("a",), seed=5), Session(("draw",), seed=0)
    for session in (plain, drawn):
        recorder.play(session)
    recording = through_a_file(tmp_path, recorder)
    assert recording.play(replace(plain, seed=6)).typed == ("a",)
    with pytest.raises(NotRecorded):
        recording.play(replace(drawn, seed=6))


def test_a_call_that_was_skipped_after_a_limit_is_not_recorded(tmp_path):
    recorder = Recorder(Echo())
    recorder.call([Call(DOUBLE, (0,)), Call(DOUBLE, (2,))])
    recording = through_a_file(tmp_path, recorder)
    assert [reply.ending for reply in recording.call([Call(DOUBLE, (0,)), Call(DOUBLE, (2,))])] == [
        Ending.COMPUTING
    ] * 2
    with pytest.raises(NotRecorded):
        recording.call([Call(DOUBLE, (2,))])
