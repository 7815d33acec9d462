"""Finding a student or a criterion from its name as a person typed it."""

from collections.abc import Collection

from graders.model.text import Text
from graders.readers.table import bare_words

_NO_STUDENT = Text("there is no student '{name}'.", "il n'y a pas d'étudiant « {name} ».")
_NO_CRITERION = Text("there is no criterion '{name}'.", "il n'y a pas de critère « {name} ».")
_MEANT = Text("Did you mean {names}?", "Vouliez-vous dire {names} ?")
_KNOWN = Text("The criteria are: {names}.", "Les critères sont : {names}.")
_SUGGESTIONS = 5


def match(typed: str, known: Collection[str]) -> str | None:
    """The name itself, or the only one that differs from it just in case, accents and punctuation."""
    if typed in known:
        return typed
    wanted = bare_words(typed)
    alike = [name for name in known if wanted and bare_words(name) == wanted]
    return alike[0] if len(alike) == 1 else None


def no_student(typed: str, known: Collection[str]) -> Text:
    return _NO_STUDENT.format(name=typed) + (_meant(typed, known) or Text.same(""))


def no_criterion(typed: str, known: Collection[str]) -> Text:
    return _NO_CRITERION.format(name=typed) + (_meant(typed, known) or _KNOWN.format(names=", ".join(known)))


def _meant(typed: str, known: Collection[str]) -> Text | None:
    from difflib import get_close_matches

    wanted, plain = bare_words(typed[:200]), {name: " ".join(bare_words(name)) for name in known}
    close = get_close_matches(" ".join(wanted), set(plain.values()), 1)
    holding = [name for name in known if wanted and all(word in plain[name] for word in wanted)]
    names = (holding or [name for name in known if plain[name] in close])[:_SUGGESTIONS]
    return _MEANT.format(names=", ".join(f"'{name}'" for name in names)) if names else None
