"""Facts are found in any wording, and their bugs are not missed."""

import pytest
from judge_support import edited, unpassed
from spec_support import problems


def exercise(criteria, reference, sessions):
    return criteria + "\nflow: {flow: true}", reference, f"wording: free\nsessions: {sessions}"


def failed(*names):
    return dict.fromkeys(names, "failed")


READS = "n = int(input())\n"
EGGS = READS + 'print("Boxes:", n // 6)\nprint("Loose:", n % 6)\n'
BOXES = exercise("boxes: {value: 'Boxes: {}'}\nloose: {value: 'Loose: {}'}", EGGS, "[[20], [47], [12], [5], [100]]")


@pytest.mark.parametrize(
    ("body", "lost"),
    [
        ('print(f"{n} eggs fill {n // 6} boxes of 6, with {n % 6} loose.")', {}),
        ('print("Left over ->", n % 6)\nprint("Cartons ->", n // 6)', {}),
        ('if n >= 6: print(n // 6, "boxes")\nif n % 6: print(n % 6, "loose")', {}),
        ('print("Boxes:", n // 6 + 1)\nprint("Loose:", n % 6)', failed("boxes")),
        ('print("Boxes:", n // 6)', failed("loose")),
        ('print("Boxes:", n // 6)\nprint("Loose:", n % 6)\n1 / (n - 47)', failed("flow")),
    ],
)
def test_values(mark, body, lost):
    assert unpassed(mark(BOXES, READS + body)) == lost


def test_swapped_labels_are_no_pass(mark):
    assert unpassed(mark(BOXES, READS + 'print("Boxes:", n % 6)\nprint("Loose:", n // 6)')).keys() & {"boxes", "loose"}


def test_one_bug_that_spoils_two_values_is_charged_once(mark):
    criteria = mark(BOXES, edited(EGGS, "int(input())", "min(int(input()), 90)"))
    assert sum(one.points for one in criteria.values()) == 2


FACTORS = READS + "found = [d for d in range(2, n) if n % d == 0]\n"


@pytest.mark.parametrize(
    ("key", "body", "lost"),
    [
        ("", 'for d in found: print(d, "divides it")', {}),
        ("", "print(found)", {}),
        ("", "print(found[:-1])", failed("it")),
        ("", "print(found + [1])", failed("it")),
        ("", "print(found[::-1])", failed("it")),
        ("any-order: true", "print(found[::-1])", {}),
        ("any-order: true", "print(found[:0:-1])", failed("it")),
    ],
)
def test_lists(mark, key, body, lost):
    reference = FACTORS + 'print("Factors:", *found)'
    lists = exercise(f"it: {{value: 'Factors: {{}}', {key}}}", reference, "[[12], [35], [16], [30]]")
    assert unpassed(mark(lists, FACTORS + body)) == lost


@pytest.mark.parametrize(
    ("key", "shown", "lost"),
    [
        ("", 'w, "backwards is", w[::-1].upper()', {}),
        ("", '"Mirror:", w[:0:-1]', failed("it")),
        ("exact-case: true", '"Mirror:", w[::-1].upper()', failed("it")),
        ("synonyms: {pots: [pans]}", '"Mirror:", w[::-1].replace("pots", "pans")', {}),
        ("", '"Mirror:", w[::-1].replace("pots", "pans")', failed("it")),
    ],
)
def test_texts(mark, key, shown, lost):
    reference = 'print("Mirror:", input()[::-1])'
    texts = exercise(f"it: {{value: 'Mirror: {{text}}', {key}}}", reference, "[[stop], [Garden], [melon]]")
    assert unpassed(mark(texts, f"w = input()\nprint({shown})")) == lost


