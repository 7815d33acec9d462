"""Whether a program draws from enough different values, over as few runs as settle it."""

import math
import re
from collections.abc import Hashable, Sequence
from functools import cache, partial

from graders.judge.checks.cases import Cases
from graders.judge.checks.draw_range import wrong_range
from graders.judge.players.chance import ALWAYS_SAME
from graders.judge.players.questions import Sample
from graders.judge.run import Run
from graders.judge.trial import BARREN_SEEDS, Trial, Undecided
from graders.judge.walk import telling_seeds
from graders.model.checks import DrawsCheck
from graders.model.session import Session
from graders.model.text import tr
from graders.model.verdict import PASSED, Finding, Outcome, untested
from graders.readers.masks import HIDDEN, masks

# The chance of marking down a program that draws evenly from just enough values.
RISK = 1e-6

TOO_FEW = tr("Your program should draw from at least {wanted} values, but {runs} runs gave only {seen}: {values}.")
UNREAD = tr("Your program draws at random, but the grader could not always tell what it drew.")


class DrawsCases(Cases[DrawsCheck, None]):
    cases = (None,)

    def _judge(self, case: None, trial: Trial) -> Outcome:
        if self.check.draws == "range" and not trial.spec.discover:
            return Outcome.of(wrong_range(self.check, trial))
        return _count_draws(self.check, trial)

    def trial_of_variant(self, variant: Trial, student: Trial) -> None:
        return None

    def samples(self, case: None, trial: Trial) -> Sequence[Sample]:
        if self.uses_discovery and trial.spec.discover:
            return []
        return [Sample(Session(tuple(map(trial.cased, self.check.type))))]

    @property
    def uses_discovery(self) -> bool:
        return self.check.draws not in ("mask", "output")


def _count_draws(check: DrawsCheck, trial: Trial) -> Outcome:
    seen: set[Hashable] = set()
    read, runs, unread, fixed = cache(partial(_drawn, check, trial)), 0, 0, False
    for seed in telling_seeds(trial, read, check.at_least):
        value = read(seed)
        seen |= {value} - {None}
        if len(seen) >= check.at_least:
            return PASSED
        runs += 1
        if seed < 0:  # it was steered, and so says nothing of the odds
            continue
        unread += value is None
        # No seed can matter to a program that has asked for no chance.
        fixed = not any(map(_may_vary, trial.student.played))
        if fixed or (unread >= BARREN_SEEDS and unread > seed / 2) or _settled(seed + 1 - unread, seen, check):
            break
    if unread and not fixed:
        return untested(UNREAD, blocked=True)
    if len(seen) <= 1:
        return Outcome.of(Finding(ALWAYS_SAME))
    values = ", ".join(sorted(map(str, seen))) if check.draws not in ("mask", "output") else "…"
    return Outcome.of(Finding(TOO_FEW.format(wanted=check.at_least, runs=runs, seen=len(seen), values=values)))


def draws_needed(seen: int, wanted: int) -> int:
    """After how many draws from `wanted` values it is too unlikely to have seen no more than `seen`."""
    # Nearly all of the risk is spent on missing just one value; the earlier stops share the rest.
    risk = RISK * (0.99 if seen == wanted - 1 else 0.01 / wanted)
    return math.ceil((math.log(risk) - math.log(math.comb(wanted, seen))) / math.log(seen / wanted))


def _settled(draws: int, seen: set[Hashable], check: DrawsCheck) -> bool:
    return bool(seen) and draws >= draws_needed(len(seen), check.at_least)


def _may_vary(run: Run) -> bool:
    return run.session.entry is None and (run.transcript.used_chance or run.transcript.may_use_set_order)


def _drawn(check: DrawsCheck, trial: Trial, seed: int) -> Hashable:
    """None when it cannot be told."""
    if check.draws not in ("mask", "output"):
        trial.seed_where()
        try:
            value = trial.discovered(seed)[check.draws]
        except Undecided:
            return None
        return value if isinstance(value, str) else " ".join(value)
    run = trial.play(map(trial.cased, check.type), seed)
    if found := run.cut_short(min(1, len(check.type))):
        raise Undecided(found)
    if check.draws == "output":
        return run.turns
    # Only what was uncovered counts: a greeting drawn at random does not make the hidden text so.
    typed = re.compile(f"[{HIDDEN}{re.escape(''.join(check.type).lower())}]{{3,}}")
    shown = (mask for turn in run.turns for mask in masks(turn, "_-*", uneven=False))
    return frozenset(cells for mask in shown for cells in typed.findall(mask.cells) if HIDDEN in cells) or None
