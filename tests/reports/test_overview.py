from reports_support import class_of, criterion, failed, graded, school, unscored, unsure

from graders.reports import overview


def test_students_with_no_score_are_outside_the_figures():
    assert overview.figures(school()) == (6, 4, 2, 2, 2, 2, 0, 1, 1)
    assert [bar.students for bar in overview.distribution(school())] == [2, 0, 2, 0, 2]


def test_a_wide_scale_gets_wider_bars_that_hold_every_score():
    results = class_of(*(graded(score=score, max_score=100) for score in (0, 4.9, 99.5, 100, 103)))
    bars = overview.distribution(results)
    assert len(bars) <= 21
    assert [bar for bar in bars if bar.students] == [(0, 4, 2), (95, 99, 1), (100, 103, 2)]


def test_a_rate_of_a_hundred_means_everyone():
    results = class_of(graded(failed()), *[graded(criterion())] * 999, unscored())
    assert [rate.percent for rate in overview.rates(results)] == [99]


def test_a_student_counts_once_for_a_mistake_and_results_without_kinds_go_by_message():
    assert [(group.title, group.known, group.members) for group in overview.mistakes(school())] == [
        ("gives ten too few", True, [1, 2]),
        ("The program does not compile", True, [5]),
        ("Message of refusal.", False, [4]),
    ]


def test_a_missed_extra_is_no_mistake():
    assert overview.mistakes(class_of(graded(failed(extra=True)))) == []


def test_the_review_queue_goes_by_wording():
    results = class_of(*(graded(unsure(wording=wording)) for wording in ("Shoo", "Bye", "Bye")))
    assert [group.members for group in overview.review_queue(results)] == [[1, 2], [0]]


def test_only_the_first_failure_counts_and_lone_ones_go_by_criterion():
    said = ("Too low.", "Too low.", "Odd.", "Odder.")
    results = class_of(*(graded(failed(message=message), failed("refusal")) for message in said))
    assert [(group.title, group.members) for group in overview.mistakes(results)] == [
        ("Too low.", [0, 1]),
        ("Title of change: each in a way of their own", [2, 3]),
    ]
