import pytest
from browser_support import browser, needs_chromium  # noqa: F401
from playwright.sync_api import expect
from reports_support import class_of, criterion, failed, graded, hostile, school

from graders.reports.html import class_report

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
