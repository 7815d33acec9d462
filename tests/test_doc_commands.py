"""Every command that the README and the manual show is run or, where that is done elsewhere, at least parsed."""

import re
import shlex
import shutil
import signal
import subprocess
import zipfile
from contextlib import chdir
from pathlib import Path
from urllib.request import urlopen

import click
import pytest
from click.testing import CliRunner
from gradebooks_support import GRADEBOOK, WORKSHEET
from pages_support import ROOT, blocks, follow

from graders import cli
from graders.cli._output import choose_language

PAGES = {page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}

# These pages share one course, and are followed in this order.
MANUAL = ("grading.md", "lms.md", "reports.md", "desk.md", "term.md", "fidelity.md", "results.md")
# For each page, how the commands other than `grade` start. Each is run somewhere else, as its comment says.
RUN_ELSEWHERE = {
    "README.md": ("python3 -m venv .venv", ".venv/bin/pip install ", ".venv/bin/pytest "),  # by .ci/run
    "ci.md": ("pytest",),  # by test_ci_page.py
    "students.md": ("python3 -m ", ". ~/grader/bin/activate", "cd "),  # by test_installed.py and test_pages.py
    "tutorial.md": ("cd ",),  # by test_pages.py
}

CLASS = {
    "ann": 'age = int(input("How old are you? "))\nprint(f"That will be ${2 if age < 18 else 5}.00, please.")\n',
    "bo": 'age = int(input("Age: "))\nprint("Fare:", 2 if age <= 18 else 5)\n',
    "cy": 'print("Bonjour !")\nage = int(input("Votre âge ? "))\nprint("Cela fait", 5 if age >= 18 else 2, "euros")\n',
}
BABIES_RIDE_FREE = """\
age = int(input("Age? "))
print("Babies ride free." if age < 1 else f"Please pay {2 if age < 18 else 5}")
"""


def commands(text):
    """The commands of a page's `sh` and `console` blocks, each as its words."""
    for language, _, body in blocks(text):
        lines = {"sh": body.splitlines(), "console": re.findall(r"^\$ (.*)", body, re.M)}.get(language, ())
        for line in lines:
            yield from filter(None, (shlex.split(part, comments=True) for part in line.split(" && ")))


def parse(words, *, whole=True):
    """Raises what click raises on a wrong call. Unless `whole`, only the names of commands and options are checked."""
    context = click.Context(cli.grade, info_name="grade", **cli.grade.context_settings)
    while isinstance(context.command, click.Group) and words and not words[0].startswith("-"):
        name, command, words = context.command.resolve_command(context, words)
        context = click.Context(command, context, name)
    options = [name for param in context.command.get_params(context) for name in (*param.opts, *param.secondary_opts)]
    if unknown := [word for word in words if re.match(r"--\w", word) and word.partition("=")[0] not in options]:
        raise click.NoSuchOption(unknown[0])
    if whole and not {"--help", "--version"} & set(words):
        context.command.parse_args(context, words)


@pytest.mark.parametrize("name", PAGES)
def test_every_command_in_a_block_is_accounted_for(name, monkeypatch):
    monkeypatch.setattr(click.Path, "convert", lambda self, value, *_: Path(value))  # the reader's files are not here
    assert not re.search(r"^```(bash|shell|zsh)|^ +```(sh|console)", PAGES[name], re.M), "these would not be seen"
    for words in commands(PAGES[name]):
        if words[0] in ("grade", ".venv/bin/grade"):
            parse(words[1:])
        elif words[0] == "python" and words[1].startswith("tests/"):  # a benchmark, which takes minutes
            script = (ROOT / words[1]).read_text("utf-8")
            assert all(f'"{word}"' in script for word in words[2:] if word.startswith("--"))
        else:
            assert " ".join(words).startswith(RUN_ELSEWHERE.get(name, ())), f"nothing runs {shlex.join(words)}"


@pytest.mark.parametrize("name", PAGES)
def test_commands_in_the_prose_exist_and_have_those_options(name):
    prose = re.sub(r"^```.*?^```", "", PAGES[name], flags=re.M | re.S)
    for line in re.findall(r"`grade\s([^`]+)`", prose):
        parse(line.split(), whole=False)


@pytest.mark.parametrize("line", ["rnu", "run --oot x", "show", "export moodel", "run --lang de", "pack a b"])
def test_a_wrong_example_would_be_noticed(line):
    with pytest.raises((click.UsageError, cli.BadInput)):
        parse(line.split())


def test_the_readme_leads_to_a_graded_class_and_the_manual_goes_on_from_there(grade, tmp_path, monkeypatch, request):
    def run(*words, cwd):
        if words[0] == "serve":
            return serve_once(grade, words, cwd)
        with chdir(cwd):
            done = CliRunner().invoke(cli.grade, words, standalone_mode=False, catch_exceptions=False)
        return subprocess.CompletedProcess(words, done.return_value or 0, done.stdout, done.stderr)

    monkeypatch.setattr("graders.cli.run.available_cores", lambda: 1)  # a worker costs more than this whole class
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "160")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    request.addfinalizer(choose_language)
    folder = tmp_path / "cs1"
    (folder / "class").mkdir(parents=True)
    for student, source in CLASS.items():
        (folder / "class" / f"{student}.py").write_text(source, "utf-8")
    follow(PAGES["README.md"], run, folder)
    shutil.rmtree(folder / "results")

    download_from_moodle(folder)
    for name in MANUAL:
        follow(as_console(PAGES[name]), run, folder)
    for made in ("results/moodle-worksheet.csv", "results/canvas-gradebook.csv", "results/similar.html", "compare"):
        assert (folder / made).exists()


def as_console(text):
    """The page with its `sh` blocks written as `console` ones, which are those that `follow` runs."""
    return re.sub(
        r"^```sh\n(.*?)^```",
        lambda block: "```console\n" + "".join(f"$ {line}\n" for line in block[1].splitlines()) + "```",
        text,
        flags=re.M | re.S,
    )


def download_from_moodle(folder):
    handed_in = {"Ann Example_11": CLASS["ann"], "Zoé Exemple_12": BABIES_RIDE_FREE, "Bo Sample_14": CLASS["bo"]}
    with zipfile.ZipFile(folder / "week3.zip", "w") as download:
        for student, source in handed_in.items():
            download.writestr(f"{student}_assignsubmission_file/fare.py", source)
    bo = '"Participant 14","Bo Sample",bo@example.org,Submitted,,20.00,Yes,"Tuesday, 4 March 2025, 6:30 PM",-,\n'
    (folder / "worksheet.csv").write_text(WORKSHEET + bo, "utf-8")
    canvas = GRADEBOOK.replace("Sums", "Fare").replace("Lab 0", "Labs total") + '"Sample, Bo",14,S4,bsample,Sec 1,,,\n'
    (folder / "exported.csv").write_text(canvas, "utf-8")


def serve_once(grade, words, folder):
    """Start the desk, read its first page, and stop it as Ctrl-C does."""
    with grade.start(*words, cwd=folder, env={"BROWSER": "true"}) as desk:
        try:
            address = desk.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:"), desk.stderr.read()
            with urlopen(address, timeout=60) as page:
                assert "Fare" in page.read().decode()
            desk.send_signal(signal.SIGTERM)
            out, err = desk.communicate(timeout=60)
        finally:
            desk.kill()
    return subprocess.CompletedProcess(words, desk.returncode, out, err)
