"""The words and signs that several reports share."""

from graders.model.result import CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang, Text
from graders.model.verdict import Status

# A missed extra is no failure, so it has a look of its own beside the four statuses.
MISSED = "missed"
SIGNS = {"passed": "✓", "partial": "◐", "failed": "✗", "review": "?", MISSED: "○"}
LOOKS = {
    "passed": Text("passed", "réussi"),
    "partial": Text("partly passed", "réussi en partie"),
    "failed": Text("failed", "échoué"),
    "review": Text("to review", "à vérifier"),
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
EXTRA = Text("Extra credit, not needed for full marks", "Bonus, facultatif pour avoir tous les points")
BY_INSTRUCTOR = Text("Your instructor set this mark.", "Votre enseignant a fixé cette note.")
CARRIED = Text("same mistake, counted only once", "même erreur, comptée une seule fois")
TYPED = Text("typed", "saisi")
LATE = Text("late", "en retard")
STUDENT = Text("Student", "Étudiant")
SCORE = Text("Score", "Note")


def look(criterion: CriterionResult) -> str:
    """The key into SIGNS and LOOKS."""
    return MISSED if criterion.extra and criterion.status is Status.FAILED else criterion.status.value


def number(value: float, lang: Lang) -> str:
    digits = f"{value:.2f}".rstrip("0").rstrip(".")
    return digits.replace(".", ",") if lang == "fr" else digits


def points(criterion: CriterionResult, lang: Lang) -> str:
    return f"{'+' * criterion.extra}{number(criterion.points, lang)}/{number(criterion.max_points, lang)}"


def score(result: SubmissionResult, lang: Lang) -> str:
    """Such as `17/20 +2`; with no score, the standing, and never a zero."""
    if result.score is None:
        return STANDINGS[result.status].pick(lang)
    extra = f" +{number(result.extra, lang)}" if result.extra else ""
    return f"{number(result.score, lang)}/{number(result.max_score, lang)}{extra}"
