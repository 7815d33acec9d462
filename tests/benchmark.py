"""How fast the grader is, on classes made of copies of the example submissions.

python tests/benchmark.py [--size 150] [--scale]
"""

import argparse
import json
import re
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
EXERCISES = ("two-player", "pendu", "disappearing-player", "guess-number")
LANGUAGES = {"Java": (".java", b"//"), "Python": (".py", b"#")}
REPEATS = 7


def examples(exercise, suffix, right=True):
    folders = sorted((ROOT / "student_submissions" / exercise).glob("*-example"))
    return [one for one in folders if one.name.startswith("right-") == right and any(one.rglob(f"*{suffix}"))]


def make_class(folder, exercise, language, size, right):
    """Each copy has a comment of its own, so that no two files are equal."""
    suffix, comment = LANGUAGES[language]
    originals = examples(exercise, suffix, right)
    for number in range(size):
        copy = shutil.copytree(originals[number % len(originals)], folder / f"student{number}")
        for file in copy.rglob(f"*{suffix}"):
            file.write_bytes(file.read_bytes() + b"\n%s %d\n" % (comment, number))


def time_class(exercise, language, size, right=True):
    """Seconds for the whole command, and the peak memory of its main process in MiB."""
    with tempfile.TemporaryDirectory() as tmp:
        make_class(Path(tmp, "class"), exercise, language, size, right)
        start, peak = time.perf_counter(), 0
        run = psutil.Popen([*GRADE, "run", exercise, f"{tmp}/class", "--out", f"{tmp}/out"], stdout=subprocess.DEVNULL)
        while run.poll() is None:
            peak = max(peak, run.memory_info().rss)
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        results = json.loads(Path(tmp, "out", "results.json").read_bytes())["submissions"]
    if sum(result["score"] == result["max_score"] for result in results) != size * right:
        sys.exit(f"{exercise} in {language}: not every copy was marked as it is named")
    return seconds, peak / 2**20


def time_hanging(exercise, language):
    """Seconds to check a right example that is made to hang on a fifth of the lines that it may read."""
    suffix, _ = LANGUAGES[language]
    with tempfile.TemporaryDirectory() as tmp:
        folder = shutil.copytree(examples(exercise, suffix)[0], Path(tmp, "work"))
        for file in folder.rglob(f"*{suffix}"):
            file.write_text(hanging(file.read_text("utf-8"), language), "utf-8")
        start = time.perf_counter()
        done = subprocess.run([*GRADE, "check", exercise, folder], stdout=subprocess.DEVNULL, timeout=300)
        if done.returncode != 1:
            sys.exit(f"{exercise} in {language}: the hanging program lost no mark")
        return time.perf_counter() - start


def hanging(source, language):
    if language == "Python":
        hang = "def hang(line):\n    while sum(map(ord, line)) % 5 == 0:\n        pass\n    return line\n"
        return f"{hang}def input(prompt='', read=input):\n    return hang(read(prompt))\n{source}"
    hang = "class Hang { static String on(String line) { while (line.chars().sum() % 5 == 0) {} return line; } }"
    return re.sub(r"\w+\.next(Line)?\(\)", r"Hang.on(\g<0>)", source) + hang


def median_seconds(action):
    def once():
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(REPEATS))


def time_command(*command):
    return median_seconds(lambda: subprocess.run(command, check=True, timeout=300, stdout=subprocess.DEVNULL))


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
    for exercise in EXERCISES[:3]:
        print(f"{exercise}, hanging:", *(f"{name} {time_hanging(exercise, name):.1f} s" for name in LANGUAGES))
    for language in LANGUAGES:
        pendu = report("pendu", language, options.size)
        for exercise in EXERCISES:
            right = pendu if exercise == "pendu" else report(exercise, language, options.size, beside=pendu)
            report(exercise, language, options.size, right=False, beside=right)
        if options.scale:
            report("pendu", language, options.size * 10, beside=pendu)


def report(exercise, language, size, right=True, beside=None):
    """Prints a class's figures, and gives its seconds. A right class is set beside pendu's, a buggy one beside it."""
    seconds, peak = time_class(exercise, language, size, right)
    times = f", {seconds / beside:.1f} times" if beside else ""
    name = f"{exercise}, {language}, {size} {'right' if right else 'buggy'}"
    print(f"{name}: {seconds:.1f} s{times}, {seconds / size * 1000:.0f} ms each, {peak:.0f} MiB", flush=True)
    return seconds


if __name__ == "__main__":
    main()
