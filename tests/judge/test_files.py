"""Files that a program writes, and filters."""

import pytest
from judge_support import grader_for, judged, marks, unpassed
from runtime_support import both_hostings, both_wires, needs_gcc, play

from graders.judge.compare.likeness import Likening
from graders.model.errors import BadInput
from graders.model.session import WrittenFile

COPY = "source, target = input(), input()\ntext = open(source).read()\nopen(target, 'w').write(text.upper())\n"
CHECK = """{writes: [b.txt, a.txt], sessions: [{type: [a.txt, b.txt], files: {a.txt: "x\\ny\\n"}},
    {type: [a.txt, b.txt], files: {a.txt: "z\\n", b.txt: "old\\n"}}]}"""


@pytest.mark.parametrize(
    ("how", "expected", "actual", "said"),
    [
        ("exact", "a\n", "\ufeffa\r\n", None),
        ("exact", "a\n", "a", "The last line should end with a line break."),
        ("exact", "a\n", "a \n", 'Line 1 should be "a", but it is "a·".'),
        ("lines", "a\nb\n", "a \nb", None),
        ("lines", "a\nb\n", "a\n", 'Line 2 is missing: "b".'),
        ("lines", "a\n", "\n", "It is empty."),
        ("loose", "Total: 2.50\n", "total 2.5", None),
        ("loose", "Total: 2.50\n", "total -2.5", 'Line 1 should be "Total: 2.50", but it is "total -2.5".'),
        ("csv", 'n,v\n"a, b",1\n', '"n", v\r\n"a, b",1 \r\n\r\n', None),
        ("csv", "n,v\na,60.0\n", "n,v\na,60\n", 'In row 2, column 2 (v) should be "60.0", but it is "60".'),
        ("csv", "n,v\na,1.5\n", "n,v\na,1,5\n", 'Row 2 should have 2 cells, but it has 3: "a,1,5".'),
        ("csv", "n,v\n", "n,v\na,1\n", 'Line 2 should not be there: "a,1".'),
        ("free", "Ada: 1250 and 2.5", "No. 7, 2,50 for Ada, 1 250 left", None),
        ("free", "Ada: 70", "Ada: 170", "The wording is free, but it must show 70."),
        ("free", "Ada: 70", "Adam: 70", 'The wording is free, but it must show "Ada".'),
        ("free", "3 3", "3", "The wording is free, but it must show 3."),
    ],
)
def test_texts_agree_as_asked(how, expected, actual, said):
    found = Likening(how, given=["Ada"]).difference(expected, actual)
    assert (found and found.en) == said


def test_a_tolerance_applies_to_cells():
    assert Likening("csv", 0.1).difference("a,60.0", "a,59.95") is None
    assert Likening("csv", 0.1).difference("a,60.0", "a,59.8")


def test_each_way_to_get_a_file_wrong_is_named(course):
    slips = {
        ("'w'", "'a'"): 'Line 1 should be "Z", but it is "old".\nYour b.txt:\n    old\n    Z\nA correct b.txt:\n    Z',
        ("open(target", "open('out.txt'"): "there is no such file. It wrote out.txt.",
        ("text.upper()", "''"): "left b.txt empty",
        ("text.upper()", "text * 99999"): "far longer",
        ("text.upper()", "text + 1"): "TypeError",
        ("'w').write(text.upper())", "'w').write(text.upper()); open(source, 'w')"): "left a.txt empty",
        ("open(target, 'w')", "import os\nif not os.path.exists(target): open(target, 'w')"): "left the file as it was",
    }
    with grader_for(course, f"it: {CHECK}", COPY) as grader:
        for (old, new), said in slips.items():
            found = marks(grader, COPY.replace(old, new))["it"]
            assert found.status == "failed"
            assert said in found.message
        pauses = "source, target = input(), input()\nwith open(target, 'w') as out:\n"
        pauses += "    out.write(open(source).read().upper())\n    input('Press Enter to finish')\n"
        assert unpassed(marks(grader, pauses)) == {}


