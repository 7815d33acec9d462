"""One call of a function, judged: what it returns, and what it does to its arguments."""

from dataclasses import replace
from functools import lru_cache

from graders.judge.comparisons.numbers import close
from graders.judge.trial import Trial
from graders.model.checks import FunctionCheck, Written
from graders.model.session import Call, Ending, Reply, Signature, Value
from graders.model.text import Text
from graders.model.values import typed
from graders.model.verdict import Finding

RETURNS = Text(
    "{call} should return {expected}, but yours returned {actual}.",
    "{call} doit renvoyer {expected}, mais votre fonction a renvoyé {actual}.",
)
RETURNS_NOTHING = Text(
    "{call} should return {expected}, but yours returned nothing.",
    "{call} doit renvoyer {expected}, mais votre fonction n'a rien renvoyé.",
)
PRINTS = Text(
    "It prints something, but printing a value does not return it.",
    "Elle affiche quelque chose, mais afficher une valeur n'est pas la renvoyer.",
)
LEAVES = Text(
    "After {call}, {name} should be {expected}, but yours left it as {actual}.",
    "Après {call}, {name} doit valoir {expected}, mais votre fonction l'a laissé à {actual}.",
)
READS = Text(
    "{call} tried to read input. It should work from its arguments alone.",
    "{call} a tenté de lire une saisie. Elle ne doit utiliser que ses arguments.",
)
FAILS = Text("{call} did not return. {why}", "{call} n'a pas abouti. {why}")


def calls(check: FunctionCheck, arguments: tuple[Written, ...], trial: Trial) -> tuple[Call, Call]:
    """The reference's call and the student's."""
    ours = _call(check.function, arguments)
    return ours, ours if trial.cased is str else Call(check.function, tuple(_cased(v, trial) for v in ours.arguments))


@lru_cache(maxsize=4096)
def _call(function: Signature, arguments: tuple[Written, ...]) -> Call:
    return Call(function, tuple(typed(written, p.type) for written, p in zip(arguments, function.valued, strict=True)))


def judge_call(check: FunctionCheck, arguments: tuple[Written, ...], trial: Trial) -> Finding | None:
    ours, call = calls(check, arguments, trial)
    (expected,), (actual,) = trial.reference.call([ours]), trial.student.call([call])
    if actual == expected and call == ours:
        return None
    shown = f"{check.function.name}({', '.join(map(show, call.arguments))})"
    if actual.ending is not Ending.EXITED:
        return _no_return(actual, shown)

    def same(wanted: Value, got: Value) -> bool:
        return _same(wanted, got, check) or _same(_cased(wanted, trial), got, check)

    # In the reference's letter case, so that a known mistake is recognised in either.
    observed = str(_tidy((actual.value, actual.arguments), check)).lower()
    if check.function.returns != "void" and not same(expected.value, actual.value):
        template = RETURNS_NOTHING if actual.value is None else RETURNS
        message = template.format(call=shown, expected=show(_cased(expected.value, trial)), actual=show(actual.value))
        return Finding(message + PRINTS if actual.value is None and actual.printed else message, observed=observed)
    for parameter, wanted, got in zip(check.function.valued, expected.arguments, actual.arguments, strict=True):
        if not same(wanted, got):
            message = LEAVES.format(call=shown, name=parameter.name, expected=show(wanted), actual=show(got))
            return Finding(message, observed=observed)
    return None


def show(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(show, value))}]"
    if isinstance(value, str):
        return f'"{value[:200]}"'
    return str(value).lower() if isinstance(value, bool) else str(value)


def _no_return(reply: Reply, call: str) -> Finding:
    if reply.fault is None:
        return Finding(READS.format(call=call), observed=reply.ending)
    fault = reply.fault
    found = Finding(fault.text, observed=(reply.ending, fault.error), fault=fault, file=fault.file, line=fault.line)
    return found if reply.ending is Ending.MISSING else replace(found, message=FAILS.format(call=call, why=fault.text))


def _cased(value: Value, trial: Trial) -> Value:
    if isinstance(value, tuple):
        return tuple(_cased(item, trial) for item in value)
    return trial.cased(value) if isinstance(value, str) else value


def _tidy(value: Value, check: FunctionCheck) -> Value:
    if isinstance(value, tuple):
        return tuple(_tidy(item, check) for item in value)
    if isinstance(value, str):
        value = "".join(value.split()) if "spaces" in check.ignore else value
        return value.casefold() if "case" in check.ignore else value
    return value


def _same(expected: Value, actual: Value, check: FunctionCheck) -> bool:
    if isinstance(expected, tuple) and isinstance(actual, tuple):
        return len(expected) == len(actual) and all(_same(a, b, check) for a, b in zip(expected, actual, strict=True))
    if isinstance(expected, float) and isinstance(actual, int | float):
        return close(expected, actual, check.tolerance)
    return _tidy(expected, check) == _tidy(actual, check)
