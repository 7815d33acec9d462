import contextlib
import json
import os
import shutil
import signal
import time
from xml.etree import ElementTree

import pexpect
import psutil
import pytest
from grading_support import contents, scores, stored

from graders.cli._classes import classes
from graders.grading.folder import ResultsFolder

BLOCKS = "import threading\nthreading.Event().wait()\n"


def is_grading(main):
    """Whether a worker has started a program. The sandbox's trial run also has children, before there is a worker."""
    with contextlib.suppress(psutil.Error):
        return any("--multiprocessing-fork" in child.cmdline() and child.children() for child in main.children())
    return False


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def test_a_class_is_graded_and_a_rerun_tells_what_moved(course, grade):
    course.submit("al"), course.submit("bo", course.subtracts), course.submit("gone")
    course.submit("cy", "%PDF", "essay.pdf")
    course.write("roster.csv", "name\nal\nbo\ncy\ndi\n")
    out = course.path / "results"
    first = grade("run", "sums", "--roster", "roster.csv")
    assert (first.returncode, first.stderr) == (0, "")
    assert scores(out) == {"al": 5, "bo": 3, "cy": None, "di": None, "gone": 5}
    assert "3/5" in first.stdout and "Written to results" in first.stdout
    assert (out / "report.html").exists() and "bo" in (out / "grades.csv").read_text("utf-8")

    course.submit("bo"), shutil.rmtree(course.submit("gone"))
    course.write("results/feedback/mine.html", "the instructor's own")
    course.write("results/overrides.csv", "student,criterion,points,comment\nal,sum,1,Copied\n")
    second = grade("run", "sums", "--min-score", "50%")
    assert second.returncode == 1  # cy has no score
    for line in ("earlier run: 2 of 3", "bo: 3 -> 5  (sum 0 -> 2)", "al: 5 -> 4", "gone: 5 -> no longer in the class"):
        assert line in second.stdout
    assert sorted(page.stem for page in (out / "feedback").iterdir()) == ["al", "bo", "cy", "mine"]
    assert not any(grade.tmp.iterdir())


def test_with_no_exercise_each_class_gets_a_folder_and_a_fault_of_ours_is_exit_3(course, grade):
    course.add_exercise("broken", reference="def ("), course.add_exercise("later")
    course.submit("al"), course.submit("al", exercise="broken")
    done = grade("run", "--junit", "junit.xml", "--sandbox", "none")
    assert done.returncode == 3
    assert scores(course.path / "results/sums") == {"al": 5}
    assert stored(course.path / "results/broken")["al"]["status"] == "not-graded"
    assert json.loads((course.path / "results/sums/results.json").read_bytes())["sandbox"] == "none"
    for said in ("Skipped, with no submissions: later", "running unconfined", "Not graded (al): The exercise's ref"):
        assert said in done.stderr
    suites = ElementTree.parse(course.path / "junit.xml").getroot()
    assert (len(suites), suites.get("tests"), suites.get("errors")) == (2, "3", "1")


def test_without_a_jdk_python_is_still_graded(course, grade, tmp_path):
    course.submit("al"), course.submit("bo", "class Sums {}", "Sums.java")
    done = grade("run", "sums", "--sandbox", "none", env={"PATH": str(tmp_path), "JAVA_HOME": str(tmp_path)})
    assert (done.returncode, scores(course.path / "results")) == (3, {"al": 5, "bo": None})
    assert "JDK" in done.stderr


