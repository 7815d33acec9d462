"""Each exercise in tests/drafts is drafted from its solution and inputs, and marks its programs as they are named.

The programs are model-written and model-labelled, without sight of the grader.
"""

import json
from pathlib import Path

import pytest

DRAFTS = sorted(folder.parent for folder in (Path(__file__).parents[1] / "drafts").glob("*/inputs"))
# Limits of an unedited draft. Take one out when drafting learns to catch it.
STILL_MISSED = {
    "order-cost": ["bug-boundary"],  # no grown session has a product of exactly 50
    "coin-flips": ["bug-swapped"],  # swapped counts look like a list in the other order
    "waiting-line": ["bug-silent"],  # "Nobody is waiting." is taken for an acknowledgement, and left free
}


@pytest.mark.parametrize("folder", DRAFTS, ids=lambda folder: folder.name)
def test_right_programs_keep_their_marks_and_bugs_are_caught(course, grade, folder):
    drafted = grade("new", "drafted", folder / "solution", "--wording", "free", "--inputs", folder / "inputs")
    assert drafted.returncode == 0, drafted.stderr
    assert grade("run", "drafted", folder / "submissions", "--out", "out", "--jobs", "1").returncode == 0
    results = json.loads((course.path / "out" / "results.json").read_text("utf-8"))["submissions"]
    assert len(results) == 6

    def is_marked_as_named(result):
        if result["student"].startswith("right-"):
            return result["score"] == result["max_score"]
        return any(criterion["status"] != "passed" for criterion in result["criteria"])

    misjudged = [result["student"] for result in results if not is_marked_as_named(result)]
    assert misjudged == STILL_MISSED.get(folder.name, [])
