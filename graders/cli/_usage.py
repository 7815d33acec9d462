"""A wrong call, told in the user's language: click has English alone."""

import re
from collections.abc import Sequence

import click

from graders.cli._output import choose_language, complain, language

_UNKNOWN = "L'option {name} n'existe pas."
_MEANT = " Vouliez-vous dire {names} ?"
_MISUSED = "L'option {name} est mal employée : il lui manque sa valeur, ou elle n'en prend pas."
_MISSING = "Il manque {name}."
_INVALID = "La valeur de {name} ne convient pas."
_CHOICES = " Choisissez parmi : {names}."
_OTHER = "Cet appel est incorrect : {why}"
_HELP = "`{command} --help` montre les arguments et les options."


def tell_wrong_call(error: click.ClickException, words: Sequence[str]) -> None:
    # The call may have been refused before --lang was read.
    if asked := re.search(r"--lang[ =](en|fr)\b", " ".join(words).lower()):
        choose_language("fr" if asked[1] == "fr" else "en")
    if language() == "en" or not words or not isinstance(error, click.UsageError):
        error.show()
        return
    complain(_in_french(error))
    complain(_HELP.format(command=error.ctx.command_path if error.ctx else "grade"))


def _in_french(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption):
        meant = _MEANT.format(names=", ".join(error.possibilities)) if error.possibilities else ""
        return _UNKNOWN.format(name=error.option_name) + meant
    if isinstance(error, click.BadOptionUsage):
        return _MISUSED.format(name=error.option_name)
    if isinstance(error, click.BadParameter) and error.param and error.ctx:
        name, kind = error.param.get_error_hint(error.ctx), error.param.type
        if isinstance(error, click.MissingParameter):
            return _MISSING.format(name=name)
        if isinstance(kind, click.Choice):
            return _INVALID.format(name=name) + _CHOICES.format(names=", ".join(kind.choices))
    return _OTHER.format(why=error.format_message())
