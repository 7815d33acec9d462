"""Generated cases: seeded by the criterion's id, and so the same for the whole class."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from graders.judge.draw import Draw, Rejected
from graders.model.checks import DialogueCheck, FunctionCheck, Pick, Script, Written
from graders.model.errors import GraderFault
from graders.model.session import Signature

Rules = Mapping[str, Callable[..., Any]]
# A session, or the arguments of a call.
Case = Script | tuple[Written, ...]
Generator = Callable[[Draw], Case]

TRIES = 1000


def generator(check: DialogueCheck | FunctionCheck, rules: Rules) -> Generator | None:
    if check.generate is None:
        return None
    if check.generate.python:
        return partial(_from_rules, rules[check.generate.python], isinstance(check, DialogueCheck))
    if isinstance(check, FunctionCheck):
        return partial(_arguments, check.function)
    return partial(_script, check.generate.type)


def generated(make: Generator, criterion: str) -> Iterator[tuple[Case, tuple[int, ...]]]:
    """Cases without end, each with the choices that made it."""
    random = Random(criterion)
    rejected = 0
    while rejected < TRIES:
        draw = Draw(random)
        try:
            yield make(draw), tuple(draw.choices)
            rejected = 0
        except Rejected:
            rejected += 1
    raise GraderFault(f"The generator of '{criterion}' rejected {TRIES} cases in a row.")


def _from_rules(function: Callable[[Draw], Any], is_dialogue: bool, draw: Draw) -> Case:
    made = function(draw)
    if isinstance(made, Script):
        return made
    return Script(tuple(map(str, made))) if is_dialogue else tuple(map(_written, made))


def _written(value: Any) -> Written:
    if isinstance(value, list | tuple):
        return tuple(map(_written, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _script(picks: tuple[Pick, ...], draw: Draw) -> Script:
    return Script(tuple(_line(pick, draw) for pick in picks for _ in range(draw.between(*pick.times))))


def _line(pick: Pick, draw: Draw) -> str:
    if pick.between:
        return str(draw.between(*pick.between))
    return draw.word(*pick.letters) if pick.letters else draw.choice(pick.choice)


def _arguments(signature: Signature, draw: Draw) -> tuple[Written, ...]:
    return tuple(_of_type(parameter.type, draw) for parameter in signature.valued)


def _of_type(name: str, draw: Draw) -> Written:
    if name.endswith("[]"):
        return tuple(_of_type(name[:-2], draw) for _ in range(draw.between(1, 6)))
    if name == "bool":
        return draw.choice(("false", "true"))
    if name in ("int", "float"):
        number = draw.between(0, 100) * draw.choice((1, 1, -1))
        return str(number if name == "int" else number / 4)
    # A small alphabet, so that letters meet again.
    return draw.word(1, 1 if name == "char" else 8, "abcde")
