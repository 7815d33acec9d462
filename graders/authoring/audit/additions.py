"""A spec's lists of cases, and the spec as it would be with more in one of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from graders.authoring.appending import Case, CheckPlace
from graders.authoring.audit.nearby import Request
from graders.authoring.yaml_text import to_case_yaml
from graders.judge.generate import written
from graders.model.checks import Script
from graders.model.exercise import Criterion, Spec
from graders.model.facts import Fact
from graders.model.session import Call, Signature


@dataclass(frozen=True)
class CaseList:
    """The checks that have the same written cases."""

    places: tuple[CheckPlace, ...]
    function: Signature | None  # None for sessions
    plain: bool  # its sessions are lines and no more: no twin, and nothing that depends on the program

    def takes(self, request: Request) -> bool:
        if isinstance(request, Call):
            return request.signature == self.function
        return self.plain and not self.function and not request.calls


@dataclass(frozen=True)
class Addition:
    places: tuple[CheckPlace, ...]
    case: Case

    @property
    def criteria(self) -> str:
        return ", ".join(dict.fromkeys(name for name, _ in self.places))

    @property
    def text(self) -> str:
        return to_case_yaml(self.case)


def case_lists(spec: Spec) -> list[CaseList]:
    """The lists that a case could be added to: the facts' shared sessions first, then each check's own."""
    lists: dict[object, CaseList] = {}
    for name, criterion in spec.criteria.items():
        for index, check in enumerate(criterion.checks):
            if (key := cases_key(check)) and not check.unless:
                cases, function = getattr(check, key), getattr(check, "function", None)
                generate = getattr(check, "generate", None)
                scripts = cases if key == "sessions" else ()
                plain = not spec.discover and not any(s.twin is not None or s.probes or s.spare for s in scripts)
                plain = plain and bool(cases or not (generate and generate.python))
                same = (function, repr(cases) if cases else (name, index))
                earlier = lists[same].places if same in lists else ()
                lists[same] = CaseList((*earlier, (name, index)), function, plain)
    facts = tuple(
        (name, index)
        for name, criterion in spec.criteria.items()
        for index, check in enumerate(criterion.checks)
        if isinstance(check, Fact) and not check.unless
    )
    return [*([CaseList(facts, None, not spec.discover)] if facts else []), *lists.values()]


def cases_key(check: object) -> str | None:
    """The spec key under which the check lists its cases, if it has any."""
    return "sessions" if hasattr(check, "sessions") else "cases" if hasattr(check, "function") else None


def narrowed(spec: Spec, places: Iterable[CheckPlace], more: Sequence[Case] = (), *, own: bool = True) -> Spec:
    """The spec with only the checks at `places`, and `more` cases in them. With `own` false, they have no others."""
    criteria: dict[str, Criterion] = {}
    shared: tuple[Script, ...] = ()
    for name, index in places:
        check: Any = spec.criteria[name].checks[index]
        changes: dict[str, Any] = {"when": None}
        if key := cases_key(check):
            changes[key] = (*(getattr(check, key) if own else ()), *more)
        else:
            # A fact is learned from all its sessions, so it always keeps those that count.
            shared = tuple(case for case in (*spec.sessions, *more) if isinstance(case, Script) and not case.ask)
        if more and hasattr(check, "generate"):
            changes["generate"] = None
        earlier = criteria[name].checks if name in criteria else ()
        checks = (*earlier, replace(check, **changes))
        criteria[name] = replace(spec.criteria[name], checks=checks, extra=False, hidden=False, partial=False)
    return replace(spec, criteria=criteria, sessions=shared)


def case_of(request: Request) -> Case:
    if isinstance(request, Call):
        return tuple(map(written, request.arguments))
    shared: dict[str, Any] = {f.name: getattr(request, f.name) for f in fields(Script) if hasattr(request, f.name)}
    shared["arguments"] = tuple(map(written, request.entry.arguments)) if request.entry else request.arguments
    shared.update(type=request.lines, files=dict(request.files))
    return Script(**shared)