def test_results_inside_the_source_are_not_a_student(course, grade):
    source = course.submit("al").parent
    before = contents(source / "al")
    for _ in range(2):
        assert grade("run", "sums", ".", "--out", "results/week1", cwd=source).returncode == 0
    assert scores(source / "results/week1") == {"al": 5}
    for out in (".", "al/results"):
        done = grade("run", "sums", ".", "--out", out, cwd=source)
        assert done.returncode == 2 and "mixed with the submissions" in done.stderr
    assert grade("run", "--out", "student_submissions").returncode == 2
    assert contents(source / "al") == before


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ((), "No exercise has a folder in"),
        (("sums",), "Name the folder or the archive"),
        (("sum", "."), "Did you mean 'sums'?"),
        (("sums", "nowhere"), "no such file or folder"),
        (("sums", "reference", "--jobs", "0"), "--jobs"),
        (("sums", "reference", "--min-score", "lots"), "neither points"),
        (("sums", "reference", "--out", "exercises/sums/exercise.yaml/out"), "cannot be written: Not a directory"),
    ],
)
def test_a_wrong_call_is_exit_2_with_the_cause(grade, args, said):
    done = grade("run", *args)
    assert done.returncode == 2 and said in done.stderr


def test_rules_that_fail_on_import_are_a_bad_spec(course, grade):
    course.submit("al"), course.write("exercises/sums/rules.py", "import nowhere_to_be_found\n")
    done = grade("run", "sums")
    assert done.returncode == 2 and "rules.py:1" in done.stderr


def test_an_empty_class_is_said_to_be_so(course, grade):
    (course.path / "empty").mkdir()
    done = grade("run", "sums", "empty")
    assert (done.returncode, stored(course.path / "results")) == (0, {})
    assert "There is no submission in empty" in done.stderr


def test_a_run_that_is_stopped_carries_on_to_the_same_results(course, grade):
    course.add_exercise("sums", course.spec + "limits: {wall-seconds: 1.5}\n")
    for student, source in {"al": course.right, "bo": course.squares, "cy": BLOCKS, "di": course.right}.items():
        course.submit(student, source)
    args, out = ("run", "sums", "--jobs", "1", "--out"), course.path / "broken"

    def stop(how):
        with grade.start(*args, out, start_new_session=True) as run:
            main = psutil.Process(run.pid)
            wait_until(lambda: len(list(out.glob(".grade/saved/*.json"))) == 2 and is_grading(main))
            family = main.children(recursive=True)
            how(run.pid)
            said = run.stderr.read()
        wait_until(lambda: not any(map(is_alive, family)))
        assert not (out / "results.json").exists() and not any(grade.tmp.iterdir())
        assert "Traceback" not in said
        return run.returncode, said

    assert stop(lambda pid: os.kill(pid, signal.SIGKILL))[0] == -signal.SIGKILL
    code, said = stop(lambda pid: os.killpg(pid, signal.SIGINT))
    assert code == 130 and "run the same command to carry on" in said

    with grade.start(*args, "unbroken") as unbroken:
        assert "earlier run: 2 of 4" in grade(*args, out).stdout
        unbroken.communicate()
    assert scores(out) == {"al": 5, "bo": 2, "cy": 0, "di": 5}
    assert (out / "results.json").read_bytes() == (course.path / "unbroken/results.json").read_bytes()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_second_run_into_a_folder_waits_for_the_first(course, grade):
    course.submit("al")
    out = course.path / "results"
    with ResultsFolder(out).locked():
        second = grade.start("run", "sums")
        assert "Another grade command is writing to results" in second.stderr.readline()
        assert not (out / "results.json").exists()
    second.communicate()
    assert (second.returncode, scores(out)) == (0, {"al": 5})


