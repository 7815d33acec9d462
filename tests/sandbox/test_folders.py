import os
import sys

import pytest

from graders.model.errors import GraderFault
from graders.sandbox import refill, run_folder
from graders.sandbox.folders import sizes


def test_refill_leaves_only_the_files_given_and_follows_no_link(tmp_path):
    scratch, outside = tmp_path / "scratch", tmp_path / "outside"
    scratch.mkdir()
    outside.mkdir()
    (outside / "words.txt").write_text("kept")
    (scratch / "data").symlink_to(outside)
    (scratch / "old.txt").symlink_to(outside / "words.txt")
    os.mkfifo(scratch / "pipe")
    refill(scratch, {"data/words.txt": b"new", "old.txt": b""})
    assert sorted(str(path.relative_to(scratch)) for path in scratch.rglob("*")) == [
        "data",
        "data/words.txt",
        "old.txt",
    ]
    assert (scratch / "data/words.txt").read_text() == "new"
    assert (outside / "words.txt").read_text() == "kept"


def test_nesting_past_the_longest_path_is_too_much_and_is_wiped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(1200):
        os.mkdir("deep")  # noqa: PTH102
        os.chdir("deep")
    os.chdir(tmp_path)
    assert max(sizes(tmp_path)) == sys.maxsize
    refill(tmp_path, {})
    assert not any(tmp_path.iterdir())


def test_a_name_that_leads_outside_is_refused(tmp_path):
    with pytest.raises(GraderFault, match="leads outside"):
        refill(tmp_path, {"../escaped": b""})


def test_a_live_run_and_other_folders_are_not_swept(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    other = tmp_path / "console-graders-notes"
    other.mkdir()
    with run_folder() as first:
        # As a run in another container looks: its id means nothing here, but it holds the lock.
        foreign = first.rename(tmp_path / "console-graders-99999999-abcdefgh")
        with run_folder() as second, run_folder() as third:
            assert set(tmp_path.iterdir()) == {other, foreign, second, third}
        foreign.rename(first)
    assert list(tmp_path.iterdir()) == [other]


def test_an_unusable_temporary_folder_is_our_fault(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with pytest.raises(GraderFault, match="set TMPDIR"), run_folder():
        pass
