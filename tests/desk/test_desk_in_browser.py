import csv
import io
import shutil
from dataclasses import replace

import pytest
from browser_support import needs_chromium
from grading_support import COLUMNS, DESIGN, result, save_class, scores, stored, unusable
from playwright.sync_api import expect
from reports_support import HOSTILE

from graders.model.result import SourceFile
from graders.model.submission import Origin

pytestmark = needs_chromium
expect.set_options(timeout=60_000)

DOOR = """\
title: The door
wording: free
criteria:
  verdict:
    points: 6
    title: Tells a win from a loss
    compare: outcome
    sessions: [{type: [42], twin: [5]}]
manual:
  design:
    points: 4
    title: Readable code
    rubric:
      names: {text: The names say little, deduct: 1}
      magic: {text: A number stands without a name, deduct: 0.5}
      neat: Neatly laid out
"""
PROGRAM = 'x = int(input("Code: "))\nif x == 42:\n    print("{}")\nelse:\n    print("{}")\n'
COURSE = """\
zone: Europe/Paris
late: {penalty: 10%, per: day, cut-off: 4 days}
grace-days: 1
exercises:
  sums: {due: 2025-03-04 23:59}
  door: {due: 2025-03-11 23:59, weight: 3}
"""
HEADER = 'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Last modified (submission)","Last modified (grade)","Feedback comments"'  # noqa: E501


def download(course, exercise, first_id, handed_in):
    """A Moodle zip and its worksheet, from each student's time and program."""
    rows = [HEADER]
    for id, (name, (time, program)) in enumerate(handed_in.items(), first_id):
        if program:
            course.write(f"{exercise}/{name}_{id}_assignsubmission_file/main.py", program)
        status = "Submitted for grading" if program else "No submission"
        rows.append(f'"Participant {id}","{name}",{name.split()[0].lower()}@example.org,{status},,10.00,"{time}",-,')
    shutil.make_archive(course.path / exercise, "zip", course.path / exercise)
    course.write(f"{exercise}.csv", "\n".join(rows))
    return "run", exercise, f"{exercise}.zip", "--roster", f"{exercise}.csv", "--out", f"results/{exercise}"


def press(page, *keys, says="Saved"):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#said")).to_contain_text(says)


