import re
import shutil

from ci_support import PAGE, ROOT, environment, run


def test_every_command_of_the_page_exits_as_it_says(grade, tmp_path):
    students = [f"student_submissions/two-player/{name}-example" for name in ("right-cleo", "five-guesses-eli")]
    for folder in ("exercises/two-player", "reference/two-player", *students):
        shutil.copytree(ROOT / folder, tmp_path / "example" / folder)
    lines = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.S)).splitlines()
    assert len(lines) > 5
    for line in lines:
        done = run(["bash", "-c", line], tmp_path / "example", environment(grade))
        assert done.returncode == int(re.search(r"# exit (\d)", line)[1]), f"{line}\n{done.stdout}"
    for made in ("junit.xml", "two-player-gradescope.zip"):
        assert (tmp_path / "example" / made).exists()
