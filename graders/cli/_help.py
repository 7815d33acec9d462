"""The commands, and what `--help` says of them. Listing them imports none."""

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from graders.cli._output import choose_language, fall_back_on, language
from graders.model.errors import BadInput
from graders.model.text import Lang, Text, tr
from graders.reports.wrapping import wrap

FOR_STUDENTS = {
    "check": tr("Check your program, and explain what is wrong."),
    "replay": tr("Play a failing session again, turn by turn."),
    "list": tr("List the exercises."),
    "doctor": tr("Say what this computer can run, and what to install."),
}
SECTIONS = {
    tr("For students"): FOR_STUDENTS,
    tr("To make an exercise"): {
        "init": tr("Start a course."),
        "new": tr("Make an exercise from your solution, or from a template."),
        "copy": tr("Copy a bundled exercise into the course."),
        "add": tr("Add a session or a call to an exercise."),
        "verify": tr("Audit an exercise with right and wrong programs."),
        "pack": tr("Make the kit that students check their work with."),
        "gradescope": tr("Make a Gradescope autograder."),
        "fingerprint": tr("Print the fingerprints of methods that must not change."),
        "schema": tr("Print the JSON Schema of a spec, for editors."),
    },
    tr("To grade a class"): {
        "run": tr("Grade a class, and write its marks and feedback."),
        "show": tr("Show why a student got their mark."),
        "review": tr("Answer the questions that the grader was unsure of."),
        "override": tr("Set a student's score by hand."),
        "serve": tr("Open the marking desk in your browser."),
        "share": tr("Divide the class among markers."),
        "similar": tr("Show submissions that share much of their code."),
        "export": tr("Write results for Moodle, Canvas or a spreadsheet."),
        "gradebook": tr("Write one gradebook over all the exercises."),
        "github": tr("Show results in GitHub Actions."),
    },
}
COMMANDS = sorted(name for section in SECTIONS.values() for name in section)

_USAGE = tr("Usage: {call}")
_OPTIONS = tr("Options")
_HEADING = tr("{title}:")
_SHOW_HELP = tr("Show this message and exit.")
_PLACEHOLDERS = {
    text.en: text
    for text in (tr("EXERCISE"), tr("PATH"), tr("FILE"), tr("DIR"), tr("SCORE"), tr("COMMAND"), tr("ARGS"))
}
_WIDEST_TERM = 24


class StudentCommand(click.Command):
    """Its help is in the language of the feedback. The catalogue takes the English from `english`."""

    def english(self) -> Iterator[str]:
        yield from self._paragraphs()
        yield from (option.help for option in self.params if isinstance(option, click.Option) and option.help)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lang = choose_language_of_call()
        call = " ".join([ctx.command_path, *(_spelled(piece, lang) for piece in self.collect_usage_pieces(ctx))])
        lines = [_USAGE.format(call=call).pick(lang)]
        for paragraph in self._paragraphs():
            lines += ["", *wrap(f"  {tr(paragraph).pick(lang)}", formatter.width)]
        options = {
            _spelled(record[0], lang): _SHOW_HELP if option is self.get_help_option(ctx) else tr(str(option.help))
            for option in self.get_params(ctx)
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
        }
        for title, rows in ({_OPTIONS: options} | (SECTIONS if isinstance(self, click.Group) else {})).items():
            lines += ["", _HEADING.format(title=title).pick(lang), *_table(rows, lang, formatter.width)]
        formatter.write("\n".join(lines))

    def _paragraphs(self) -> list[str]:
        return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(self.help or "").split("\n\n")]


def choose_language_of_call() -> Lang:
    """For a call that ends before its command runs: --lang, else the exercise's language, else the locale's."""
    words = sys.argv[1:]
    if asked := re.search(r"--lang[ =](en|fr)\b", " ".join(words).lower()):
        return choose_language("fr" if asked[1] == "fr" else "en")
    here = Path.cwd()
    specs = next(filter(None, (list(place.glob("exercises/*/exercise.yaml")) for place in (here, *here.parents))), None)
    if specs and len(meant := [spec for spec in specs if spec.parent.name in words] or specs) == 1:
        from graders.spec import load

        with suppress(BadInput):
            fall_back_on(load(meant[0].parent).spec.lang)
    return language()


def _spelled(usage: str, lang: Lang) -> str:
    return re.sub("[A-Z]+", lambda word: _PLACEHOLDERS.get(word[0], Text.same(word[0])).pick(lang), usage)


def _table(rows: dict[str, Text], lang: Lang, width: int) -> Iterator[str]:
    room = max(len(term) for term in rows if len(term) <= _WIDEST_TERM)
    for term, text in rows.items():
        if len(term) > room:
            yield f"  {term}"
        yield from wrap(f"  {term if len(term) <= room else '':<{room}}  {text.pick(lang)}", width, hang=room + 4)
