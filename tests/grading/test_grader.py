import shutil

import pytest

from graders.grading import Grader, Options
from graders.grading.recording import Recorder, dump_recordings
from graders.model.result import Standing
from graders.model.submission import Submission
from graders.model.text import Text
from graders.model.verdict import Status
from graders.spec import load


def grader_of(course, wrap=None, **options):
    """`wrap` is given each oracle as it is opened, and returns the player to use in its place."""

    class Wrapped(Grader):
        def _open_oracle(self, mistake):
            return wrap(mistake, super()._open_oracle(mistake))

    return (Wrapped if wrap else Grader)(load(course.path / "exercises/sums"), Options(**options))


def python(source):
    return Submission("Al", {"sums.py": source.encode()})


def test_each_oracle_is_opened_once_and_only_when_needed(course):
    opened = []
    with grader_of(course, lambda mistake, player: opened.append(mistake) or player) as grader:
        assert grader.grade(Submission("Al", {"essay.txt": b""})).status is Standing.UNUSABLE
        assert opened == []
        right = grader.grade(python(course.right))
        assert opened == [None]
        wrong = [grader.grade(python(course.subtracts)) for _ in range(2)]
        assert opened == [None, "subtracts"]
    assert (right.score, right.max_score, right.language, right.sources[0].text) == (5, 5, "python", course.right)
    assert wrong[0] == wrong[1]
    lost = wrong[0].criteria[0]
    assert (wrong[0].score, lost.hint) == (3, "Use + where you have -.")
    assert lost.evidence.actual.turns[-1] != lost.evidence.expected.turns[-1]


def test_what_intake_refused_is_unusable_for_its_reason(course):
    with grader_of(course, lang="fr") as grader:
        result = grader.grade(Submission("Al", unusable=Text("Empty.", "Vide.")))
    assert (result.status, result.score, result.reason) == (Standing.UNUSABLE, None, "Vide.")


def test_a_program_that_does_not_build_scores_zero_and_gets_advice(course):
    with grader_of(course) as grader:
        result = grader.grade(python('print "hello"\n'))
    assert (result.status, result.score) == (Standing.GRADED, 0)
    assert "sums.py" in result.build_error and "Python 2" in " ".join(result.advice)
    assert {(c.status, c.message) for c in result.criteria} == {(Status.FAILED, "The program does not compile.")}


@pytest.mark.parametrize(("reference", "said"), [("def (", "reference does not build"), ("1 / 0", "reference")])
def test_a_broken_reference_is_never_the_students_zero(course, reference, said):
    course.add_exercise("sums", reference=reference)
    with grader_of(course) as grader:
        result = grader.grade(python(course.right))
    assert (result.status, result.score, result.criteria) == (Standing.NOT_GRADED, None, ())
    assert said in result.reason


def test_a_bug_of_ours_costs_one_result_and_the_next_starts_afresh(course):
    troubles = [KeyError("oops")]

    def wrap(_, player):
        if troubles:
            raise troubles.pop()
        return player

    with grader_of(course, wrap) as grader:
        first, second = (grader.grade(python(course.right)) for _ in range(2))
    assert first.status is Standing.NOT_GRADED and "KeyError: 'oops' (test_grader.py:" in first.reason
    assert second.score == 5


def test_recordings_stand_in_for_the_reference_and_its_mistakes(course):
    recorders = {}
    with grader_of(course, lambda mistake, player: recorders.setdefault(mistake, Recorder(player))) as grader:
        live = [grader.grade(python(source)) for source in (course.right, course.subtracts)]
    course.write("exercises/sums/recordings.json", dump_recordings({k: r.recording for k, r in recorders.items()}))
    (course.path / "reference/sums/sums.py").unlink()
    with grader_of(course) as grader:
        assert [grader.grade(python(source)) for source in (course.right, course.subtracts)] == live

    shutil.rmtree(course.path / "reference")
    course.write("exercises/sums/recordings.json", dump_recordings({}))
    with grader_of(course) as grader:
        assert grader.grade(python(course.right)).status is Standing.NOT_GRADED


def test_guessed_turns_are_noted(course, monkeypatch):
    monkeypatch.setattr("graders.driver.blocked.WAITS", None)  # as on a system that hides what a thread waits for
    source = "import os\ninput = lambda _: os.read(0, 99).decode().strip()\n" + course.right
    course.add_exercise("sums", course.spec.partition("      - type: [add, 10")[0])
    with grader_of(course) as grader:
        assert grader.grade(python(course.right)).notes == ()
        assert "its turns were guessed" in grader.grade(python(source)).notes[0]


def test_a_criterion_whose_session_was_given_up_on_is_untested(course):
    criterion = "  c{0}: {{compare: numbers, sessions: [{{type: [add, {0}, 1]}}]}}\n"
    criteria = "".join(criterion.format(n) for n in range(7))
    course.add_exercise("sums", "title: Sums\nlimits: {memory-mib: 64}\ncriteria:\n" + criteria)
    with grader_of(course) as grader:
        result = grader.grade(python(course.right + "kept = [b'x' * 2**24 for _ in range(16)]"))
    first, last = result.criteria[0], result.criteria[-1]
    assert (first.status, last.status, last.untested, last.points) == ("failed", "review", True, 0)
    assert "memory limit" in last.message and "other sessions were not run" in last.message
    assert result.withheld >= 1
