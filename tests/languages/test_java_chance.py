import pytest
from java_support import cases, encoded, main_class, spec

from graders.model.session import Ending, Session

DRAWS = {
    "math": "say(Math.random());",
    "strict": "say(StrictMath.random());",
    "static-import": "say(random());",
    "random": "say(new Random().nextInt(1000000));",
    "qualified": "java.util.Random r = new java.util.Random(); say(r.ints(3, 0, 1000).boxed().toList());",
    "field": "say(SHARED.nextLong());",
    "subclass": "say(new Dice().roll());",
    "anonymous": "say(new Random() {}.nextInt());",
    "method-reference": "java.util.function.DoubleSupplier s = Math::random; say(s.getAsDouble());",
    "constructor-reference": "java.util.function.Supplier<Random> s = Random::new; say(s.get().nextInt());",
    "thread-local": "ThreadLocalRandom r = ThreadLocalRandom.current(); say(r.nextInt(5, 1000000));",
    "gaussian": "say(ThreadLocalRandom.current().nextGaussian());",
    "secure": "say(new java.security.SecureRandom().nextInt(1000000));",
    "strong": "say(java.security.SecureRandom.getInstanceStrong().nextInt());",
    "splittable": "say(new SplittableRandom().split().nextInt(1000000));",
    "generator": "say(java.util.random.RandomGenerator.getDefault().nextInt());",
    "named-generator": 'say(java.util.random.RandomGenerator.of("L64X128MixRandom").nextInt());',
    "factory": 'say(java.util.random.RandomGeneratorFactory.of("Random").create().nextInt());',
    "shuffle": "var l = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)); Collections.shuffle(l); say(l);",
    "uuid": "say(UUID.randomUUID());",
    "millis": "say(new Random(System.currentTimeMillis()).nextInt());",
    "nanos": "say(System.nanoTime() % 1000000);",
    "instant": "say(Instant.now());",
    "local-time": "say(LocalTime.now());",
    "zoned": 'say(ZonedDateTime.now(ZoneId.of("UTC")));',
    "clock": "say(Clock.systemUTC().millis());",
    "date": "say(new Date().getTime());",
    "calendar": 'Calendar c = Calendar.getInstance(); say(c.get(Calendar.DAY_OF_YEAR) + " " + c.get(Calendar.SECOND));',
    "gregorian": "say(new GregorianCalendar().getTimeInMillis());",
    "after-switches": """int k = args.length; k += 1000;
        switch (k) { case 1: k++; case 2: k++; case 3: k++; } switch (k) { case 7: k++; case 70000: k++; }
        say(new Random().nextInt());""",
}
# What a plain JVM prints.
FIXED = {
    "seeded": ("say(new Random(42).nextInt(100));", "30"),
    "seeded-later": ("Random r = new Random(); r.setSeed(42); say(r.nextInt(100));", "30"),
    "seeded-splittable": ("say(new SplittableRandom(0).nextLong());", "-2152535657050944081"),
    "seeded-shuffle": (
        "var l = new ArrayList<>(List.of(1, 2, 3)); Collections.shuffle(l, new Random(42)); say(l);",
        "[2, 1, 3]",
    ),
    "unused": ('new Random(); Thread.sleep(5); say("hi");', "hi"),
    "given-date": ("say(new Date(5).getTime());", "5"),
}
TIME = {
    "sleeps": """long t = System.currentTimeMillis(); Thread.sleep(3_600_000); TimeUnit.HOURS.sleep(2);
        Pause p = TimeUnit.HOURS::sleep; p.of(1); say((System.currentTimeMillis() - t) / 3_600_000);""",
    "busy-wait": 'long end = System.nanoTime() + 60_000_000_000L; while (System.nanoTime() < end) {} say("ok");',
    "identity": "say(new char[1]); say(new HashSet<>(List.of(DayOfWeek.values())));",
}
MEMBERS = """static final Random SHARED = new Random();
    static class Dice extends Random { int roll() { return super.nextInt(); } }
    interface Pause { void of(long amount) throws Exception; }"""


@pytest.fixture(scope="module")
def play(builder):
    bodies = DRAWS | TIME | {name: body for name, (body, _) in FIXED.items()}
    with builder.open(cases(bodies, MEMBERS, "import static java.lang.Math.random;"), spec()) as program:

        def play(case, seed=0):
            transcript = program.play(Session(arguments=(case,), seed=seed))
            assert transcript.ending is Ending.EXITED, transcript.fault
            return transcript

        yield play


@pytest.mark.parametrize("case", DRAWS)
def test_the_seed_decides_a_draw(play, case):
    first, other, again = play(case, 1), play(case, 2), play(case, 1)
    assert first == again
    assert first.turns != other.turns
    assert first.used_chance


@pytest.mark.parametrize("case", FIXED)
def test_what_the_student_fixed_stays_fixed(play, case):
    for seed in (1, 2):
        transcript = play(case, seed)
        assert (transcript.turns, transcript.used_chance) == ((FIXED[case][1] + "\n",), False)


def test_sleeps_move_the_clock_and_return_at_once(play):
    assert play("sleeps").turns == ("4\n",)


def test_a_thread_may_sleep_by_its_inherited_method(builder):
    napper = "static class Napper extends Thread { static void nap() throws Exception { sleep(3_600_000); } }"
    with builder.open(encoded({"Main.java": main_class("Napper.nap();", napper)}), spec()) as program:
        assert program.play(Session()).ending is Ending.EXITED


def test_the_clock_ticks_at_each_query(play):
    assert play("busy-wait").turns == ("ok\n",)


def test_identity_hashes_do_not_depend_on_earlier_sessions(play):
    first = play("identity")
    play("uuid")
    assert play("identity") == first
    assert not first.may_use_set_order


def test_a_students_own_random_is_left_alone(builder):
    files = {
        "Main.java": main_class("System.out.print(new Random().nextInt(9) + Math.random());"),
        "Random.java": "class Random { int nextInt(int n) { return 4; } }",
        "Math.java": "class Math { static int random() { return 3; } }",
    }
    with builder.open(encoded(files), spec()) as program:
        assert program.play(Session()).turns == ("7",)


def test_set_order_decides_the_order_of_immutable_sets(builder):
    files = {"Main.java": main_class("System.out.print(Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9));")}
    with builder.open(encoded(files), spec()) as program:
        first, other, again = (program.play(Session(set_order=order)) for order in (0, 1, 0))
    assert first.may_use_set_order
    assert first == again != other