def test_a_pattern_that_the_reference_never_writes_earns_nothing(course):
    found = judged(course, CHECK.replace("[b.txt, a.txt]", '"*.csv"'), COPY, COPY)
    assert (found.untested, found.points) == (True, 0)


@both_hostings
def test_a_transcript_holds_what_changed_with_files_left_open_and_no_link(header):
    source = f"{header} import pathlib\nP = pathlib.Path\nP('sub').mkdir()\nP('gone').unlink()\n"
    source += "P('link').symlink_to('kept')\nout = open('sub/new', 'w')\nout.write('é')\n"
    run = play(source, files=(("kept", "k"), ("gone", "g")))
    assert run.written == (WrittenFile("gone", None), WrittenFile("sub/new", "é"))


@both_wires
@pytest.mark.parametrize(
    "source",
    [
        {"a.py": "import sys\nprint(len(sys.stdin.read()))"},
        {"A.java": "class A { public static void main(String[] a) throws Exception {"
         " System.out.println(System.in.readAllBytes().length); } }"},
        pytest.param(
            {"a.c": '#include <stdio.h>\nint main(void) { int n = 0;'
             ' while (getchar() != EOF) n++; printf("%d\\n", n); }'},
            marks=needs_gcc,
        ),
    ],
    ids=["python", "java", "c"],
)  # fmt: skip
def test_the_last_line_can_lack_its_line_break(source, pipes):
    run = play(source, "ab", "c", pipes=pipes, end_input=True, final_newline=False)
    assert run.turns[-1] == "4\n"


def test_a_filter_may_read_everything_first(course):
    criteria = """\
        turn-by-turn: {sessions: &s [{type: [a, b], end-input: true, final-newline: false}]}
        whole: {turns: whole, compare: exact, sessions: *s}
        """
    with grader_for(
        course, criteria, "import sys\nfor line in sys.stdin:\n    print(line.strip().upper())\n"
    ) as grader:
        at_once = "import sys\nfor line in sys.stdin.readlines():\n    print(line.strip().upper())\n"
        assert unpassed(marks(grader, at_once)) == {"turn-by-turn": "failed"}
        chops = marks(grader, at_once.replace(".strip()", "[:-1]"))["whole"]
        assert chops.status == "failed"
        assert chops.evidence.actual.typed == ("a", "b")


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("{writes: ../out.txt, sessions: [[a]]}", "not a file in the working folder"),
        ("{writes: out.txt}", "no sessions"),
        ("{sessions: [{type: [a], final-newline: false}]}", "end-input: true"),
    ],
)
def test_a_bad_check_is_refused(course, check, said):
    with pytest.raises(BadInput, match=said):
        grader_for(course, f"it: {check}", "")


def test_facts_can_stand_in_a_file(course):
    reads = "a, b = int(input()), int(input())\n"
    reference = reads + "open('r.txt', 'w').write(f'Sum: {a + b}\\nProduct: {a * b}\\n')\nprint('Gap:', abs(a - b))\n"
    criteria = """\
        sum: {value: "Sum: {}", file: r.txt}
        product: {value: "Product: {}", file: r.txt}
        gap: {value: "Gap: {}"}
        """
    own = reads + "text = f'Report 1\\r\\n{a} times {b} makes {a * b}\\r\\nadded, they make {a + b}'\n"
    own += "print('They are', abs(a - b), 'apart')\nopen('r.txt', 'w').write(text)\n"
    with grader_for(course, criteria, reference, "sessions: [[3, 8], [10, 4], [7, 25], [40, 2]]") as grader:
        assert unpassed(marks(grader, own)) == {}
        wrong = marks(grader, own.replace("a * b", "a * a"))
        assert unpassed(wrong) == {"product": "failed"}
        assert "Your r.txt:\n    Report 1\n    3 times 8 makes 9" in wrong["product"].message
        on_screen = marks(grader, own.replace("open('r.txt', 'w').write", "print"))
        assert unpassed(on_screen) == {"sum": "failed", "product": "failed"}
        assert "there is no such file" in on_screen["sum"].message
