"""What the reference and its known mistakes did, kept so that a kit can grade without their source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from graders.grading.codec import encode
from graders.grading.store import json_bytes, read_versioned
from graders.model.session import Call, NotRecorded, Player, Reply, Session, Transcript
from graders.model.suites import Suite, SuiteRun

RECORDINGS_FORMAT = 1


@dataclass(frozen=True)
class Played:
    session: Session
    transcript: Transcript


@dataclass(frozen=True)
class Called:
    call: Call
    reply: Reply


@dataclass(frozen=True)
class _Tested:
    suite: str
    run: SuiteRun


@dataclass
class Recording:
    """A player that answers from memory, and raises NotRecorded for anything else."""

    sessions: dict[Session, Played] = field(default_factory=dict)
    calls: dict[Call, Called] = field(default_factory=dict)
    suites: dict[str, SuiteRun] = field(default_factory=dict)  # by Suite.key

    def play(self, session: Session) -> Transcript:
        played = self.sessions.get(session) or self.sessions.get(_any_seed(session))
        if played is None or (played.session != session and played.transcript.used_chance):
            raise NotRecorded(session)
        return played.transcript

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        replies: list[Reply] = []
        for call in calls:
            if replies and replies[-1].ending.is_limit:
                replies.append(replies[-1])
            elif call in self.calls:
                replies.append(self.calls[call].reply)
            else:
                raise NotRecorded(call)
        return replies

    def run_tests(self, suite: Suite) -> SuiteRun:
        if suite.key not in self.suites:
            raise NotRecorded(suite)
        return self.suites[suite.key]

    def keep(self, played: Played) -> None:
        self.sessions[played.session] = played
        if not played.transcript.used_chance:
            self.sessions.setdefault(_any_seed(played.session), played)


def _any_seed(session: Session) -> Session:
    """Where a run is filed when its seed played no part."""
    return replace(session, seed=0)


@dataclass
class Recorder:
    """A player that passes everything on to another, and keeps the answers."""

    player: Player
    recording: Recording = field(default_factory=Recording)

    def play(self, session: Session) -> Transcript:
        transcript = self.player.play(session)
        self.recording.keep(Played(session, transcript))
        return transcript

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        replies = self.player.call(calls)
        for call, reply in zip(calls, replies, strict=True):
            self.recording.calls[call] = Called(call, reply)
            if reply.ending.is_limit:
                break  # the rest were not made
        return replies

    def run_tests(self, suite: Suite) -> SuiteRun:
        run = self.player.run_tests(suite)
        self.recording.suites[suite.key] = run.without_source()
        return run


@dataclass(frozen=True)
class _StoredPlayer:
    mistake: str | None
    sessions: tuple[Played, ...]
    calls: tuple[Called, ...]
    suites: tuple[_Tested, ...] = ()


@dataclass(frozen=True)
class _File:
    format: int
    players: tuple[_StoredPlayer, ...]


def dump_recordings(recordings: Mapping[str | None, Recording]) -> bytes:
    """recordings.json. The key is a known mistake's id, or None for the reference."""
    tracks = tuple(
        _StoredPlayer(
            mistake,
            tuple(dict.fromkeys(recording.sessions.values())),
            tuple(recording.calls.values()),
            tuple(_Tested(*pair) for pair in recording.suites.items()),
        )
        for mistake, recording in recordings.items()
    )
    return json_bytes(encode(_File(RECORDINGS_FORMAT, tracks))) + b"\n"


def load_recordings(path: Path) -> dict[str | None, Recording]:
    recordings = {}
    for track in read_versioned(path, _File, RECORDINGS_FORMAT).players:
        recordings[track.mistake] = recording = Recording(calls={called.call: called for called in track.calls})
        recording.suites = {tested.suite: tested.run for tested in track.suites}
        for played in track.sessions:
            recording.keep(played)
    return recordings
