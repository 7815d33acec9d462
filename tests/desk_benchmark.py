"""The desk's CPU time for each view and decision, with 1,500 students. Run: python tests/desk_benchmark.py"""

import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from grading_support import COLUMNS, DESIGN, ledger_of, result, save_class
from reports_support import evidence

from graders.grading import rubrics
from graders.grading.folder import ResultsFolder
from graders.model.result import SourceFile
from graders.model.submission import Origin
from graders.reports.html import address

ROOT = Path(__file__).resolve().parent.parent
COURSE = "zone: Europe/Paris\nlate: {penalty: 10%}\nexercises: {sums: {due: 2025-03-04}}\n"


def make_class(home):
    """Half fail a criterion, a fifth have one of 50 doubtful wordings, a third are late, and 1,000 are marked."""
    source = (SourceFile("main.py", (ROOT / "reference/two-player/two_player.py").read_text("utf-8") * 3),)

    def student(n):
        own = result(f"Student {n}", failed=["sum"] * (n % 2), unsure=None if n % 5 else [f"Wording {n % 250}"])
        criteria = tuple(replace(c, evidence=evidence()) if c.message else c for c in own.criteria)
        return replace(own, criteria=criteria, sources=source, origin=Origin(handed_in=f"2025-03-0{3 + n % 3}T12:00"))

    (home / "course.yaml").write_text(COURSE)
    ResultsFolder(home / "results").remember(home, ())
    save_class(home / "results", *map(student, range(1500)), columns=(*COLUMNS, DESIGN))
    ledger = ledger_of(home / "results")
    for own in ledger.graded.submissions[:1000]:
        ledger.journal.record([rubrics.marking(own, DESIGN, ["names"])], "Ann")


def measure(desk, base):
    server, opener = psutil.Process(desk.pid), build_opener(ProxyHandler({}))

    def cost(path, form=None):
        origin = {"Origin": re.match(r"http://[^/]+", base)[0]}
        before = sum(server.cpu_times()[:2])
        opener.open(Request(f"{base}1/{path}", form and urlencode(form).encode(), origin)).read()
        return 1000 * (sum(server.cpu_times()[:2]) - before)

    while server.cpu_percent(interval=4):  # the static reports are written once at the start
        pass
    key = address("Student 1200")
    for name, path in {"To decide": "", "A student": f"student/{key}", "Class": "class", "Gradebook": "term"}.items():
        print(f"{name:<12}{statistics.median(cost(path) for _ in range(5)):>6.0f} ms")
    form = {"student": key, "criterion": "design", "item": "long", "known": 1000}
    print(f"{'A decision':<12}{statistics.median(cost('do/mark', form) for _ in range(5)):>6.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        make_class(Path(home))
        command = [sys.executable, ROOT / "grade.py", "serve", "--no-browser"]
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as desk:
            try:
                measure(desk, desk.stdout.readline().strip())
            finally:
                desk.kill()
