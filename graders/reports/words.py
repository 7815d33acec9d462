"""The words and signs that several reports share."""

from graders.model.result import CriterionResult, Item, Standing, SubmissionResult
from graders.model.text import Lang, Text
from graders.model.verdict import Status
from graders.reports.safe import clip, one_line

# Two looks beside the four statuses: a missed extra is no failure, and an untested criterion is no pass.
MISSED, UNTESTED = "missed", "untested"
SIGNS = {"passed": "✓", "partial": "◐", "failed": "✗", "review": "?", UNTESTED: "–", MISSED: "○"}
LOOKS = {
    "passed": Text("passed", "réussi"),
    "partial": Text("partly passed", "réussi en partie"),
    "failed": Text("failed", "échoué"),
    "review": Text("to review", "à vérifier"),
    UNTESTED: Text("not tested", "non testé"),
    MISSED: Text("extra not earned", "bonus non obtenu"),
}
STANDINGS = {
    Standing.GRADED: Text("graded", "noté"),
    Standing.UNUSABLE: Text("nothing to grade", "rien à noter"),
    Standing.NOT_GRADED: Text("not graded", "non noté"),
}
NOT_YOUR_FAULT = Text(
    "This is no fault of your program, and it is not a zero.",
    "Votre programme n'y est pour rien, et ce n'est pas un zéro.",
)
DOES_NOT_BUILD = Text("The program does not compile", "Le programme ne compile pas")
MEND_FIRST = Text("Mend this first", "À corriger en premier")
START_WITH = Text(
    "{score}. Start with the first failure above: {title}",
    "{score}. Commencez par le premier échec ci-dessus : {title}",
)
THEN = Text("Then", "Ensuite")
HINT = Text("Hint:", "Indice :")
ADVICE = Text("Worth a look", "À regarder aussi")
ALSO_FAILS = Text("For the same reason:", "Pour la même raison :")
FULL_MARKS = Text("Full marks. Well done!", "Tous les points. Bravo !")
HIDDEN = Text("hidden", "caché")
HIDDEN_EXPLAINED = Text(
    "A hidden criterion shows no details. Read the assignment again and try unusual inputs.",
    "Un critère caché ne montre aucun détail. Relisez l'énoncé et essayez des saisies inhabituelles.",
)
REVIEW = Text("For your instructor to confirm", "À confirmer par votre enseignant")
REVIEW_EXPLAINED = Text(
    "The grader could not tell whether this is right. You have the points for now; your instructor will decide.",
    "Le correcteur n'a pas pu trancher. Les points vous sont accordés pour l'instant ; votre enseignant décidera.",
)
NOT_TESTED = Text("Not tested", "Non testé")
UNTESTED_EXPLAINED = Text(
    "These points are withheld until the program can be tested, or your instructor decides.",
    "Ces points sont en attente jusqu'à ce que le programme puisse être testé, ou que votre enseignant décide.",
)
PROVISIONAL = Text("provisional", "provisoire")
WITHHELD = Text(
    "The score is provisional. Points withheld for what could not be tested: {points}.",
    "La note est provisoire. Points en attente pour ce qui n'a pas pu être testé : {points}.",
)
UNMARKED = Text("not marked yet", "pas encore noté")
TO_MARK = Text(
    "The score is provisional. Points still to be marked by hand: {points}.",
    "La note est provisoire. Points restant à noter à la main : {points}.",
)
BY_HAND = Text("Marked by hand", "Noté à la main")
NO_DEDUCTION = Text("No deduction.", "Aucune retenue.")
COMMENTS = Text("Comments on your code", "Commentaires sur votre code")
FOUND = Text("What the grader found", "Ce que le correcteur a constaté")
OVERRIDDEN = Text("override", "modifiée")
STALE = Text("stale", "à revoir")
DISPUTED = Text("disagreement", "désaccord")
EXTRA = Text("Extra credit, not needed for full marks", "Bonus, facultatif pour avoir tous les points")
BY_INSTRUCTOR = Text("Your instructor set this mark.", "Votre enseignant a fixé cette note.")
CARRIED = Text("same mistake, counted only once", "même erreur, comptée une seule fois")
TYPED = Text("typed", "saisi")
LATE = Text("late", "en retard")
STUDENT = Text("Student", "Étudiant")
SCORE = Text("Score", "Note")
_FILE = Text("Graded file: {names}", "Fichier corrigé : {names}")
_FILES = Text("Graded files: {names}", "Fichiers corrigés : {names}")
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
    by_hand = TO_MARK.format(points=number(to_mark, lang)).pick(lang) if to_mark else ""
    return f"{untested} {by_hand.partition('. ')[2]}".strip() if untested else by_hand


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
