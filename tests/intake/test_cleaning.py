import struct
import zipfile
import zlib

import pytest
from intake_support import CODE, SUFFIXES, folder, one_student, read_class, saved, tarred, zipped

from graders.intake import read_submission

LEFTOVERS = [
    *(".idea/misc.xml", "p.iml", "out/production/Main.class", "target/classes/words.txt", "bin/Main.class"),
    *("cmake-build-debug/id.c", "__MACOSX/._Main.java", "__pycache__/a.pyc", "src/Main.java~", ".git/config"),
    *("tools/pyvenv.cfg", "tools/bin/activate_this.py", "marks/results.json", "marks/report.html", "Thumbs.db"),
]


@pytest.mark.parametrize(
    ("handed_in", "kept"),
    [
        (["Main (1).java"], ["Main.java"]),
        (["Main.java.txt", "Aid.JAVA", "More.java.java"], ["Aid.java", "Main.java", "More.java"]),
        (["Main.java (2).txt"], ["Main.java"]),
        (["part-1.py"], ["part-1.py"]),
        (["a/b/Main.java", "a/b/data/words.txt", "a/README.md"], ["Main.java", "data/words.txt"]),
        (["p/src/Main.java", "p/words.txt", *(f"p/{name}" for name in LEFTOVERS)], ["src/Main.java", "words.txt"]),
        (["p/pack/__init__.py", "p/pack/main.py"], ["pack/__init__.py", "pack/main.py"]),
        (["p/main.py", "p/pyvenv.cfg", "p/Scripts/activate_this.py"], ["main.py"]),
        (["build/main.c"], ["main.c"]),
        (["main.py", "mots-e\u0301te\u0301.txt"], ["main.py", "mots-été.txt"]),
    ],
)
def test_what_is_kept_and_under_which_name(tmp_path, handed_in, kept):
    assert list(one_student(tmp_path, dict.fromkeys(handed_in, CODE)).files) == kept


@pytest.mark.parametrize(
    ("layout", "kept"),
    [
        ({"code/main.py": "open('words.txt')", "words.txt": "a"}, ["code/main.py", "words.txt"]),
        ({"code/main.py": "open('code/words.txt')", "code/words.txt": "a"}, ["code/main.py", "code/words.txt"]),
        ({"main.py": "open('words (1).txt')", "words (1).txt": "a"}, ["main.py", "words (1).txt"]),
        ({"main.py": "open('words.txt')", "words (1).txt": "a"}, ["main.py", "words.txt"]),
    ],
)
def test_data_stays_where_the_program_looks_for_it(tmp_path, layout, kept):
    assert list(one_student(tmp_path, layout).files) == kept


def test_the_copy_with_the_highest_number_counts_and_the_rest_are_noted(tmp_path):
    names = ["Main.java", "Main (2).java", "Main (10).java", "Main - Copy.java"]
    submission = one_student(tmp_path, {name: name for name in names})
    assert submission.files == {"Main.java": b"Main (10).java"}
    assert submission.notes[0].en == "Main (10).java was read as Main.java."
    assert sum("another copy" in note.en for note in submission.notes) == 3


def test_archives_inside_archives_are_opened_whatever_they_are_called(tmp_path):
    inner = tarred({"./p/main.py": CODE, "./p/words.txt": "a"}, mode="w:xz")
    submission = one_student(tmp_path, {"work.zip": zipped({"x\\inner.zip": inner})})
    assert submission.files == {"main.py": CODE, "words.txt": b"a"}


def test_of_two_uploads_of_an_archive_the_later_counts(tmp_path):
    layout = {"work.zip": zipped({"old.py": CODE}), "work (1).zip": zipped({"new.py": CODE})}
    submission = one_student(tmp_path, layout)
    assert list(submission.files) == ["new.py"]
    assert submission.notes[0].en == "Left out: work.zip."


def test_an_archive_beside_the_source_is_a_backup(tmp_path):
    submission = one_student(tmp_path, {"main.py": CODE, "old.zip": zipped({"main.py": "old"}), "report.pdf": "x"})
    assert submission.files == {"main.py": CODE}
    assert [note.en for note in submission.notes] == ["Left out: old.zip, report.pdf."]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp850", "cp1252"])
@pytest.mark.parametrize("name", ["Zoé Exemple", "Éloïse Modèle", "François Müller"])
def test_names_in_old_zips_keep_their_accents(tmp_path, encoding, name):
    raw = name.encode(encoding)
    data = zipped({f"{'Q' * len(raw)}/main.py": CODE}).replace(b"Q" * len(raw), raw)
    assert read_class(saved(tmp_path / "class.zip", data))[name].files == {"main.py": CODE}


def test_a_zip_may_give_the_name_again_in_unicode(tmp_path):
    member, name = zipfile.ZipInfo("????/main.py"), "Тест/main.py".encode()
    member.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"????/main.py")) + name
    assert list(read_class(saved(tmp_path / "class.zip", zipped({member: CODE})))) == ["Тест"]


def test_a_name_that_is_not_utf_8_or_holds_controls_becomes_text(tmp_path):
    data = tarred({"zo\udce9/main.py": CODE, "a\x1b[2Jb/main.py": CODE})
    assert list(read_class(saved(tmp_path / "class.tgz", data))) == ["a_[2Jb", "zoé"]


def test_a_file_and_a_folder_of_one_name_do_not_both_stay(tmp_path):
    submission = one_student(tmp_path, {"a.zip": zipped({"main.py": CODE, "data": "x", "data/words": "a"})})
    assert list(submission.files) == ["data/words", "main.py"]


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        ({}, "is empty"),
        ({"work.pdf": "x"}, "only work.pdf. Code in a document"),
        ({"Main.class": "x"}, "only Main.class. A compiled program"),
        ({"work.rar": "x"}, "hand in a zip"),
        ({"exercises/sum/exercise.yaml": "", "exercises/sum/starter/a.py": CODE}, "only exercises/."),
        ({"notes.txt": "x"}, "no source file (.java, .py, .c, .cpp, .js), only notes.txt."),
    ],
)
def test_an_unusable_handin_has_its_reason(tmp_path, layout, reason):
    assert reason in one_student(tmp_path, layout).unusable.en


def test_a_kit_is_not_part_of_the_work_done_in_it(tmp_path):
    kit = ["exercises/sum/exercise.yaml", "exercises/sum/starter/python/main.py", "reference/sum/main.py", "mine.py"]
    assert list(read_submission(folder(tmp_path, dict.fromkeys(kit, CODE)), SUFFIXES).files) == ["mine.py"]


def test_a_students_own_exercises_folder_is_their_work(tmp_path):
    assert list(read_submission(folder(tmp_path, {"exercises/one/main.py": CODE}), SUFFIXES).files) == ["main.py"]
