from pathlib import Path

import pytest

from graders.grading import Grader, Options
from graders.spec import load


@pytest.fixture(scope="module")
def grader(request):
    """For the exercise that the test module names as EXERCISE."""
    with Grader(load(Path(__file__).parents[2] / "exercises" / request.module.EXERCISE), Options()) as made:
        yield made
