import subprocess

from click.testing import CliRunner

from graders.cli import init

PRIVATE = [
    "sums-gradescope.zip",
    "exercises/sums/sums-gradescope.zip",
    "sums-kit.zip",
    "sums-kit/reference/sums/sums.py",
    "results/grades.csv",
    "results-2026/feedback/al.html",
    "student_submissions/results/.grade/state.json",
    "exercises/sums/results/report.html",
    "junit.xml",
    "moodle-worksheet.csv",
    "moodle-feedback.zip",
    "canvas-gradebook.csv",
    "gradebook-canvas.csv",
]
THE_COURSE = [
    "course.yaml",
    "exercises/results/exercise.yaml",
    "exercises/first-aid-kit/exercise.yaml",
    "exercises/averages/grades.csv",
    "reference/results/results.py",
    "student_submissions/sums/al/gradebook.csv",
]


def test_git_ignores_what_holds_the_reference_or_the_marks_and_no_part_of_the_course(tmp_path):
    assert "add these lines" not in CliRunner().invoke(init.command, [str(tmp_path)]).output
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True, timeout=60)
    asked = ["git", "check-ignore", *PRIVATE, *THE_COURSE]
    assert subprocess.run(asked, cwd=tmp_path, capture_output=True, text=True, timeout=60).stdout.split() == PRIVATE


def test_an_older_gitignore_is_kept_and_what_it_lacks_is_told(tmp_path):
    (tmp_path / ".gitignore").write_bytes(old := b"\xef\xbb\xbf__pycache__/\r\n/results/\r\n")
    said = CliRunner().invoke(init.command, [str(tmp_path)]).output.splitlines()
    assert "*-gradescope.zip" in said and "__pycache__/" not in said
    assert (tmp_path / ".gitignore").read_bytes() == old
