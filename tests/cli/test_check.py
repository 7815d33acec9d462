import json
import signal

import pytest

HIDDEN = """\
  secret:
    hidden: true
    hint: Think of 8642.
    compare: numbers
    turns: last
    sessions:
      - type: [times, 8642, 2]
"""


def test_full_marks_are_exit_0_and_less_is_exit_1_with_the_dialogue(course, grade):
    assert grade("check", "sums", course.submit("al")).returncode == 0
    wrong = course.submit("bo", course.subtracts)
    done = grade("check", "sums", wrong / "sums.py")
    assert done.returncode == 1
    for said in ("3/5", "Operation: ", "Result: -1", "Use + where you have -."):
        assert said in done.stdout
    assert grade("check", "sums", wrong, "--min-score", "60%", "--pipes").returncode == 0
    assert not any(grade.tmp.iterdir())


def test_a_fault_of_ours_is_exit_3(course, grade):
    course.add_exercise("sums", reference="def (")
    done = grade("check", "sums", course.submit("al"))
    assert done.returncode == 3 and "reference does not build" in done.stdout


@pytest.mark.parametrize(
    ("flags", "in_spec", "locale", "title"),
    [
        ((), "", "fr_CA.UTF-8", "Somme et produit"),
        ((), "lang: en\n", "fr_CA.UTF-8", "Sum and product"),
        (("--lang", "fr"), "lang: en\n", "C", "Somme et produit"),
    ],
)
def test_the_language_is_the_flags_else_the_exercises_else_the_locales(course, grade, flags, in_spec, locale, title):
    course.add_exercise("sums", course.spec + in_spec)
    assert title in grade("check", "sums", course.submit("al"), *flags, env={"LANG": locale}).stdout


def test_a_hidden_session_shows_nowhere(course, grade):
    course.add_exercise("sums", course.spec + HIDDEN)
    path = course.submit("al", course.squares)
    told, data = grade("check", "sums", path), grade("check", "sums", path, "--json", "--junit", "out/junit.xml")
    results = json.loads(data.stdout)
    assert (results["format"], results["exercise"]) == (1, "sums")
    assert [c["status"] for c in results["submissions"][0]["criteria"]] == ["passed", "failed", "failed"]
    junit = (course.path / "out/junit.xml").read_text("utf-8")
    replayed, refused = grade("replay", "sums", path), grade("replay", "sums", path, "-c", "secret")
    assert refused.returncode == 2 and "is hidden" in refused.stderr
    for text in (told.stdout, data.stdout, junit, replayed.stdout):
        assert "Result: 16" in text and "8642," not in text and "8642." not in text and '"8642"' not in text
        assert "74684164" not in text


def test_a_junit_file_that_cannot_be_written_is_exit_2(course, grade):
    done = grade("check", course.submit("al"), "--junit", "exercises/sums/exercise.yaml/junit.xml")
    assert done.returncode == 2 and "cannot be written" in done.stderr


def test_watch_checks_again_on_save_until_ctrl_c(course, grade):
    file = course.submit("al", course.squares) / "sums.py"
    with grade.start("check", file, "--watch") as watch:
        try:
            assert "Watching" in watch.stderr.readline() + watch.stderr.readline()
            file.unlink()  # as some editors do
            file.write_text(course.right)
            assert "Watching" in watch.stderr.readline() + watch.stderr.readline()
        finally:
            watch.send_signal(signal.SIGINT)
        shown = watch.stdout.read()
    assert shown.index("2/5") < shown.index("5/5")
    assert watch.returncode == 0 and not any(grade.tmp.iterdir())


def test_watch_follows_the_starter_that_is_worked_on(course, grade, tmp_path):
    course.write("exercises/sums/starter/javascript/sums.js", "// Write your program here.\n")
    kit = tmp_path / "kit"
    assert grade("pack", "sums", "--out", kit).returncode == 0
    (kit / "sums.js").write_text("console.log('a first try')")
    with grade.start("check", "--watch", cwd=kit) as watch:
        try:
            assert any("Watching" in line for line in watch.stderr)
            (kit / "sums.py").write_text(course.right)
            assert any("Watching" in line for line in watch.stderr)
        finally:
            watch.send_signal(signal.SIGINT)
        shown = watch.stdout.read()
    assert shown.index("sums.js") < shown.index("5/5")


def test_replay_shows_each_turn_beside_the_reference(course, grade):
    path = course.submit("al", course.subtracts.replace("a * b", "a * a"))
    done = grade("replay", path)
    assert done.returncode == 1
    assert any("Result: -1" in line and "Result: 5" in line for line in done.stdout.splitlines())
    for said in ("Adds the numbers (sum)\n", "Turn 4 of 4", "Use + where you have -.", "--criterion: product"):
        assert said in done.stdout
    stepped = grade("replay", path, "--criterion", "product", "--step", input="\n")
    assert stepped.stdout.count("[Enter: next turn]") == 2 and "Result: 16" in stepped.stdout


def test_replay_calls_a_missed_extra_not_earned_and_shows_a_second_run(course, grade):
    check = "compare: words, words: [hi], sessions: [{type: [a], twin: [b]}]"
    spec = f"title: Hi\ncriteria:\n  ends: {{compare: ending, sessions: [[a]]}}\n  greets: {{extra: true, {check}}}\n"
    course.add_exercise("hi", spec, "print('hi' * (input() == 'a'))\n")
    done = grade("replay", "hi", course.submit("al", "input()\nprint('hi')\n"))
    assert done.returncode == 0 and "extra is not earned" in done.stdout
    assert "The second run:\n  │ ‹b›\n  │ hi\n" in done.stdout
    assert not any(word in done.stdout for word in ("wrong", "✗", "seed"))


def test_replay_shows_the_files_that_the_session_is_given(course, grade):
    spec = "title: Note\ncriteria:\n  reads: {sessions: [{files: {note.txt: Buy milk}}]}\n"
    course.add_exercise("note", spec, "print(len(open('note.txt').read()))\n")
    done = grade("replay", "note", course.submit("al", "print(0)\n"))
    assert "With the file note.txt\n  │ Buy milk\n" in done.stdout


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        (("--min-score", "x"), "ni un nombre de points"),
        (("--course", "lost"), "n'est pas un cours"),
        (("--junit", "exercises/sums/exercise.yaml/a"), "n'est pas un dossier"),
        (("--junit", "exercises"), "est un dossier"),
        (("--min-score", "500%"), "dépasser 100 %"),
    ],
)
def test_a_wrong_option_is_told_in_french(course, grade, wrong, said):
    done = grade("check", course.submit("al"), *wrong, "--lang", "fr")
    assert done.returncode == 2 and said in done.stderr


def test_a_wrong_path_is_told_in_the_language_of_the_exercise(course, grade):
    course.add_exercise("somme", "title: Somme\nlang: fr\ncriteria:\n  a: {sessions: [[1, 2]]}\n")
    course.write("student_submissions/somme/al/somme.py", course.right)
    for path, said in (("lost.py", "n'existe pas"), ("student_submissions/somme", "toute une classe")):
        done = grade("check", "somme", path)
        assert done.returncode == 2 and said in done.stderr


def test_replay_says_when_there_is_nothing_to_replay(course, grade):
    right, unbuilt = grade("replay", course.submit("al")), grade("replay", course.submit("bo", "def ("))
    assert (right.returncode, right.stdout) == (0, "There is no failing session to replay.\n")
    assert unbuilt.returncode == 1 and "def (" in unbuilt.stdout
    assert "Did you mean 'product'?" in grade("replay", course.submit("al"), "-c", "prodcut").stderr
