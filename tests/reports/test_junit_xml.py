from xml.etree.ElementTree import fromstring

from reports_support import class_of, criterion, failed, graded, hostile, school, secretive

from graders.reports.junit import junit_xml


def test_a_suite_a_student_and_a_case_a_criterion():
    root = fromstring(junit_xml(school()))
    assert [root.get(count) for count in ("tests", "failures", "errors", "skipped")] == ["14", "7", "1", "0"]
    failure = root.find("*/testcase[@classname='shop.Cy Dummy'][@name='change']/failure")
    assert failure.get("message") == "Message of change."
    assert "‹250›" in failure.text
    assert "Message of change." in failure.text
    assert root.find("*[@name='shop.Cy Dummy']/properties/*[@name='score']").get("value") == "2"


def test_review_passes_with_a_note_and_our_fault_is_an_error():
    root = fromstring(junit_xml(school()))
    assert [part.tag for part in root.find("*[@name='shop.Di Mock']/*[@name='refusal']")] == ["system-out"]
    assert root.find("*[@name='shop.Hal Unlucky']/*/error").text == "No JDK was found."
    assert "';' expected" in root.find("*[@name='shop.Flo Fake']/*/failure").text


def test_a_missed_extra_is_skipped():
    root = fromstring(junit_xml(class_of(graded(criterion(), failed("bonus", extra=True)))))
    assert (root.get("failures"), root.get("skipped")) == ("0", "1")


def test_hidden_sessions_stay_out():
    assert b"SECRET" not in junit_xml(class_of(secretive()))


def test_any_output_gives_well_formed_xml():
    every = "".join(map(chr, [*range(0x100), 0xD800, 0xDFFF, 0xFFFE, 0xFFFF]))
    for results in (hostile(), hostile(every)):
        assert r"\x00" in fromstring(junit_xml(results)).find("*/*/failure").text
