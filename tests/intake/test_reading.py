import os
from pathlib import Path

import pytest
from intake_support import CODE, SUFFIXES, folder, saved, zipped

from graders.intake import read_submission

PROGRAMS = {
    "python": (
        {
            "main.py": "import aid  # not other\nfrom lib import deep\nother = 7 // 2; open('words.txt')",
            "aid.py": "open(f'themes/{name}')",
            "lib/__init__.py": "",
            "lib/deep.py": "open('l\\'été.dat')",
            "words.txt": "a",
            "themes/animals": "a",
        },
        {"other.py": CODE, "lib/unused.py": CODE, "main (1).py": CODE, "notes.txt": "x", "Main.java": CODE},
    ),
    "java": (
        {
            "Main.java": 'class Main { Board b; Row r; Shape s; /* Other */ String f = theme + ".dic"; }',
            "Board.java": "class Board { Cell c; }",
            "Cell.java": "class Cell {}",
            "Row.java": "class Row {}",
            "shapes.java": "enum Shape {}",
            "animals.dic": "a",
        },
        {
            "Other.java": "class Other { void main() {} } class Board {}",
            "Main2.java": "class Main {}",
            "Board (1).java": "class Board {}",
            "Spare.java": "class Row {}",
        },
    ),
    "cpp": (
        {"main.cpp": '#include "die.hpp"\nint main() {}', "die.hpp": "", "die.cpp": "int Die::roll() {}"},
        {"other.cpp": "int main() {}", "other.hpp": ""},
    ),
    "javascript": (
        {"game.js": 'require("./die"); import("./lib/rules.js")', "die.js": "", "lib/rules.js": ""},
        {"other.js": "function require() {}", "lib/unused.js": ""},
    ),
    "c": (
        {
            "main.c": '#include "aid.h"\nint main(void) { return twice(1); }',
            "aid.h": '#include "deep.h"',
            "aid.c": "",
            "deep.h": "",
            "sums.c": "int twice(int n) { return 2 * n; }",
        },
        {"other.c": "int twice(int n) { return n; } int main(void) {}", "other.h": "", "spare.c": "void f(void) {}"},
    ),
}


@pytest.mark.parametrize("language", PROGRAMS)
def test_one_file_takes_along_what_it_needs_and_nothing_else(tmp_path, language):
    needed, unrelated = PROGRAMS[language]
    program = folder(tmp_path, needed | unrelated) / next(iter(needed))
    assert set(read_submission(program, SUFFIXES).files) == set(needed)


def test_a_crowded_folder_does_not_get_in_the_way(tmp_path):
    folder(tmp_path, {f"{n}.txt": "x" for n in range(1200)} | {"main (1).py": "a = 'x' + '.txt'", "bad.zip": "x"})
    os.mkfifo(tmp_path / "pipe.py")
    (tmp_path / "away").symlink_to("../elsewhere")
    assert list(read_submission(tmp_path / "main (1).py", SUFFIXES).files) == ["main.py"]


def test_the_current_folder_is_named_and_a_named_link_is_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(folder(tmp_path / "ann", {"main.py": CODE}))
    (tmp_path / "link").symlink_to("ann")
    assert read_submission(Path(), SUFFIXES).student == "ann"
    assert read_submission(tmp_path / "link", SUFFIXES).files == {"main.py": CODE}


def test_an_archive_is_one_submission(tmp_path):
    submission = read_submission(saved(tmp_path / "ann.zip", zipped({"p/a.py": CODE, "p/b.py": CODE})), SUFFIXES)
    assert (submission.student, list(submission.files)) == ("ann", ["a.py", "b.py"])
