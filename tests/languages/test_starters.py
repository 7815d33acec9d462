import json

import pytest
from intake_support import zipped
from runtime_support import files_of, needs_gcc, opened, spec

from graders.languages import own_work

STUBS = {
    "python": {"main.py": "line = input('What? ')\n# Go on from here.\nprint(line, 'is not done yet')\n"},
    "java": {"Main.java": "class Main {\n  static void main(String[] a) {\n    new Scanner(System.in);\n  }\n}\n"},
    "c": {"main.c": 'int main(void) {\n  int n;\n  scanf("%d", &n);\n  return 0;\n}\n'},
}
WORK = {
    "python": {"mine.py": "def main(): pass\nmain()"},
    "java": {"Mine.java": "class Mine { public static void main(String[] a) {} }"},
    "c": {"mine.c": "int main(void) {}"},
}
SAVED = {
    "as it came": str.encode,
    "on Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "in UTF-16": lambda text: text.encode("utf-16"),
    "laid out anew": lambda text: ("\n" + text.replace("  ", "\t").replace("(", "( ").rstrip()).encode(),
    "signed": lambda text: (("# Ada\n" if "input" in text else "// Ada\n") + text).encode(),
}


def kept(files, starters=STUBS):
    return set(own_work(files_of(files), spec(), {name: files_of(given) for name, given in starters.items()}))


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("language", WORK)
def test_no_untouched_starter_is_left_beside_a_program(language, saved):
    stubs = {name: SAVED[saved](text) for starter in STUBS.values() for name, text in starter.items()}
    assert kept(stubs | WORK[language] | {"words.txt": "a"}) == {*WORK[language], "words.txt"}
    assert kept(stubs) == set(stubs)


@pytest.mark.parametrize("language", STUBS)
def test_an_edited_copy_replaces_the_starter(language):
    [(name, text)] = STUBS[language].items()
    assert kept({name: text, f"work/{name}": text.replace("(", "(1", 1)}) == {f"work/{name}"}


def test_a_starter_that_was_barely_begun_does_not_win_by_its_length():
    begun = STUBS["java"]["Main.java"].replace("{\n", "{\nint n;\n", 1)
    assert kept({"Main.java": begun, "mine.py": "print(input())"}) == {"mine.py"}


@pytest.mark.parametrize(
    ("language", "given", "own"),
    [
        ("python", {"main.py": "import aid, shapes", "aid.py": "A = 1"}, {"shapes.py": "B = 2"}),
        ("python", {"aid.py": "A = 1"}, {"mine.py": "import aid"}),
        ("java", {"Main.java": "class Main { Shape s; }"}, {"Shape.java": "class Shape {}"}),
        ("c", {"main.c": "int main(void) { area(); }"}, {"shapes.c": "int area(void) { return 1; }"}),
        ("python", {"one.py": "def f(): pass", "two.py": "def g(): pass"}, {"one.py": "def f(): return 1"}),
    ],
)
def test_given_files_that_belong_to_the_program_stay(language, given, own):
    assert kept(given | own, {language: given}) == {*given, *own}


@pytest.mark.parametrize(
    ("files", "sources"),
    [
        ({"z.py": "import aid\ninput()", "aid.py": "", "spare.py": ""}, ("z.py", "aid.py")),
        pytest.param({"a.c": "int f(void) {}", "z.c": "int main(void) {}"}, ("z.c", "a.c"), marks=needs_gcc),
    ],
)
def test_a_program_names_its_sources_from_its_start(files, sources):
    with opened(files) as program:
        assert program.sources == sources


def test_the_work_is_graded_wherever_it_stands_beside_the_starter(course, grade, tmp_path):
    stub = "# Write your program here.\r\ninput()\r\n" + "print('to do')\r\n" * 40
    course.write("exercises/sums/starter/python/sums.py", stub.replace("\r", ""))
    kit = {"sums.py": stub, "exercises/sums/exercise.yaml": "", "exercises/sums/starter/python/sums.py": stub}
    places = {
        "renamed": ("mine.py", "mine.py"),
        "duplicated": ("sums - Copy.py", "sums.py"),
        "zipped": ("work.zip", "mine.py"),
        "in-place": ("exercises/sums/starter/python/sums.py",) * 2,
    }
    for student, (file, _) in places.items():
        work = zipped({"mine.py": course.right}) if student == "zipped" else course.right
        for name, text in (kit | {file: work}).items():
            course.submit(student, text, name)
    course.submit("downloaded-again")
    course.submit("downloaded-again", stub, "sums (1).py")
    grade("run", "sums", "--out", tmp_path / "out")
    results = json.loads((tmp_path / "out" / "results.json").read_bytes())["submissions"]
    graded = {one["student"]: one["graded_files"] for one in results if one["score"] == one["max_score"]}
    assert graded == {"downloaded-again": ["sums.py"]} | {student: [file] for student, (_, file) in places.items()}


def test_check_passes_over_the_starter_that_is_named_like_the_exercise(course, grade):
    course.write("desk/sums.py", "# Write your program here.\n")
    desk = course.write("desk/mine.py", course.right).parent
    assert grade("check", "sums", cwd=desk).returncode == 0
