"""A results folder: its lock, and what is kept in it between runs."""

import contextlib
import functools
import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from graders.grading.codec import encode
from graders.grading.store import RESULTS, UNFINISHED, json_bytes, read_versioned, unwritable, write_atomically
from graders.model.errors import BadInput
from graders.model.result import RESULTS_FORMAT, SubmissionResult
from graders.model.text import Text

if TYPE_CHECKING:
    from filelock import BaseFileLock

STATE = ".grade"
PAGES_FORMAT = 1

_ELSEWHERE = Text("Choose another folder with --out.", "Choisissez un autre dossier avec --out.")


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

    @contextlib.contextmanager
    def locked(self, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Be the only one to write here, after waiting for whoever is. A process may take the lock twice."""
        try:
            self.state.mkdir(parents=True, exist_ok=True)
            lock = _lock(self.state.resolve() / "lock")
            try:
                lock.acquire(timeout=0)
            except TimeoutError:
                on_wait()
                lock.acquire()
        except OSError as error:
            raise unwritable(self.path, error, _ELSEWHERE) from error
        try:
            for place in (self.path, self.feedback, self.state, self.state / "saved"):
                for draft in place.glob(f".*{UNFINISHED}"):
                    draft.unlink(missing_ok=True)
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
        return self.state / "saved" / f"{hashlib.sha256(ascii(student).encode()).hexdigest()[:32]}.json"


@functools.cache
def _lock(path: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(path)
