import pytest
from runtime_support import opened, play

from graders.languages.python.set_order import may_use_set_order
from graders.languages.python.source import read_source
from graders.model.session import Session

DRAWS = [
    "random.random()",
    "random.seed() or random.randrange(10**9)",
    "random.seed(time.time()) or random.random()",
    "random.Random().gauss(0, 1)",
    "random.SystemRandom().random()",
    "secrets.token_hex()",
    "os.urandom(8)",
    "uuid.uuid4()",
    "uuid.uuid1()",
    "time.time_ns()",
    "time.perf_counter()",
    "time.strftime('%c')",
    "time.ctime()",
    "repr(datetime.datetime.now())",
    "datetime.date.today()",
]


@pytest.mark.parametrize(
    "modules", ["random, time, secrets, os, datetime", "random, time, secrets, os, datetime, uuid"]
)
def test_the_seed_decides_every_source_of_chance(modules):
    draws = [draw for draw in DRAWS if "uuid" not in draw or "uuid" in modules]
    source = f"import {modules}\nchoice = input()\n" + "\n".join(f"if choice == {d!r}: print({d})" for d in draws)
    with opened(source) as program, opened(source) as again:
        for draw in draws:
            first, other = (program.play(Session((draw,), seed=seed)) for seed in (1, 2))
            assert first.used_chance and first.fault is None, draw
            assert first.turns != other.turns, draw
            assert again.play(Session((draw,), seed=1)) == first, draw
        assert not program.play(Session(("none",))).used_chance


def test_a_seed_that_the_student_fixed_stays_fixed():
    with opened("import random\nrandom.seed(42); print(random.randint(1, 100), random.Random(42).random())") as program:
        results = {program.play(Session(seed=seed)) for seed in range(3)}
    assert [(result.turns, result.used_chance) for result in results] == [(("82 0.6394267984578837\n",), False)]


def test_the_clock_ticks_and_sleeps_advance_it():
    source = """
        import time
        start = time.time()
        while time.time() < start + 1: pass
        time.sleep(60)
        print(round(time.time() - start))
    """
    assert play(source).turns == ("61\n",)


def test_the_librarys_timeouts_still_end():
    assert play("import queue\nqueue.Queue().get(timeout=0.01)").fault.error == "Empty"


def test_set_order_picks_the_order_of_sets():
    with opened("print(list(set('abcdefgh')))") as program:
        first, other, again = (program.play(Session(set_order=order)) for order in (0, 1, 0))
    assert first.may_use_set_order
    assert first == again != other


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("s.pop()", True),
        ("for x in s: print(x)", True),
        ("next(iter(s))", True),
        ("random.choice(list(s - used))", True),
        ("print(', '.join(s))", True),
        ("print(f'{s}')", True),
        ("def f(t): return [x for x in t]\nf(s)", True),
        ("def f(): return s.copy()\nself.left = f()\nself.left.pop()", True),
        ("s.add(1); print(1 in s, len(s), s <= set('a'))", False),
        ("print(' '.join(sorted(s)), sorted(list(s)))", False),
        ("print(all(x in 'a' for x in s), [x for x in 'ab' if x in s])", False),
        ("def f(t): return 1 in t\nf(s); other = [1]; other.pop()", False),
    ],
)
def test_only_taking_a_sets_order_counts(use, expected):
    assert may_use_set_order([read_source("a.py", f"s = set()\n{use}".encode())]) is expected
