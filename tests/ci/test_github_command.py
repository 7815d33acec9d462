from grading_support import result, save_class, unusable


def test_several_exercises_share_the_summary_and_are_told_apart(grade, tmp_path):
    for name in ("sums", "more"):
        save_class(tmp_path / name, result("ada"), result("bob", failed=["sum"]), exercise=name)
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "GITHUB_OUTPUT": str(tmp_path / "output")}
    done = grade("github", tmp_path / "sums", tmp_path / "more" / "results.json", env=env)
    assert done.stdout.splitlines() == [
        "::error title=sums%3A bob%3A Adds::That is wrong.",
        "::error title=more%3A bob%3A Adds::That is wrong.",
    ]
    assert (tmp_path / "summary").read_text().count("## Sums") == 2
    assert not (tmp_path / "output").exists()


def test_no_score_is_no_output(grade, tmp_path):
    save_class(tmp_path, unusable("ada"))
    done = grade("github", tmp_path, env={"GITHUB_OUTPUT": str(tmp_path / "output"), "GITHUB_STEP_SUMMARY": ""})
    assert "::warning title=nothing to grade::Only a PDF." in done.stdout
    assert not (tmp_path / "output").exists()


def test_a_summary_that_cannot_be_written_is_named(grade, tmp_path):
    save_class(tmp_path, result("ada"))
    done = grade("github", tmp_path, env={"GITHUB_STEP_SUMMARY": str(tmp_path)})
    assert done.returncode == 2
    assert "cannot be written" in done.stderr and "GITHUB_STEP_SUMMARY" in done.stderr


def test_withheld_points_are_an_output_and_a_warning(grade, tmp_path):
    save_class(tmp_path, result("ada", untested=["sum"]))
    done = grade("github", tmp_path, env={"GITHUB_OUTPUT": str(tmp_path / "output"), "GITHUB_STEP_SUMMARY": ""})
    assert "::warning title=3/5 (provisional)::" in done.stdout
    assert (tmp_path / "output").read_text().split() == ["score=3", "max-score=5", "extra=0", "withheld=2"]
