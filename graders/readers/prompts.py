"""What a program asks for when it reads: which prompt this is, the choices that it offers, and its kind."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from graders.readers.words import fold, words

# A prompt's words, which stay the same from one time to the next.
Identity = tuple[str, ...]

YES = ("y", "yes", "o", "oui", "s", "si", "j", "ja", "true")
NO = ("n", "no", "non", "nein", "false")

# Letters that touch a blank belong to a mask, and change as it fills.
_MASK = re.compile(r"\S*(?:_|\*\w|\w\*|\w--|--\w)\S*")
_OPTION = re.compile(
    r"(?:^[\W_]*?|(?<=[\s,;|(]))[\[(<]?(?P<key>\d{1,2}|[a-z])(?:[\])>]|\.(?!\d)| ?[:=]|\s+-+>?(?=\s)|-(?=[a-z]{3}))"
    r"\s*[-:.]?\s*(?P<label>[^\W\d_]{2,}(?: [^\W\d_]{2,})*)",
    re.I,
)
_FOR = re.compile(
    r"""(?<![\w'])['"]?(?P<key>\d|[b-z]|yes|no|oui|non)['"]? (?:to|for|pour|if) (?P<label>[a-z]+)""", re.I
)
_SLASHED = re.compile(r"(?<![\w/])\w+(?:[\])'\"]? ?[/|] ?[\[('\"]?\w+)+")
_LISTED = re.compile(
    r"[(\[]\s*\w+(?:(?:, ?|,? (?:or|ou) )\w+)+\s*[)\]]|\b(?:y|yes|o|oui) (?:or|ou) (?:n|no|non)\b", re.I
)
_QUOTED = re.compile(r"""(?<!\w)['"«] ?(\w+) ?['"»]|\b(?i:type|tapez?) ([A-Z]+)\b""")
_RANGE = re.compile(r"\b(\d)\s*(?:-|to|and|à|et|\.\.)\s*(\d|10)\b")


class Kind(Enum):
    AGAIN = auto()
    YES_OR_NO = auto()
    MENU = auto()
    PAUSE = auto()
    PERSONAL = auto()  # a name, an age, an opinion
    OTHER = auto()


def _any_of(stems: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{stems})")


_AGAIN = _any_of(r"again|another|replay|restart|new (?:game|round)|rematch|rejou|encore|recommenc|nouvelle|autre|otra")
_PAUSE = re.compile(
    r"\b(?:press|hit|push|tap|appu[iy]|presse|pulsa|presiona|druck)\w*\b.*\b(?:enter|return|key|entree|touche|intro)\b"
    r"|[\[(<](?:enter|return|entree)[\])>]|\b(?:enter|return|entree) (?:to|when|for|pour)\b"
)
_NAME = _any_of(r"(?:nick|user|first|sur)?names?\b|who\b|call you|initials|nom\b|prenom|pseudo|appel|qui\b|llamas")
_PERSONAL = _any_of(r"age\b|how old|favou?rite|prefere|rate (?:th|m|our|us|it)|rating|feedback|comments?\b|avis\b")
# What the labels of a menu, or a question to which one says no, are about.
STARTS = _any_of(r"play|start|begin|new|run|go\b|continu|calcul|comput|jou|commenc|nouvel|lanc|demarr|jugar|spiel")
LEAVES = _any_of(r"quit|exit|stop|leave|give up|surrender|end\b|abandon|arret|sortir|salir")
DETOURS = _any_of(r"help|hint|rules?\b|instruction|about|score|credit|option|setting|aide|indice|regle")


@lru_cache(maxsize=4096)
def prompt_line(turn: str) -> str:
    """The last line that has words."""
    return next((line.strip() for line in reversed(turn.split("\n")) if _words(line)), "")


def ends_in_a_prompt(screen: str) -> bool:
    """Going by its form alone: the last line is left open, or ends like a question."""
    return not screen.endswith("\n") or screen.rstrip().endswith((":", "?", ">"))


def identity(turn: str, typed: Iterable[str]) -> Identity:
    """The prompt's words, less single letters and whatever was typed."""
    echoes = set(words(" ".join(typed)))
    return tuple(word for word in _words(prompt_line(turn)) if word not in echoes)


@lru_cache(maxsize=4096)
def _words(line: str) -> tuple[str, ...]:
    return tuple(word for word in words(_MASK.sub(" ", line)) if len(word) > 1)


def question_lines(turn: str) -> list[str]:
    """The end of a turn that makes up its question: the prompt, and any menu just above it with its heading."""
    lines = [line.strip() for line in turn.split("\n") if line.strip()]
    start = max((n for n, line in enumerate(lines) if _words(line)), default=0)
    top = start
    while top and (_OPTION.match(lines[top - 1]) or not any(map(str.isalnum, lines[top - 1]))):
        top -= 1
    is_menu = sum(len(_OPTION.findall(line)) for line in lines[top:]) > 1
    return lines[max(top - (top < start), 0) if is_menu else start :]


@lru_cache(maxsize=1024)
def choices(turn: str) -> dict[str, str]:
    """What the prompt offers to type, each with its folded label."""
    lines, prompt = question_lines(turn), prompt_line(turn)
    for pattern in (_OPTION, _FOR):
        options = {}
        for found in (found for line in lines for found in pattern.finditer(line)):
            # In "(P)lay" the key is the label's first letter.
            options[found["key"]] = fold(f"{found['label']} {found['key']}{found['label']}")
        if len(options) > 1 or (options and pattern is _FOR and not _RANGE.search(prompt)):
            return options
    if listed := _SLASHED.findall(re.sub(r"\d+ ?/ ?(?:[4-9]|\d\d+)", "", prompt)) or _LISTED.findall(prompt):
        return {key: fold(key) for key in re.findall(r"\w+", listed[-1]) if key not in ("or", "ou")}
    if quoted := _QUOTED.findall(prompt):
        return {"".join(key): fold("".join(key)) for key in quoted}
    if span := _RANGE.search(prompt):
        return {str(number): "" for number in range(int(span[1]), int(span[2]) + 1)}
    return {}


def kind(turn: str) -> Kind:
    prompt, offered = fold(prompt_line(turn)), {key.lower() for key in choices(turn)}
    yes_or_no = bool(offered & set(YES) and offered & set(NO)) or offered == {"0", "1"}
    if _AGAIN.search(prompt) and (yes_or_no or ("?" in prompt and len(offered) < 3)):
        return Kind.AGAIN
    if yes_or_no:
        return Kind.YES_OR_NO
    if _PAUSE.search(prompt):
        return Kind.PAUSE
    if offered:
        return Kind.MENU
    return Kind.PERSONAL if _PERSONAL.search(prompt) or _NAME.search(prompt) else Kind.OTHER


def asks_a_name(turn: str) -> bool:
    return bool(_NAME.search(fold(prompt_line(turn))))


def leaving_answers(turn: str) -> list[str]:
    """What a person might type here to be done, the likeliest first."""
    offered = choices(turn)
    likely = [key for key, label in offered.items() if key.lower() in (*NO, "0") or LEAVES.search(label)]
    if LEAVES.search(fold(prompt_line(turn))):
        likely += [key for key in offered if key.lower() in YES]
    return list(dict.fromkeys((*likely, "n", "no", "non", *reversed(offered), "0", "q", "quit")))
