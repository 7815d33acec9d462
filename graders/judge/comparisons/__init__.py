"""The values of a check's `compare` key. Each takes a scene and returns what is wrong with it, if anything."""

from collections.abc import Callable, Mapping

from graders.judge.comparisons import ending, facts, numbers, outcome, remark, text
from graders.judge.scene import Scene
from graders.model.checks import Comparison
from graders.model.verdict import Finding

COMPARISONS: Mapping[Comparison, Callable[[Scene], Finding | None]] = {
    "exact": text.exact,
    "loose": text.loose,
    "pattern": text.pattern,
    "numbers": numbers.numbers,
    "words": facts.words,
    "mask": facts.mask,
    "letters": facts.letters,
    "remark": remark.remark,
    "outcome": outcome.outcome,
    "no-win": outcome.no_win,
    "ending": ending.ending,
}
