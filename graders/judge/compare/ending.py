"""When a program reads, and when it has ended."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graders.judge.compare.pair import Pair, Runs
from graders.judge.phrases import listed, moment, typed_line, unlike
from graders.judge.players.cached import CachedPlayer
from graders.judge.run import Run
from graders.model.session import Ending, Session
from graders.model.text import tr
from graders.model.verdict import PASSED, Outcome, State, untested
from graders.readers.prompts import Kind, kind, leaving_answers, prompt_line
from graders.readers.words import without_echo

GOES_ON = tr("{when}, your program should have finished, but it went on and waited for more input.")
OVER_EARLY = tr("{when}, your program had finished, but it should have gone on.")
DEAF = tr("{when}, your program should have gone on, but nothing that was typed next made any difference to it.")
NEVER_ENDS = tr("This could not be tried, because your program never came to an end in these sessions.")
LENGTHS = tr(
    "The number of lines that your program read here should be {expected}, but it is {actual}. In a second run, "
    "{unlike}, it is {twin}."
)
NOT_FREE = tr(
    "Typing {added} should have cost nothing, but your program ended sooner than in a second run, where that was "
    "not typed."
)
EXIT_CODE = tr("Your program should have ended with exit code {expected}, but it ended with {actual}.")


def ending(pair: Pair) -> Outcome:
    if pair.has_twin:
        return _same_difference(pair)
    ours = pair.reference
    ours_is_over = ours.run.ending is Ending.EXITED or (
        bool(ours.probes) and is_over(ours.player, ours.session, ours.probes)
    )
    if ours.run.ending is Ending.WAITING:
        _expect_probing(pair.student.player, pair.student.session, pair.student.probes)
    if found := pair.student.run.cut_short(ours.run.taken):
        return Outcome.of(found)
    return _has_finished(pair, ours.run.taken) if ours_is_over else _goes_on(pair.student, ours.run.taken)


def _goes_on(side: Runs, last: int) -> Outcome:
    run = side.run
    if run.ending is Ending.EXITED or (side.probes and is_over(side.player, side.session, side.probes)):
        finished = run.ending is Ending.EXITED or _can_exit(side.player, side.session, side.probes)
        message = (OVER_EARLY if finished else DEAF).format(when=moment(run, last))
        return Outcome.of(run.finding(message, last, ("over", last, finished), omission=True))
    return PASSED


def _has_finished(pair: Pair, last: int) -> Outcome:
    side, run = pair.student, pair.student.run
    if run.ending is Ending.EXITED and run.taken == last:
        return PASSED
    session = replace(side.session, lines=side.session.lines[:last])
    probes = side.probes or _default_probes(session.lines)
    must_exit = pair.reference.run.ending is Ending.EXITED
    strict = pair.check.compare == "exact" or (must_exit and pair.spec.extra_questions == "forbidden")
    if not strict and is_over(side.player, session, probes):
        if must_exit and _can_exit(side.player, session, probes):
            return PASSED
        if not must_exit:
            return untested(run.doubt(NEVER_ENDS)) if _never_reacts(run) else PASSED
    # Which lines would end it tells a game that is one turn too long from one that has no end.
    probed = list(_probed(side.player, session, probes))
    ends = any(one.ending is Ending.EXITED for one in probed) or tuple(
        is_over(side.player, one.session, probes) for one in probed
    )
    return Outcome.of(run.finding(GOES_ON.format(when=moment(run, last)), last, ("goes on", ends)))


def _never_reacts(run: Run) -> bool:
    return run.taken > 0 and len({without_echo(turn, run.transcript.typed) for turn in run.turns}) == 1


def exit_code(pair: Pair) -> Outcome:
    ours, run = pair.reference.run, pair.student.run
    if (ended := ending(pair)).state is not State.PASSED:
        return ended
    expected, actual = ours.transcript.exit_code, run.transcript.exit_code
    if ours.ending is not Ending.EXITED or run.ending is not Ending.EXITED or expected == actual:
        return PASSED
    return Outcome.of(run.finding(EXIT_CODE.format(expected=expected, actual=actual), observed=("exit code", actual)))


def is_over(player: CachedPlayer, session: Session, probes: Sequence[str]) -> bool:
    """Whether the program has exited, or only waits for a line whose content changes nothing.

    That tells "press Enter" and "again?" from play that goes on.
    """
    _expect_probing(player, session, probes)
    if (run := player.play(session)).ending is not Ending.WAITING:
        return run.ending is Ending.EXITED
    answers, farewell = set(), None
    for probed in _probed(player, session, probes):
        answers.add((probed.ending, reply := without_echo(probed.turns[-1], probes)))
        if len(answers) > 1 or probed.ending.is_limit:
            return False
        if not farewell and kind(run.turns[-1]) in (Kind.AGAIN, Kind.YES_OR_NO):
            # Once such a question has had every probe, the same reply to it, but for the score, is enough.
            farewell = prompt_line(run.turns[-1]), probed.ending, re.sub(r"\d", "", reply)
            if player.has_shown(farewell):
                return True
    if farewell and len(probes) > 2:
        player.remember(farewell)
    return True


def _expect_probing(player: CachedPlayer, session: Session, probes: Sequence[str]) -> None:
    if probes:
        player.expect(replace(session, lines=(*session.lines, probes[0])))


def _default_probes(lines: Sequence[str]) -> tuple[str, ...]:
    """Lines that mattered before, and two that are new; none of them a yes or a no."""
    earlier = [line for line in lines if not line.lower().startswith(("y", "n", "o"))]
    return tuple(dict.fromkeys((*earlier[:1], *earlier[-1:], "1", "z")))


def _probed(player: CachedPlayer, session: Session, probes: Sequence[str]) -> Iterator[Run]:
    return (player.play(replace(session, lines=(*session.lines, probe))) for probe in probes)


def _can_exit(player: CachedPlayer, session: Session, probes: Sequence[str]) -> bool:
    screen = player.play(session).turns[-1]
    answers = ["n"] if kind(screen) is Kind.OTHER and "?" not in screen else leaving_answers(screen)
    return any(run.ending is Ending.EXITED for run in _probed(player, session, (*probes[:1], *answers)))


def _same_difference(pair: Pair) -> Outcome:
    """The session lasts as much longer than its twin as the reference's does, however long that is."""
    ours, side = pair.reference, pair.student
    longer = _length(ours, ours.run) - _length(ours, ours.twin)
    run, twin = side.run, side.twin
    actual, base = _length(side, run), _length(side, twin)
    # A crash that ends both runs alike belongs to another criterion.
    if actual - base == longer and run.ending is twin.ending and base and not run.ending.is_limit:
        endless = twin.ending is Ending.WAITING and base == len(twin.session.lines)
        return untested(run.doubt(NEVER_ENDS)) if endless and ours.twin.ending is Ending.EXITED else PASSED
    for one in (run, twin):
        if found := one.cut_short(max(one.taken, 1)):
            return Outcome.of(found)
    added = list((Counter(run.session.lines) - Counter(twin.session.lines)).elements())
    template = NOT_FREE if len(added) == longer > actual - base else LENGTHS
    lines = {"added": listed(map(typed_line, added)), "unlike": unlike(twin, run)}
    message = template.format(actual=actual, twin=base, expected=base + longer, **lines)
    return Outcome.of(run.finding(message, actual, ("longer", actual - base), twin))


def _length(side: Runs, run: Run) -> int:
    """The lines taken, less those that only made the program ask "again?" once more."""
    length = run.taken
    if run.ending is Ending.WAITING and _can_exit(side.player, run.session, ()):
        typed = run.transcript.typed
        while length > 1 and without_echo(run.turns[length], typed) == without_echo(run.turns[length - 1], typed):
            length -= 1
    return length
