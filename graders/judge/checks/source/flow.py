"""What can run inside what. A call is followed by its name, to every method that it might mean."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from graders.model.outline import Fact, Outline

_DEFINITIONS = ("class", "method")


class Flow:
    def __init__(self, outline: Outline) -> None:
        self._children: dict[Fact | None, list[Fact]] = defaultdict(list)
        self._defined: dict[str, list[Fact]] = defaultdict(list)
        self._inside: dict[Fact, list[Fact]] = {}
        for fact in outline.facts:
            if fact.kind in _DEFINITIONS:
                self._defined[fact.name].append(fact)
            if fact.kind not in _DEFINITIONS or fact.implicit:
                self._children[fact.parent].append(fact)
        self._definitions = [fact for facts in self._defined.values() for fact in facts]
        modules = (fact.file.rpartition("/")[2].rpartition(".")[0] for fact in self._definitions)
        self._owners = {"", "this", "self", "cls", *modules, *(f.name for f in self._definitions if f.kind == "class")}

    def live(self, entries: Sequence[str]) -> list[Fact]:
        """All that can run. Code that has no start is a library, and any of it may be called."""
        fields = (f for d in self._definitions if d.kind == "class" for f in self._children[d] if not f.implicit)
        top = self._children[None]
        named = [fact for name in ("main", *entries) for fact in self._defined.get(name, ())]
        starts = named or any(fact.kind == "read" or self._targets(fact) for fact in top)
        return self.reached([*top, *fields, *(named if starts else self._definitions)])

    def reached(self, starts: Iterable[Fact]) -> list[Fact]:
        return _closure(starts, self._next)

    def inside(self, loop: Fact) -> list[Fact]:
        """All that can run during a pass of the loop."""
        if loop not in self._inside:
            # A method that starts itself again, as for a retry, does not nest its loops in one another.
            around = {f for f in _closure([loop], lambda fact: filter(None, [fact.parent])) if f.kind != "class"}
            self._inside[loop] = _closure(self._children[loop], lambda f: [] if f in around else self._next(f))
        return self._inside[loop]

    def is_own(self, call: Fact) -> bool:
        """Whether the call surely goes to the program's own code."""
        receiver = call.name.rpartition(".")[0].rpartition(".")[2]
        return receiver in self._owners and bool(self._targets(call))

    def recursive(self, facts: Iterable[Fact], surely: bool) -> list[Fact]:
        """The calls among these that can lead back to themselves."""

        def step(fact: Fact) -> list[Fact]:
            if fact.kind not in ("call", "mention"):
                return self._children[fact]
            targets = self._targets(fact) if fact.kind == "call" else []
            if len(targets) > 1:
                targets = [target for target in targets if target.arity == fact.arity]
            return targets if not surely or (len(targets) == 1 and self.is_own(fact)) else []

        return [fact for fact in facts if fact.kind == "call" and fact in _closure(step(fact), step)]

    def _next(self, fact: Fact) -> list[Fact]:
        return self._children.get(fact) or self._targets(fact)

    def _targets(self, fact: Fact) -> list[Fact]:
        return self._defined.get(fact.name.rpartition(".")[2], []) if fact.kind in ("call", "mention") else []


def _closure(starts: Iterable[Fact], step: Callable[[Fact], Iterable[Fact]]) -> list[Fact]:
    found = list(starts)
    seen = set(found)
    for fact in found:  # grows as it is read
        fresh = [other for other in step(fact) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found
