"""When a program reads, and when it has ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graders.judge.phrases import listed, moment
from graders.judge.runs import Memory, Run
from graders.judge.scene import Scene, Side
from graders.model.session import Ending, Session
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.words import without_echo

# What a person answers to "again?".
DECLINE = "n"

GOES_ON = Text(
    "{when}, your program should have finished, but it went on and waited for more input.",
    "{when}, votre programme devait avoir fini, mais il a continué et attendu une autre saisie.",
)
OVER_EARLY = Text(
    "{when}, your program had finished, but it should have gone on.",
    "{when}, votre programme avait fini, alors qu'il devait continuer.",
)
LENGTHS = Text(
    "Your program took {actual} lines of input before it ended. Going by the second run, where it took {twin}, "
    "it should have taken {expected}.",
    "Votre programme a lu {actual} lignes avant de se terminer. D'après la seconde exécution, où il en a lu {twin}, "
    "il devait en lire {expected}.",
)
NOT_FREE = Text(
    "Typing {added} should have changed nothing, but your program ended sooner than in the second run, "
    "where that was not typed.",
    "Saisir {added} ne devait rien changer, mais votre programme s'est terminé plus tôt que dans la seconde "
    "exécution, qui n'a pas ces saisies.",
)
EXIT_CODE = Text(
    "Your program should have ended with exit code {expected}, but it ended with {actual}.",
    "Votre programme devait se terminer avec le code de sortie {expected}, mais il s'est terminé avec {actual}.",
)


def ending(scene: Scene) -> Finding | None:
    if scene.has_twin:
        return _same_difference(scene)
    ours, side = scene.reference, scene.student
    ours_is_over = ours.run.ending is Ending.EXITED or (
        bool(ours.probes) and is_over(ours.player, ours.session, ours.probes)
    )
    run, last = side.run, ours.run.taken
    if found := run.cut_short(last):
        return found
    when = moment(run, last)
    if not ours_is_over:
        over = run.ending is Ending.EXITED or (bool(side.probes) and is_over(side.player, side.session, side.probes))
        return run.finding(OVER_EARLY.format(when=when), last, ("over", last)) if over else None
    if run.ending is Ending.EXITED and run.taken == last:
        return None
    session = replace(side.session, lines=side.session.lines[:last])
    probes = side.probes or _default_probes(session.lines)
    lenient = scene.check.compare != "exact"
    must_exit = ours.run.ending is Ending.EXITED
    if lenient and is_over(side.player, session, probes) and (not must_exit or _can_exit(side.player, session, probes)):
        return None
    by_one_line = any(probed.ending is Ending.EXITED for probed in _probed(side.player, session, probes))
    return run.finding(GOES_ON.format(when=when), last, ("goes on", by_one_line))


def exit_code(scene: Scene) -> Finding | None:
    ours, run = scene.reference.run, scene.student.run
    if found := ending(scene):
        return found
    expected, actual = ours.transcript.exit_code, run.transcript.exit_code
    if ours.ending is not Ending.EXITED or run.ending is not Ending.EXITED or expected == actual:
        return None
    return run.finding(EXIT_CODE.format(expected=expected, actual=actual), observed=("exit code", actual))


def is_over(player: Memory, session: Session, probes: Sequence[str]) -> bool:
    """Whether the program has exited, or only waits for a line whose content changes nothing.

    That tells "press Enter" and "again?" from play that goes on.
    """
    if (run := player.play(session)).ending is not Ending.WAITING:
        return run.ending is Ending.EXITED
    answers = set()
    for probed in _probed(player, session, probes):
        answers.add((probed.ending, without_echo(probed.turns[-1], probes)))
        if len(answers) > 1 or probed.ending.is_limit:
            return False
    return True


def _default_probes(lines: Sequence[str]) -> tuple[str, ...]:
    """Lines that mattered before, and two that are new; none of them a yes or a no."""
    earlier = [line for line in lines if not line.lower().startswith(("y", "n", "o"))]
    return tuple(dict.fromkeys((*earlier[:1], *earlier[-1:], "1", "z")))


def _probed(player: Memory, session: Session, probes: Sequence[str]) -> Iterator[Run]:
    return (player.play(replace(session, lines=(*session.lines, probe))) for probe in probes)


def _can_exit(player: Memory, session: Session, probes: Sequence[str]) -> bool:
    return any(run.ending is Ending.EXITED for run in _probed(player, session, (probes[0], DECLINE)))


def _same_difference(scene: Scene) -> Finding | None:
    """The session lasts as much longer than its twin as the reference's does, however long that is."""
    ours, side = scene.reference, scene.student
    longer = _length(ours, ours.run) - _length(ours, ours.twin)
    run, twin = side.run, side.twin
    actual, base = _length(side, run), _length(side, twin)
    # A crash that ends both runs alike belongs to another criterion.
    if actual - base == longer and run.ending is twin.ending and base and not run.ending.is_limit:
        return None
    for one in (run, twin):
        if found := one.cut_short(max(one.taken, 1)):
            return found
    added = list((Counter(run.session.lines) - Counter(twin.session.lines)).elements())
    template = NOT_FREE if len(added) == longer > actual - base else LENGTHS
    message = template.format(actual=actual, twin=base, expected=base + longer, added=listed(f'"{x}"' for x in added))
    return run.finding(message, actual, ("longer", actual - base), twin)


def _length(side: Side, run: Run) -> int:
    """The lines taken, less those that only made the program ask "again?" once more."""
    length = run.taken
    if run.ending is Ending.WAITING and _can_exit(side.player, run.session, (DECLINE,)):
        typed = run.transcript.typed
        while length > 1 and without_echo(run.turns[length], typed) == without_echo(run.turns[length - 1], typed):
            length -= 1
    return length
