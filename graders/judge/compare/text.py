"""Plain comparison, for handouts that fix the wording. Only standard output counts."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest

from graders.judge.compare.ending import ending
from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair
from graders.judge.phrases import moment, quoted, where_they_differ
from graders.model.text import Text, tr
from graders.model.verdict import Finding, Outcome, State, decisive
from graders.readers.numbers import NUMBER, Figure, Rounding, tidied
from graders.readers.terminal import plain
from graders.readers.words import fold, words

_PUNCTUATION = re.compile(r"""[\s.,;:!?'"()«»“”–—-]""")

DIFFERS = tr("{when}, your program should have printed {expected}, but it printed {actual}.")
MISSING = tr("{when}, your program should have printed {expected}, but that is missing.")
SURPLUS = tr("{when}, your program printed {actual}, which should not be there.")
# What a difference comes to, when the eye would miss it. The first that makes the texts equal names it.
SMALL_DIFFERENCES: tuple[tuple[Callable[[str], object], Text], ...] = (
    (
        lambda text: re.sub(r"[ \t]+$", "", text, flags=re.M),
        tr("The only difference is a space at the end of a line, shown as ·."),
    ),
    (
        lambda text: text.removesuffix("\n") if not text.endswith("\n\n") else text,
        tr("The only difference is the line break at the end, shown as ⏎."),
    ),
    (
        lambda text: [line for line in text.split("\n") if line.strip()],
        tr("The only difference is a blank line, shown as ⏎."),
    ),
    (lambda text: re.sub(r"[ \t]", "", text), tr("Only the spacing differs.")),
    (
        lambda text: "".join(text.split()),
        tr("The text is right, but its lines end in other places. Check where your program starts a new line."),
    ),
    (str.lower, tr("Only upper and lower case differ.")),
)


def exact(pair: Pair) -> Outcome:
    def same(expected: str, actual: str) -> bool:
        inexact = pair.check.tolerance > 0 or (pair.rounding is not Rounding.NONE and len(expected) == len(actual))
        return expected == actual or (inexact and _alike(expected, actual, pair, str))

    return _compare(pair, same, lambda text: text.splitlines(keepends=True))


def loose(pair: Pair) -> Outcome:
    def same(expected: str, actual: str) -> bool:
        return _alike(fold(tidied(expected)), fold(tidied(actual)), pair, lambda text: _PUNCTUATION.sub("", text))

    return _compare(pair, same, lambda text: [line.strip() for line in text.split("\n") if line.strip()])


def pattern(pair: Pair) -> Outcome:
    wanted = re.compile(pair.check.pattern or "", re.M)

    def matches(text: str) -> list[str]:
        return [" ".join(found.groups("")) or found[0] for found in wanted.finditer(text)]

    def first_unmatched(text: str, others: list[str]) -> str:
        return next((line for line in text.split("\n") if set(matches(line)).difference(others)), "")

    cased = str.casefold if re.search(r"\(\?[a-z]*i[a-z]*[:)]", wanted.pattern) else str

    def judge_turn(turn: int) -> Outcome | Finding | None:
        ours, theirs = _printed(pair, turn)
        expected, actual = matches(ours), matches(theirs)
        if list(map(cased, expected)) == list(map(cased, actual)):
            # That something is left unsaid shows only in a program that says something.
            return NOTHING_TO_JUDGE if ours.strip() and not theirs.strip() else None
        template = DIFFERS if expected and actual else MISSING if expected else SURPLUS
        run = pair.student.run
        message = template.format(when=moment(run, turn), **where_they_differ(expected, actual, quoted))
        about = first_unmatched(ours, actual), first_unmatched(theirs, expected)
        return run.finding(message, turn, tuple(actual), omission=not actual, about=about)

    return pair.turn_by_turn(judge_turn)


def _printed(pair: Pair, turn: int) -> tuple[str, str]:
    """The reference's text and the program's, without the lines of its extra questions."""
    run = pair.student.run
    # A terminal shows no NUL, but a program that prints one in place of a letter has not left the letter out.
    nul = "␀" if pair.check.compare == "exact" else ""
    expected, actual = (plain(one.transcript.stdout[turn].replace("\0", nul)) for one in (pair.reference.run, run))
    if run.folding:
        wanted = Counter(tuple(words(line)) for line in expected.splitlines())
        kept = []
        for line in actual.splitlines(keepends=True):
            if wanted[tuple(words(line))] > 0 or line.strip() not in run.folding.asides[turn]:
                wanted[tuple(words(line))] -= 1
                kept.append(line)
        actual = "".join(kept)
    return expected, actual


def _alike(expected: str, actual: str, pair: Pair, tidy: Callable[[str], str]) -> bool:
    """The same text between the numbers, and numbers within the tolerance."""
    ours, theirs = re.split(f"({NUMBER})", expected), re.split(f"({NUMBER})", actual)
    return list(map(tidy, ours[::2])) == list(map(tidy, theirs[::2])) and all(
        # Zeros in front of the reference's number, as in a date, are there on purpose.
        a == b if re.fullmatch(r"0\d+", a) else pair.close(Figure.read(a), Figure.read(b))
        for a, b in zip(ours[1::2], theirs[1::2], strict=True)
    )


def _compare(pair: Pair, same: Callable[[str, str], bool], lines: Callable[[str], list[str]]) -> Outcome:
    def judge_turn(turn: int) -> Finding | None:
        expected, actual = _printed(pair, turn)
        if same(expected, actual):
            return None
        rows = zip_longest(lines(expected), lines(actual), fillvalue="")
        ours, theirs = next((row for row in rows if not same(*row)), (expected, actual))
        small = next((name for tidy, name in SMALL_DIFFERENCES if tidy(expected) == tidy(actual)), None)
        template = DIFFERS if ours and theirs else MISSING if ours else SURPLUS
        run = pair.student.run
        message = template.format(
            when=moment(run, turn), expected=_visible(ours, theirs), actual=_visible(theirs, ours)
        )
        observed = turn, "".join(fold(actual).split())
        message = message + small if small else message
        return run.finding(message, turn, observed, omission=not theirs, about=(ours, theirs))

    text = pair.turn_by_turn(judge_turn)
    return text if text.state is State.FAILED else decisive((text, ending(pair))) or text


def _visible(line: str, other: str) -> Text:
    """The line in quotes, with its last spaces shown, and its break where that is what differs."""
    body = line.removesuffix("\n")
    show_break = body != line and (not body.strip() or body == other)
    spaces = len(body) - len(body.rstrip(" \t"))
    return quoted(body.rstrip(" \t") + "·" * spaces + "⏎" * show_break)
