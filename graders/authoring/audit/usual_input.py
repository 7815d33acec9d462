"""Whether a case that the author did not write is one that the exercise is about."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator

from graders.model.session import Call, Session, Transcript, Value

_TOKEN = re.compile(r"(-?\d+(?:\.\d+)?)|([^\W\d_]+)")


class UsualInput:
    def __init__(
        self, runs: Iterable[tuple[Session, Transcript]], calls: Iterable[Call], words: Collection[str], source: str
    ) -> None:
        """The spec's own sessions and calls, the words that the reference tests for, and its source."""
        self._words, self._vocabulary = words, _words(source)
        self._shapes: dict[Hashable, set[str]] = defaultdict(set)
        self._said, self._exit_codes = set[str](), set[int | None]((None, 0))
        for session, run in runs:
            self._said |= _words(" ".join(run.turns))
            self._exit_codes.add(run.exit_code)
            for role, shape, _ in self._entries(session, run):
                self._shapes[role].add(shape)
        for role, shape, _ in (entry for call in calls for entry in self._arguments(call)):
            self._shapes[role].add(shape)

    def is_usual_call(self, call: Call) -> bool:
        return all(self._is_known(role, shape) for role, shape, _ in self._arguments(call))

    def is_usual(self, session: Session, run: Transcript, *, any_number: bool = False) -> bool:
        """Whether each entry is of a kind that the spec gives in that place. `run` is the reference's."""
        return self._ends_well(run) and not self._odd_turns(session, run, any_number)

    def is_handled(self, session: Session, run: Transcript) -> bool:
        """Whether the reference answers each unusual entry with words that the spec's own cases never bring out."""
        known = self._said | _words(" ".join((*run.typed, *session.arguments)))
        return self._ends_well(run) and all(
            (_words(run.turns[turn]) & self._vocabulary) - known for turn in self._odd_turns(session, run)
        )

    def _ends_well(self, run: Transcript) -> bool:
        return not run.fault and run.exit_code in self._exit_codes

    def _odd_turns(self, session: Session, run: Transcript, any_number: bool = False) -> list[int]:
        return [
            turn
            for role, shape, turn in self._entries(session, run)
            if not (self._is_known(role, shape) or (any_number and self._is_known(role, re.sub("-9|0", "9", shape))))
        ]

    def _is_known(self, role: Hashable, shape: str) -> bool:
        """Whether the spec gives this shape in this role. In a role that it never reaches, any of its shapes does."""
        return shape in self._shapes[role] if role in self._shapes else any(shape in s for s in self._shapes.values())

    def _entries(self, session: Session, run: Transcript) -> Iterator[tuple[Hashable, str, int]]:
        """The place of each, its kind, and the turn that answers it."""
        for n, argument in enumerate(session.arguments):
            yield from ((("argument", n), shape, 0) for shape in self._kinds(argument))
        yield from self._arguments(session.entry) if session.entry else ()
        for n, line in enumerate(run.typed):
            prompt = re.sub(r"[-\d.]+", "", run.turns[n].rstrip().rpartition("\n")[2])
            yield from ((prompt, shape, n + 1) for shape in self._kinds(line))
        if session.end_input:
            yield None, "end of input", len(run.typed)

    def _arguments(self, call: Call) -> Iterator[tuple[Hashable, str, int]]:
        for n, value in enumerate(call.arguments):
            yield from (((call.signature, n), shape, 0) for shape in self._kinds(value))

    def _kinds(self, value: Value) -> set[str]:
        if isinstance(value, tuple):
            return {kind for item in value for kind in self._kinds(item)} or {"no items"}
        if isinstance(value, bool):
            return set()
        shape = _TOKEN.sub(self._token, str(value))
        # A row of like items is of one kind, however long.
        return {re.sub(r"^(\S+)(?: \1)+$", r"\1 \1", shape)}

    def _token(self, found: re.Match[str]) -> str:
        number, word = found.groups()
        if number:
            return "0" if not float(number) else "-" * number.startswith("-") + ("9.9" if "." in number else "9")
        if word in self._words:
            return "<command>"
        return ("a" if word.islower() else "A" if word.isupper() else "Aa") + "+" * (len(word) > 1)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))
