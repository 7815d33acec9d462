"""The dialogue of `grade new --wording free`: the author plays their solution, and says what the handout demands."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from graders.authoring.draft import Draft
from graders.authoring.draft.spec_text import DraftedCriterion, criteria_for
from graders.cli._output import read_line, say, write
from graders.model.checks import DrawsCheck, Script
from graders.model.facts import AnyFact, ChoiceFact, ValueFact
from graders.model.session import Ending, Player, Session
from graders.readers.terminal import plain


def record_runs(player: Player, arguments: tuple[str, ...]) -> dict[str, list[str]]:
    say("Play your solution as a student would, two or three times. Try each thing that it can do.")
    runs: dict[str, list[str]] = {}
    while not runs or _answer("\nPlay it again?"):
        say(f"\n--- Run {len(runs) + 1} (Ctrl-D ends it) ---")
        lines: list[str] = []
        while True:
            run = player.play(Session(tuple(lines), arguments))
            write(plain(run.turns[-1]))
            if run.ending is not Ending.WAITING or not (line := sys.stdin.readline()):
                break
            lines.append(line.rstrip("\r\n"))
        if run.fault and lines:
            say(f"\n{run.fault.text.en} The run is kept up to the line before.")
            lines.pop()
        runs[f"run {len(runs) + 1}"] = lines
    return runs


def ask_author(draft: Draft) -> Draft:
    """Asks what only the handout can tell. A question that is passed over is left to review."""
    asked = [check for check in draft.checks if not isinstance(check, DrawsCheck) and check.ask]
    if not asked and not any(script.ask for script in draft.scripts):
        return draft
    say("\nOnly your handout can tell the following. Answer y or n, or press Enter to decide when it comes up.\n")
    checks, free = [], list(draft.free)
    for criterion in criteria_for(draft.checks, draft.french):
        check = criterion.check
        if isinstance(check, ValueFact | ChoiceFact) and check.ask:
            if (demanded := _answer(f"Does it demand this? {criterion.title}.")) is False:
                free += check.value if isinstance(check, ValueFact) else [one for g in check.messages for one in g]
                continue
            check = _in_detail(replace(check, ask=False), draft) if demanded else check
        checks.append(check)
    scripts = []
    for script in draft.scripts:
        covered = _answer(f"Does it say what happens with {_typed(script)}?") if script.ask else True
        scripts += [] if covered is False else [replace(script, ask=not covered)]
    return replace(draft, checks=tuple(checks), scripts=tuple(scripts), free=tuple(free))


def _in_detail(check: ValueFact | ChoiceFact, draft: Draft) -> AnyFact:
    if isinstance(check, ValueFact):
        places = draft.decimals.get(check.value[0])
        fixed = places and _answer(f"  Does it ask for exactly {places} decimal(s)?")
        return replace(check, decimals=(places, places)) if places and fixed else check
    groups: list[tuple[str, ...]] = []
    for group in check.messages:
        apart = len(group) > 1 and _answer(f"  Must these have different messages? {' / '.join(group)}")
        groups += [(message,) for message in group] if apart else [group]
    return replace(check, messages=tuple(groups))


def show_draft(draft: Draft, criteria: Sequence[DraftedCriterion]) -> None:
    asked = [script for script in draft.scripts if script.ask]
    grown = len(draft.scripts) - draft.examples
    say(f"\nSessions: {draft.examples} of yours, and {grown} grown from them.")
    if criteria:
        say("\nDemanded, in any wording:")
    for criterion in criteria:
        say(f"  {criterion.points} pt  {criterion.title}")
    say("\nFree: all wording and layout, prompts, and extra messages and questions." + " So are:" * bool(draft.free))
    for line in draft.free:
        say(f"  {line}")
    unsettled = [one.id for one in criteria if not isinstance(one.check, DrawsCheck) and one.check.ask]
    if asked or unsettled:
        say("\nLeft to review, as only the handout can tell (`ask: true` in the spec):")
    if unsettled:
        say(f"  a program that leaves out {', '.join(unsettled)}")
    for script in asked:
        say(f"  a program that differs only with {_typed(script)}")
    if len(criteria) == 1 and criteria[0].id == "flow":
        say("\nNothing that the solution prints changes with these inputs. Give inputs that get different answers.")


def _typed(script: Script) -> str:
    return "the input " + ", ".join(map(repr, script.type))


def _answer(question: str) -> bool | None:
    while True:
        write(f"{question} [y/n] ")
        if not (line := read_line().strip().lower()):
            return None
        if line in ("y", "yes", "o", "oui", "n", "no", "non"):
            return not line.startswith("n")
