import pytest
from click.testing import CliRunner

from graders.cli import doctor
from graders.driver import blocked
from graders.model.session import Session


def test_doctor_reports_each_part_with_its_remedy(grade, tmp_path):
    done = grade("doctor", "--sandbox", "none", env={"PATH": str(tmp_path), "JAVA_HOME": str(tmp_path)})
    assert done.returncode == 0
    for said in ("✓ usual reads: Exact.", "✗ bubblewrap", "Install the package bubblewrap", "✗ none: In use.", "java"):
        assert said in done.stdout


@pytest.mark.parametrize("options", [[], ["--pipes"]])
def test_doctor_says_when_turns_are_guessed(monkeypatch, options):
    monkeypatch.setattr(blocked, "WAITS", None)  # as on a system that does not show what a thread waits for
    said = CliRunner().invoke(doctor.command, ["--lang", "en", *options]).output
    assert "✓ usual reads" in said and "✗ other reads (C, getpass): Guessed" in said and "grade on Linux" in said


def test_doctor_is_exit_3_when_the_trial_program_goes_wrong(monkeypatch):
    monkeypatch.setattr(doctor, "Session", lambda *_, **__: Session(("not a number",)))
    done = CliRunner().invoke(doctor.command, ["--lang", "en"], standalone_mode=False)
    assert done.return_value == 3
    assert "A trial program did not run." in done.output and "Try another confinement" in done.output
