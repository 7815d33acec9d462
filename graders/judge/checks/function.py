"""One call of a function, judged: what it returns, what it does to its arguments, or else what it prints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from graders.judge.checks.calls import FAILS, ONLY_PRINTS, misprinted
from graders.judge.checks.cases import Cases
from graders.judge.compare.containers import is_same_container
from graders.judge.compare.likeness import Likening
from graders.judge.generate import Arguments, Rules, arguments_generator
from graders.judge.trial import Trial
from graders.model.call_checks import Likeness
from graders.model.checks import FunctionCheck
from graders.model.diagnosis import Failure
from graders.model.session import Call, Ending, Reply, Session, Signature, Transcript, Value
from graders.model.text import tr
from graders.model.values import typed
from graders.model.verdict import PASSED, Finding, Outcome, untested
from graders.readers.numbers import close

RETURNS = tr("{call} should return {expected}, but yours returned {actual}.")
RETURNS_NOTHING = tr("{call} should return {expected}, but yours returned nothing.")
LEAVES = tr("After {call}, {name} should be {expected}, but yours left it as {actual}.")
READS = tr("{call} tried to read input. It should work from its arguments alone.")
NO_EFFECT = tr("These calls return nothing and change nothing, so they cannot show whether your function is right.")


class FunctionCases(Cases[FunctionCheck, Arguments]):
    def __init__(self, check: FunctionCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = check.cases
        if check.generate:
            self._add_generated(check.generate, arguments_generator(check.generate, check.function, rules))

    def outcomes(self, trial: Trial) -> Iterator[Outcome]:
        """All the calls are made at once, which is far quicker than one at a time."""
        calls = [self._calls(case, trial) for case in self.cases]
        trial.reference.call([ours for ours, _ in calls])
        trial.student.call([theirs for _, theirs in calls])
        return super().outcomes(trial)

    def for_kit(self) -> FunctionCheck:
        return replace(self.check, generate=None, cases=tuple(self.cases))

    def _calls(self, arguments: Arguments, trial: Trial) -> tuple[Call, Call]:
        """The reference's call and the student's."""
        ours = _call(self.check.function, arguments)
        if trial.cased is str:
            return ours, ours
        return ours, replace(ours, arguments=tuple(_cased(value, trial) for value in ours.arguments))

    def _judge(self, case: Arguments, trial: Trial) -> Outcome:
        ours, call = self._calls(case, trial)
        expected, actual = trial.reference.reply(ours), trial.student.reply(call)
        if (actual != expected or call != ours) and (found := _difference(self.check, call, expected, actual, trial)):
            return Outcome.of(found)
        if self.check.function.returns != "void" or self._changes_arguments(ours, trial):
            return PASSED
        if not trial.once(self._only_prints):
            return untested(NO_EFFECT)
        how: Likeness = "free" if trial.spec.wording == "free" else "lines"
        wanted, got = (str(_tidy(text, self.check)) for text in (trial.cased(expected.printed), actual.printed))
        why = Likening(how, self.check.tolerance).difference(wanted, got)
        return Outcome.of(misprinted(_shown(call, trial), expected.printed, actual.printed, why) if why else None)

    def _changes_arguments(self, call: Call, trial: Trial) -> bool:
        return "arguments" not in self.check.ignore and trial.reference.reply(call).arguments != call.arguments

    def _only_prints(self, trial: Trial) -> bool:
        """Whether printing is the function's whole job. Beside another job it may be a mere trace."""
        calls = [_call(self.check.function, case) for case in self.cases]
        prints = any(reply.printed for reply in trial.reference.call(calls))
        return prints and not any(self._changes_arguments(call, trial) for call in calls)


def _shown(call: Call, trial: Trial) -> str:
    return f"{call.signature.name}({', '.join(map(trial.spell, call.arguments))})"


@lru_cache(maxsize=4096)
def _call(function: Signature, arguments: Arguments) -> Call:
    return Call(function, tuple(typed(written, p.type) for written, p in zip(arguments, function.valued, strict=True)))


def _difference(check: FunctionCheck, call: Call, expected: Reply, actual: Reply, trial: Trial) -> Finding | None:
    show, shown = trial.spell, _shown(call, trial)
    if actual.ending is not Ending.EXITED:
        return _no_return(actual, call, shown)

    def same(wanted: Value, got: Value) -> bool:
        return any(_same(one, got, check, trial.in_kit) for one in (wanted, _cased(wanted, trial)))

    if "arguments" in check.ignore:
        expected, actual = (replace(reply, arguments=call.arguments) for reply in (expected, actual))
    # In the reference's letter case, so that a known mistake is recognised in either.
    observed = str(_tidy((actual.value, actual.arguments), check)).lower()
    if check.function.returns != "void" and not same(expected.value, actual.value):
        template = RETURNS_NOTHING if actual.value is None else RETURNS
        message = template.format(call=shown, expected=show(_cased(expected.value, trial)), actual=show(actual.value))
        if actual.value is None and actual.printed:
            return Finding(message + ONLY_PRINTS, observed=(observed, "prints"))
        return Finding(message, observed=observed, omission=actual.value is None)
    for parameter, wanted, got in zip(check.function.valued, expected.arguments, actual.arguments, strict=True):
        if not same(wanted, got):
            message = LEAVES.format(call=shown, name=parameter.name, expected=show(wanted), actual=show(got))
            return Finding(message, observed=observed, omission=actual.arguments == call.arguments)
    return None


def _no_return(reply: Reply, call: Call, shown: str) -> Finding:
    if (fault := reply.fault) is None:
        return Finding(READS.format(call=shown), observed=reply.ending)
    missing = reply.ending is Ending.MISSING
    run = Failure(Session(entry=call), Transcript((), (reply.printed,), (reply.printed,), reply.ending))
    return Finding(
        fault.text if missing else FAILS.format(call=shown, why=fault.text),
        observed=(reply.ending, fault.error),
        fault=fault,
        stopped=run if reply.ending.is_limit else None,
        file=fault.file,
        line=fault.line,
        omission=True,
        costly=missing or reply.ending.is_limit,
    )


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


def _same(expected: Value, actual: Value, check: FunctionCheck, in_kit: bool) -> bool:
    if isinstance(expected, tuple) and isinstance(actual, tuple):
        items = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(_same(a, b, check, in_kit) for a, b in items)
    if isinstance(expected, float) and isinstance(actual, int | float):
        return close(expected, actual, check.tolerance)
    if _tidy(expected, check) == _tidy(actual, check):
        return True
    return in_kit and isinstance(expected, str) and isinstance(actual, str) and is_same_container(expected, actual)
