"""What a message means, as far as English and French words tell."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from graders.model.exercise import Vocabulary
from graders.readers.outcome import clauses, tone
from graders.readers.words import fold, words

# How much a clue weighs.
FIRM, WORD, FAINT = 3, 2, 1
# What a message may have in common with another of the same meaning, with the weight of each.
Clues = dict[str, int]

_BIG, _SMALL = "high|big|large|great|much|many|grand|haut|eleve|gros", "low|small|little|few|petit|bas"
_IDEAS = {
    "go up": rf"\b(?:too|trop) (?:{_SMALL})e?\b|\b(?:higher|bigger|larger|greater|plus (?:grand|haut)|c'est plus$)",
    "go down": rf"\b(?:too|trop) (?:{_BIG})e?\b|\b(?:lower|smaller|plus (?:petit|bas)|c'est moins$)",
    "tie": r"\b(?:tie|tied|draw|drawn|stalemate|nobody wins|no one wins|no winner|cat's|match nul|egalite|ex aequo)\b",
    "refusal": (
        r"\b(?:invalid\w*|not (?:a |an )?(?:valid|accept|allow|enough|on the|recogni|understo|a whole|a number)\w*|"
        r"must|cannot|can't|error|unknown|already|insufficient|refused|out of range|no such|illegal|unrecogni\w*|"
        r"erreur|inconnu\w*|deja|insuffisant\w*|doit|impossible|refuse\w*|pas (?:assez|valide)|introuvable)\b"
    ),
}
# "Higher" answers a low guess, but "your guess is higher" a high one.
_COMPARES_THE_GUESS = re.compile(r"\b(?:than|que|guess (?:is|was)|you (?:are|went|guessed)|votre|ton)\b")
_COMPARATIVES = frozenset(words("high higher low lower big bigger small smaller too grand petit haut bas plus trop"))
_NEGATION = re.compile(r"\b(?:not|no|non|never|pas|ni|aucune?|cannot|isnt|doesnt)\b|n't\b")
_SMALL_WORDS = frozenset(
    words(
        "the an is are was were be it its this that you your we of to in on at for and or with has have do does not no "
        "isn doesn don so le la les un une de du des est sont ce cet cette vous votre tu ton et en au ne pas non il"
    )
)
_SAME = {
    "pair": "even", "impair": "odd", "premier": "prime", "positif": "positive", "negatif": "negative",
    "nul": "zero", "bissextile": "leap", "valide": "valid", "egal": "equal", "egaux": "equal", "won": "win",
}  # fmt: skip


def clues(line: str, vocabulary: Vocabulary, synonyms: Mapping[str, Iterable[str]]) -> Clues:
    for word, others in synonyms.items():
        for other in others:
            line = re.sub(rf"(?<!\w){re.escape(other)}(?!\w)", word.replace("\\", ""), line, flags=re.I)
    return _clues(line, vocabulary)


@lru_cache(maxsize=4096)
def _clues(line: str, vocabulary: Vocabulary) -> Clues:
    found: Clues = {f"sign {sign}": WORD for sign in re.findall(r"(?<![\w'])(?:[A-HJ-Z]|\d)(?![\w'])", line)}
    for clause in clauses(line):
        denied = bool(_NEGATION.search(clause))
        for word in set(words(clause)) - _SMALL_WORDS - _COMPARATIVES:
            if len(word) > 1:
                found[("not " if denied else "") + stem(_SAME.get(word, word))] = WORD
        ideas = [idea for idea, pattern in _IDEAS.items() if re.search(pattern, clause)]
        if _COMPARES_THE_GUESS.search(clause) and not re.search(r"\b(?:too|trop)\b", clause):
            ideas = [idea for idea in ideas if not idea.startswith("go")]
        found |= dict.fromkeys(ideas, FIRM) | ({"bad": FAINT} if denied or "refusal" in ideas else {})
    mood = 0 if "tie" in found else tone(clauses(line), vocabulary)
    if abs(mood) > 1:
        found["win" if mood > 0 else "loss"] = FIRM
    return found | ({"good" if mood > 0 else "bad": FAINT} if mood else {})


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", fold(word))[:7]


def content_stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if len(word) > 1 and word not in _SMALL_WORDS}


def is_refusal(line: str) -> bool:
    return "refusal" in _clues(line, Vocabulary())


def is_bad_news(line: str) -> bool:
    return "bad" in _clues(line, Vocabulary())
