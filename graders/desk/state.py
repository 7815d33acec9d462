"""What the desk holds while it runs. The disk is the truth: each request looks whether it has changed."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from graders.desk.anonymity import Anonymiser
from graders.grading.decisions import Ledger, Settled
from graders.grading.folder import ResultsFolder
from graders.grading.store import file_version, results_text, write_atomically
from graders.model.errors import Explained
from graders.model.result import ClassResult
from graders.model.text import Text
from graders.reports.fallback import OnFailure
from graders.reports.similar import Similar, find_similar
from graders.reports.writing import write_reports

_QUIET_SECONDS = 3


class OpenClass:
    """One results folder."""

    def __init__(self, folder: ResultsFolder, load: Callable[[ResultsFolder], ClassResult]) -> None:
        self.folder, self._load = folder, load
        self._version = file_version(folder.graded)
        self._ledger = Ledger(folder, load(folder))
        self.title = self._ledger.graded.title
        self._similar: Future[Similar] | None = None
        self.reported: ClassResult | None = None  # what the static reports show, if the desk wrote them
        self.reported_version: object = None

    @property
    def ledger(self) -> Ledger:
        """A regrade may have replaced the grader's marks."""
        if (version := file_version(self.folder.graded)) != self._version:
            self._ledger = Ledger(self.folder, self._load(self.folder), self._ledger.journal)
            self._version, self._similar = version, None
        return self._ledger

    def settled(self) -> Settled:
        return self.ledger.settled()

    def similar(self) -> Similar | None:
        """None while the search goes on. It takes a large class most of a minute, and marking must not wait."""
        graded, starters = self.ledger.graded, self.folder.starters()

        def search(found: Future[Similar]) -> None:
            try:
                found.set_result(find_similar(graded, starters))
            except Exception as error:
                found.set_exception(error)

        if self._similar is None:
            self._similar = Future()
            threading.Thread(target=search, args=(self._similar,), daemon=True).start()
        return self._similar.result() if self._similar.done() else None


@dataclass
class Desk:
    classes: Sequence[OpenClass]
    marker: str
    anonymous: bool
    on_failure: OnFailure
    tell: Callable[[Text], object]
    own_share_only: bool = True
    anonymiser: Anonymiser = field(default_factory=Anonymiser)
    lock: threading.RLock = field(default_factory=threading.RLock)  # held by whoever uses any of this
    _writing: threading.Lock = field(default_factory=threading.Lock)
    _outdated: set[OpenClass] = field(default_factory=set)
    _timer: threading.Timer | None = None

    def schedule_reports(self, changed: OpenClass) -> None:
        """Have the static reports rewritten once the marker pauses. A large class's take seconds."""
        self._outdated.add(changed)
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(_QUIET_SECONDS, self.write_reports)
        self._timer.daemon = True
        self._timer.start()

    def write_reports(self) -> None:
        with self._writing:
            with self.lock:
                outdated, self._outdated = self._outdated, set()
            for one in outdated:
                try:
                    self._write(one)
                except (Explained, OSError) as error:
                    self.tell(error.text if isinstance(error, Explained) else Text.same(str(error)))

    def _write(self, one: OpenClass) -> None:
        with one.folder.locked():
            with self.lock:
                results = one.settled().results
            # Another command may have rewritten the pages since.
            before = one.reported if file_version(one.folder.results) == one.reported_version else None
            one.reported = None
            write_atomically(one.folder.results, results_text(results))
            write_reports(one.folder, results, self.on_failure, before)
            one.reported, one.reported_version = results, file_version(one.folder.results)
