"""Scripted sessions, judged by the files that they leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import PureWindowsPath

from graders.judge.checks.cases import Cases
from graders.judge.checks.dialogue import NEVER_DRAWN, NO_SEED, DialogueCases, pair_of
from graders.judge.compare.likeness import Likening
from graders.judge.compare.pair import Pair
from graders.judge.generate import Rules, script_generator
from graders.judge.phrases import listed
from graders.judge.players.chance import unshared
from graders.judge.players.questions import Sample
from graders.judge.run import Run
from graders.judge.trial import Trial, Undecided
from graders.model.call_checks import FilesCheck
from graders.model.checks import DialogueCheck, Script
from graders.model.errors import GraderFault
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome, untested
from graders.readers.terminal import plain

LINES_SHOWN = 8
WIDTH_SHOWN = 100

NOT_WRITTEN = tr("Your program should have written the file {name}, but there is no such file.")
INSTEAD = tr("It wrote {others}.")
NOT_WANTED = tr("There should be no file {name} when your program ends, but there is one.")
UNCHANGED = tr("Your program should have written to {name}, but it left the file as it was.")
LEFT_EMPTY = tr("Your program left {name} empty. What is written reaches a file only when the file is closed.")
TOO_LONG = tr("The file {name} is far longer than it should be.")
DIFFERS = tr("The file {name} is not as it should be.")
IN_FILE = tr("This is about the file {name}.")
YOURS = tr("Your {name}:")
OURS = tr("A correct {name}:")
NO_FILE = tr(
    "The reference writes none of these files here, so this cannot show whether your program is right: {names}."
)


class FilesCases(Cases[FilesCheck, Script]):
    def __init__(self, check: FilesCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = check.sessions
        if check.generate:
            self._add_generated(check.generate, script_generator(check.generate, rules))
        self._played = DialogueCases(DialogueCheck(), rules, criterion)

    def trial_of_variant(self, variant: Trial, student: Trial) -> Trial:
        return self._played.trial_of_variant(variant, student)

    def samples(self, case: Script, trial: Trial) -> Sequence[Sample]:
        return self._played.samples(case, trial)

    def for_kit(self) -> FilesCheck:
        return replace(self.check, generate=None, sessions=tuple(self.cases))

    @property
    def uses_discovery(self) -> bool:
        return True

    def _judge(self, case: Script, trial: Trial) -> Outcome:
        if (pair := pair_of(case, trial, self._played.check)) is None:
            return untested(NO_SEED.format(name=case.where) if case.where else NEVER_DRAWN)
        if doubt := unshared(pair.student, case, trial):
            raise Undecided(doubt)
        ours = pair.reference.run
        run, names = pair.student.run, list(self._names(ours))
        if not names:
            return untested(NO_FILE.format(names=", ".join(self.check.writes)))
        for name in names:
            if found := self._difference(name, ours, run):
                # A crash or an early end is the cause, and the file only its effect.
                return Outcome.of(run.cut_short(max(ours.taken, run.taken)) or replace(found, in_a_file=True))
        # To leave a file alone proves nothing of a program that never got that far.
        idle = not any(file.name in names for file in ours.transcript.written)
        return Outcome.of(run.cut_short(min(ours.taken, 1))) if idle else PASSED

    def _names(self, ours: Run) -> Iterator[str]:
        for wanted in map(_tidy_name, self.check.writes):
            if "*" in wanted:
                yield from (file.name for file in ours.transcript.written if fnmatchcase(file.name, wanted))
            else:
                yield wanted

    def _difference(self, name: str, ours: Run, run: Run) -> Finding | None:
        if any(file.cut and file.name == name for file in ours.transcript.written):
            raise GraderFault(f"The reference's {name} is longer than the limit output-kib. Raise it under 'limits'.")
        expected, actual = text_left(ours, name), text_left(run, name)
        written = {file.name: file for file in run.transcript.written}
        if expected is None:
            return None if actual is None else run.finding(NOT_WANTED.format(name=name), observed="unwanted")
        if actual is None:
            others = [
                other for other, file in written.items() if file.text is not None and text_left(ours, other) is None
            ]
            message = NOT_WRITTEN.format(name=name)
            message += INSTEAD.format(others=listed(others[:5])) if others else Text.same("")
            return run.finding(message, observed=("unwritten", bool(others)), omission=not others)
        if name in written and written[name].cut:
            return run.finding(TOO_LONG.format(name=name), observed="too long")
        check = self.check
        if not (
            why := Likening(check.compare, check.tolerance, check.words, ours.session.lines).difference(
                expected, actual
            )
        ):
            return None
        if name not in written:
            return run.finding(UNCHANGED.format(name=name), observed="unchanged", omission=True)
        if not actual:
            return run.finding(LEFT_EMPTY.format(name=name), observed="empty")
        return run.finding(_with_excerpts(DIFFERS.format(name=name) + why, name, expected, actual), observed=why.en)


def showing_file(pair: Pair, name: str) -> Pair:
    """As if each program had printed the file, and nothing else, after its last line."""

    def view(run: Run) -> Run:
        return run.in_one_turn((text_left(run, name) or "").lstrip("\ufeff").replace("\r\n", "\n"))

    return replace(pair, student=replace(pair.student, view=view), reference=replace(pair.reference, view=view))


def about_file(outcome: Outcome, name: str, pairs: Sequence[Pair]) -> Outcome:
    """An outcome of `showing_file`, told with the files themselves."""
    found = outcome.finding
    pair = next((one for one in pairs if found and one.student.run.whole.session == found.session), None)
    if found is None or pair is None or found.fault:
        return outcome
    expected, actual = text_left(pair.reference.run, name) or "", text_left(pair.student.run, name)
    if actual:
        message = _with_excerpts(IN_FILE.format(name=name) + found.message, name, expected, actual)
    else:
        message = (NOT_WRITTEN if actual is None else LEFT_EMPTY).format(name=name)
    return replace(outcome, finding=replace(found, message=message, expected=None, in_a_file=True))


def _with_excerpts(what: Text, name: str, expected: str, actual: str) -> Text:
    return Text.same("{what}\n{yours}{actual}\n{ours}{expected}").format(
        what=what,
        yours=YOURS.format(name=name),
        ours=OURS.format(name=name),
        actual=_excerpt(actual, expected),
        expected=_excerpt(expected, actual),
    )


def text_left(run: Run, name: str) -> str | None:
    """The text of a file when the run ended, be it written or given. None if there was no such file."""
    given = {_tidy_name(other): text for other, text in run.session.files}
    return (given | {file.name: file.text for file in run.transcript.written}).get(_tidy_name(name))


def _tidy_name(name: str) -> str:
    return PureWindowsPath(name).as_posix()


def _excerpt(text: str, other: str) -> str:
    """A few lines, from a little before the first that differs."""
    lines, others = plain(text).splitlines(), plain(other).splitlines()
    alike = next((n for n, pair in enumerate(zip(lines, others, strict=False)) if pair[0] != pair[1]), None)
    first = min(len(lines), len(others)) if alike is None else alike
    start = first - 2 if first >= LINES_SHOWN else 0
    shown = [*["…"] * (start > 0), *lines[start : start + LINES_SHOWN], *["…"] * (len(lines) > start + LINES_SHOWN)]
    return "".join(f"\n    {line[:WIDTH_SHOWN]}{'…' * (len(line) > WIDTH_SHOWN)}" for line in shown)
