import pickle
import zipfile

import pytest
from intake_support import CODE, SUFFIXES, folder, read_class, saved, tarred, zipped

from graders.intake.scanning import scan
from graders.model.errors import BadInput
from graders.model.submission import Origin
from graders.readers.dates import iso_time


@pytest.fixture(params=["folder", "zip", "tarball"])
def download(request, tmp_path):
    def read(layout):
        if request.param == "folder":
            return read_class(folder(tmp_path / "class", layout))
        return read_class(saved(tmp_path / "download", (zipped if request.param == "zip" else tarred)(layout)))

    return read


def files_of(found):
    return {student: list(submission.files) for student, submission in found.items()}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
@pytest.mark.parametrize("wrapper", ["", "Lab 1/downloads/"])
def test_moodle_keeps_namesakes_apart(download, joint, wrapper):
    found = download(
        {
            f"{wrapper}Ann Example_11_assignsubmission_file{joint}my_main.py": CODE,
            f"{wrapper}Ann Example_11_assignsubmission_file{joint}words.csv": "a",
            f"{wrapper}Ann Example_12_assignsubmission_file{joint}Main.java": CODE,
            f"{wrapper}Zoé Exemple_13_assignsubmission_file{joint}work.zip": zipped({"work/main.c": CODE}),
        }
    )
    assert files_of(found) == {
        "Ann Example (11)": ["my_main.py", "words.csv"],
        "Ann Example (12)": ["Main.java"],
        "Zoé Exemple": ["main.c"],
    }
    assert (found["Zoé Exemple"].origin.layout, found["Zoé Exemple"].origin.lms_id) == ("moodle", "13")


def test_moodle_online_text_teams_and_folders_added_by_hand(download):
    found = download(
        {
            "Ann Example_11_assignsubmission_onlinetext/onlinetext.html": "<p>Here it is</p>",
            "Ann Example_11_assignsubmission_file/main.py": CODE,
            "Bob Sample_12_assignsubmission_onlinetext/onlinetext.html": "<p>print(1)</p>",
            "Default team_assignsubmission_file/main.py": CODE,
            "by e-mail/main.py": CODE,
        }
    )
    assert list(found) == ["Ann Example", "Bob Sample", "by e-mail", "Default team"]
    assert found["Ann Example"].origin.entry == "Ann Example_11_assignsubmission_file"
    assert [student for student, submission in found.items() if submission.unusable] == ["Bob Sample"]


def test_canvas_marks_and_suffixes(download):
    found = download(
        {
            "exampleann_LATE_1234_900_main-1.py": "import helper",
            "exampleann_LATE_1234_901_helper-12.py": CODE,
            "exampleann_LATE_1234_902_words-3f2a1b4c-0000-1111-2222-333344445555.txt": "a",
            "samplebob_77_903_work-1.tar.gz": tarred({"main.py": CODE}),
            "samplebob_78_904_part-1.py": CODE,
            "samplebob_78_905_part-2.py": CODE,
            "testcy_79_text.html": "<p>sorry</p>",
            "LATE_anon_aB3xZ_906_main.py": CODE,
        }
    )
    assert files_of(found) == {
        "anon_aB3xZ": ["main.py"],
        "exampleann": ["helper.py", "main.py", "words.txt"],
        "samplebob (77)": ["main.py"],
        "samplebob (78)": ["part-1.py", "part-2.py"],
        "testcy": [],
    }
    assert found["exampleann"].origin == Origin("canvas", "1234", "exampleann_LATE_1234", late=True)
    assert found["samplebob (77)"].origin.late is False


def test_blackboard_grades_the_latest_attempt(download):
    old, new = (f"Lab_1_a_example_attempt_2025-03-0{day}-21-05-09" for day in (3, 4))
    receipt = "Name: Ann Example (a_example)\r\n\r\nComments:\r\nName: Bob (bob)\r\n\r\nFiles:\r\n"
    found = download(
        {
            f"{old}.txt": receipt,
            f"{old}_old.py": CODE,
            f"{new}.txt": f"{receipt}\tOriginal filename: é.py\r\n\tFilename: {new}_e9.py\r\n",
            f"{new}_e9.py": CODE,
            "Lab_1_b_sample_attempt_2025-03-01-08-00-00_main.py": CODE,
            "Lab_1_cy_attempt_2025-03-01-08-00-00.txt": "Name: Cy Test (cy)\n",
        }
    )
    assert files_of(found) == {"Ann Example": ["é.py"], "b_sample": ["main.py"], "Cy Test": []}
    assert found["Ann Example"].origin == Origin("blackboard", "a_example", new, handed_in="2025-03-04T21:05:09")
    assert "Of 2 attempts" in found["Ann Example"].notes[0].en


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace_orders_attempts_by_time(download, joint):
    found = download(
        {
            f"55-88 - Ann Example - Mar 4, 2025 105 PM{joint}early.py": CODE,
            f"55-88 - Ann Example - Mar 4, 2025 905 PM{joint}a - b.py": CODE,
            f"55-88 - Ann Example - Mar 4, 2025 1159 AM{joint}earliest.py": CODE,
            f"56-88 - Bob Sample - 03-04-2025 1100{joint}main.py": CODE,
            f"56-88 - Bob Sample - 04-03-2025 1100{joint}main.py": CODE,
            "index.html": "<html>",
        }
    )
    assert files_of(found) == {"Ann Example": ["a - b.py"], "Bob Sample": []}
    assert found["Ann Example"].origin.handed_in == "2025-03-04T21:05:00"
    assert "times cannot be read" in found["Bob Sample"].unusable.en


