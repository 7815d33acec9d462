"""A player that answers a program's extra questions itself, and folds them out of the run that is judged."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import field, replace
from itertools import chain, pairwise

from graders.judge.players.cached import CachedPlayer
from graders.judge.run import Folding, Run
from graders.model.frozen import frozen
from graders.model.session import Call, Ending, Reply, Session
from graders.model.suites import Suite, SuiteRun
from graders.readers.prompts import Identity, identity, question_lines
from graders.readers.terminal import plain
from graders.readers.words import mentions

# More answers than this between two of the script's lines mean that they lead nowhere.
MOST_IN_A_ROW = 8

# The answers typed before each line of a script, and then those after its last.
Answers = list[tuple[str, ...]]


@frozen
class Question:
    """A read that the reference does not make."""

    identity: Identity
    answer: str
    leaving: str | None = None  # for an opening menu: the answer when it comes back
    harmless: bool = True  # False when it could as well be a line of the exercise that is thrown away
    prompt: str = field(default="", compare=False)  # as printed, less what had been typed
    alternatives: tuple["Question", ...] = field(default=(), compare=False)  # other ways to answer it


class AnsweringPlayer(CachedPlayer):
    def __init__(self, program: CachedPlayer, questions: Sequence[Question]) -> None:
        self._program, self.questions = program, tuple(questions)
        self._runs: dict[Session, Run] = {}
        self._answered_after: dict[Hashable, tuple[str, ...]] = {}

    def play(self, session: Session) -> Run:
        """A program is given all its lines at once, so the answers are guessed, and put right until they fit."""
        if session not in self._runs:
            answers = self._guessed(session, [])
            for _ in range((len(session.lines) + 1) * (MOST_IN_A_ROW + 1)):
                whole = self._program.play(_with_answers(replace(session, end_input=False), answers))
                called_for, fits = self._called_for(whole, session)
                if fits:
                    break
                answers = self._guessed(session, called_for)
            if session.end_input:
                whole = self._program.play(_with_answers(session, answers))
            self._runs[session] = _folded(session, whole, answers)
        return self._runs[session]

    def call(self, calls: Sequence[Call]) -> list[Reply]:
        return self._program.call(calls)

    def run_tests(self, suite: Suite) -> SuiteRun:
        return self._program.run_tests(suite)

    def unsteady(self, sessions: Sequence[Session]) -> tuple[Run, Run] | None:
        return self._program.unsteady(sessions)

    def afresh(self) -> CachedPlayer:
        return AnsweringPlayer(self._program.afresh(), self.questions)

    @property
    def does_nothing(self) -> bool:
        return self._program.does_nothing

    def question_at(self, whole: Run, turn: int) -> Question | None:
        typed = (*whole.transcript.typed[:turn], *(question.answer for question in self.questions))
        asked = identity(whole.turns[turn], typed)
        return next((q for q in self.questions if asked and asked == identity(" ".join(q.identity), typed)), None)

    def _called_for(self, whole: Run, session: Session) -> tuple[Answers, bool]:
        """The answers that the run's prompts call for, as far as it was given the right lines; and whether it was."""
        answers: Answers = [()]
        for turn in range(whole.taken + (whole.ending is Ending.WAITING)):
            step, question = len(answers) - 1, self.question_at(whole, turn)
            if question and len(answers[step]) < MOST_IN_A_ROW:
                line = question.leaving if step and question.leaving is not None else question.answer
                answers[step] += (line,)
            elif step < len(session.lines):
                line = session.lines[step]
                answers.append(())
            else:
                return answers, turn == whole.taken
            if whole.transcript.typed[turn : turn + 1] != (line,):
                return answers, False
        return answers, True

    def _guessed(self, session: Session, known: Answers) -> Answers:
        """After those that are known, the answers that last followed such a line. A good guess only saves runs."""
        kinds = [("start", session.entry is None), *((len(line) > 1, line.isdigit()) for line in session.lines)]
        for step, answers in enumerate(known):
            self._answered_after[step, kinds[step]] = self._answered_after[kinds[step]] = answers
        later = list(enumerate(kinds))[len(known) :]
        return known + [self._answered_after.get(place, self._answered_after.get(place[1], ())) for place in later]


def _with_answers(session: Session, answers: Answers) -> Session:
    lines = ((line, *after) for line, after in zip(session.lines, answers[1:], strict=True))
    return replace(session, lines=tuple(chain(answers[0], *lines)))


def _folded(session: Session, whole: Run, answers: Answers) -> Run:
    """Each turn is joined to those that follow its extra questions."""
    spans: list[range] = []
    for given in answers:
        if (first := spans[-1].stop if spans else 0) <= whole.taken:
            spans.append(range(first, min(first + len(given), whole.taken) + 1))

    def joined(turns: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            "".join(turns[n] if n == span[-1] or turns[n].endswith("\n") else turns[n] + "\n" for n in span)
            for span in spans
        )

    real = whole.transcript
    folded = replace(real, typed=session.lines[: len(spans) - 1], turns=joined(real.turns), stdout=joined(real.stdout))
    asides = tuple(frozenset(_asides(whole, span)) for span in spans)
    return Run(session, folded, Folding(whole, tuple(span[-1] for span in spans), asides))


def _asides(whole: Run, span: range) -> Iterable[str]:
    """The questions' own lines, and the replies to them that cannot be the exercise's results."""
    at_an_end = span[0] == 0 or (span[-1] == whole.taken and whole.ending is Ending.EXITED)
    for asking, replying in pairwise(span):
        yield from ("", *question_lines(plain(whole.transcript.stdout[asking])))
        answer = whole.transcript.typed[asking]
        for line in map(str.strip, plain(whole.transcript.stdout[replying]).split("\n")):
            if (len(answer) > 1 and mentions(line, answer)) or (at_an_end and not any(map(str.isdigit, line))):
                yield line
