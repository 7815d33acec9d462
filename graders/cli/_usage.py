"""A wrong call, told in the user's language. The English is click's own, and click has no other."""

import io
import re

import click

from graders.cli._help import choose_language_of_call
from graders.cli._output import complain
from graders.model.text import Text, tr

_UNKNOWN = tr("No such option: {name}.")
_MEANT = tr("Did you mean {names}?")
_NO_VALUE = tr("Option {name} requires an argument.")
_A_FLAG = tr("Option {name} does not take a value.")
_MISSING = tr("Missing argument or option {name}.")
_INVALID = tr("Invalid value for {name}.")
_CHOICES = tr("Choose from: {names}.")
_EXTRA = tr("Got unexpected extra arguments: {words}. Put quotes around a name that has spaces.")
_OTHER = tr("This call is wrong: {why}")
_HELP = tr("Try `{command} --help` for help.")


def tell_wrong_call(error: click.ClickException) -> None:
    asks_for_help = isinstance(error, click.exceptions.NoArgsIsHelpError)
    if choose_language_of_call() == "en" or asks_for_help or not isinstance(error, click.UsageError):
        complain(_as_click_tells(error))
        return
    complain(_translated(error))
    complain(_HELP.format(command=error.ctx.command_path if error.ctx else "grade"))


def _as_click_tells(error: click.ClickException) -> str:
    error.show(shown := io.StringIO())
    return shown.getvalue().rstrip("\n")


def _translated(error: click.UsageError) -> Text:
    if isinstance(error, click.NoSuchOption):
        unknown = _UNKNOWN.format(name=error.option_name)
        return unknown + _MEANT.format(names=", ".join(error.possibilities)) if error.possibilities else unknown
    if isinstance(error, click.BadOptionUsage):
        return (_A_FLAG if "does not take" in error.message else _NO_VALUE).format(name=error.option_name)
    if isinstance(error, click.BadParameter) and error.param and error.ctx:
        name, kind = error.param.get_error_hint(error.ctx).replace("'", ""), error.param.type
        if isinstance(error, click.MissingParameter):
            return _MISSING.format(name=name)
        if isinstance(kind, click.Choice):
            return _INVALID.format(name=name) + _CHOICES.format(names=", ".join(kind.choices))
    if extra := re.fullmatch(r"Got unexpected extra arguments? \((.*)\)", error.message):
        return _EXTRA.format(words=extra[1])
    return _OTHER.format(why=error.format_message())
