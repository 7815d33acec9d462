"""What one session or call has done so far."""

import re
from dataclasses import replace
from functools import lru_cache

from graders.model.session import MOST_DRAWS, Answer, Drawn, Ending, Fault, Session, Transcript, Value, WrittenFile
from graders.readers.encoding import decode_output

KEPT = 2000  # characters of each turn, once a limit is hit: how much more got out depends on the machine
_PYTHON_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{6,16}(?=[>,;])")
_JAVA_ADDRESS = re.compile(r"((?:\[[BCDFIJSZ]|\w;|\b[A-Z][\w$]{0,80})@)[0-9a-f]{5,8}\b(?!\.\w)")

_drawn = lru_cache(maxsize=1024)(Drawn)  # each session on a seed draws the same again


class Turn:
    __slots__ = ("merged", "stdout", "unordered")

    def __init__(self) -> None:
        self.merged, self.stdout = bytearray(), bytearray()
        self.unordered = bytearray()  # standard error that came down a pipe of its own

    def shown(self) -> bytes:
        """Two streams have no order between them, so errors go in a fixed place: before the prompt."""
        prompt = self.merged.rfind(b"\n") + 1
        return bytes(self.merged[:prompt] + self.unordered + self.merged[prompt:])


class Record:
    def __init__(self, session: Session, room: int, folder: str) -> None:
        self.session = session
        self.turns = [Turn()]
        self.ending: Ending | None = None
        self.exit_code: int | None = None
        self.fault: Fault | None = None
        self.returned: tuple[Value, tuple[Value, ...]] | None = None
        self.drawn: list[Drawn] = []
        self.answers: list[Answer] = []
        self.written: tuple[WrittenFile, ...] = ()
        self._answered_bytes = 0
        self.used_chance = self.guessed = self.read_closed_input = False
        self.share = 1.0  # of the limits on time, that it was given
        self.pace = 0.0  # the share that it had used at its last read, or at its own end
        self._room, self._folder = room, folder

    @property
    def next_line(self) -> str | None:
        typed = len(self.turns) - 1
        return self.session.lines[typed] if typed < len(self.session.lines) else None

    def read(self) -> None:
        if len(self.turns) <= len(self.session.lines):
            self.turns.append(Turn())

    def drew(self, index: int, of: int, value: str) -> None:
        if len(self.drawn) < MOST_DRAWS and 0 <= index < of:
            self.drawn.append(_drawn(index + 1, of, value, len(self.turns) - 1))

    def answer(self, answer: Answer) -> None:
        """A step is over, and what was printed since the last is its own."""
        printed = bytes(self.turns[0].stdout[self._answered_bytes :])
        self._answered_bytes += len(printed)
        text = _text(printed, self._folder)
        self.answers.append(replace(answer, value=self.steady_value(answer.value), printed=text))

    def stdout(self, data: bytes) -> None:
        data, turn = self.admit(data), self.turns[-1]
        turn.merged += data
        turn.stdout += data

    def stderr(self, data: bytes, *, in_order: bool) -> None:
        turn = self.turns[-1]
        (turn.merged if in_order else turn.unordered).extend(self.admit(data))

    def admit(self, data: bytes) -> bytes:
        """The part of some output that is within the limit."""
        if self.ending:
            return b""
        if len(data) > self._room:
            self.ending = Ending.PRINTING
            return data[: self._room]
        self._room -= len(data)
        return data

    def end(self, ending: Ending, fault: Fault | None = None, exit_code: int | None = None) -> None:
        self.ending, self.fault, self.exit_code = ending, fault, exit_code

    def steady(self, text: str) -> str:
        """The text without what changes from run to run: our folder, and the addresses of objects."""
        return _steady(text, self._folder)

    def steady_value(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(self.steady_value, value))
        return self.steady(value) if isinstance(value, str) else value

    def transcript(self, may_use_set_order: bool = False) -> Transcript:
        assert self.ending is not None
        kept = KEPT if self.ending.is_limit else None

        stdout = tuple([_text(bytes(turn.stdout), self._folder)[:kept] for turn in self.turns])
        apart = any(turn.unordered or len(turn.merged) > len(turn.stdout) for turn in self.turns)
        return Transcript(
            typed=self.session.lines[: len(self.turns) - 1],
            turns=tuple(_text(turn.shown(), self._folder)[:kept] for turn in self.turns) if apart else stdout,
            stdout=stdout,
            ending=self.ending,
            exit_code=self.exit_code,
            fault=self.fault,
            used_chance=self.used_chance,
            may_use_set_order=may_use_set_order,
            guessed=self.guessed,
            drawn=tuple(self.drawn),
            answers=tuple(self.answers),
            written=self.written,
        )


@lru_cache(maxsize=256)  # most turns come again in the next session
def _text(printed: bytes, folder: str) -> str:
    return _steady(decode_output(printed).replace("\r\n", "\n"), folder)


def _steady(text: str, folder: str) -> str:
    text = text.replace(folder, ".")
    if " at 0x" in text:
        text = _PYTHON_ADDRESS.sub("7f0000000000", text)
    return _JAVA_ADDRESS.sub(r"\g<1>1b6d3586", text) if "@" in text else text
