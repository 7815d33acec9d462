"""Plain comparison, for handouts that fix the wording. Only standard output counts."""

import re
from collections.abc import Callable
from itertools import zip_longest

from graders.judge.comparisons.ending import ending
from graders.judge.comparisons.numbers import close
from graders.judge.comparisons.turns import first_wrong_turn
from graders.judge.phrases import listed, moment, quoted
from graders.judge.scene import Scene
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.numbers import NUMBER
from graders.readers.terminal import plain
from graders.readers.words import fold

_PUNCTUATION = re.compile(r"""[\s.,;:!?'"()«»“”–—-]""")

DIFFERS = Text(
    "{when}, your program should have printed {expected}, but it printed {actual}.",
    "{when}, votre programme devait afficher {expected}, mais il a affiché {actual}.",
)
MISSING = Text(
    "{when}, your program should have printed {expected}, but that is missing.",
    "{when}, votre programme devait afficher {expected}, mais cela manque.",
)
SURPLUS = Text(
    "{when}, your program printed {actual}, which should not be there.",
    "{when}, votre programme a affiché {actual}, qui ne devrait pas y être.",
)
# What a difference comes to, when the eye would miss it. The first that makes the texts equal names it.
SMALL_DIFFERENCES: tuple[tuple[Callable[[str], object], Text], ...] = (
    (
        lambda text: re.sub(r"[ \t]+$", "", text, flags=re.M),
        Text(
            "The only difference is a space at the end of a line, shown as ·.",
            "La seule différence est un espace en fin de ligne, noté ·.",
        ),
    ),
    (
        lambda text: text.removesuffix("\n") if not text.endswith("\n\n") else text,
        Text(
            "The only difference is the line break at the end, shown as ⏎.",
            "La seule différence est le retour à la ligne final, noté ⏎.",
        ),
    ),
    (
        lambda text: [line for line in text.split("\n") if line.strip()],
        Text("The only difference is a blank line, shown as ⏎.", "La seule différence est une ligne vide, notée ⏎."),
    ),
    (lambda text: "".join(text.split()), Text("Only the spacing differs.", "Seul l'espacement diffère.")),
    (str.lower, Text("Only upper and lower case differ.", "Seules les majuscules et les minuscules diffèrent.")),
)


def exact(scene: Scene) -> Finding | None:
    def same(expected: str, actual: str) -> bool:
        return expected == actual or (scene.check.tolerance > 0 and _alike(expected, actual, scene, str))

    return _compare(scene, same, lambda text: text.splitlines(keepends=True))


def loose(scene: Scene) -> Finding | None:
    def same(expected: str, actual: str) -> bool:
        return _alike(fold(expected), fold(actual), scene, lambda text: _PUNCTUATION.sub("", text))

    return _compare(scene, same, lambda text: [line.strip() for line in text.split("\n") if line.strip()])


def pattern(scene: Scene) -> Finding | None:
    wanted = re.compile(scene.check.pattern or "", re.M)

    def matches(text: str) -> list[str]:
        return [" ".join(found.groups("")) or found[0] for found in wanted.finditer(text)]

    def judge_turn(turn: int) -> Finding | None:
        expected, actual = map(matches, _printed(scene, turn))
        if expected == actual:
            return None
        template = DIFFERS if expected and actual else MISSING if expected else SURPLUS
        run = scene.student.run
        message = template.format(when=moment(run, turn), expected=listed(expected), actual=listed(actual))
        return run.finding(message, turn, tuple(actual))

    return first_wrong_turn(scene, judge_turn)


def _printed(scene: Scene, turn: int) -> tuple[str, str]:
    return plain(scene.reference.run.transcript.stdout[turn]), plain(scene.student.run.transcript.stdout[turn])


def _alike(expected: str, actual: str, scene: Scene, tidy: Callable[[str], str]) -> bool:
    """The same text between the numbers, and numbers within the tolerance."""
    ours, theirs = re.split(f"({NUMBER})", expected), re.split(f"({NUMBER})", actual)
    return list(map(tidy, ours[::2])) == list(map(tidy, theirs[::2])) and all(
        close(float(a), float(b), scene.check.tolerance) for a, b in zip(ours[1::2], theirs[1::2], strict=True)
    )


def _compare(scene: Scene, same: Callable[[str, str], bool], lines: Callable[[str], list[str]]) -> Finding | None:
    def judge_turn(turn: int) -> Finding | None:
        expected, actual = _printed(scene, turn)
        if same(expected, actual):
            return None
        pairs = zip_longest(lines(expected), lines(actual), fillvalue="")
        ours, theirs = next((pair for pair in pairs if not same(*pair)), (expected, actual))
        small = next((name for tidy, name in SMALL_DIFFERENCES if tidy(expected) == tidy(actual)), None)
        template = DIFFERS if ours and theirs else MISSING if ours else SURPLUS
        run = scene.student.run
        message = template.format(
            when=moment(run, turn), expected=_visible(ours, theirs), actual=_visible(theirs, ours)
        )
        return run.finding(message + small if small else message, turn, (turn, "".join(fold(actual).split())))

    return first_wrong_turn(scene, judge_turn) or ending(scene)


def _visible(line: str, other: str) -> Text:
    """The line in quotes, with its last spaces shown, and its break where that is what differs."""
    body = line.removesuffix("\n")
    show_break = body != line and (not body.strip() or body == other)
    spaces = len(body) - len(body.rstrip(" \t"))
    return quoted(body.rstrip(" \t") + "·" * spaces + "⏎" * show_break)