def test_a_terminal_shows_a_progress_bar_and_then_the_table(course, grade):
    course.submit("[red]al")
    program, *args = grade.command("run", "sums")
    shown = pexpect.spawn(program, args, cwd=course.path, env=grade.environment(TERM="xterm"), timeout=120).read()
    assert 0 < shown.index(b"0/1") < shown.index(b"[red]al")


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_the_course_the_class_and_the_results_are_hidden_inside_a_runtime(course, grade, tmp_path, sandbox):
    if sandbox == "bubblewrap" and not shutil.which("bwrap"):
        pytest.skip("bwrap is not installed")
    shell = f"languages: {{shell: {{suffixes: [.sh], run: [sh, '{{main}}'], reads: ['{tmp_path}']}}}}\n"
    course.add_exercise("sums", course.spec + shell)
    files = ["runtime.txt", "course/reference/sums/sums.py", "course/notes.txt", "class/al/a.sh", "out/old.txt"]
    for name in files:
        if not (tmp_path / name).exists():
            course.write(f"../{name}", "text")
    course.write(
        "../class/al/a.sh", f"for f in {' '.join(files)}; do cat {tmp_path}/$f >/dev/null 2>&1 && echo $f; done"
    )
    assert grade("run", "sums", tmp_path / "class", "--out", tmp_path / "out", "--sandbox", sandbox).returncode == 0
    assert stored(tmp_path / "out")["al"]["criteria"][0]["evidence"]["actual"]["turns"] == ["runtime.txt\n"]


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_to_the_whole_group_leaves_no_traceback_and_no_semaphore(course, grade, number):
    course.submit("al"), course.submit("bo", BLOCKS)
    with grade.start("run", "sums", "--jobs", "1", start_new_session=True) as run:
        wait_until(lambda: any(course.path.glob("results/.grade/saved/*.json")))
        main = psutil.Process(run.pid)
        shared, family = [part.path for part in main.memory_maps() if "/dev/shm" in part.path], main.children()
        os.killpg(run.pid, number)
        said = run.stderr.read()
    wait_until(lambda: not any(map(is_alive, family)))
    assert not shared and "Traceback" not in said and "resource_tracker" not in said


def test_the_wait_for_a_first_use_of_java_is_explained_once(course, grade, tmp_path):
    (tmp_path / "release").write_text('JAVA_VERSION="21"\n')
    for tool in ("java", "javac"):  # the notice comes before the work, so a JDK that fails at once will do
        course.write(f"../bin/{tool}", "#!/bin/sh\nexit 1\n").chmod(0o755)
    folders = [course.submit(student, "class A { }", "A.java") for student in ("al", "bo")]
    env = {"JAVA_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    for args in (("run", "sums", "--jobs", "2"), ("check", "sums", folders[0])):
        assert grade(*args, env=env).stderr.count("Preparing Java 21 for its first use") == 1


def test_a_bad_spec_stops_only_its_own_exercise(course, grade):
    course.add_exercise("broken", course.spec.replace("sessions", "sesions"))
    course.submit("al"), course.submit("al", exercise="broken")
    done = grade("run", "--junit", "junit.xml")
    assert done.returncode == 2 and "unknown key 'sesions'" in done.stderr
    assert done.stderr.rstrip().endswith("told above: broken.")
    assert scores(course.path / "results/sums") == {"al": 5} and (course.path / "junit.xml").exists()


def test_a_bundled_exercise_takes_the_courses_students_before_its_own_examples(course):
    def source():
        [(_, place)] = classes("two-player", None, course.path).ready
        return place

    assert any(source().glob("*-example"))
    student = course.submit("al", exercise="two-player")
    assert source() == student.parent


def test_a_bundled_exercise_is_graded_beside_the_courses_own_and_a_stray_folder_is_named(course, grade):
    course.submit("al"), course.submit("al", exercise="summs")
    course.submit("al", "%PDF", "essay.pdf", exercise="two-player")
    done = grade("run")
    assert done.returncode == 0 and "no exercise has that name: summs" in done.stderr
    assert scores(course.path / "results/two-player") == {"al": None}
    assert scores(course.path / "results/sums") == {"al": 5}


def test_a_crash_where_the_reference_prints_many_lines_is_only_a_failure(course, grade):
    course.add_exercise("sums", reference=course.right + 'print("Goodbye\\n" * 12, end="")\n')
    course.submit("al", course.right.replace("print(", "prnt("))
    assert grade("run", "sums", "--junit", "junit.xml").returncode == 0
    assert "prnt" in (course.path / "results/feedback/al.html").read_text("utf-8")
