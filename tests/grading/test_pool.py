import os

import pytest
from grading_support import Idle, cores_of_worker, stopped_in_a_finaliser

from graders.grading.pool import Pool


@pytest.fixture
def cores():
    """At most two, so that a large machine starts no more workers than a small one."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(before)[:2])
    yield os.sched_getaffinity(0)
    os.sched_setaffinity(0, before)


def seen(tasks, jobs, scratch, tell=print):
    with Pool(Idle, scratch, tell) as pool:
        return [outcome for _, outcome in pool.run(cores_of_worker, tasks, jobs) if outcome]


def test_each_worker_keeps_to_its_own_core_but_for_a_shared_job(cores, tmp_path):
    outcomes = seen([False] * len(cores), len(cores), tmp_path)
    assert sorted(outcomes, key=lambda outcome: min(outcome[0])) == [({n}, cores, {n}) for n in sorted(cores)]


def test_a_dead_worker_leaves_its_core_to_the_next(cores, tmp_path):
    outcomes = seen([True] * len(cores) + [False] * 4, len(cores), tmp_path)
    assert [len(before) for before, _, _ in outcomes] == [1] * 4


def test_workers_that_are_not_one_a_core_go_anywhere(cores, tmp_path):
    jobs = len(cores) + 1
    assert seen([False] * jobs, jobs, tmp_path) == [(cores, cores, cores)] * jobs


def test_what_every_worker_says_is_told_once(tmp_path):
    told = []
    seen([False] * 2, 2, tmp_path, told.append)
    assert [text.en for text in told] == ["Warming up"]


def test_a_signal_that_lands_in_a_finaliser_still_stops_the_worker_quietly(tmp_path, capfd):
    with Pool(Idle, tmp_path, print) as pool:
        assert list(pool.run(stopped_in_a_finaliser, ["task"], 1)) == [("task", None)]
    assert capfd.readouterr().err == ""
