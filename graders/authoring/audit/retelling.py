"""Harmless variants that need no source: the reference's own runs, told in another way."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from graders.authoring.audit.auditor import Auditor
from graders.model.exercise import Spec
from graders.model.session import Call, Ending, Player, Reply, Session, Transcript
from graders.model.suites import Suite, SuiteRun
from graders.readers.terminal import plain

_BANNER = r"""
 ___  __  _ _  ____
| __||  \| | ||__  |   Lab 3, group 12
|___||_|_|___|  |_|    version 1.0 (2024)
________________________________________

"""
_PAUSE, _QUESTION = "Press Enter to close the window.", "What is your name? "
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?")
_WORD = re.compile(r"[^\W\d_]{2,}")
_CHANCE = re.compile(r"(?i)rand|shuffle|secrets")
_SEEDS, _COMPARED = 8, 10  # seeds tried for other draws, and the sessions that each is tried on
_EVIDENCE = 60  # further sessions, in which a number that only happens to equal an entry stops doing so

Play = Callable[[Session], Transcript]
# A printed line with its numbers masked, and the index of one of them.
_Slot = tuple[str, int]


@dataclass(frozen=True)
class _Retold:
    play: Play
    reference: Player

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        return self.reference.call(calls)

    def run_tests(self, suite: Suite) -> SuiteRun:
        return self.reference.run_tests(suite)


def retellings(spec: Spec) -> list[str]:
    """The ids of the retellings that this spec leaves a program free to make."""
    asking = ["extra-question"] if spec.extra_questions == "allowed" else []
    free = ["banner", "blank-lines", "press-enter", *asking, "reordered-lines", "no-restated-input"]
    return [*(free if spec.wording == "free" else ()), *([] if spec.discover else ["other-draws"])]


def retold(name: str, auditor: Auditor) -> "_Retold | None":
    """The reference, retold in this way. None if that would change nothing."""
    play = _RETELLINGS[name](auditor)
    if play and any(play(session) != run for session, run in auditor.runs.items()):
        return _Retold(play, auditor.reference)
    return None


def _each_turn(change: Callable[[int, str], str], auditor: Auditor) -> Play:
    return lambda session: _changed(auditor.reference.play(session), change)


def _changed(run: Transcript, change: Callable[[int, str], str]) -> Transcript:
    turns, stdout = (tuple(change(n, turn) for n, turn in enumerate(side)) for side in (run.turns, run.stdout))
    return replace(run, turns=turns, stdout=stdout)


def _press_enter(auditor: Auditor) -> Play:
    def play(session: Session) -> Transcript:
        run = auditor.reference.play(session)
        if run.ending is not Ending.EXITED or run.exit_code:
            return run
        last = len(run.typed)
        run = _changed(run, lambda n, turn: turn + _PAUSE * (n == last))
        if last < len(session.lines):
            return replace(run, typed=session.lines[: last + 1], turns=(*run.turns, ""), stdout=(*run.stdout, ""))
        return run if session.end_input else replace(run, ending=Ending.WAITING, exit_code=None)

    return play


def _extra_question(auditor: Auditor) -> Play:
    def play(session: Session) -> Transcript:
        run = auditor.reference.play(replace(session, lines=session.lines[1:]))
        if not session.lines:
            run, asked = replace(run, drawn=()), (_QUESTION,)
            return replace(run, typed=(), turns=asked, stdout=asked, ending=Ending.WAITING, exit_code=None, fault=None)
        name = session.lines[0]
        run = _changed(run, lambda n, turn: f"Hello, {name}!\n" * (n == 0) + turn)
        run = replace(run, drawn=tuple(replace(draw, turn=draw.turn + 1) for draw in run.drawn))
        return replace(run, typed=(name, *run.typed), turns=(_QUESTION, *run.turns), stdout=(_QUESTION, *run.stdout))

    return play


def _reordered_lines(auditor: Auditor) -> Play:
    """Neighbouring lines that each give a value under a label of their own, last first. A list keeps its order."""
    own_words = set(_WORD.findall(auditor.source))
    given = " ".join(text for s in auditor.runs for text in (*s.lines, *(content for _, content in s.files)))
    typed = set(_WORD.findall(given))

    def is_labelled(line: str) -> bool:
        words = set(_WORD.findall(plain(line)))
        return line.endswith("\n") and bool(_NUMBER.search(plain(line)) and words - typed) and words <= own_words

    def change(_: int, turn: str) -> str:
        lines = []
        for labelled, group in groupby(turn.splitlines(keepends=True), is_labelled):
            row = list(group)
            lines += row[::-1] if labelled and len({_NUMBER.sub("", line) for line in row}) == len(row) else row
        return "".join(lines)

    return _each_turn(change, auditor)


def _no_restated_input(auditor: Auditor) -> Play | None:
    """Leave out the numbers that only repeat an entry. None if the program prints no other numbers that vary."""
    if not _restated(auditor.runs.values())[0]:
        return None
    further = [request for request in auditor.further.fair if isinstance(request, Session)][:_EVIDENCE]
    restated, computed = _restated([*auditor.runs.values(), *map(auditor.reference.play, further)])

    def without(line: str) -> str:
        form, numbers = _NUMBER.sub("#", line), iter(range(len(line)))
        return _NUMBER.sub(lambda found: "" if (form, next(numbers)) in restated else found[0], line)

    change = partial(_by_line, without)
    return _each_turn(change, auditor) if restated and computed else None


def _by_line(change: Callable[[str], str], _: int, turn: str) -> str:
    return "\n".join(map(change, turn.split("\n")))


def _restated(runs: Iterable[Transcript]) -> tuple[set[_Slot], set[_Slot]]:
    """The slots that always give the same entry back, and the others whose number varies."""
    sources: dict[_Slot, set[int]] = {}
    values: dict[_Slot, set[float]] = defaultdict(set)
    for run in runs:
        for slot, value, entries in _printed_numbers(run):
            # An entry is known by how far it stands from the first, or from the latest.
            equal = {place for n, entry in enumerate(entries) if entry == value for place in (n, n - len(entries))}
            sources[slot] = sources.get(slot, equal) & equal
            values[slot].add(value)
    varying = {slot for slot, seen in values.items() if len(seen) > 1}
    restated = {slot for slot in varying if sources[slot]}
    return restated, varying - restated


def _printed_numbers(run: Transcript) -> Iterator[tuple[_Slot, float, list[float]]]:
    for n, turn in enumerate(run.turns):
        entries = [float(number) for line in run.typed[:n] for number in _NUMBER.findall(line)]
        for line in turn.split("\n"):
            for index, number in enumerate(_NUMBER.findall(line)):
                yield (_NUMBER.sub("#", line), index), float(number), entries


def _other_draws(auditor: Auditor) -> Play | None:
    """A program that calls on chance in its own way draws other values from the same seed."""
    drawing = [(session, run) for session, run in auditor.runs.items() if run.used_chance][:_COMPARED]

    def play(step: int, session: Session) -> Transcript:
        return auditor.reference.play(replace(session, seed=session.seed + step))

    plays = (partial(play, step) for step in range(1, _SEEDS + 1) if _CHANCE.search(auditor.source))
    return next((other for other in plays if any(other(s).turns != run.turns for s, run in drawing)), None)


_RETELLINGS: Mapping[str, Callable[[Auditor], Play | None]] = {
    "banner": partial(_each_turn, lambda n, turn: _BANNER * (n == 0) + turn),
    "blank-lines": partial(_each_turn, lambda _, turn: turn.replace("\n", "\n\n")),
    "press-enter": _press_enter,
    "extra-question": _extra_question,
    "reordered-lines": _reordered_lines,
    "no-restated-input": _no_restated_input,
    "other-draws": _other_draws,
}
