import gzip
import os
import stat
import tarfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from intake_support import CODE, SUFFIXES, folder, one_student, read_class, saved, tarred, zipped

from graders.intake import Handin, limits
from graders.intake.tree import File


def zip_link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def tar_member(name, kind, target="", size=0):
    member = tarfile.TarInfo(name)
    member.type, member.linkname, member.size = kind, target, size
    return member


def announcing(kind, size):
    """A tarball that is refused on its header's word, before anything is unpacked."""
    return gzip.compress(tar_member("main.py", kind, size=size).tobuf())


def encrypted():
    data = bytearray(zipped({"main.py": CODE}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"main.py": CODE})


ARCHIVES = {
    "parent path": (lambda: zipped({"main.py": CODE, "../up.py": CODE}), "../up.py leads outside"),
    "windows path": (lambda: zipped({"main.py": CODE, "a\\..\\..\\up.py": CODE}), "leads outside"),
    "dotted path": (lambda: zipped({"main.py": CODE, "./../up.py": CODE}), "leads outside"),
    "path through a leftover": (lambda: zipped({"main.py": CODE, ".git/../../up.py": CODE}), "leads outside"),
    "absolute path": (lambda: tarred({"main.py": CODE, "/made-up/a.py": CODE}), "leads outside"),
    "zip link": (lambda: zipped({zip_link("main.py"): "../bob/main.py"}), "main.py is a link"),
    "tar link": (lambda: tarred({}, tar_member("a.py", tarfile.SYMTYPE, "/made-up")), "a.py is a link"),
    "hard link": (lambda: tarred({}, tar_member("a/b.py", tarfile.LNKTYPE, "../c.py")), "a/b.py is a link"),
    "pipe": (lambda: tarred({}, tar_member("a.py", tarfile.FIFOTYPE)), "not a file"),
    "zip bomb": (lambda: zipped({"main.py": bytes(limits.KEPT_BYTES + 1)}), "size limit of 16 MiB"),
    "tar bomb": (lambda: announcing(tarfile.REGTYPE, 1 << 32), "unpacks to more than"),
    "long name bomb": (lambda: announcing(tarfile.GNUTYPE_LONGNAME, 1 << 32), "unpacks to more than"),
    "many files": (lambda: zipped({f"{n}.py": "" for n in range(1001)}), "more than 1000 files"),
    "many entries": (lambda: zipped({f"{n}.class": "" for n in range(20_001)}, 0), "more than 20000 files"),
    "deep folders": (lambda: zipped({"a/" * 5000 + "main.py": CODE}), "nested more than 32 deep"),
    "long name": (lambda: zipped({"a" * 300 + ".py": CODE}), "is too long"),
    "drive": (lambda: zipped({"main.py": CODE, "a/C:up.py": CODE}), "leads outside"),
    "deep archives": (lambda: nested(4), "nested more than 3 deep"),
    "not an archive": (lambda: b"hello", "work.zip is damaged"),
    "bad checksum": (lambda: zipped({"main.py": CODE}, 0).replace(b"hello", b"jello"), "work.zip is damaged"),
    "cut short": (lambda: tarred({"main.py": bytes(range(256)) * 99})[:300], "work.zip is damaged"),
    "encrypted": (encrypted, "without a password"),
    "odd method": (lambda: zipped({"main.py": CODE}, zipfile.ZIP_BZIP2), "default settings"),
}


@pytest.mark.parametrize("case", ARCHIVES)
def test_a_bad_archive_costs_its_student_alone(tmp_path, case):
    make, reason = ARCHIVES[case]
    found = read_class(saved(tmp_path / "class.zip", zipped({"ann/work.zip": make(), "bob/main.py": CODE})))
    assert reason in found["ann"].unusable.en
    assert not found["ann"].files
    assert found["bob"].files == {"main.py": CODE}
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


def test_archives_may_be_nested_up_to_the_limit(tmp_path):
    assert one_student(tmp_path, {"work.zip": nested(3)}).files == {"main.py": CODE}


def test_a_bad_path_in_the_class_archive_does_not_reach_another_student(tmp_path):
    layout = {"ann/main.py": CODE, "ann/../bob/main.py": "spoilt", "bob/main.py": CODE, "../cy.py": CODE}
    found = read_class(saved(tmp_path / "class.zip", zipped(layout)))
    assert [student for student, submission in found.items() if not submission.unusable] == ["bob"]
    assert (len(found), found["bob"].files) == (3, {"main.py": CODE})


def test_a_stray_path_does_not_make_one_student_of_a_wrapped_class(tmp_path):
    layout = {"class/ann/main.py": CODE, "class/bob/main.py": CODE, "../cy.py": CODE}
    assert {"ann", "bob"} < set(read_class(saved(tmp_path / "class.zip", zipped(layout))))


def test_on_the_disk_each_oddity_costs_its_student_alone(tmp_path):
    names = ["right", "link", "absolute", "pipe", "huge", "packed", "deep"]
    root = folder(tmp_path / "class", {f"{name}/main.py": CODE for name in names} | {"deep/" + "a/" * 40 + "x": ""})
    (root / "link/aid.py").symlink_to("../right/main.py")
    (root / "absolute/data").symlink_to(tmp_path)
    (root / "alias").symlink_to("right")
    os.mkfifo(root / "pipe/words.txt")
    os.truncate(saved(root / "huge/words.txt", ""), 1 << 32)
    os.truncate((root / "packed/main.py").rename(root / "packed/work.zip"), 1 << 32)
    reasons = {student: found.unusable and found.unusable.en for student, found in read_class(root).items()}
    assert reasons.pop("right") is None
    assert all("is a link" in reasons[student] for student in ("link", "absolute", "alias"))
    assert "not a file" in reasons["pipe"]
    assert "With words.txt" in reasons["huge"]
    assert "limit of 64 MiB" in reasons["packed"]
    assert "nested" in reasons["deep"]


def test_a_link_that_stays_inside_is_harmless(tmp_path):
    ann = folder(tmp_path / "ann", {"main.py": CODE, "data/words.txt": "a"})
    (ann / "words.txt").symlink_to(ann / "data/words.txt")
    (ann / "loop").symlink_to(".")
    assert read_class(tmp_path)["ann"].files == {"main.py": CODE, "data/words.txt": b"a", "words.txt": b"a"}


@pytest.mark.parametrize(("method", "name"), [("open", "main.py"), ("iterdir", "ann")])
def test_what_cannot_be_read_is_named(tmp_path, monkeypatch, method, name):
    folder(tmp_path, {"ann/main.py": CODE, "bob/other.py": CODE})
    real = getattr(Path, method)

    def denied(path, *arguments):  # root may read anything, so modes would not do
        if path.name == name:
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments)

    monkeypatch.setattr(Path, method, denied)
    found = read_class(tmp_path)
    assert found["ann"].unusable.en == f"{name} cannot be read: Permission denied."
    assert "denied" not in found["ann"].unusable.fr
    assert found["bob"].files


SOUND = [zipped({"é/main.py": CODE}), tarred({"é/main.py": CODE}, mode="w")[:2048], tarred({"main.py": CODE})]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(0, 2047), st.integers(0, 255)), min_size=1, max_size=4))
def test_any_damage_gives_files_or_a_reason(archive, changes):
    data = bytearray(archive)
    for place, byte in changes:
        data[place % len(data)] = byte
    submission = Handin("ann", nodes=(File("a.zip", len(data), lambda: bytes(data)),), suffixes=SUFFIXES).read()
    assert bool(submission.files) != bool(submission.unusable)
    assert not any(name.startswith("/") or ".." in name.split("/") for name in submission.files)
