"""JUnit XML: a suite a student, a case a criterion."""

from functools import partial
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from graders.model.result import ClassResult, CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang
from graders.reports import words
from graders.reports.fallback import OnFailure, render_or_marks
from graders.reports.feedback import checked, criterion_for_student, is_doubt, lost_to_build
from graders.reports.safe import clip, one_line, visible
from graders.reports.terminal import plain_feedback


def junit_xml(*classes: ClassResult, on_failure: OnFailure = None) -> bytes:
    """One file, which holds the suites of every exercise."""
    root = Element("testsuites", name=", ".join(one_line(results.exercise) for results in classes))
    for results in classes:
        suite = partial(_suite, results.exercise, results.lang)
        root.extend(
            [render_or_marks(suite, submission, results.lang, on_failure) for submission in results.submissions]
        )
    _count(root)
    # Some viewers read a missing time as NaN. Results hold no times, so that the same class gives the same file.
    for element in (root, *root.iter("testsuite"), *root.iter("testcase")):
        element.set("time", "0")
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _suite(exercise: str, lang: Lang, submission: SubmissionResult) -> Element:
    # Jenkins splits a class name at its last dot, so the student's own dots become look-alikes.
    name = f"{one_line(exercise)}.{one_line(submission.student).replace('.', '․')}"
    suite = Element("testsuite", name=name)
    if submission.score is None:
        case = SubElement(suite, "testcase", classname=name, name="submission")
        reason = visible(submission.reason or words.score(submission, lang))
        _outcome(case, "error" if submission.status is Standing.NOT_GRADED else "failure", reason, reason)
    else:
        properties = SubElement(suite, "properties")
        for key, value in score_properties(submission).items():
            SubElement(properties, "property", name=key, value=value)
        suite.extend([_case(name, submission, criterion, lang) for criterion in checked(submission)])
    _count(suite)
    return suite


def score_properties(submission: SubmissionResult) -> dict[str, str]:
    if submission.score is None:
        return {}
    figures = {"score": submission.score, "max_score": submission.max_score, "extra": submission.extra}
    properties = {key: words.number(value, "en") for key, value in figures.items()}
    if submission.withheld:
        properties |= {"withheld": words.number(submission.withheld, "en"), "provisional": "true"}
    if late := submission.lateness:
        properties["raw_score"] = words.number(late.raw_score, "en")
        properties["late_penalty"] = words.number(late.penalty, "en")
    if submission.graded_files:
        properties["graded_files"] = one_line(", ".join(submission.graded_files))
    return properties


def _case(suite: str, submission: SubmissionResult, criterion: CriterionResult, lang: Lang) -> Element:
    case = Element("testcase", classname=suite, name=one_line(criterion.id))
    details = plain_feedback(submission, criterion, lang)
    if is_doubt(criterion):
        SubElement(case, "system-out").text = details
    elif not criterion.earned:
        message = criterion_for_student(submission, criterion, lang).message or details
        if lost_to_build(submission, criterion):
            message = words.DOES_NOT_BUILD.pick(lang)
        elif criterion.untested and not criterion.manual:
            message = words.NOT_TESTED.pick(lang)
            if not criterion.extra:  # few viewers show a suite's properties
                details = f"{words.why_provisional(submission, lang)}\n\n{details}".lstrip()
        # Skipping a core criterion would leave the build green, with points that are not earned.
        _outcome(case, "skipped" if criterion.extra or criterion.unmarked else "failure", message, details)
    return case


def _outcome(case: Element, tag: str, message: str, details: str) -> None:
    SubElement(case, tag, message=clip(one_line(message.partition("\n")[0]), 500)).text = details


def _count(element: Element) -> None:
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(name, str(sum(1 for _ in element.iter(tag))))
