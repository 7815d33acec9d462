"""JUnit XML: a suite a student, a case a criterion."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from graders.model.result import ClassResult, CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang
from graders.model.verdict import Status
from graders.reports import words
from graders.reports.feedback import checked, for_student, lost_to_build
from graders.reports.safe import clip, one_line, visible
from graders.reports.terminal import plain_feedback


def junit_xml(results: ClassResult) -> bytes:
    root = Element("testsuites", name=one_line(results.exercise))
    for submission in results.submissions:
        # Jenkins splits a class name at its last dot, so the student's own dots become look-alikes.
        name = f"{one_line(results.exercise)}.{one_line(submission.student).replace('.', '․')}"
        root.append(_suite(name, submission, results.lang))
    _count(root)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _suite(name: str, submission: SubmissionResult, lang: Lang) -> Element:
    suite = Element("testsuite", name=name)
    if submission.score is None:
        case = SubElement(suite, "testcase", classname=name, name="submission")
        reason = visible(submission.reason or words.score(submission, lang))
        _outcome(case, "error" if submission.status is Standing.NOT_GRADED else "failure", reason, reason)
    else:
        properties = SubElement(suite, "properties")
        for key, value in (
            ("score", submission.score),
            ("max_score", submission.max_score),
            ("extra", submission.extra),
        ):
            SubElement(properties, "property", name=key, value=words.number(value, "en"))
        suite.extend([_case(name, submission, criterion, lang) for criterion in checked(submission)])
    _count(suite)
    return suite


def _case(suite: str, submission: SubmissionResult, criterion: CriterionResult, lang: Lang) -> Element:
    case = Element("testcase", classname=suite, name=one_line(criterion.id))
    details = plain_feedback(submission, criterion, lang)
    if criterion.status is Status.REVIEW:
        SubElement(case, "system-out").text = details
    elif not criterion.status.earned:
        unbuilt = lost_to_build(submission, criterion)
        message = words.DOES_NOT_BUILD.pick(lang) if unbuilt else for_student(criterion).message or details
        _outcome(case, "skipped" if criterion.extra else "failure", message, details)
    return case


def _outcome(case: Element, tag: str, message: str, details: str) -> None:
    SubElement(case, tag, message=clip(one_line(message.partition("\n")[0]), 500)).text = details


def _count(element: Element) -> None:
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(name, str(sum(1 for _ in element.iter(tag))))
