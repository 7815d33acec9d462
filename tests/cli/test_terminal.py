"""What a student sees in a window of 80 columns and 24 rows."""

import re
from contextlib import closing

import pexpect
import pyte

TALKATIVE = 'for n in range(9):\n    print("Welcome to this remarkably talkative calculator, " * 2, n)\n'


def window(grade, *words, **env):
    program, *rest = grade.command(*words)
    env = grade.environment(TERM="xterm", **env)
    env.pop("LINES", None)
    return closing(
        pexpect.spawn(program, rest, cwd=grade.cwd, env=env, dimensions=(24, 80), encoding="utf-8", timeout=120)
    )


def assert_breaks_between_words(output):
    assert [line for line in re.sub(r"\x1b\[[\d;]*\w", "", output).splitlines() if len(line) > 80] == []


def test_watch_keeps_the_score_and_the_first_failure_on_the_screen(course, grade):
    wrong = course.subtracts.replace("a * b", "a * a")
    file = course.submit("al", TALKATIVE + wrong + TALKATIVE.replace(", n)", ")")) / "sums.py"
    terminal = pyte.Stream(screen := pyte.Screen(80, 24))

    def next_screen():
        watch.expect(r"Ctrl-C.*\n")
        assert_breaks_between_words(watch.before)
        terminal.feed(watch.before + watch.after)
        return "\n".join(screen.display)

    with window(grade, "check", file, "--watch", NO_COLOR="1") as watch:
        shown = next_screen()
        assert shown.startswith("Sum and product   0/5")
        for part in ("Mend this first: Adds the numbers", "‹add›", "┃ Result: -", "┃ Result: ", "Hint:", "the rest"):
            assert part in shown
        file.write_text(course.right)
        shown = next_screen()
        assert shown.startswith("Sum and product   5/5") and "Mend" not in shown and "the rest" not in shown
        watch.sendintr()
        watch.expect(pexpect.EOF)


def test_replay_and_errors_break_lines_between_words(course, grade):
    file = course.submit("al", TALKATIVE + course.subtracts) / "sums.py"
    for words in (("replay", file, "--no-step"), ("check", "student_submissions/sums", "--lang", "fr")):
        with window(grade, *words) as command:
            output = command.read()
        assert_breaks_between_words(output)
        assert len(output.splitlines()) > 1
        assert output.count("remarkably") == output.count("calculator") == (18 if words[0] == "replay" else 0)