def go(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def tab(page, name):
    with page.expect_navigation():
        page.locator(".bar nav").get_by_role("link", name=name).click()


def table(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def test_two_markers_take_a_class_from_the_download_to_the_terms_gradebook(course, grade, serve, visit):
    course.add_exercise("door", DOOR, PROGRAM.format("You win!", "You lose."))
    course.write("course.yaml", COURSE)
    course.write("extensions.csv", "student,exercise,until,days\ndi@example.org,door,,2\n")
    sums = {
        "Ada Example": ("4 March 2025, 11:59 PM", course.right),
        "Bo Sample": ("5 March 2025, 8:00 AM", course.right),  # spends the grace day
        "Cy Dummy": ("3 March 2025, 9:00 AM", course.subtracts),
        "Di Mock": ("-", None),
    }
    door = {
        "Ada Example": ("12 March 2025, 10:00 AM", PROGRAM.format("Zorp", "Blip")),  # has the grace day
        "Bo Sample": ("13 March 2025, 1:00 AM", PROGRAM.format("Zorp", "Blip")),  # two started days
        "Cy Dummy": ("11 March 2025, 6:00 PM", PROGRAM.format("Foo", "Bar")),
        "Di Mock": ("13 March 2025, 8:00 PM", PROGRAM.format("You win!", "You lose.")),  # within the extension
    }
    assert grade(*download(course, "sums", 10, sums)).returncode == 0
    assert "to mark by hand: 4" in grade(*(run_door := download(course, "door", 50, door))).stdout
    out = course.path / "results/door"
    unmarked = grade("export", "moodle", "door.csv", "--out", out, "--to", "-")
    assert [row["Grade"] for row in table(unmarked.stdout)] == [""] * 4 and "Not yet marked" in unmarked.stderr

    desks = [serve("--out", out, "--marker", name) for name in ("Ann", "Ben")]
    ann, ben = (visit(desk.address) for desk in desks)

    # Both look at the same wording and answer differently. Nothing is lost, and Ben is told.
    expect(ann.locator("#wordings .item.current .wording")).to_contain_text("zorp")
    press(ann, "y")
    press(ben, "n", says="meanwhile Ann decided otherwise")
    expect(ben.locator("#disagreements")).to_contain_text("zorp")
    ben.locator("#disagreements .item").focus()
    press(ben, "1")
    expect(ben.locator("#disagreements")).to_have_count(0)

    press(ann, "y")
    press(ann, "u", says="Undone")
    ann.locator("#wordings .item").focus()
    ann.keyboard.press("t")
    ann.keyboard.type("Say who wins")
    press(ann, "Escape", "n")

    tab(ann, "Markers")
    ann.fill("#deal input", "Ann, Ben")
    press(ann, "Enter")
    picks = {"Ada Example": "3", "Bo Sample": "1", "Cy Dummy": "12", "Di Mock": "0"}
    marked_by = {}
    for marker, page in (("Ann", ann), ("Ben", ben)):
        tab(page, "To decide")
        expect(page.locator("#unmarked .count")).to_have_text("2")
        for _ in range(2):
            go(page, "m")
            student = page.inner_text("#who")
            marked_by[student] = marker
            press(page, *picks[student])
            if student == "Cy Dummy":
                page.locator(".code .number").nth(1).click()
                page.keyboard.type("Name this <b>limit</b>")
                press(page, "Enter")
                expect(page.locator(".code .note")).to_contain_text("Name this <b>limit</b>")
    tab(ann, "Rubric")
    ann.fill("#design-names [name=points]", "1,5")
    press(ann, "Enter")

    # What the page called saved outlives a kill and a regrade.
    desks[0].kill()
    assert grade(*run_door).returncode == 0
    raw = {"Ada Example": 6 + 4, "Bo Sample": 6 + 4 - 1.5, "Cy Dummy": 0 + 4 - 1.5 - 0.5, "Di Mock": 6 + 4}
    final = raw | {"Bo Sample": raw["Bo Sample"] - 2 * 0.10 * 10}
    assert scores(out) == final
    assert {name: s["criteria"][1]["author"] for name, s in stored(out).items()} == marked_by
    assert [float(row["raw_score"]) for row in table((out / "grades.csv").read_text("utf-8"))] == list(raw.values())
    told = (out / "feedback/Cy-Dummy.html").read_text("utf-8")
    for said in ("did not accept it", "Say who wins", "−1.5  The names say little", "Name this &lt;b&gt;"):
        assert said in told
    assert "will decide" not in told and "?</p>" not in told
    assert "10% of 10: 2 × 1 = 2" in (out / "feedback/Bo-Sample.html").read_text("utf-8")

    first = {"Ada Example": 5, "Bo Sample": 5, "Cy Dummy": 3, "Di Mock": 0}
    totals = {name: pytest.approx(100 * (first[name] / 5 + 3 * final[name] / 10) / 4) for name in final}
    tab(ben, "Gradebook")
    rows = [row.split("\t") for row in ben.locator("#term tbody tr").all_inner_texts()]
    assert {row[0]: float(row[1]) for row in rows} == totals and rows[3][2] == "missing"
    with ben.expect_download() as downloaded:
        ben.get_by_role("link", name="Download CSV").click()
    assert grade("gradebook").returncode == 0
    book = (course.path / "results/gradebook.csv").read_bytes()
    assert downloaded.value.path().read_bytes() == book
    assert {row["student"]: float(row["total (%)"]) for row in table(book.decode())} == totals
    for_canvas = table((course.path / "results/gradebook-canvas.csv").read_text("utf-8"))[1:]
    assert {row["Student"]: float(row["Term total"]) for row in for_canvas} == totals


def test_each_kind_of_item_is_settled_in_place_by_keyboard(course, grade, serve, visit):
    out = course.path / "results"
    save_class(out, result("old"))
    grade("override", "old", "1", "-m", "Copied")
    doubts = [result(name, unsure=[name[0]]) for name in ("a1", "a2", "b", "c")]
    stuck = [result(name, untested=["sum"]) for name in ("u1", "u2")]
    save_class(out, result("old", digest="new"), *doubts, *stuck, unusable("p1"), unusable("p2"))
    desk = serve()
    page = visit(desk.address)

    page.locator(".item.current .members input").first.uncheck()
    press(page, "n")  # a2 alone
    press(page, "x", "j", "x", "N")  # a1 and b
    page.locator("#wordings .item").focus()
    press(page, "y")
    press(page, "p", "9", "Enter", says="from 0 to 2, not '9'")
    page.locator("#untested [name=points]").fill("0.5")
    press(page, "Enter")
    page.locator("#unscored .members input").last.uncheck()
    press(page, "p", "4", "Enter")
    press(page, "n")
    press(page, "y")
    expect(page.locator("#done")).to_be_visible()

    assert "Every decision is saved" in desk.stop()[0]
    assert scores(out) == {"old": 1, "a1": 2, "a2": 2, "b": 2, "c": 5, "u1": 3.5, "u2": 3.5, "p1": 4, "p2": None}
    assert not stored(out)["old"]["stale_override"] and "u1,sum,0.5" in (out / "overrides.csv").read_text("utf-8")
    page.keyboard.press("u")
    expect(page.locator("#said")).to_contain_text("Not saved")


def test_students_text_stays_text_in_every_view_and_names_can_be_hidden(course, serve, visit):
    code = "".join(f"for n in range({n}):\n    print(n * {n} + len(str(n)))\n" for n in range(9))
    source = SourceFile("ZoeExample.py", f"# by Zoé Example\n{code}print('{HOSTILE}')\n")
    zoe = replace(result("Zoé Example", unsure=[HOSTILE]), sources=(source,), origin=Origin(email="zoe@example.org"))
    other = replace(result(HOSTILE, failed=["sum"]), sources=(SourceFile(HOSTILE + ".py", code),))
    save_class(course.path / "results", zoe, other, columns=(*COLUMNS, DESIGN))
    page = visit(serve().address)

    def every_view():
        for name in ("Class", "Rubric", "Late work", "Markers", "Similar", "Gradebook", "To decide"):
            tab(page, name)
            expect(page.locator("main")).not_to_contain_text("Comparing")
            yield page.content()
        page.locator("#unmarked .item").focus()
        for _ in range(2):
            go(page, "m")
            yield page.content()

    shown = "".join(every_view())
    assert "<script>alert" not in shown and "&lt;script&gt;alert" in shown and "by Zoé Example" in shown
    assert "cannot be shown" not in shown and 'class="shared"' in shown
    press(page, "H", says="")
    hidden = "".join(every_view())
    assert "by ••• •••" in hidden and "cannot be shown" not in hidden
    assert not [word for word in ("zoé", "zoe", "example") if word in hidden.lower()]


def test_a_large_class_is_decided_in_groups_and_searched(course, serve, visit):
    everyone = [result(f"s{n}", unsure=[f"Wording {n % 200}"], failed=["sum"] * (n % 2)) for n in range(400)]
    save_class(course.path / "results", *everyone, columns=(*COLUMNS, DESIGN))
    page = visit(serve().address)
    expect(page.locator("#wordings .item")).to_have_count(90)
    press(page, "X", "Y")
    expect(page.locator("#wordings h2 .tag")).to_have_text("110")
    tab(page, "Class")
    page.click("#mistakes summary")
    page.fill("#mistakes [name=points]", "1")
    press(page, "Enter", says="and 199 more")
    page.fill("#search", "s399")
    expect(page.locator("#grid tbody tr")).to_contain_text(["4/9"])
