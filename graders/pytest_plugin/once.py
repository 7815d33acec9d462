"""One grading for each submission, however xdist shares out its tests."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import pytest
from filelock import FileLock

from graders.grading.codec import encode
from graders.grading.folder import Saved
from graders.grading.store import json_bytes, read_versioned, write_atomically
from graders.model.result import RESULTS_FORMAT, SubmissionResult


def once(config: pytest.Config, key: str, grade: Callable[[], SubmissionResult]) -> SubmissionResult:
    """The first worker to ask grades. The others wait for it and read its result."""
    worker = getattr(config, "workerinput", None)
    if worker is None or not config.option.basetemp:
        return grade()
    # The workers' temporary folders stand side by side in that of the run, which pytest keeps private and prunes.
    name = hashlib.sha256(ascii((worker["testrunuid"], key)).encode()).hexdigest()
    file = Path(config.option.basetemp).parent / "graded" / f"{name}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            write_atomically(file, json_bytes(encode(Saved(key, grade()))))
        return read_versioned(file, Saved, RESULTS_FORMAT).result
