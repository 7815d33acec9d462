import pytest
from browser_support import browser, needs_chromium  # noqa: F401
from playwright.sync_api import expect
from reports_support import class_of, criterion, failed, graded, hostile, school

from graders.reports.html import class_report, feedback_page

pytestmark = needs_chromium


@pytest.fixture
def visit(browser, tmp_path):  # noqa: F811
    """Opens a class's report offline. Any error, alert or request for another file fails the test."""
    page = browser.new_page(offline=True)
    path = tmp_path / "report.html"
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("dialog", lambda dialog: (trouble.append("alert"), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url))

    def opened(results, fragment=""):
        path.write_text(b"".join(class_report(results)).decode(), encoding="utf-8")
        page.goto(path.as_uri() + fragment)
        return page

    yield opened
    page.close()
    assert trouble == []


def listed(page):
    return [name.split()[0] for name in page.locator("#grid tbody a").all_inner_texts()]


def test_the_grid_sorts_by_any_column_both_ways(visit):
    page = visit(school())
    headers = page.locator("#grid thead button")
    headers.nth(0).press("Enter")
    assert listed(page) == ["Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Zoé"]
    headers.nth(1).press("Enter")
    headers.nth(1).press("Enter")
    assert listed(page) == ["Di", "Zoé", "Cy", "Ed", "Bob", "Flo", "Gus", "Hal"]
    headers.nth(3).press("Enter")
    assert listed(page) == ["Gus", "Hal", "Ed", "Bob", "Flo", "Di", "Cy", "Zoé"]
    headers.nth(4).press("Enter")
    assert listed(page)[-1] == "Di"
    expect(page.locator("#grid tbody tr").last).to_contain_text("2025-03-04 21:05 late")


def test_search_finds_names_without_accents_mistakes_and_late_work(visit):
    page = visit(school())
    for query, names in {"ZOE": ["Zoé"], "too few": ["Bob", "Cy"], "late": ["Di"], "nobody": []}.items():
        page.fill("#search", query)
        assert listed(page) == names
    expect(page.locator("#count")).to_have_text("0 / 8")


def test_a_student_is_found_opened_and_closed_by_keyboard(visit):
    page = visit(school())
    page.keyboard.press("/")
    page.keyboard.type("few")
    for _ in range(6):  # past the five headers
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#who")).to_have_text("Bob Sample")
    own, reference = (page.locator(f"#detail .{kind}") for kind in ("actual", "expected"))
    expect(own).to_contain_text("Change: 40")
    assert own.bounding_box()["y"] == reference.bounding_box()["y"]
    expect(page.locator("#detail .source")).to_contain_text("print(price - 10)")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
        expect(page.locator("#who")).to_have_text("Cy Dummy")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#grid tbody a").first).to_be_focused()


def test_groups_lead_to_their_students(visit):
    page = visit(school())
    expect(page.locator("#mistakes summary").first).to_have_text("2 gives ten too few")
    expect(page.locator("#unscored")).to_contain_text("Only a PDF was handed in.")
    page.locator("#review a").first.click()
    page.click("#next")
    expect(page.locator("#who")).to_have_text("Di Mock")


def test_the_page_follows_the_colour_scheme_and_fits_a_phone(visit):
    page = visit(school())
    for scheme, background in (("light", "rgb(245, 246, 249)"), ("dark", "rgb(15, 18, 26)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", background)
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_link_opens_a_student_whose_markup_is_only_text(visit):
    page = visit(hostile(), "#student-0")
    expect(page.locator("#who")).to_contain_text("<script>alert()</script>")
    assert page.locator("#detail script").count() == 0


def test_a_large_class_lays_out_its_first_rows_and_searches_them_all(visit):
    page = visit(class_of(*(graded(criterion() if n % 9 else failed(), student=f"s{n}") for n in range(1500))))
    last = page.locator("#grid tbody tr").last
    expect(last).to_be_hidden()
    page.fill("#search", "s1499")
    expect(last).to_be_visible()
    page.fill("#search", "")
    page.click("#all")
    expect(last).to_be_visible()
    expect(page.locator("#all")).to_be_hidden()


def test_search_folds_letters_puts_names_first_and_says_when_nothing_matches(visit):
    names = ("Zed Cœur", "Søren Łoś", "Émile O’Weiß", "Eve Change", "Ed Plain")
    page = visit(class_of(*(graded(failed(), student=name) for name in names)))
    assert listed(page) == ["Ed", "Émile", "Eve", "Søren", "Zed"]
    for query, first in {"coeur": "Zed", "soren los": "Søren", "o'weiss": "Émile", "change": "Eve"}.items():
        page.fill("#search", query)
        assert listed(page)[0] == first
    expect(page.locator("#nothing")).to_be_hidden()
    page.fill("#search", "qqq")
    expect(page.locator("#nothing")).to_be_visible()


def test_overrides_of_every_kind_are_counted_tagged_and_found(visit):
    one = graded(criterion(override="Close"), student="One")
    old = graded(criterion(), student="Old", override="Late", stale_override=True)
    page = visit(class_of(one, old, graded(criterion(override="Fine", answered=True), student="Asked")))
    expect(page.locator("#overrides dd")).to_have_text("2 · 1 stale")
    for query, names in {"override": ["Old", "One"], "stale": ["Old"]}.items():
        page.fill("#search", query)
        assert listed(page) == names
        expect(page.locator("#grid tbody tr").first).to_contain_text(query)


def test_an_address_survives_a_change_of_the_class_and_back_closes_the_panel(visit):
    page = visit(school())
    page.locator("#grid").get_by_text("Cy Dummy").click()
    fragment = "#" + page.url.partition("#")[2]
    page.keyboard.press("ArrowRight")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    assert page.url.endswith("report.html")
    visit(class_of(*school().submissions[2:]), fragment).reload()
    expect(page.locator("#who")).to_have_text("Cy Dummy")


def test_print_keeps_every_column_the_charts_and_a_whole_panel(visit):
    page = visit(class_of(graded(*(failed(f"criterion-{n}", message=f"No {n}") for n in range(40)))))
    page.set_viewport_size({"width": 980, "height": 600})
    page.emulate_media(media="print")
    assert page.locator("#grid td").last.evaluate("cell => cell.getBoundingClientRect().right") <= 980
    expect(page.locator(".histogram i").first).to_have_css("print-color-adjust", "exact")
    page.click("#grid tbody a")
    assert page.locator("#panel").evaluate("panel => panel.scrollHeight - panel.clientHeight") == 0
    expect(page.locator("main")).to_be_hidden()


def test_on_a_phone_the_failure_comes_first_and_a_caret_stays_under_its_place(visit):
    error = "No.\n" + "total = price + " * 9 + "\n" + " " * 140 + "^"
    results = class_of(graded(failed(message='It shows "l  1".', file="a.py"), build_error=error))
    page = visit(results)
    page.set_viewport_size({"width": 380, "height": 700})
    page.goto("about:blank")
    page.set_content(feedback_page(results, results.submissions[0]))
    assert page.locator(".problem").first.bounding_box()["y"] < page.locator(".checklist").bounding_box()["y"]
    assert page.locator(".compiler").bounding_box()["height"] < 4 * 20 + 18  # three lines, none wrapped
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    assert page.locator(".message code").evaluate("code => getComputedStyle(code).fontFamily").endswith("monospace")
