"""Finding the sessions and calls on which a variant behaves otherwise than the reference."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from time import perf_counter

from graders.authoring.audit.nearby import Request
from graders.judge.compare.terms import in_one_order
from graders.model.call_checks import FilesCheck
from graders.model.calls import exact
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.exercise import Spec, checks_of
from graders.model.facts import Fact
from graders.model.session import Answer, Call, Ending, Player, Reply, Session, Transcript
from graders.model.suites import Suite, SuiteRun
from graders.model.text import Text, tr
from graders.readers.terminal import plain

_COMPARED = 20  # differences, of which the shortest is kept
_LONGEST_CUT = 12  # lines taken out of a session at once


_GIVES = tr("the steps give {values}")
_LEAVES = tr("{name} holds {text}")


class LoggedPlayer:
    """A player that is asked for nothing twice, and keeps all that it was asked."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.sessions: dict[Session, Transcript] = {}
        self.calls: dict[Call, Reply] = {}
        self.seconds: list[float] = []

    def play(self, session: Session) -> Transcript:
        if session not in self.sessions:
            start = perf_counter()
            self.sessions[session] = self._player.play(session)
            self.seconds.append(perf_counter() - start)
        return self.sessions[session]

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        if new := [call for call in dict.fromkeys(calls) if call not in self.calls]:
            start = perf_counter()
            self.calls.update(zip(new, self._player.call(new), strict=True))
            self.seconds.append(perf_counter() - start)
        return [self.calls[call] for call in calls]

    def run_tests(self, suite: Suite) -> SuiteRun:
        return self._player.run_tests(suite)

    @property
    def has_failed(self) -> bool:
        return any(run.fault for run in self.sessions.values()) or any(reply.fault for reply in self.calls.values())

    @property
    def asked(self) -> list[Request]:
        return [*self.calls, *self.sessions]


@dataclass(frozen=True)
class DifferenceFinder:
    spec: Spec
    reference: LoggedPlayer
    variant: LoggedPlayer

    def shortest(self, requests: Iterable[Request]) -> Request | None:
        """A short request on which the two differ. A session is cut at the first turn that differs."""
        found = filter(None, map(self._difference, sorted(requests, key=_size)))
        best = min(islice(found, _COMPARED), key=_size, default=None)
        return self._shrunk(best) if isinstance(best, Session) else best

    def differing(self, requests: Iterable[Request]) -> Iterator[Request]:
        """The requests on which the two differ, uncut, and the shortest first."""
        return filter(self._difference, sorted(requests, key=_size))

    def _difference(self, request: Request) -> Request | None:
        if isinstance(request, Session):
            return self._cut(request)
        return request if self._call_differs(request) else None

    def _shrunk(self, session: Session) -> Session:
        lines = session.lines
        cuts = ((n, n + size) for size in range(_LONGEST_CUT, 0, -1) for n in range(len(lines) - size + 1))
        fewer = (replace(session, lines=lines[:start] + lines[end:]) for start, end in cuts)
        shorter = next(filter(None, map(self._cut, fewer)), None)
        return self._shrunk(shorter) if shorter else session

    def _cut(self, session: Session) -> Session | None:
        ours = self.reference.play(session)
        if ours.fault:  # not an input that the exercise is about
            return None
        pairs = zip(self._turns(ours), self._turns(self.variant.play(session)), strict=False)
        turn = next((n for n, (one, other) in enumerate(pairs) if one != other), None)
        if turn is None:
            return None
        return replace(session, lines=session.lines[:turn], end_input=session.end_input and turn == len(session.lines))

    def _turns(self, run: Transcript) -> list[tuple[object, ...]]:
        """What counts of each turn: its text, and what the program does next."""
        dialogues = [check for check in checks_of(self.spec) if isinstance(check, DialogueCheck)]
        exact = any(check.compare == "exact" for check in dialogues)
        code = run.exit_code if has_fixed_wording(self.spec) or any(c.exit_code for c in dialogues) else None
        then = [*[Ending.WAITING] * len(run.typed), (run.ending, code, effects(run, self.spec))]
        return [(text if exact else plain(text).split(), end) for text, end in zip(run.stdout, then, strict=True)]

    def _call_differs(self, call: Call) -> bool:
        own = [c for c in checks_of(self.spec) if isinstance(c, FunctionCheck) and c.function == call.signature]

        def result(reply: Reply) -> tuple[Ending, str]:
            text = repr((None if call.signature.returns == "void" else reply.value, reply.arguments))
            text += repr(plain(reply.printed).split())
            text = text.casefold() if all("case" in check.ignore for check in own) else text
            return reply.ending, text.replace(" ", "") if all("spaces" in check.ignore for check in own) else text

        (ours,) = self.reference.call([call])
        return ours.ending is Ending.EXITED and result(ours) != result(self.variant.call([call])[0])


def _size(request: Request) -> tuple[int, int]:
    if isinstance(request, Call):
        return 0, len(repr(request.arguments))
    given = (request.lines, request.calls, request.arguments, request.entry and request.entry.arguments)
    return len(request.lines), len(repr(given))


def has_fixed_wording(spec: Spec) -> bool:
    """A spec that compares no text leaves the wording free, whether or not it says so."""
    compared = {check.compare for check in checks_of(spec) if isinstance(check, DialogueCheck)}
    return spec.wording == "fixed" and bool(compared & {"loose", "exact"})


def effects(run: Transcript, spec: Spec) -> list[Text]:
    """What a run did besides its dialogue: what its calls gave and, if the spec looks at files, those it wrote."""
    said = [_GIVES.format(values="; ".join(map(_given, run.answers)))] if run.answers else []
    if any(isinstance(check, FilesCheck) or (isinstance(check, Fact) and check.file) for check in checks_of(spec)):
        said += (_LEAVES.format(name=file.name, text=_one_line(file.text)) for file in run.written if file.text)
    return said


def _given(answer: Answer) -> str:
    return answer.raised[0] if answer.raised else exact(in_one_order(answer.value))


def _one_line(text: str) -> str:
    return "⏎".join(line.strip() for line in text.strip().splitlines())
