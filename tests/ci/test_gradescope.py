import json
import multiprocessing
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from ci_support import MORE_CRITERIA, environment, run
from click.testing import CliRunner

from graders.authoring.gradescope.other_user import OtherUser
from graders.cli._autograder import command as autograder
from graders.model.errors import GraderFault
from graders.model.session import Session

JAVA = """\
public class Sums {
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        String what = in.nextLine();
        int a = Integer.parseInt(in.nextLine()), b = Integer.parseInt(in.nextLine());
        System.out.println(what.equals("add") ? a + b : a * b);
    }
}
"""
# It answers only when it runs as another user, and all that is private in the test's own layout is closed to it.
TRIES_THE_DOORS = """\
import glob, os
for path, mode in {paths!r}:
    try:
        open(path, mode)
        raise SystemExit("opened " + path)
    except PermissionError:
        pass
assert os.getuid() == 65534
assert not glob.glob({tmp!r} + "/**/answer.py", recursive=True)
"""


@pytest.fixture
def root():
    """Stands for /autograder. Pytest's own temporary folders are closed to other users."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_the_zip_grades_in_gradescopes_layout(course, grade, root):
    """One test, since setting up takes most of its time."""
    course.add_exercise(
        "sums",
        "requires: {java: 17, python: 3.11}\n"
        + course.spec
        + MORE_CRITERIA
        + "  own:\n    points: 0\n    python: own\n",
    )
    (course.path / "reference/sums/sums.py").rename(course.path / "reference/sums/answer.py")
    course.write("exercises/sums/rules.py", "from .beside import own\n")
    course.write("exercises/sums/beside.py", "def own(trial):\n    return None\n")
    made = grade("gradescope", "sums", "--sandbox=none", "--lang=fr", "--hidden=after_due_date", "--apt=golang")
    assert "sur 6 points" in made.stdout
    with zipfile.ZipFile(course.path / "sums-gradescope.zip") as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    (root / "submission_metadata.json").write_text("{}")
    for name in ("bin", "results", "submission", "tmp"):
        (root / name).mkdir()
    (root / "tmp").chmod(0o1777)
    (root / "bin/apt-get").write_text(f'#!/bin/sh\necho "$@" >> {root}/apt.log\n')
    (root / "bin/apt-get").chmod(0o755)
    env = environment(grade, AUTOGRADER_ROOT=str(root), TMPDIR=str(root / "tmp"), PATH=f"{root}/bin:/usr/bin:/bin")
    done = run([root / "source/setup.sh"], root, env)
    assert done.returncode == 0, done.stdout
    assert "--no-install-recommends golang" in (root / "apt.log").read_text()
    assert not list((root / "grader").rglob("exercise.yaml"))

    def submit(source, name="sums.py", command=(root / "run_autograder",)):
        shutil.rmtree(root / "submission")
        (root / "submission").mkdir()
        (root / "submission" / name).write_text(source)
        (root / "results/results.json").unlink(missing_ok=True)
        run(command, root, env)
        assert not list((root / "tmp").glob("console-graders-*"))
        return json.loads((root / "results/results.json").read_text())

    page = submit(course.squares)
    assert page["score"] == 2
    assert [(test["name"], test["status"], test["visibility"]) for test in page["tests"][:3]] == [
        ("Additionne les nombres", "passed", "visible"),
        ("Multiplie les nombres", "failed", "visible"),
        ("secret", "failed", "after_due_date"),
    ]
    assert "‹times›" in page["tests"][1]["output"]
    assert "7919" not in json.dumps(page)

    reads = ("source/reference/sums/answer.py", "source/exercises/sums/exercise.yaml", "submission_metadata.json")
    writes = ("results/results.json", "run_autograder", "grader/pyvenv.cfg")
    paths = [(str(root / name), "r") for name in reads] + [(str(root / name), "a") for name in writes]
    assert submit(TRIES_THE_DOORS.format(paths=paths, tmp=str(root / "tmp")) + course.right)["score"] == 7

    assert submit(JAVA, "Sums.java")["score"] == 7
    assert "line 1" in submit("def broken(:\n")["output"].replace("ligne", "line")
    page = submit("%PDF-1.4", "sums.pdf")
    assert page["score"] == 0
    assert "sums.pdf" in page["output"]

    confined = [root / "grader/bin/python", "-I", "-m", "graders.cli._autograder", root, "--sandbox=landlock"]
    assert submit(course.right, command=confined)["score"] == 7

    (root / "source/reference/sums/answer.py").write_text("def broken(:\n")
    page = submit(course.right)
    assert not {"score", "tests"} & page.keys()
    assert "pas comme un zéro" in page["output"]


def test_the_same_course_gives_the_same_zip_of_one_exercise(course, grade):
    course.add_exercise("other")
    course.submit("ada")
    for name in ("a.zip", "b.zip"):
        assert grade("gradescope", "sums", "--out", name).returncode == 0
    assert (course.path / "a.zip").read_bytes() == (course.path / "b.zip").read_bytes()
    with zipfile.ZipFile(course.path / "a.zip") as archive:
        assert not [name for name in archive.namelist() if "/other/" in name or "/ada/" in name or ".pyc" in name]
        assert "pexpect" in archive.read("requirements.txt").decode()


@pytest.mark.parametrize(
    ("args", "said"),
    [(["--apt=-o x"], "not the name of a package"), (["--out=exercises/sums/exercise.yaml/a"], "cannot be written")],
)
def test_a_wrong_call_is_named(grade, args, said):
    done = grade("gradescope", "sums", *args)
    assert done.returncode == 2
    assert said in done.stderr


def test_a_kit_makes_no_autograder(course, grade):
    shutil.rmtree(course.path / "reference")
    course.write("exercises/sums/recordings.json", '{"format": 1, "players": []}')
    done = grade("gradescope", "sums")
    assert done.returncode == 2
    assert "comes from a kit" in done.stderr


def test_without_root_nothing_is_run_or_marked(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert CliRunner().invoke(autograder, [str(tmp_path)]).exit_code == 3
    page = json.loads((tmp_path / "results/results.json").read_text())
    assert "must start as root" in page["output"]
    assert "score" not in page


def test_the_death_of_the_other_users_process_is_our_fault():
    line, far_end = multiprocessing.Pipe()
    far_end.close()
    with line, pytest.raises(GraderFault, match="was stopped"):
        OtherUser(line).play(Session())
