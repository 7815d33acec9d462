"""The words and signs that several reports share."""

from graders.model.result import CriterionResult, Item, Standing, SubmissionResult
from graders.model.text import Lang, tr
from graders.model.verdict import Status
from graders.reports.safe import clip, one_line

# Two looks beside the four statuses: a missed extra is no failure, and an untested criterion is no pass.
MISSED, UNTESTED = "missed", "untested"
SIGNS = {"passed": "✓", "partial": "◐", "failed": "✗", "review": "?", UNTESTED: "–", MISSED: "○"}
LOOKS = {
    "passed": tr("passed"),
    "partial": tr("partly passed"),
    "failed": tr("failed"),
    "review": tr("to review"),
    UNTESTED: tr("not tested"),
    MISSED: tr("extra not earned"),
}
STANDINGS = {
    Standing.GRADED: tr("graded"),
    Standing.UNUSABLE: tr("nothing to grade"),
    Standing.NOT_GRADED: tr("not graded"),
}
NOT_YOUR_FAULT = tr("This is no fault of your program, and it is not a zero.")
DOES_NOT_BUILD = tr("The program does not compile")
MEND_FIRST = tr("Mend this first")
START_WITH = tr("{score}. Start with the first failure above: {title}")
THEN = tr("Then")
HINT = tr("Hint:")
ADVICE = tr("Worth a look")
ALSO_FAILS = tr("For the same reason:")
FULL_MARKS = tr("Full marks. Well done!")
HIDDEN = tr("hidden")
HIDDEN_EXPLAINED = tr("A hidden criterion shows no details. Read the assignment again and try unusual inputs.")
REVIEW = tr("For your instructor to confirm")
REVIEW_EXPLAINED = tr(
    "The grader could not tell whether this is right. You have the points for now; your instructor will decide."
)
NOT_TESTED = tr("Not tested")
UNTESTED_EXPLAINED = tr("These points are withheld until the program can be tested, or your instructor decides.")
PROVISIONAL = tr("provisional")
WITHHELD = tr("The score is provisional. Points withheld for what could not be tested: {points}.")
UNMARKED = tr("not marked yet")
TO_MARK = tr("The score is provisional. Points still to be marked by hand: {points}.")
ALSO_TO_MARK = tr("Points still to be marked by hand: {points}.")
BY_HAND = tr("Marked by hand")
NO_DEDUCTION = tr("No deduction.")
COMMENTS = tr("Comments on your code")
FOUND = tr("What the grader found")
OVERRIDDEN = tr("override")
STALE = tr("stale")
DISPUTED = tr("disagreement")
EXTRA = tr("Extra credit, not needed for full marks")
BY_INSTRUCTOR = tr("Your instructor set this mark.")
CARRIED = tr("same mistake, counted only once")
TYPED = tr("typed")
LATE = tr("late")
STUDENT = tr("Student")
SCORE = tr("Score")
_FILE = tr("Graded file: {names}")
_FILES = tr("Graded files: {names}")
_FILES_NAMED = 4


def look(criterion: CriterionResult) -> str:
    """The key into SIGNS and LOOKS."""
    if criterion.untested:
        return UNTESTED
    return MISSED if criterion.extra and criterion.status is Status.FAILED else criterion.status.value


def number(value: float, lang: Lang) -> str:
    digits = f"{value:.2f}".rstrip("0").rstrip(".")
    return digits.replace(".", ",") if lang == "fr" else digits


def points(criterion: CriterionResult, lang: Lang) -> str:
    earned = "–" if criterion.unmarked else number(criterion.points, lang)
    return f"{'+' * criterion.extra}{earned}/{number(criterion.max_points, lang)}"


def score(result: SubmissionResult, lang: Lang) -> str:
    """Such as `17/20 +2` or `4/20 (provisional)`; with no score, the standing, and never a zero."""
    if result.score is None:
        return STANDINGS[result.status].pick(lang)
    return fraction(result, lang) + f" ({PROVISIONAL.pick(lang)})" * bool(result.withheld)


def fraction(result: SubmissionResult, lang: Lang) -> str:
    """The figures of a score alone, for a caller that says in its own way that it is provisional."""
    extra = f" +{number(result.extra, lang)}" if result.extra else ""
    return f"{number(result.score or 0, lang)}/{number(result.max_score, lang)}{extra}"


def withheld(points: float, lang: Lang) -> str:
    """Empty when nothing is withheld."""
    return WITHHELD.format(points=number(points, lang)).pick(lang) if points else ""


def why_provisional(result: SubmissionResult, lang: Lang) -> str:
    """Empty when the score is final."""
    to_mark = sum(c.max_points for c in result.criteria if c.unmarked and not c.extra) if result.withheld else 0
    untested = withheld(round(result.withheld - to_mark, 2), lang)
    by_hand = (ALSO_TO_MARK if untested else TO_MARK).format(points=number(to_mark, lang)).pick(lang)
    return f"{untested} {by_hand}".strip() if to_mark else untested


def deduction(item: Item, lang: Lang) -> str:
    """The points that it costs and its text, or the remark alone."""
    return f"−{number(item.deduct, lang)}  " * bool(item.deduct) + item.text


def graded_files(result: SubmissionResult, lang: Lang) -> str:
    """Empty when nothing was run, and for results that were saved without the names."""
    names = [clip(one_line(name), 120) for name in result.graded_files]
    return (_FILES if names[1:] else _FILE).format(names=first_few(names, _FILES_NAMED)).pick(lang) if names else ""


def first_few(names: list[str], shown: int) -> str:
    """`Ada, Bo, +3`"""
    return ", ".join(names[:shown] + [f"+{len(names) - shown}"] * (len(names) > shown))
