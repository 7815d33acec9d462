"""The commands of the docs, taken from the pages themselves."""

import json
import re
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
from pages_support import ROOT, blocks, follow, page

from graders.reports.words import SIGNS

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="no JDK")


@needs_java
def test_the_tutorial_leads_from_a_solution_to_a_verified_exercise_and_a_graded_class(grade, tmp_path):
    course = follow(page("tutorial.md"), grade, tmp_path)
    results = json.loads((course / "results/results.json").read_text(encoding="utf-8"))
    assert {s["student"]: s["score"] for s in results["submissions"]} == {"ada-example": 10, "bob-example": 6}
    assert (course / "parking-kit.zip").is_file()
    assert len((course / "exercises/parking/exercise.yaml").read_text(encoding="utf-8").splitlines()) <= 15
    assert not (course / "exercises/parking/rules.py").exists()


def test_the_verify_page_shows_a_real_finding(grade, tmp_path):
    follow(page("verify.md"), grade, tmp_path)


@pytest.mark.parametrize("name", ["spec.md", "facts.md", "source-rules.md", "exercises.md"])
def test_the_commands_of_an_authors_page_run_in_order(name, grade, course):
    for language, title, body in blocks(page(name)):
        if title:
            course.write(title, body)
        for line in body.splitlines() if language == "sh" else ():
            done = grade(*shlex.split(line)[1:])
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


def test_every_command_of_the_students_page_works_in_a_kit(grade, tmp_path):
    def python(words, folder):
        assert words[0] == "python3"
        return subprocess.run([sys.executable, *words[1:]], cwd=folder, capture_output=True, text=True)

    text = page("students.md")
    assert grade("pack", ROOT / "exercises/bmi", "--out", tmp_path / "bmi-kit.zip").returncode == 0
    kit = follow(text, grade, tmp_path, python)
    assert {file.name for file in kit.iterdir()} == {"README.md", "bmi.py", "Bmi.java", "exercises", "reference"}
    assert set(re.findall(r"^\| (.) \|", text, re.M)) == set(SIGNS.values())

    said, codes = {}, {"doctor": (0, 3), "list": (0,), "check --help --lang fr": (0,)}
    for command in dict.fromkeys(re.findall(r"`grade ([^`]+)`", text)):
        if "--watch" not in command:
            done = grade(*shlex.split(command), cwd=kit)
            assert done.returncode in codes.get(command, (1,)), done.stderr
            said[command] = done.stdout
    assert {said[f"check {more}"] for more in ("--pipes", "bmi.py", "bmi", "bmi bmi.py")} == {said["check"]}
    assert grade("check", cwd=tmp_path).stdout == said["check"]
    assert "Votre programme" in said["check --lang fr"] and "Utilisation" in said["check --help --lang fr"]
    assert said["replay"] == said["replay --criterion category"]
    assert said["list"].startswith("bmi ")
    assert "Python" in said["doctor"]

    [watch] = re.findall(r"`grade (check --watch)`", text)
    with grade.start(*watch.split(), cwd=kit) as watching:
        try:
            assert any("Watching" in line for line in watching.stderr)
            wrong, right = re.search("`(.+)` must become `(.+?)`", text).groups()
            (kit / "bmi.py").write_text((kit / "bmi.py").read_text().replace(wrong, right))
            assert any("10/10" in line for line in watching.stdout)
        finally:
            watching.send_signal(signal.SIGTERM)


def test_the_commands_and_the_python_of_the_kits_page_make_the_same_kit(grade, tmp_path):
    for part in ("exercises", "reference"):
        shutil.copytree(ROOT / part / "receipt", tmp_path / part / "receipt")
    code = {language: body for language, _, body in blocks(page("kits.md"))}
    for line in code["sh"].splitlines():
        assert grade(*shlex.split(line, comments=True)[1:], cwd=tmp_path).returncode == 0
    assert (tmp_path / "template/receipt.py").is_file()

    packed = (tmp_path / "receipt-kit.zip").read_bytes()
    (tmp_path / "receipt-kit.zip").unlink()
    environment = grade.environment(PYTHONPATH=str(ROOT))
    subprocess.run([sys.executable, "-c", code["python"]], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "receipt-kit.zip").read_bytes() == packed
