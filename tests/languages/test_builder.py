import subprocess
import sys
import tempfile

import pytest
from runtime_support import both_wires, files_of, opened, spec

from graders.languages import Builder, language_of, source_suffixes, toolchains
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import CustomLanguage
from graders.model.limits import Limits
from graders.model.session import Ending, Session, Signature


def shell(**commands):
    return {"shell": CustomLanguage(**{"suffixes": (".sh",), "run": ("sh", "{main}"), **commands})}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"notes.txt": "input()"}, None),
        ({"A.JAVA": ""}, "java"),
        ({"A.java": "new Scanner(System.in)", "tool.py": "print(1)\n" * 99}, "java"),
        ({"A.java": "class A { Scanner in; }", "a.py": "input()\n" * 9}, "python"),
        ({"A.java": "Scanner in;\n" * 9, "a.py": "def start(): pass"}, "python"),
        ({"a.sh": ""}, "shell"),
    ],
)
def test_the_language_is_that_of_the_real_program(files, expected):
    assert language_of(files_of(files), spec(entry=Signature("start"), languages=shell())) == expected


def test_suffixes_and_toolchains_are_listed():
    assert {".sh", ".java", ".py", ".c"} <= set(source_suffixes(spec(languages=shell())))
    assert all(tool.version if tool.found else tool.remedy for tool in toolchains())


def test_no_source_does_not_build():
    with pytest.raises(BuildFailed, match="no source"), opened({"notes.txt": ""}):
        pass


def test_programs_are_open_side_by_side_and_leave_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with (
        Builder() as builder,
        builder.open(files_of("print(1)"), spec()) as one,
        builder.open(files_of("print(2)"), spec()) as two,
    ):
        assert [program.play(Session()).turns for program in (one, two, one)] == [("1\n",), ("2\n",), ("1\n",)]
        assert one.language == "python"
    assert not list(tmp_path.iterdir())


def test_a_system_with_no_terminals_gets_pipes():
    script = """
import os, sys
sys.modules.update(pty=None, pexpect=None)
del os.openpty, os.fork
from graders.languages import Builder
from graders.model.exercise import Spec
from graders.model.session import Session
with Builder("none") as builder, builder.open({"a.py": b"print(input())"}, Spec(title=None, criteria={})) as program:
    print(program.play(Session(("hi",))).turns)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.stdout == "('', 'hi\\n')\n", done.stderr


@both_wires
def test_a_declared_language_is_built_and_run(pipes):
    languages = shell(build=("cp", "{sources}", "built"), run=("sh", "built"))
    files = {"a.sh": "printf 'Name? '; read name; echo $name $1 $(cat data.txt); read more", "data.txt": "data"}
    with opened(files, pipes, languages=languages) as program:
        result = program.play(Session(("Ann",), ("arg",)))
    assert (result.ending, result.turns, result.guessed) == (Ending.WAITING, ("Name? ", "Ann arg data\n"), False)


@pytest.mark.parametrize(
    ("commands", "error", "words"),
    [
        ({"build": ("sh", "-n", "{main}")}, BuildFailed, "does not build"),
        ({"run": ("./never-made",)}, BuildFailed, "does not build"),
        ({"build": ("sh", "-c", "while :; do :; done")}, BuildFailed, "limit of 0.3 s"),
        ({"build": ("sh", "-c", "for n in $(seq 40); do sleep 9 & done; wait")}, BuildFailed, "more memory, files"),
        ({"run": ("no-such-tool", "{main}")}, GraderFault, "`no-such-tool`, which is not installed"),
    ],
)
def test_a_declared_language_that_fails_says_whose_fault_it_is(commands, error, words):
    limits = Limits(compile_seconds=0.3 if "0.3" in words else 60)
    with pytest.raises(error, match=words), opened({"a.sh": "if"}, languages=shell(**commands), limits=limits):
        pass