@pytest.mark.parametrize(
    ("key", "shown", "lost"),
    [
        ("", "n / 7", {}),
        ("decimals: 2", 'f"{n / 7:.2f} each"', {}),
        ("decimals: 2", "n / 7", failed("it")),
        ("decimals: 2", "round(n / 7, 2)", failed("it")),
        ("absent: [error]", '"Error! Share:", n / 7', failed("it")),
        ("absent: [error]", '"Share:", n / 7', {}),
    ],
)
def test_what_a_value_can_demand(mark, key, shown, lost):
    reference = READS + 'print(f"Share: {n / 7:.2f}")'
    shares = exercise(f"it: {{value: 'Share: {{}}', {key}}}", reference, "[[10], [21], [45]]")
    assert unpassed(mark(shares, READS + f"print({shown})")) == lost


@pytest.mark.parametrize(("line", "status"), [("", "review"), ('print("Loose:", n % 6 + 1)', "failed")])
def test_a_value_that_the_handout_may_not_demand_can_be_left_out_but_not_be_wrong(mark, line, status):
    asking = (edited(BOXES[0], "Loose: {}'", "Loose: {}', ask: true"), *BOXES[1:])
    assert unpassed(mark(asking, edited(EGGS, 'print("Loose:", n % 6)', line))) == {"loose": status}


PRICE = READS + 'if n > 9:\n    print("Too many")\nelse:\n    print("Price:", n * 13)\n'


@pytest.mark.parametrize(("key", "lost"), [("", {}), ("only: true", failed("it"))])
def test_only_forbids_a_value_where_the_reference_gives_none(mark, key, lost):
    prices = exercise(f"it: {{value: 'Price: {{}}', {key}}}", PRICE, "[[2], [5], [9], [12], [30]]")
    assert unpassed(mark(prices, edited(PRICE, "else:\n    ", ""))) == lost


def test_a_difference_in_a_session_that_the_handout_may_not_cover_goes_to_review(mark):
    prices = exercise("it: {value: 'Price: {}'}", PRICE, "[[2], [5], [9], {type: [-2], ask: true}]")
    assert unpassed(mark(prices, edited(PRICE, "n * 13", "abs(n) * 13"))) == {"it": "review"}


SIGN = READS + "print({!r} if n < 0 else {!r} if n == 0 else {!r})"
SIGNS = exercise(
    "it: {messages: [negative, zero, positive], synonyms: {zero: [zilch]}}",
    SIGN.format("negative", "zero", "positive"),
    "[[-4], [-1], [0], [1], [8]]",
)


@pytest.mark.parametrize(
    ("messages", "lost"),
    [
        (("That is NEGATIVE.", "That is zero.", "That is positive!"), {}),
        (("negative", "zilch", "positive"), {}),
        (("negative", "positive", "positive"), failed("it")),
        (("positive", "zero", "negative"), failed("it")),
        (("blorp", "quix", "fnord"), {"it": "review"}),
    ],
)
def test_messages(mark, messages, lost):
    assert unpassed(mark(SIGNS, SIGN.format(*messages))) == lost


ROWS = READS + "for i in range(1, n + 1):\n    print({})\n"


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        (edited(ROWS, "for", 'print("n | square | cube")\nfor').format('f"| {i} | {i**2:4} | {i**3:5} |"'), {}),
        (ROWS.format("i, i * 2, i**3"), failed("it")),
        (edited(ROWS, "n + 1", "n").format("i, i**2, i**3"), failed("it")),
    ],
)
def test_a_table(mark, source, lost):
    assert (
        unpassed(mark(exercise("it: {table: '{}'}", ROWS.format("i, i**2, i**3"), "[[3], [5], [2]]"), source)) == lost
    )


@pytest.mark.parametrize(
    ("row", "lost"),
    [('("#" * i).rjust(n) + "  "', {}), ('"#" * i', failed("it")), ('" " * (n - i) + "#" * (i + 1)', failed("it"))],
)
def test_a_drawing(mark, row, lost):
    stairs = exercise("it: {drawing: '#'}", ROWS.format('" " * (n - i) + "#" * i'), "[[3], [5], [2]]")
    assert unpassed(mark(stairs, 'print("Stairs!")\n' + ROWS.format(row))) == lost


