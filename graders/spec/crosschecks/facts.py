"""Cross-checks on facts, and on the sessions that they share."""

from collections.abc import Sequence

from graders.model.checks import Script
from graders.model.exercise import Spec
from graders.model.facts import ChoiceFact, DrawingFact, Fact, FlowFact, GridFact, TableFact, ValueFact
from graders.readers.templates import ANY, HOLE, NUMBERS
from graders.spec.crosschecks.calls import file_names
from graders.spec.reader import Document, Trail

MOST_HOLES = 8


def check_facts(document: Document[Spec]) -> None:
    facts = list(document.each(Fact))
    scripts = [(trail, script) for trail, script in document.each(Script) if trail[0] == "sessions"]
    if facts and ("sessions",) not in document.positions:
        document.report(facts[0][0], "facts need sessions", "add 'sessions' at the top of the file, beside 'criteria'")
    elif facts and document.sound.get(("sessions",)) is not None and all(script.ask for _, script in scripts):
        document.report(("sessions",), "facts need a session that counts", "add one without 'ask'")
    elif scripts and not facts and document.value:
        advice = "add a criterion with a fact, such as value: 'Total: {}', or move them into a criterion"
        document.report(("sessions",), "no criterion uses these sessions", advice)
    for trail, script in document.each(Script):
        if trail[0] == "sessions" and script.twin is not None:
            document.report((*trail, "twin"), "facts need no twin", "list the twin as a session of its own")
        if trail[0] != "sessions" and script.ask:
            document.report((*trail, "ask"), "'ask' is for the sessions of facts", "remove it")
    for trail, fact in facts:
        _fact(document, trail, fact)
        if fact.file is not None:
            file_names(document, (*trail, "file"), [fact.file])
            if isinstance(fact, FlowFact):
                document.report((*trail, "file"), "the flow is not in a file", "remove 'file'")


def _fact(document: Document[Spec], trail: Trail, fact: Fact) -> None:
    match fact:
        case ValueFact():
            _templates(document, (*trail, "value"), fact.value)
            if not any(hole != ANY for text in fact.value for hole in HOLE.findall(text)) and len(fact.value) == 1:
                advice = "write {} where its number stands, or {text} for a text, and put the line in quotes"
                document.report((*trail, "value"), "this line has no place for the value", advice)
            if fact.decimals and not 0 <= fact.decimals[0] <= fact.decimals[1]:
                document.report((*trail, "decimals"), "these are no counts of decimals", "write 2, or [1, 9]")
        case ChoiceFact():
            _templates(document, (*trail, "messages"), [text for group in fact.messages for text in group or [""]])
        case TableFact() if NUMBERS not in fact.table:
            document.report((*trail, "table"), "this row has no numbers", "write '{}' for lines of numbers alone")
        case GridFact() if not fact.grid or any(len(mark) != 1 for mark in fact.grid):
            document.report((*trail, "grid"), "each mark is one character", "write them like [X, O]")
        case DrawingFact() if not fact.drawing.strip():
            document.report((*trail, "drawing"), "the drawing has no characters", "write them in quotes, like '*'")
        case FlowFact() if not fact.flow:
            document.report((*trail, "flow"), "this criterion checks nothing", "write flow: true, or remove it")


def _templates(document: Document[Spec], trail: Trail, texts: Sequence[str]) -> None:
    if not texts or not all(text.replace(ANY, "").strip() for text in texts):
        document.report(trail, "a line of the reference is missing here", "copy it from what the reference prints")
    elif any("\n" in text.strip() or len(HOLE.findall(text)) > MOST_HOLES for text in texts):
        document.report(trail, "this is more than one line can say", f"give one line, with at most {MOST_HOLES} holes")
