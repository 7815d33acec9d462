"""The grader as a student gets it: installed by the commands of the students' page, far from the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from pages_support import ROOT, blocks, page
from platformdirs import user_cache_path

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
# pip reads 0 here as "no isolation": the build tools come from this environment, and nothing from a registry.
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def link_packages(requirements, folder):
    """Make these and all that they require importable from `folder`, and nothing else of this environment."""
    folder.mkdir(exist_ok=True)
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = metadata.distribution(requirement.name)
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (folder / top).exists():
                    (folder / top).symlink_to(package.locate_file(top))
            link_packages(package.requires or (), folder)


class Laptop:
    """A home folder with a new virtual environment, which holds the grader and its declared dependencies alone."""

    def __init__(self, home, placeholder, source):
        self.home = home
        [(_, _, setup)] = [block for block in blocks(page("students.md")) if block[0] == "sh"]
        create, self.activate = setup.splitlines()
        (home / "bin").mkdir()
        (home / "bin/python3").symlink_to(os.path.realpath(sys.executable))
        self.environment = {"HOME": str(home), "PATH": f"{home / 'bin'}:{os.defpath}", "LANG": "C.UTF-8"}
        self.environment["XDG_CACHE_HOME"] = str(user_cache_path())  # or Java would be prepared once more
        subprocess.run(["sh", "-c", create], env=self.environment, check=True)
        link_packages(PROJECT["project"]["dependencies"], next(home.glob("grader/lib/*/site-packages")))
        link_packages(PROJECT["build-system"]["requires"], home / "build-tools")

        [install] = re.findall(rf"`(pip install \S*{placeholder})`", page("students.md"))
        install = install.replace(placeholder, shlex.quote(source))
        done = self.run(install, home, PYTHONPATH=str(home / "build-tools"), **OFFLINE)
        assert done.returncode == 0, done.stdout + done.stderr

    def run(self, command, folder, **more):
        script = f"{self.activate} && {command}"
        return subprocess.run(
            ["sh", "-c", script], cwd=folder, env=self.environment | more, capture_output=True, encoding="utf-8"
        )


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A throw-away repository with what the working tree has of the package."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("graders", "exercises", "reference", "student_submissions"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(os.path.isfile, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    git = ["git", "-c", "user.name=Example", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    own = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for words in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        subprocess.run([*git, *words], cwd=folder, env=own, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def with_wheel(repository, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", home]
    subprocess.run(build, cwd=repository, check=True, capture_output=True)
    [wheel] = home.glob("*.whl")
    return Laptop(home, "<the .whl file>", str(wheel))


@pytest.fixture
def with_git_url(repository, tmp_path_factory):
    return Laptop(tmp_path_factory.mktemp("home"), "<URL of the repository>", repository.as_uri())


def test_with_the_wheel_and_a_kit_a_student_reads_french_feedback_and_mends_the_bug(with_wheel, course, grade):
    laptop, kit = with_wheel, with_wheel.home / "sums-kit"
    course.write("exercises/sums/exercise.yaml", "lang: fr\n" + course.spec)
    assert grade("pack", "sums", "--out", laptop.home / "sums-kit.zip").returncode == 0
    shutil.rmtree(course.path)
    assert "sums" not in laptop.run("grade list", laptop.home).stdout

    with zipfile.ZipFile(laptop.home / "sums-kit.zip") as archive:
        packed = "".join(archive.read(name).decode() for name in archive.namelist())
        archive.extractall(laptop.home)
    assert [piece for piece in (*course.right.splitlines(), "input(", "a + b", "a - b") if piece in packed] == []
    assert [file.name for file in (kit / "reference/sums").iterdir()] == ["mistakes.yaml"]

    (kit / "sums.py").write_text(course.subtracts)
    buggy = laptop.run("grade check", kit)
    assert buggy.returncode == 1, buggy.stderr
    assert "3/5" in buggy.stdout and "votre programme aurait dû indiquer 5" in buggy.stdout
    assert "Mettez + à la place de -." in buggy.stdout

    (kit / "sums.py").write_text(course.subtracts.replace("a - b", "a + b"))
    mended = laptop.run("grade check", kit)
    assert mended.returncode == 0 and "5/5" in mended.stdout


@pytest.mark.parametrize(
    ("installed", "suffix", "tool"),
    [("with_wheel", ".py", "python3"), ("with_wheel", ".java", "javac"), ("with_git_url", ".py", "git")],
)
def test_a_carried_exercise_is_checked_outside_the_checkout(installed, suffix, tool, request, tmp_path):
    if not (found := shutil.which(tool)):
        pytest.skip(f"no {tool}")
    laptop = request.getfixturevalue(installed)
    where = laptop.run("python -c 'import graders; print(graders.__file__)'", tmp_path)
    assert where.stdout.startswith(str(laptop.home))
    file = min(ROOT.glob(f"student_submissions/two-player/right-*/*{suffix}"))
    shutil.copy(file, tmp_path)
    path = f"PATH=$PATH:{shlex.quote(str(Path(found).parent))}"
    done = laptop.run(f"{path} grade check two-player {file.name}", tmp_path)
    assert done.returncode == 0 and "10/10" in done.stdout, done.stdout + done.stderr


def test_a_carried_exercise_is_copied_with_its_examples(with_wheel, tmp_path):
    done = with_wheel.run(
        "grade copy receipt till && grade check till student_submissions/till/right-ada-example", tmp_path
    )
    assert done.returncode == 0, done.stdout + done.stderr
