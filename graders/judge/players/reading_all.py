"""A program that reads to the end of its input before it answers, in sessions that were written for prompts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import takewhile

from graders.judge.players.cached import CachedPlayer
from graders.judge.players.questions import Sample
from graders.judge.run import Run
from graders.model.session import Call, Ending, Reply, Session

MORE_LINES = 12  # a program that is still silent after so many more is not merely one read behind
_STOP = re.compile(r"0|-1|\D*")  # what a stop line looks like, where one session is all there is to go by


class Answers(Enum):
    """Which turn its output is taken for."""

    AT_THE_END = auto()
    LINE_BY_LINE = auto()  # each line of output goes to the first line of input that is enough to bring it out


class ReadingAllPlayer(CachedPlayer):
    """Ends the input after each session's last line."""

    def __init__(self, program: CachedPlayer, answers: Answers) -> None:
        self._program, self._answers = program, answers
        self._runs: dict[Session, Run] = {}

    def play(self, session: Session) -> Run:
        if session not in self._runs:
            run = self._program.play(replace(session, end_input=True))
            self._runs[session] = self._spread(run) if self._answers is Answers.LINE_BY_LINE else run
        return self._runs[session]

    def call(self, calls: Sequence[Call]) -> list[Reply]:
        return self._program.call(calls)

    def unsteady(self, sessions: Sequence[Session]) -> tuple[Run, Run] | None:
        return self._program.unsteady([replace(session, end_input=True) for session in sessions])

    def afresh(self) -> CachedPlayer:
        return ReadingAllPlayer(self._program.afresh(), self._answers)

    @property
    def does_nothing(self) -> bool:
        return self._program.does_nothing

    def _spread(self, run: Run) -> Run:
        if run.ending is not Ending.EXITED or not run.taken:
            return run
        whole = "".join(run.transcript.stdout)
        cuts = [0, len(run.transcript.stdout[0])]
        for count in range(1, run.taken):
            shorter = self._program.play(replace(run.session, lines=run.session.lines[:count]))
            rows = zip(whole.splitlines(True), "".join(shorter.transcript.stdout).splitlines(True), strict=False)
            shared = takewhile(lambda pair: pair[0] == pair[1], rows)
            cuts.append(max(cuts[-1], sum(len(row) for row, _ in shared)))
        turns = tuple(whole[start:end] for start, end in zip(cuts, [*cuts[1:], len(whole)], strict=True))
        return Run(run.session, replace(run.transcript, turns=turns, stdout=turns))


def reads_to_the_end(program: CachedPlayer, sample: Sample) -> bool:
    """Whether it answers no line, however many there are."""
    session = sample.session
    if session.end_input or not session.lines or not _is_silent(program.play(session)):
        return False
    return _is_silent(program.play(replace(session, lines=session.lines + session.lines[-1:] * MORE_LINES)))


def ignores_the_stop_line(program: CachedPlayer, samples: Sequence[Sample]) -> bool:
    """Where most sessions end the reference with the same line, what follows that line must change nothing.

    Otherwise the end of the input would stop a loop that the program itself fails to stop.
    """
    over = (one.session for one in samples if one.expected and one.expected.ending is Ending.EXITED)
    sessions = [session for session in dict.fromkeys(over) if len(session.lines) > 1 and not session.end_input]
    last = Counter(session.lines[-1] for session in sessions)

    def printed(session: Session, more: tuple[str, ...]) -> str:
        return "".join(program.play(replace(session, lines=session.lines + more, end_input=True)).transcript.stdout)

    stops = {line for line, times in last.items() if times > len(sessions) / 2 and (times > 1 or _STOP.fullmatch(line))}
    stopped = [session for session in sessions if session.lines[-1] in stops]
    return any(printed(session, ()) != printed(session, session.lines) for session in stopped[:3])


def _is_silent(run: Run) -> bool:
    return run.ending is Ending.WAITING and not "".join(run.turns[1:]).strip()
