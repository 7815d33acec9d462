import os
import re
import sys
from functools import partial
from pathlib import Path

import pytest

from graders import __version__, cli
from graders.cli._help import FOR_STUDENTS


def test_help_lists_the_commands_and_a_slip_gets_a_suggestion(grade):
    listed = grade("--help").stdout
    assert all(f"\n  {name} " in listed for name in ("check", "doctor", "list", "override", "replay", "review", "run"))
    assert __version__ in grade("--version").stdout
    slip = grade("chekc")
    assert slip.returncode == 2 and "Did you mean 'check'?" in slip.stderr
    assert grade("_output").returncode == 2


def test_help_lists_every_module_of_the_command_line():
    assert sorted(file.stem for file in Path(cli.__file__).parent.glob("[a-z]*.py")) == cli.COMMANDS


def imported(grade, *words):
    done = grade(*words, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_a_command_imports_only_what_it_needs(course, grade, tmp_path_factory):
    libraries = {"rich", "jinja2", "flask", "openpyxl", "pygments", "pytest", "multiprocessing", "zipfile", "filelock"}
    libraries |= {"concurrent.futures"}
    other_languages = {f"graders.languages.{name}" for name in ("c.build", "c.gcc", "java.jdk", "javascript.build")}
    other_work = {"graders.authoring", "graders.desk", "graders.grading.classroom", "graders.judge.facts"}
    checking = imported(grade, "check", "sums", "reference/sums")
    assert "graders.judge.examiner" in checking
    assert checking & (libraries | other_languages | other_work) == set()
    helping = imported(partial(grade, cwd=tmp_path_factory.mktemp("nowhere")), "--help")
    assert "click" in helping
    assert helping & (libraries | {"yaml", "graders.model.result", "graders.languages", "graders.sandbox"}) == set()


def test_list_goes_on_past_a_broken_exercise(course, grade):
    course.add_exercise("broken", "titel: Oops\n")
    done = grade("list")
    assert done.returncode == 2 and "exercise.yaml:1:1" in done.stderr
    assert done.stdout == "broken  (cannot be loaded)\nsums    Sum and product (points: 5, criteria: 2)\n"


def test_an_error_is_told_in_the_language_asked_for(grade):
    assert "ce fichier ou ce dossier n'existe pas" in grade("check", "sums", "lost.py", "--lang", "fr").stderr


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["check", "--wach"], "Vouliez-vous dire --watch"),
        (["check", "--sandbox", "x"], "Choisissez parmi"),
        (["check", "--watch=1"], "ne prend pas de valeur"),
        (["check", "--junit", "x", "--course", "y", "-x"], "L'option -x n'existe pas"),
        (["check", "a", "b", "c"], "arguments en trop : c."),
        (["gradescope"], "Il manque"),
    ],
)
def test_a_wrong_call_is_told_in_french(grade, words, said):
    done = grade(*words, "--lang", "fr")
    assert done.returncode == 2 and said in done.stderr


def call(monkeypatch, capsys, folder, *words, locale="C"):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("LANGUAGE", locale)
    monkeypatch.setattr("graders.cli._output._chosen", None)
    monkeypatch.setattr(sys, "argv", ["grade", *words])
    cli._run()
    return "".join(capsys.readouterr())


@pytest.mark.parametrize("command", [(), *((name,) for name in FOR_STUDENTS)])
def test_a_students_help_follows_the_language_as_the_feedback_does(course, monkeypatch, capsys, command):
    run = partial(call, monkeypatch, capsys, course.path, *command, "--help")
    english, french = run(), run("--lang", "fr")
    assert english.startswith("Usage: grade") and french.startswith("Utilisation : grade")
    assert not {"the", "and", "of", "FILE", "DIR", "EXERCISE", "Default"} & set(re.findall(r"\w+", french))
    assert re.findall(r"^  (--\S+)", french, re.M) == re.findall(r"^  (--\S+)", english, re.M) != []
    assert run(locale="fr_CA") == french
    course.add_exercise("sums", "lang: fr\n" + course.spec)
    assert (run(), run("--lang=en")) == (french, english)


def test_a_french_kit_tells_slips_in_french_and_lang_may_come_first(course, monkeypatch, capsys):
    run = partial(call, monkeypatch, capsys, course.path)
    assert "Somme et produit" in run("--lang", "fr", "list")
    course.add_exercise("sums", "lang: fr\n" + course.spec)
    assert "n'existe pas" in run("chek")
    assert "Il manque la valeur de l'option --junit" in run("check", "--junit")
    assert run().startswith("Utilisation")


def test_output_in_ascii_stays_readable(course, grade):
    done = grade("check", course.submit("al", course.subtracts), "--lang", "fr", env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 1 and done.stdout.isascii()
    assert "Mettez + a la place de -." in done.stdout and "?" not in done.stdout


def test_the_exit_code_survives_a_reader_that_has_gone_and_closed_streams(course, grade):
    reading, writing = os.pipe()
    os.close(reading)
    gone = grade("check", course.submit("al", course.squares), stdout=writing)
    os.close(writing)
    assert (gone.returncode, gone.stderr) == (1, "")
    assert grade("run", "sums", preexec_fn=lambda: os.closerange(0, 3)).returncode == 0
    assert (course.path / "results/report.html").exists()


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (KeyError("oops"), "grade itself failed: KeyError: 'oops'"),
        (OSError(28, "No space left on device", "results.json"), "results.json: No space left on device"),
    ],
)
def test_a_failure_of_ours_is_one_line_and_exit_3(monkeypatch, capsys, error, said):
    def fail(*_):
        raise error

    monkeypatch.setattr("graders.cli.list.find_course", fail)
    monkeypatch.setattr(sys, "argv", ["grade", "list", "--lang", "en"])
    monkeypatch.delenv("GRADE_DEBUG", raising=False)
    assert cli._run() == 3
    assert said in capsys.readouterr().err
