"""Calls on functions and objects, step by step: what each returns, raises and prints."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property

from graders.judge.checks.cases import Cases
from graders.judge.compare.likeness import Likening
from graders.judge.compare.terms import demanded_kind, in_one_order, is_of_kind, same_value
from graders.judge.generate import Draw, Rules
from graders.judge.phrases import quoted
from graders.judge.players.cached import BrokenReference
from graders.judge.run import Run
from graders.judge.trial import Trial
from graders.model.call_checks import CallsCheck, Likeness
from graders.model.calls import VOID, Term, callee, exact, parse, split, walk
from graders.model.checks import Generate
from graders.model.diagnosis import Failure
from graders.model.drawn_calls import drawn, is_drawn
from graders.model.errors import GraderFault
from graders.model.session import Absent, Answer, Ending, Fault, Session, Value
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome, untested

DRAWN = 30  # cases for each that has generators, unless `generate` says otherwise
MOST_STEPS_SHOWN = 30
LONGEST_SHOWN = 400
# No reference raises these on purpose.
ACCIDENTS = ("NameError", "UnboundLocalError")

GIVES = tr("{call} should give {expected}, but yours gave {actual}.")
GIVES_NOTHING = tr("{call} should give {expected}, but yours returned nothing.")
GIVES_TEXT = tr("{call} gave {actual}.")
ONLY_PRINTS = tr("It prints something, but printing a value does not return it.")
NOT_A_TUPLE = tr("A list is not a tuple.")
PRINTS = tr("{call} did not print what it should.")
PRINTS_NOTHING = tr("{call} should print {expected}, but yours printed nothing.")
RAISES_NOTHING = tr("{call} should raise {expected}, but yours raised nothing.")
RAISES_OTHER = tr("{call} should raise {expected}, but yours raised {actual}.")
FAILS = tr("{call} did not return. {why}")
READS = tr("It tried to read input, but should work from its arguments alone.")
EXITS = tr("It ended the whole program.")
BEFORE = tr("The steps before it:")
ABSENT = {
    "function": tr("The function {name} was not found."),
    "class": tr("The class {name} was not found."),
    "constructor": tr("{owner} has no constructor that can be called."),
    "method": tr("{owner} has no method {name}."),
    "field": tr("{owner} has no field {name}."),
}
NEEDED_FOR = tr("It is needed for {call}.")
UNFIT = tr("{call} does not fit your declaration, `{found}`.")
NOT_STATIC = tr("The method must be static.")
NO_EFFECT = tr(
    "These calls give no value, raise nothing and print nothing, so they cannot show whether your code is right."
)


class CallsCases(Cases[CallsCheck, str]):
    def __init__(self, check: CallsCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = [_one_a_line(case) for case in check.calls if not is_drawn(case)]
        self._templates = [case for case in check.calls if is_drawn(case)]
        self._generate = generate = check.generate or Generate(count=DRAWN)
        if ways := len(self._templates) + bool(generate.python):
            self._add_generated(replace(generate, count=generate.count * ways), self._made)
        self._printers: set[str] | None = None

    def for_kit(self) -> CallsCheck:
        return replace(self.check, generate=None, calls=tuple(self.cases))

    def _made(self, draw: Draw) -> str:
        python = self._generate.python
        if template := draw.choice([*self._templates, *[""] * bool(python)]):
            return drawn(template, draw)
        try:
            return _one_a_line(drawn(str(self.rules[python or ""](draw)), draw))
        except ValueError as error:
            raise GraderFault(f"The generator of '{self.criterion}' wrote bad calls: {error}.") from error

    def _judge(self, case: str, trial: Trial) -> Outcome:
        # The reference plays every case first, so that a recording holds all that any student needs.
        if self._printers is None:
            self._printers = {
                callee(step) for one in self.cases for step, ours in self._expected(one, trial) if ours.printed
            }
        expected = self._expected(case, trial)
        run = trial.student.play(self._session(case))
        steps = [
            _Step(self.check, trial, case, n, ours, callee(step) in self._printers)
            for n, (step, ours) in enumerate(expected)
        ]
        for step in steps:
            if found := step.difference(run):
                return Outcome.of(step.after_the_others(found))
        return PASSED if any(step.shows_something for step in steps) else untested(NO_EFFECT)

    def _session(self, case: str) -> Session:
        return Session(calls=case, files=tuple(self.check.files.items()))

    def _expected(self, case: str, trial: Trial) -> list[tuple[Value, Answer]]:
        run, steps = trial.reference.play(self._session(case)), parse(case)
        answers = run.transcript.answers
        for step, answer in zip(steps, answers, strict=False):
            if answer.absent:
                raise BrokenReference(Fault(_absence(answer.absent, exact(step), answer.absent.name), "missing"))
            if answer.fault and answer.fault.error in ACCIDENTS:
                raise BrokenReference(answer.fault)
        if len(answers) < len(steps):
            raise BrokenReference(Fault(_stopped(run, exact(steps[len(answers)])).message, run.ending))
        return list(zip(steps, answers, strict=True))


class _Step:
    """One step of a case, with what the reference made of it. `prints`: the reference's callee does, in some case."""

    def __init__(self, check: CallsCheck, trial: Trial, case: str, number: int, expected: Answer, prints: bool) -> None:
        self._check, self._trial, self._number, self._expected = check, trial, number, expected
        self._steps = parse(case)[: number + 1]
        self._printed = check.printed or ("free" if trial.spec.wording == "free" else "lines")
        self._prints = prints

    @property
    def shows_something(self) -> bool:
        ours = self._expected
        return bool(ours.raised or ours.printed) or split(ours.value)[0] not in ("void", "object")

    def difference(self, run: Run) -> Finding | None:
        if self._number >= len(run.transcript.answers):
            return _stopped(run, self._call)
        ours, theirs = self._expected, run.transcript.answers[self._number]
        if absent := theirs.absent:
            message = _absence(absent, self._call, self._spell(("member", absent.name)))
            return Finding(message, observed=("absent", absent.name), omission=True, costly=True)
        if ours.raised or theirs.raised:
            return self._wrong_exception(theirs)
        return self._wrong_value(theirs) or self._wrong_output(theirs)

    def after_the_others(self, found: Finding) -> Finding:
        found = replace(found, observed=(self._number, found.observed))
        if not self._number:
            return found
        lines = [self._spell(step) for step in self._steps[:-1]]
        if len(lines) > MOST_STEPS_SHOWN:
            lines[MOST_STEPS_SHOWN // 2 : -MOST_STEPS_SHOWN // 2] = ["…"]
        steps = "".join(f"\n    {line}" for line in lines)
        template = Text.same("{message}\n{before}{steps}")
        return replace(found, message=template.format(message=found.message, before=BEFORE, steps=steps))

    def _wrong_exception(self, theirs: Answer) -> Finding | None:
        if not self._expected.raised:
            assert theirs.fault
            return _faulty(FAILS.format(call=self._call, why=theirs.fault.text), theirs.fault, omission=True)
        kind = demanded_kind(self._expected.raised)
        if is_of_kind(theirs.raised, kind):
            return None
        shown = {"call": self._call, "expected": self._spell(("error", kind))}
        if theirs.fault:
            return _faulty(RAISES_OTHER.format(**shown, actual=theirs.raised[0]), theirs.fault)
        return Finding(RAISES_NOTHING.format(**shown), observed="raises nothing", omission=True)

    def _wrong_value(self, theirs: Answer) -> Finding | None:
        expected, actual, how = self._expected.value, theirs.value, self._check.returned
        likening = self._likening(how)

        def same_text(one: str, other: str) -> bool:
            return one == other or (how != "exact" and likening.difference(one, other) is None)

        if expected == VOID or same_value(expected, actual, self._check.tolerance, same_text):
            return None
        shown = {"call": self._call, "expected": self._spell(expected), "actual": self._spell(actual)}
        observed: Hashable = repr(in_one_order(actual))
        if actual in (None, VOID):
            message = (GIVES_NOTHING if actual == VOID else GIVES).format(**shown)
            return Finding(message + ONLY_PRINTS if theirs.printed else message, observed=observed, omission=True)
        if how != "exact" and isinstance(expected, str) and isinstance(actual, str):
            why = likening.difference(expected, actual)
            assert why
            return Finding(GIVES_TEXT.format(**shown) + why, observed=why.en)
        message = GIVES.format(**shown)
        if {split(expected)[0], split(actual)[0]} == {"list", "tuple"}:
            message += NOT_A_TUPLE
        return Finding(message, observed=observed)

    def _wrong_output(self, theirs: Answer) -> Finding | None:
        expected, actual = self._expected.printed, theirs.printed
        why = self._likening(self._printed).difference(expected, actual) if self._prints else None
        return misprinted(self._call, expected, actual, why) if why else None

    def _likening(self, how: Likeness) -> Likening:
        return Likening(how, self._check.tolerance, self._check.words, tuple(_texts(self._steps)))

    @cached_property
    def _call(self) -> str:
        kind, parts = split(self._steps[-1])
        return self._spell(parts[1] if kind == "let" else self._steps[-1])

    def _spell(self, term: Value) -> str:
        text = self._trial.spell(Term(term) if isinstance(term, tuple) else term)
        return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"


def misprinted(call: str, expected: str, actual: str, why: Text) -> Finding:
    if expected.strip() and not actual.strip():
        message = PRINTS_NOTHING.format(call=call, expected=quoted(expected.strip().replace("\n", "⏎")))
        return Finding(message, observed="prints nothing", omission=True)
    return Finding(PRINTS.format(call=call) + why, observed=why.en)


def _one_a_line(case: str) -> str:
    return "\n".join(map(exact, parse(case)))


def _texts(steps: tuple[Value, ...]) -> Iterator[str]:
    """Those that the steps pass to the program."""
    for step in steps:
        for kind, parts in walk(step):
            names = {"call": 1, "let": 1, "name": 1, "method": 2, "field": 2, "set-field": 2}.get(kind, 0)
            yield from (part for part in parts[names:] if isinstance(part, str))


def _absence(absent: Absent, call: str, name: str) -> Text:
    if not absent.found:
        return ABSENT[absent.kind].format(name=name, owner=absent.owner) + NEEDED_FOR.format(call=call)
    message = UNFIT.format(call=call, found=absent.found)
    lacks_static = absent.kind == "function" and not {"def", "static"} & set(absent.found.split())
    return message + NOT_STATIC if lacks_static else message


def _stopped(run: Run, call: str) -> Finding:
    if fault := run.transcript.fault:
        found = _faulty(FAILS.format(call=call, why=fault.text), fault, omission=True)
        return (
            replace(found, costly=True, stopped=Failure(run.session, run.transcript)) if run.ending.is_limit else found
        )
    why = READS if run.ending is Ending.WAITING else EXITS
    return Finding(FAILS.format(call=call, why=why), observed=run.ending, omission=True)


def _faulty(message: Text, fault: Fault, omission: bool = False) -> Finding:
    return Finding(message, observed=fault.error, fault=fault, file=fault.file, line=fault.line, omission=omission)
