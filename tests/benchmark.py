"""How fast the grader is, on classes made of copies of the right example submissions.

python tests/benchmark.py [--size 150] [--scale]
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent
GRADE = [sys.executable, str(ROOT / "grade.py")]
EXERCISES = ("two-player", "pendu", "disappearing-player")
LANGUAGES = {"Java": (".java", b"//"), "Python": (".py", b"#")}
REPEATS = 7


def examples(exercise, suffix):
    folders = sorted((ROOT / "student_submissions" / exercise).glob("right-*"))
    return [folder for folder in folders if any(folder.rglob(f"*{suffix}"))]


def make_class(folder, exercise, language, size):
    """Each copy has a comment of its own, so that no two files are equal."""
    suffix, comment = LANGUAGES[language]
    originals = examples(exercise, suffix)
    for number in range(size):
        copy = shutil.copytree(originals[number % len(originals)], folder / f"student{number}")
        for file in copy.rglob(f"*{suffix}"):
            file.write_bytes(file.read_bytes() + b"\n%s %d\n" % (comment, number))


def time_class(exercise, language, size):
    """Seconds for the whole command, and the peak memory of its main process in MiB."""
    with tempfile.TemporaryDirectory() as tmp:
        make_class(Path(tmp, "class"), exercise, language, size)
        start, peak = time.perf_counter(), 0
        run = psutil.Popen([*GRADE, "run", exercise, f"{tmp}/class", "--out", f"{tmp}/out"], stdout=subprocess.DEVNULL)
        while run.poll() is None:
            peak = max(peak, run.memory_info().rss)
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        results = json.loads(Path(tmp, "out", "results.json").read_bytes())["submissions"]
    if sum(result["score"] == result["max_score"] for result in results) != size:
        sys.exit(f"{exercise} in {language}: not every copy got full marks")
    return seconds, peak / 2**20


def median_seconds(action):
    def once():
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(REPEATS))


def time_command(*command):
    return median_seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def time_watch_round(folder):
    """From saving the file to the next verdict on the screen."""
    file = next(folder.glob("*.java"))
    command = [*GRADE, "check", "two-player", str(folder), "--watch", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as watching:

        def verdict():
            next(line for line in watching.stdout if "Full marks" in line)

        def save():
            file.write_bytes(file.read_bytes() + b"// saved\n")
            verdict()

        try:
            verdict()
            return median_seconds(save)
        finally:
            watching.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=150, help="submissions in a class")
    parser.add_argument("--scale", action="store_true", help="also grade a class ten times as large")
    options = parser.parse_args()
    for language, (suffix, _) in LANGUAGES.items():
        seconds = time_command(*GRADE, "check", "two-player", examples("two-player", suffix)[0])
        print(f"check, {language}: {seconds * 1000:.0f} ms", flush=True)
    with tempfile.TemporaryDirectory() as tmp:
        folder = shutil.copytree(examples("two-player", ".java")[0], Path(tmp, "work"))
        javac = time_command("javac", "-d", tmp, *folder.glob("*.java"))
        print(f"--watch round, Java: {time_watch_round(folder) * 1000:.0f} ms; cold javac: {javac * 1000:.0f} ms")
    classes = [(exercise, language, options.size) for exercise in EXERCISES for language in LANGUAGES]
    classes += [("pendu", language, options.size * 10) for language in LANGUAGES if options.scale]
    for exercise, language, size in classes:
        seconds, peak = time_class(exercise, language, size)
        each = seconds / size * 1000
        print(f"{exercise}, {language}, {size}: {seconds:.1f} s, {each:.0f} ms each, {peak:.0f} MiB", flush=True)


if __name__ == "__main__":
    main()
