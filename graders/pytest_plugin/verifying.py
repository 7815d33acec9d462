"""In a course with no submissions, each exercise's test is `grade verify`."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from graders.reports.github import inert

# The audit starts workers, which must not be copies of pytest. With -P, no module comes from the course's folder.
_GRADE = (sys.executable, "-P", "-X", "utf8", "-c", "from graders.cli import main; main()")


class SpecFile(pytest.File):
    def collect(self) -> Iterator["Verify"]:
        yield Verify.from_parent(self, name="verify")


class Verify(pytest.Item):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"grade verify {self.path.parent.name}"

    def setup(self) -> None:
        """Pytest reports a failure of this phase as an error, which a bad spec or a fault of ours is."""
        given = {name: self.config.getoption(f"grade_{name}") for name in ("lang", "sandbox")}
        options = [f"--{name}={value}" for name, value in given.items() if value]
        done = subprocess.run(
            [*_GRADE, "verify", *options, "--", self.path.parent.name],
            cwd=self.path.parents[2],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.sound, self.said = done.returncode == 0, inert(done.stdout)
        if done.returncode not in (0, 1):
            pytest.fail(self.said, pytrace=False)

    def runtest(self) -> None:
        if not self.sound:
            pytest.fail(self.said, pytrace=False)
        self.add_report_section("call", "stdout", self.said)