def test_plain_students_are_named_exactly_and_never_merged(download):
    found = download(
        {
            "ann (1)/main.py": CODE,
            "ann/main.py": CODE,
            "ann.zip": zipped({"main.py": CODE}),
            "v1.2/main.py": CODE,
            "build/main.py": CODE,
            "bob.java.txt": CODE,
            "lab_1_2_cy.py": CODE,
            "dee.pdf": "%PDF",
            "empty": None,
            "README.md": "notes",
            "roster.csv": "name",
            ".DS_Store": "x",
            "marks/.grade/lock": "",
            "ann/.grade/lock": "",
        }
    )
    assert list(found) == ["ann", "ann (1)", "ann.zip", "bob", "build", "dee", "empty", "lab_1_2_cy", "v1.2"]
    assert [student for student, submission in found.items() if submission.unusable] == ["dee", "empty"]


def test_git_clones_keep_their_folder_name_and_give_the_login(tmp_path):
    clones = {f"lab-1-{login}/{name}": CODE for login in ("ann-x", "bob") for name in ("main.py", ".git/hook.py")}
    found = read_class(folder(tmp_path / "lab-1-submissions", clones).parent)
    assert files_of(found) == {"lab-1-ann-x": ["main.py"], "lab-1-bob": ["main.py"]}
    assert found["lab-1-ann-x"].origin == Origin("git", "ann-x", "lab-1-ann-x")


def test_a_zipped_class_folder_is_not_one_student(tmp_path):
    layout = {"class/ann/main.py": CODE, "class/bob/main.py": CODE, "__MACOSX/class/._ann": "x"}
    assert list(read_class(saved(tmp_path / "all.zip", zipped(layout)))) == ["ann", "bob"]


def test_a_class_of_one_is_not_taken_apart(tmp_path):
    assert list(read_class(folder(tmp_path, {"ann/a/main.py": CODE, "ann/b/other.py": CODE}))) == ["ann"]
    assert list(read_class(tmp_path / "ann/a/main.py")) == ["main"]


def test_a_folder_that_holds_the_download_stands_for_it(tmp_path):
    layout = {"Lab.zip": zipped({"Ann Example_1_assignsubmission_file/main.py": CODE}), "Grades.csv": "x"}
    assert files_of(read_class(folder(tmp_path, layout))) == {"Ann Example": ["main.py"]}


def test_handins_are_small_when_pickled_and_do_not_reopen_the_class_zip(tmp_path, monkeypatch):
    layout = {f"S {n}_{n}_assignsubmission_file/main.py": f"print({n})" for n in range(1500)}
    handins = scan(saved(tmp_path / "class.zip", zipped(layout)), SUFFIXES)
    monkeypatch.delattr(zipfile, "ZipFile")
    assert len(pickle.dumps(handins[0])) < 2000
    assert len({pickle.loads(pickle.dumps(handin)).read().files["main.py"] for handin in handins}) == 1500


def test_a_source_that_cannot_be_read_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="no such file or folder"):
        scan(tmp_path / "absent", SUFFIXES)
    with pytest.raises(BadInput, match=r"class\.zip is damaged"):
        scan(saved(tmp_path / "class.zip", zipped({"ann/main.py": CODE})[:-30]), SUFFIXES)


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("Tuesday, 4 March 2025, 9:05 PM", "2025-03-04T21:05:00"),
        ("Mar 4, 2025 1205 AM", "2025-03-04T00:05:00"),
        ("Mar 4, 2025 105 PM", "2025-03-04T13:05:00"),
        ("mardi 1 juillet 2025, 21:05", "2025-07-01T21:05:00"),
        ("Dienstag, 4. März 2025, 08:05", "2025-03-04T08:05:00"),
        ("martes, 2 de diciembre de 2025, 21:05", "2025-12-02T21:05:00"),
        ("2025-03-04 21:05:09", "2025-03-04T21:05:09"),
        ("03/04/2025 21:05", None),
        ("31 February 2025, 21:05", None),
        ("-", None),
    ],
)
def test_times_are_read_unless_they_are_ambiguous(written, time):
    assert iso_time(written) == time


@pytest.mark.parametrize(
    "users",
    [
        {"lee_101_9001_2024_lab.py": "101", "team_1_107_9007_a.py": "107", "उदाहरण_105_9005_a.py": "105"},
        {"team_1_107_9007_a.py": "107", "team_2_108_9008_a.py": "108"},
        {"lee_101_9001_20251234_a.py": "101", "zoe\u0301_102_9002_20251235_a.py": "102"},
        {"group_2024_3_LATE_107_9007_a.py": "107", "team_4_108_text.html": "108", "lee_101_9001_a.py": "101"},
    ],
)
def test_a_canvas_name_may_hold_marks_and_numbers(tmp_path, users):
    for name in users:
        (tmp_path / name).write_text("print()")
    assert {handin.origin.lms_id for handin in scan(tmp_path, [".py"])} == set(users.values())
