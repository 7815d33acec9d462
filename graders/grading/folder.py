"""A results folder: its lock, and what is kept in it between runs."""

import contextlib
import functools
import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from graders.grading.codec import encode
from graders.grading.store import (
    RESULTS,
    UNFINISHED,
    exercise_in,
    json_bytes,
    read_versioned,
    unwritable,
    write_atomically,
)
from graders.model.errors import BadInput
from graders.model.result import RESULTS_FORMAT, SourceFile, SubmissionResult
from graders.model.submission import stable_hash
from graders.model.text import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

STATE = ".grade"
PAGES_FORMAT = 1
SETTING_FORMAT = 1

_ELSEWHERE = tr("Choose another folder with --out.")


@dataclass(frozen=True)
class Saved:
    stamp: str
    result: SubmissionResult
    format: int = RESULTS_FORMAT


@dataclass(frozen=True)
class _Pages:
    names: tuple[str, ...]
    format: int = PAGES_FORMAT


@dataclass(frozen=True)
class _Setting:
    """What later commands need to know of the course."""

    course: str | None = None  # its folder, from the results folder
    starters: tuple[SourceFile, ...] = ()
    format: int = SETTING_FORMAT


@dataclass(frozen=True)
class ResultsFolder:
    path: Path

    @property
    def results(self) -> Path:
        return self.path / RESULTS

    @property
    def overrides(self) -> Path:
        return self.path / "overrides.csv"

    @property
    def reviews(self) -> Path:
        return self.path / "reviews.csv"

    @property
    def feedback(self) -> Path:
        return self.path / "feedback"

    @property
    def state(self) -> Path:
        return self.path / STATE

    @property
    def graded(self) -> Path:
        """The last finished run, before any override or answer."""
        return self.state / "graded.json"

    @property
    def pins(self) -> Path:
        return self.state / "pins.json"

    @property
    def decisions(self) -> Path:
        return self.path / "decisions"

    @property
    def arrivals(self) -> Path:
        return self.state / "arrivals.json"

    @property
    def deadlines(self) -> Path:
        return self.state / "deadlines.json"

    def exercise(self) -> str | None:
        return exercise_in(self.graded) or exercise_in(self.results)

    def course(self) -> Path | None:
        """Where course.yaml is, if there is one."""
        course = self._setting().course
        return None if course is None else (self.path.resolve() / course).resolve()

    def starters(self) -> tuple[SourceFile, ...]:
        return self._setting().starters

    def remember(self, course: Path, starters: tuple[SourceFile, ...]) -> None:
        try:
            way = Path(os.path.relpath(course.resolve(), self.path.resolve())).as_posix()
        except ValueError:  # another drive
            way = str(course.resolve())
        write_atomically(self.state / "setting.json", json_bytes(encode(_Setting(way, starters))))
        self.deadlines.unlink(missing_ok=True)

    def _setting(self) -> _Setting:
        with contextlib.suppress(BadInput):
            return read_versioned(self.state / "setting.json", _Setting, SETTING_FORMAT)
        return _Setting()

    def deciding(self) -> contextlib.AbstractContextManager[None]:
        """Be the only one to write decisions. Nobody holds this for long, so markers never wait for a run."""
        return self._holding("deciding", lambda: None)

    @contextlib.contextmanager
    def locked(self, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Be the only one to write here, after waiting for whoever is. A process may take the lock twice."""
        with self._holding("lock", on_wait):
            with self.deciding():
                for place in (self.path, self.feedback, self.decisions, self.state, self.state / "saved"):
                    for draft in place.glob(f".*{UNFINISHED}"):
                        draft.unlink(missing_ok=True)
            yield

    @contextlib.contextmanager
    def _holding(self, name: str, on_wait: Callable[[], object]) -> Iterator[None]:
        try:
            self.state.mkdir(parents=True, exist_ok=True)
            lock = _lock(self.state.resolve() / name)
            try:
                lock.acquire(timeout=0)
            except TimeoutError:
                on_wait()
                lock.acquire(poll_interval=0.01)
        except OSError as error:
            raise unwritable(self.path, error, _ELSEWHERE) from error
        try:
            yield
        finally:
            lock.release()

    def saved(self, student: str) -> Saved | None:
        """None also when the file is damaged or in another format, since grading again mends that."""
        try:
            return read_versioned(self._file_of(student), Saved, RESULTS_FORMAT)
        except BadInput:
            return None

    def save(self, saved: Saved) -> None:
        write_atomically(self._file_of(saved.result.student), json_bytes(encode(saved)))

    def forget_all_but(self, students: Collection[str]) -> None:
        for file in set(self.state.glob("saved/*.json")) - set(map(self._file_of, students)):
            file.unlink()

    def keep_pages(self, names: Collection[str]) -> None:
        """Remove the feedback pages that earlier runs wrote, save these. Files of the user's are left alone."""
        written = self.state / "pages.json"
        with contextlib.suppress(BadInput):
            stale = set(read_versioned(written, _Pages, PAGES_FORMAT).names) - set(names)
            for page in self.feedback.glob("*.html"):
                if page.name in stale:
                    page.unlink()
        write_atomically(written, json_bytes(encode(_Pages(tuple(names)))))

    def _file_of(self, student: str) -> Path:
        return self.state / "saved" / f"{stable_hash(student)[:32]}.json"


def folders_in(out: Path) -> list[ResultsFolder]:
    """The folder if it holds results, and those in it that do. A copy that came through git has no reports yet."""
    try:
        places = [out, *sorted(out.iterdir())]
    except OSError:
        return []
    folders = map(ResultsFolder, places)
    return [folder for folder in folders if os.path.isfile(folder.results) or os.path.isfile(folder.graded)]  # noqa: PTH113 (never raises)


@functools.cache
def _lock(path: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(path)