BOARD = """\
cells = ["."] * 9
for sign in "XOX":
    cells[int(input("Square: ")) - 1] = sign
    for row in range(3):
        print(" ".join(cells[3 * row : 3 * row + 3]))
"""


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        (('"."', '" "', '" ".join', '" | ".join', "3]))", '3]), "\\n--+---+--" * (row < 2))'), {}),
        (('["."] * 9', 'list("123456789")'), {}),
        (("3 * row : 3 * row + 3", "row::3"), failed("it")),
        (("XOX", "XOO"), failed("it")),
    ],
)
def test_a_grid(mark, edits, lost):
    boards = exercise("it: {grid: [X, O]}", BOARD, "[[1, 2, 6], [5, 7, 3], [9, 4, 8]]")
    assert unpassed(mark(boards, edited(BOARD, *edits))) == lost


DOUBLES = 'while (n := int(input("Number: "))) != 0:\n    print("Twice:", 2 * n)\n'


@pytest.mark.parametrize(("edits", "lost"), [(("Number", "Next"), {}), (("!= 0", "!= 99"), failed("flow"))])
def test_the_flow(mark, edits, lost):
    doubles = exercise("it: {value: 'Twice: {}'}", DOUBLES, "[[4, 7, 0], [0], [13, 5, 6, 0]]")
    assert unpassed(mark(doubles, edited(DOUBLES, *edits))) == lost


def test_a_kit_judges_facts_and_answers_extra_questions_with_no_reference(course, grade, tmp_path):
    spec = f"title: Eggs\n{BOXES[2]}\ncriteria:\n  " + BOXES[0].replace("\n", "\n  ")
    course.add_exercise("eggs", spec, EGGS)
    kit = tmp_path / "kit"
    assert grade("pack", "eggs", "--out", kit).returncode == 0
    assert not list(kit.glob("reference/**/*.py"))
    right = 'print("Hi", input("Your name? "))\n' + READS + 'print(n % 6, "loose and", n // 6, "boxes")'
    for source, code in ((right, 0), (edited(right, "n // 6", "n // 5"), 1)):
        (kit / "eggs.py").write_text(source)
        done = grade("check", "eggs", "eggs.py", cwd=kit)
        assert done.returncode == code, done.stdout + done.stderr


SOME = "sessions: [[1]]"


@pytest.mark.parametrize(
    ("top", "keys", "said"),
    [
        ("", "flow: true", "facts need sessions"),
        ("sessions: [{type: [1], ask: true}]", "flow: true", "facts need a session that counts"),
        (SOME, SOME, "no criterion uses these sessions"),
        ("sessions: [{type: [1], twin: [2]}]", "flow: true", "facts need no twin"),
        ("", "sessions: [{type: [1], ask: true}]", "'ask' is for the sessions of facts"),
        (SOME, "flow: true, file: out.txt", "the flow is not in a file"),
        (SOME, "value: 'Total: ...'", "this line has no place for the value"),
        (SOME, "value: '{}', decimals: [3, 1]", "these are no counts of decimals"),
        (SOME, "messages: [won, '...']", "a line of the reference is missing here"),
        (SOME, "messages: [won, []]", "a line of the reference is missing here"),
        (SOME, 'value: "a {}\\nb {}"', "this is more than one line can say"),
        (SOME, f"value: '{'{} ' * 9}'", "this is more than one line can say"),
        (SOME, "table: row", "this row has no numbers"),
        (SOME, "grid: [XX, O]", "each mark is one character"),
        (SOME, "drawing: ' '", "the drawing has no characters"),
        (SOME, "flow: false", "this criterion checks nothing"),
    ],
)
def test_a_fact_that_cannot_be_judged_is_refused(tmp_path, top, keys, said):
    assert said in problems(tmp_path, f"title: T\n{top}\ncriteria:\n  it: {{{keys}}}\n")
