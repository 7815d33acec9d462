"""`grade serve`: the marking desk."""

import contextlib
import threading
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, choose_language, complain, language, say
from graders.cli._results import graded_in, results_folders
from graders.cli._status import OK, OUR_FAULT
from graders.model.text import tr

_READY = tr("Marking as {marker}. Keep this address to yourself, and stop with Ctrl-C.")
_STOPPED = tr("Stopped. Every decision is saved.")


@click.command("serve")
@_options.out
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@_options.marker
@click.option("--hide-names", is_flag=True, help="Start with the students' names hidden.")
def command(out: Path, port: int, no_browser: bool, marker: str, hide_names: bool) -> int:
    """Open the marking desk in your browser: reviews, rubrics, late work and the gradebook.

    It can be reached from this machine alone, at the address that it prints. Each decision is saved at once in the
    results folder. Nothing is run again.
    """
    import webbrowser

    from graders.desk.server import serve
    from graders.desk.state import Desk, OpenClass

    classes, failures = [], RenderFailures()
    for folder in results_folders(out):
        classes.append(OpenClass(folder, graded_in))
        choose_language(classes[0].ledger.graded.lang)
        for warning in classes[-1].settled().warnings:
            complain(warning)
    desk = Desk(classes, marker, hide_names, failures, complain)
    for one in classes:  # decisions may have come from another copy
        desk.schedule_reports(one)

    def announce(address: str) -> None:
        say(address)
        say(_READY.format(marker=marker))
        if not no_browser:  # a browser that is not yet running may not return
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with contextlib.suppress(KeyboardInterrupt):
        serve(desk, port, language(), announce)
    for one in classes:
        desk.schedule_reports(one)
    desk.write_reports()
    say(_STOPPED)
    return OUR_FAULT if failures else OK
