import pytest
from judge_support import grader_for, judged, marks

TOTAL = 'n = int(input("Count: "))\nprint("Total:", n * 2.5)\nprint("Bye")\n'


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"Bye"', '"Bye "', 'printed "Bye·". The only difference is a space at the end of a line'),
        ('"Bye"', '"Bye\\n"', "The only difference is a blank line"),
        ('"Bye"', '"Bye", end=""', 'printed "Bye⏎", but it printed "Bye". The only difference is the line break'),
        ('"Total:"', '"Total :"', "Only the spacing differs"),
        ('"Bye"', '"BYE"', "Only upper and lower case differ"),
        ('print("Bye")', "", 'should have printed "Bye", but that is missing'),
        ('print("Bye")', 'print("Bye\\nnow")', 'printed "now", which should not be there'),
        ('print("Bye")', 'print("Bye"); print(input() * 2)', "should have finished"),
    ],
)
def test_exact_names_each_difference(course, old, new, said):
    result = judged(course, "{compare: exact, sessions: [[4]]}", TOTAL, TOTAL.replace(old, new))
    assert result.status == "failed"
    assert said in result.message


def test_loose_frees_case_accents_spacing_punctuation_and_standard_error_but_no_number(course):
    free = """
        import sys
        n = int(input("COUNT?"))
        print("debug", file=sys.stderr)
        print(f"\\x1b[1mtotál {n * 2.5:.2f}. bye!")
    """
    with grader_for(course, "it: {sessions: [[4]]}", TOTAL) as grader:
        assert marks(grader, free)["it"].status == "passed"
        assert marks(grader, TOTAL.replace("n *", "-n *"))["it"].status == "failed"
        assert marks(grader, TOTAL.replace("Bye", "Ciao"))["it"].status == "failed"


@pytest.mark.parametrize("compare", ["exact", "loose", "numbers"])
def test_a_tolerance_bounds_each_number(course, compare):
    with grader_for(course, f"it: {{compare: {compare}, tolerance: 0.05, sessions: [[4]]}}", TOTAL) as grader:
        assert marks(grader, TOTAL.replace("2.5", "2.51"))["it"].status == "passed"
        assert marks(grader, TOTAL.replace("2.5", "2.52"))["it"].status == "failed"


def test_a_pattern_compares_only_its_matches(course):
    with grader_for(course, r"it: {compare: pattern, pattern: 'Total: (\S+)', sessions: [[4]]}", TOTAL) as grader:
        assert marks(grader, TOTAL.replace("Bye", "So long"))["it"].status == "passed"
        assert (
            'should have printed "10.0", but it printed "12"' in marks(grader, TOTAL.replace("2.5", "3"))["it"].message
        )


def test_sessions_give_arguments_files_and_end_of_input_and_check_the_exit_code(course):
    reference = "import sys\nprint(open(sys.argv[1]).read(), len(sys.stdin.readlines()))\nsys.exit(3)\n"
    check = "{exit-code: true, sessions: [{type: [a, b], arguments: [f.txt], files: {f.txt: hello}, end-input: true}]}"
    with grader_for(course, f"it: {check}", reference) as grader:
        assert marks(grader, 'import sys\nsys.stdin.read()\nprint("hello 2")\nsys.exit(3)')["it"].status == "passed"
        assert "exit code 3, but it ended with 0" in marks(grader, reference.replace("exit(3)", "exit()"))["it"].message


def test_numbers_are_found_in_any_wording_but_only_in_their_order(course):
    reference = "a, b = int(input()), int(input())\nprint(min(a, b), max(a, b))"
    chatty = 'a, b = int(input("1st? ")), int(input("2nd? "))\nprint("Of the 2, from {} to {}".format({}))'
    with grader_for(course, "it: {compare: numbers, sessions: [[9, 4]]}", reference) as grader:
        assert marks(grader, chatty.replace("format({})", "format(b, a)"))["it"].status == "passed"
        assert (
            "should have reported 4 and 9" in marks(grader, chatty.replace("format({})", "format(a, b)"))["it"].message
        )
        assert "but it did not" in marks(grader, "input(); input()")["it"].message
        assert "should have asked for more input" in marks(grader, "input()")["it"].message
        assert "without reading any input" in marks(grader, "print(4, 9)")["it"].message


def test_with_twins_a_word_must_not_show_in_both_runs(course):
    reference = 'print("odd" if int(input()) % 2 else "even")'
    with grader_for(
        course, "it: {compare: words, words: [odd, even], sessions: [{type: [1], twin: [2]}]}", reference
    ) as g:
        assert marks(g, 'print("Odd or even? It is", ["EVEN", "ODD"][int(input()) % 2])')["it"].status == "passed"
        assert (
            'as often in a second run, with "2" typed instead' in marks(g, 'input(); print("odd, even")')["it"].message
        )
        assert 'should have said "odd"' in marks(g, 'input(); print("even")')["it"].message


GATE = 'print("{}" if input() == "sesame" else "{}")'


@pytest.mark.parametrize(
    ("win", "loss", "status", "said"),
    [
        ("Bravo", "Raté", "passed", ""),
        ("Zort", "Sorry", "passed", ""),
        ("Correct", "", "passed", ""),
        ("Zort", "Narf", "review", "cannot tell from these words"),
        ("Wrong", "Narf", "review", "cannot tell from these words"),
        ("Wrong", "You win", "failed", "the wrong way round"),
        ("Correct", "Correct", "failed", "should be lost, but"),
        ("Correct", "Wrong. Correct", "failed", "should be lost, but"),
        ("Correct. Wrong", "Wrong", "failed", "should end in a win, but"),
        ("You win. 6 points", "You win. 5 points", "failed", "should be lost, but"),
        ("You win. Bye", "You win. It was sesame", "failed", "should be lost, but"),
        ("Zort. Bravo for playing", "Narf. Bravo for playing", "review", "cannot tell from these words"),
        ("Bye", "Bye", "failed", "does not say so"),
    ],
)
def test_outcomes(course, win, loss, status, said):
    check = "{compare: outcome, sessions: [{type: [sesame], twin: [barley]}]}"
    result = judged(course, check, GATE.format("Correct", "Wrong"), GATE.format(win, loss))
    assert (result.status, said in result.message) == (status, True)
    won, lost = (text.partition(". ")[0].lower() for text in (win, loss))
    assert result.lines == ((f"win: {won}", f"loss: {lost}") if status == "review" else ())


@pytest.mark.parametrize(
    ("win", "loss", "status"),
    [
        ("Gagné", "", "passed"),
        ("Gagné", "Pas gagné. Victoires : 0", "passed"),
        ("Gagné", "Gagné", "failed"),
        ("Perdu", "Gagné", "failed"),
        ("Gagné", "The house wins", "review"),
    ],
)
def test_a_loss_may_say_anything_that_claims_no_win(course, win, loss, status):
    check = "{compare: no-win, sessions: [{type: [barley], twin: [sesame]}]}"
    assert judged(course, check, GATE.format("Correct", "Wrong"), GATE.format(win, loss)).status == status


@pytest.mark.parametrize(
    ("tail", "status"),
    [
        ('input("Press Enter")', "passed"),
        ('while input("Again? ") != "n": pass', "passed"),
        ("print(input() == 'a')", "failed"),
        ("while True: input()", "failed"),
    ],
)
def test_a_last_read_is_free_only_if_its_content_changes_nothing(course, tail, status):
    assert judged(course, "{compare: ending, sessions: [[a]]}", "input()", f"input()\n{tail}").status == status
