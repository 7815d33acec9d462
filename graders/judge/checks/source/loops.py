"""The rule `nested`: loops that run one inside another."""

import functools
from collections.abc import Callable, Sequence

from graders.judge.checks.source.flow import Flow
from graders.judge.checks.source.words import CONSTRUCTS, at
from graders.model.outline import Fact, Kind
from graders.model.source_rules import Loop, SourceRule
from graders.model.text import Text, tr
from graders.model.verdict import Finding

_INSIDE = tr("{inner} inside {outer}")
_NEEDED = tr("{who} must have {loops}.")
_HELPER = tr("The inner loop may be in a method that the outer one calls.")
_OTHER_KIND = tr("this is {found}, where the exercise asks for {wanted}.")
_NEVER_RUNS = tr("these loops never run: nothing calls them.")
_IDLE = tr("this loop only repeats something, but the inner loop must do the search.")
_DOUBT = tr("the grader cannot tell whether these nested loops are the ones that the exercise asks for.")

# Whether a loop can stand at this depth, 0 being the outermost.
Fits = Callable[[Fact, int], bool]


def check_nested(rule: SourceRule, flow: Flow, live: list[Fact], everything: list[Fact], who: Text) -> Finding | None:
    last = len(rule.nested) - 1

    def of_kind(loop: Fact, depth: int) -> bool:
        return rule.nested[depth] in (loop.name, "loop")

    def in_role(loop: Fact, depth: int) -> bool:
        reads = depth > 0 or not rule.outer_reads or holds(loop, "read")
        return reads and (depth < last or not rule.inner_searches or holds(loop, "match"))

    def holds(loop: Fact, kind: Kind) -> bool:
        return any(fact.kind == kind for fact in flow.inside(loop))

    def busy(loop: Fact, depth: int) -> bool:
        return depth < last or not rule.inner_searches or not loop.idle or holds(loop, "match")

    def only_searches(loop: Fact) -> bool:
        return holds(loop, "match") and not holds(loop, "read")

    def nest(facts: list[Fact], *tests: Fits) -> Sequence[Fact]:
        return _nest(flow, facts, len(rule.nested), lambda loop, depth: all(test(loop, depth) for test in tests))

    if nest(live, of_kind, in_role):
        return None
    needed = _NEEDED.format(who=who, loops=_in_words(rule.nested))
    if loops := nest(live, in_role):
        loop, wanted = next((x, rule.nested[depth]) for depth, x in enumerate(loops) if not of_kind(x, depth))
        found = CONSTRUCTS["for" if loop.name == "for" else "while"]
        return at(loop, _OTHER_KIND.format(found=found, wanted=CONSTRUCTS[wanted]) + needed)
    if loops := nest(live, of_kind, busy):
        return at(loops[-1], _DOUBT, unsure=True)
    # No call names a method such as __call__ or toString, so any loop may run it.
    if last and _nest(flow, live, 1, lambda loop, _: of_kind(loop, 0) and in_role(loop, 0)):
        unnamed = flow.reached(fact for fact in live if fact.implicit)
        if loops := _nest(flow, unnamed, 1, lambda loop, _: of_kind(loop, last) and only_searches(loop)):
            return at(loops[0], _DOUBT, unsure=True)
    if loops := nest(everything, of_kind, in_role):
        return at(loops[0], _NEVER_RUNS + needed)
    if loops := nest(live, of_kind):
        return at(loops[-1], _IDLE + needed)
    return Finding(needed + _HELPER if last else needed)


def _nest(flow: Flow, facts: list[Fact], size: int, fits: Fits) -> Sequence[Fact]:
    """Different loops, each inside the one before; none if there are none. One way to each loop is kept."""
    chains: dict[Fact, tuple[Fact, ...]] = {f: (f,) for f in facts if f.kind == "loop" and fits(f, 0)}
    for depth in range(1, size):
        ways = {
            inner: (*chain, inner)
            for outer, chain in chains.items()
            for inner in flow.inside(outer)
            if inner.kind == "loop" and inner not in chain
        }
        chains = {loop: chain for loop, chain in ways.items() if fits(loop, depth)}
    return next(iter(chains.values()), ())


def _in_words(nested: Sequence[Loop]) -> Text:
    words = (CONSTRUCTS[loop] for loop in nested)
    return functools.reduce(lambda outer, inner: _INSIDE.format(inner=inner, outer=outer), words)
