"""The `grade` command. Each module here is the command of its name; those that start with `_` are shared code."""

import gc
import importlib
import os
import signal
import sys
from typing import NoReturn

import click

from graders import __version__
from graders.cli._help import COMMANDS, StudentCommand, choose_language_of_call
from graders.cli._output import complain, prepare_streams
from graders.cli._status import BAD_INPUT, INTERRUPTED, OUR_FAULT
from graders.model.errors import BadInput, Explained
from graders.model.text import LANGS, Lang, tr

_NO_COMMAND = tr("There is no command {name!r}.")
_MEANT = tr("Did you mean {name!r}?")
_SEE_HELP = tr("`grade --help` lists them.")
_BUG = tr("grade itself failed: {why}. Set GRADE_DEBUG=1 to see where.")


class _Commands(StudentCommand, click.Group):
    """Imports a command only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if command := self.get_command(ctx, args[0]):
            return args[0], command, args[1:]
        from difflib import get_close_matches

        choose_language_of_call()
        close = get_close_matches(args[0], self.list_commands(ctx), 1)
        unknown = _NO_COMMAND.format(name=args[0])
        raise BadInput(unknown + (_MEANT.format(name=close[0]) if close else _SEE_HELP))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="grade", help="Show the version and exit.")
@click.option(
    "--lang", type=click.Choice(LANGS, case_sensitive=False), help="The language of this help and of the feedback."
)
@click.pass_context
def grade(ctx: click.Context, lang: Lang | None) -> None:
    """Grade interactive console programs by what they do, not by their wording.

    Students start with `grade check`, instructors with `grade run`. Add --help to a command to see its options.
    """
    if lang:
        ctx.default_map = {name: {"lang": lang} for name in COMMANDS}


def main() -> NoReturn:
    _leave_ascii()
    # Start-up makes many lasting objects, and the collector would walk through them again and again.
    gc.set_threshold(100_000)
    prepare_streams()
    # Asked to stop, leave as on Ctrl-C: through every `with`, so that no process or file stays behind.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    code = _run()
    gc.freeze()  # spares a last walk on the way out
    sys.exit(code)


def _leave_ascii() -> None:
    """Where file names are ASCII, no accented name can be opened or written, so start again in UTF-8 mode."""
    if sys.getfilesystemencoding() == "ascii" and sys.executable:
        os.environ.setdefault("PYTHONIOENCODING", "ascii")  # the terminal is still what it was
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _run() -> int:
    """The exit code. A command gives its own by `ctx.exit`, `sys.exit` or returning it."""
    try:
        return int(grade.main(prog_name="grade", standalone_mode=False) or 0)
    except click.ClickException as error:
        from graders.cli._usage import tell_wrong_call

        tell_wrong_call(error)
        return BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except Explained as error:
        complain(error.text)
        return BAD_INPUT if isinstance(error, BadInput) else OUR_FAULT
    except Exception as error:
        if os.environ.get("GRADE_DEBUG"):
            raise
        if isinstance(error, OSError) and error.strerror:
            complain(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)
        else:
            complain(_BUG.format(why=f"{type(error).__name__}: {error}"))
        return OUR_FAULT
