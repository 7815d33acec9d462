"""Each host serves a session's draws, and logs what the program drew."""

from dataclasses import replace

import pytest
from runtime_support import opened

from graders.model.session import BARE, FRACTION, MOST_DRAWS, Drawn, Place, Session

# Each gives a number from 1 to 20.
PYTHON = [
    "random.randint(1, 20)",
    "random.randrange(20) + 1",
    "random.randrange(2, 42, 2) // 2",
    "random.choice(range(1, 21))",
    "random.choices(range(1, 21), k=2)[0]",
    "random.sample(range(1, 21), 3)[0]",
    "random.shuffle(all := list(range(1, 21))) or all[0]",
    "int(random.random() * 20) + 1",
    "int(random.uniform(1, 21))",
    "random.Random(time.time()).randint(1, 20)",
    "random.SystemRandom().randint(1, 20)",
    "secrets.randbelow(20) + 1",
    "secrets.choice(range(1, 21))",
]
JAVA = [
    "(int) (Math.random() * 20) + 1",
    "new Random().nextInt(20) + 1",
    "new Random().nextInt(1, 21)",
    "Math.abs(new Random().nextInt()) % 20 + 1",
    "(int) (new Random().nextDouble() * 20) + 1",
    "(int) (new Random().nextFloat() * 20) + 1",
    "new Random(System.nanoTime()).nextInt(20) + 1",
    "new Random().ints(1, 21).findFirst().getAsInt()",
    "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 21)",
    "new java.security.SecureRandom().nextInt(20) + 1",
    "shuffled()",
]
C = ["rand() % 20 + 1", "(int) (rand() / (RAND_MAX + 1.0) * 20) + 1", "(int) (random() % 20) + 1"]
SOURCES = {
    "main.c": "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
    'int main(void) { int choice; srand(time(NULL)); scanf("%d", &choice);\n'
    + "".join(f'if (choice == {n}) printf("%d\\n", {draw});\n' for n, draw in enumerate(C))
    + "}",
    "main.py": "import random, secrets, time\nchoice = int(input())\n"
    + "".join(f"if choice == {n}: print({draw})\n" for n, draw in enumerate(PYTHON)),
    "Main.java": """import java.util.*;
        public class Main {
            static int shuffled() {
                List<Integer> all = new ArrayList<>();
                for (int n = 1; n <= 20; n++) all.add(n);
                Collections.shuffle(all);
                return new HashSet<>(all).size() == 20 ? all.get(0) : 0;
            }
            public static void main(String[] arguments) {
                int choice = new Scanner(System.in).nextInt();
        """
    + "".join(f"if (choice == {n}) System.out.println({draw});\n" for n, draw in enumerate(JAVA))
    + "}}",
}
WAYS = {"main.py": PYTHON, "Main.java": JAVA, "main.c": C}


@pytest.mark.parametrize("name", SOURCES)
def test_every_way_to_draw_gives_the_listed_place_and_a_log_replays(name):
    with opened({name: SOURCES[name]}) as program:
        for n, way in enumerate(WAYS[name]):
            session = Session((str(n),))
            for number in (1, 7, 20):
                served = program.play(replace(session, draws=(Place(number, 20),)))
                assert served.turns[1] == f"{number}\n", way
                assert served.drawn[0].turn == 1, way
                assert served.drawn[0].of in (20, FRACTION, BARE), way
            seeded = program.play(session)
            assert program.play(replace(session, draws=tuple(drawn.at for drawn in seeded.drawn))) == seeded, way


def test_the_log_names_values_and_the_seed_decides_what_is_not_listed():
    source = "import random\nprint(random.choice(['rock', 'paper', 'scissors'])); input(); print(random.random())"
    with opened(source) as program:
        seeded = program.play(Session(("",)))
        served = program.play(Session(("",), draws=(Place(2, 3),)))
    assert served.drawn[0] == Drawn(2, 3, "paper", 0)
    assert served.turns == ("paper\n", seeded.turns[1])


def test_a_long_simulation_logs_only_its_first_draws():
    with opened("import random\nprint(len({random.random() for _ in range(5000)}))") as program:
        result = program.play(Session())
    assert (result.turns, len(result.drawn)) == (("5000\n",), MOST_DRAWS)
