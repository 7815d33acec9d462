"""The values of a check's `compare` key. Each takes a pair of sessions and gives an outcome."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from graders.judge.compare import ending, numbers, outcome, remark, text, words
from graders.judge.compare.pair import Pair
from graders.judge.run import IDLE
from graders.model.checks import Comparison
from graders.model.session import Ending
from graders.model.verdict import Outcome, State, decisive

COMPARISONS: Mapping[Comparison, Callable[[Pair], Outcome]] = {
    "exact": text.exact,
    "loose": text.loose,
    "pattern": text.pattern,
    "numbers": numbers.numbers,
    "words": words.words,
    "mask": words.mask,
    "letters": words.letters,
    "remark": remark.remark,
    "outcome": outcome.outcome,
    "no-win": outcome.no_win,
    "ending": ending.ending,
}


def compare(pair: Pair) -> Outcome:
    # The reference plays first, whatever the student does: a recording then holds all that any student needs.
    ours = [pair.reference.run, *([pair.reference.twin] if pair.has_twin else [])]
    result = COMPARISONS[pair.check.compare](pair)
    if pair.check.exit_code and result.state is not State.FAILED:
        result = decisive((result, ending.exit_code(pair))) or result
    if (found := result.finding) is None or found.session is None:
        return result
    in_twin = pair.has_twin and found.session.lines != pair.student.run.whole.session.lines
    # The same mistake shows in a session of the same length, whatever spare lines a program takes.
    observed = None if found.observed is None else (len(pair.student.session.lines), found.observed)
    expected = ours[in_twin].whole
    if found.omission and found.actual and found.actual.is_idle and expected.ending is Ending.WAITING:
        found = replace(found, message=IDLE)
    if pair.check.compare in ("outcome", "no-win") and not found.fault:  # the example must get as far as its verdict
        found = replace(found, expected_turn=expected.taken)
    return replace(result, finding=replace(found, expected=expected.transcript, observed=observed))
