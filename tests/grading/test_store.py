import errno
import json
import os
import tracemalloc
from dataclasses import replace

import pytest
from grading_support import COLUMNS, result, unusable

from graders.grading.codec import encode
from graders.grading.store import load_results, results_text, unwritable, write_atomically
from graders.model.errors import BadInput, GraderFault
from graders.model.result import ClassResult, Dialogue, Evidence, SourceFile
from graders.model.session import Call, Ending, Parameter, Session, Signature
from graders.model.text import Text


def some_class():
    call = Call(Signature("f", (Parameter("grid", "int[][]"), Parameter("on", "bool"))), (((1, 2), ()), True))
    session = Session(("a", "é"), entry=call, files=(("words.txt", "one\n"),), seed=7)
    wrong = result("Zoé \udc80", failed=["sum"])
    shown = replace(wrong.criteria[0], evidence=Evidence(session, Dialogue(("? ", "no"), ("a",), Ending.CRASHED)))
    submissions = (replace(wrong, criteria=(shown, *wrong.criteria[1:])), unusable("Bo"))
    return ClassResult(exercise="sums", title="Sums", sandbox="none", columns=COLUMNS, submissions=submissions)


@pytest.mark.parametrize("results", [some_class(), ClassResult(exercise="x", title="X", sandbox="none")])
def test_results_come_back_as_they_were_written(tmp_path, results):
    write_atomically(tmp_path / "results.json", results_text(results))
    assert load_results(tmp_path) == results
    assert json.loads((tmp_path / "results.json").read_text("utf-8")) == encode(results)


def test_fields_of_a_later_version_are_skipped(tmp_path):
    (tmp_path / "results.json").write_text(json.dumps({**encode(some_class()), "term": "autumn"}))
    assert load_results(tmp_path) == some_class()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "cannot be read"),
        ('{"format": 1, "exer', "is damaged"),
        ("[]", "is damaged"),
        ("[" * 100_000, "is damaged"),
        ('{"format": 1}', "is damaged"),
        ('{"format": 1, "exercise": 3, "title": "", "sandbox": ""}', "unexpected value 3"),
        ('{"format": 2}', "is in format 2"),
    ],
    ids=range(7),
)
def test_a_bad_results_file_is_refused_with_the_cause(tmp_path, text, said):
    if text:
        (tmp_path / "results.json").write_text(text)
    with pytest.raises(BadInput, match=said):
        load_results(tmp_path)


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    def half():
        yield b"new"
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", "old")
    with pytest.raises(OSError, match=r"No space left.*file"):
        write_atomically(tmp_path / "file", half())
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"file": "old"}


def test_a_link_and_a_pipe_are_written_through_and_not_replaced(tmp_path):
    (tmp_path / "link").symlink_to("file")
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    for name in ("link", "pipe"):
        write_atomically(tmp_path / name, "new")
    assert (tmp_path / "file").read_bytes() == os.read(reader, 9) == b"new"
    os.close(reader)


def test_a_full_disk_is_the_machines_fault_and_a_wrong_place_is_the_calls(tmp_path):
    faults = [unwritable(tmp_path, OSError(number, "No"), Text.same("")) for number in (errno.ENOSPC, errno.EACCES)]
    assert list(map(type, faults)) == [GraderFault, BadInput]


def test_results_are_read_without_holding_the_whole_file(tmp_path):
    large = replace(result("al"), sources=(SourceFile("a.py", "x" * 40_000),))
    write_atomically(tmp_path / "results.json", results_text(replace(some_class(), submissions=(large,) * 100)))
    tracemalloc.start()
    loaded = load_results(tmp_path, lambda found: replace(found, sources=()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert loaded.submissions == (result("al"),) * 100
    assert peak < 2_000_000
