"""Finding a student or a criterion from its name as a person typed it."""

import functools
from collections.abc import Collection, Mapping

from graders.model.submission import Origin
from graders.model.text import Text, tr
from graders.readers.table import bare_words

_NO_STUDENT = tr("there is no student '{name}'.")
_NO_CRITERION = tr("there is no criterion '{name}'.")
_MEANT = tr("Did you mean {names}?")
_KNOWN = tr("The criteria are: {names}.")
_SUGGESTIONS = 5
_words = functools.lru_cache(maxsize=8192)(bare_words)


def match(typed: str, known: Collection[str]) -> str | None:
    """The name itself, or the only one that differs from it just in case, accents and punctuation."""
    if typed in known:
        return typed
    wanted = _words(typed)
    alike = [name for name in known if wanted and _words(name) == wanted]
    return alike[0] if len(alike) == 1 else None


def student(typed: str, known: Mapping[str, Origin]) -> str | None:
    """Find a student by name, or else by e-mail or the LMS's id, or else by the name's words in another order."""
    if typed in known or not typed:
        return typed or None
    by_id = [name for name, origin in known.items() if typed.lower() in (origin.lms_id, (origin.email or "").lower())]
    if name := match(typed, known) or (by_id[0] if len(by_id) == 1 else None):
        return name
    words = sorted(bare_words(typed))
    alike = [name for name in known if words and sorted(_words(name)) == words]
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
