"""A drafted exercise, as the short and commented YAML that its author goes on to edit."""

import json
import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from graders.model.checks import DrawsCheck, Script
from graders.model.facts import AnyFact, ChoiceFact, DrawingFact, GridFact, TableFact, ValueFact
from graders.model.session import Place
from graders.model.text import Text, tr
from graders.readers.meaning import content_stems, is_bad_news, stem
from graders.readers.templates import ANY, HOLE
from graders.readers.words import words

HEAD = """\
format: 1
title: {title}
wording: free
# The lines to type. The solution gives the answers, and every criterion below is judged on all of them.
sessions:
{sessions}\
# Each criterion names something that the solution prints. Students may word it as they like.
# {{}} stands for a number, {{text}} for a text, and ... for anything else.
# With `ask: true`, a program that leaves it out goes to review. Remove that key if the handout demands it.
criteria:
{criteria}\
"""
_RESULT = tr("The result is right")
FREE = "# What the solution prints that no student has to.\nfree:\n"


@dataclass(frozen=True)
class DraftedCriterion:
    """A criterion."""

    id: str
    title: str
    points: int
    check: AnyFact | DrawsCheck


def criteria_for(
    checks: Sequence[AnyFact | DrawsCheck], french: bool, taken: Collection[str] = ()
) -> list[DraftedCriterion]:
    criteria: list[DraftedCriterion] = []
    for check in checks:
        name, title, points = _described(check)
        used = {*taken, *(criterion.id for criterion in criteria)}
        name = next(one for n in range(1, 999) if (one := name if n == 1 else f"{name}-{n}") not in used)
        criteria.append(DraftedCriterion(name, title.pick("fr" if french else "en"), points, check))
    return criteria


def _described(check: AnyFact | DrawsCheck) -> tuple[str, Text, int]:
    """The id, the title and the points of a criterion with this check."""
    match check:
        case ValueFact():
            line = _plain(check.value[0])
            title = tr("Gives the right value in “{line}”").format(line=line)
            return _id(check.value[0], "value"), title if words(line) else _RESULT, 3
        case ChoiceFact(messages=[[first, *_]]):
            title = tr("Says something like “{line}” when it should")
            return "refusal" if is_bad_news(first) else _id(first, "message"), title.format(line=_plain(first)), 2
        case ChoiceFact():
            lines = [_plain(group[0]) for group in check.messages]
            shared = set.intersection(*map(content_stems, lines))
            name = _id(" ".join(word for word in words(lines[0]) if stem(word) in shared), "outcome")
            told = " / ".join(lines[:4]) + " / …" * (len(lines) > 4)
            return name, tr("Tells which it is: {cases}").format(cases=told), 3
        case TableFact():
            return "table", tr("The table has the right rows"), 3
        case GridFact():
            return "board", tr("The board is right after each move"), 3
        case DrawingFact():
            return "drawing", tr("The figure is drawn exactly"), 3
        case DrawsCheck():
            return "chance", tr("Draws at random among all the values"), 2
    return "flow", tr("Reads its input and ends when it should"), 2


def _plain(template: str) -> str:
    return HOLE.sub("…", template).rstrip(".!")


def _id(template: str, otherwise: str) -> str:
    text = HOLE.sub(" ", template)
    telling = [word for word in words(text) if stem(word) in content_stems(text) and word.isascii()]
    return "-".join(telling[:2]) or otherwise


def spec_text(
    title: str, scripts: Sequence[Script], criteria: Sequence[DraftedCriterion], free: Sequence[str], french: bool
) -> str:
    sessions, body = "".join(map(session_text, scripts)), "".join(map(criterion_text, criteria))
    text = HEAD.format(title=_scalar(title) + "\nlang: fr" * french, sessions=sessions, criteria=body)
    return text + (FREE + "".join(f"  - {_quoted(line)}\n" for line in free) if free else "")


def session_text(script: Script) -> str:
    keys = {"draws": script.draws, "arguments": script.arguments}
    if not script.ask and not any(keys.values()):
        return f"  - {_list(script.type)}\n"
    given = [f"{key}: {_list(items)}" for key, items in keys.items() if items]
    given += [f"type: {_list(script.type)}", *["ask: true"] * script.ask]
    remark = "  # does the handout cover this input? A difference goes to review" * script.ask
    return f"  - {{{', '.join(given)}}}{remark}\n"


def criterion_text(criterion: DraftedCriterion) -> str:
    lines = (f"title: {_scalar(criterion.title)}", f"points: {criterion.points}", *_keys(criterion.check))
    return f"  {criterion.id}:\n" + textwrap.indent("".join(f"{line}\n" for line in lines), "    ")


def _keys(check: AnyFact | DrawsCheck) -> Iterator[str]:
    match check:
        case DrawsCheck():
            yield from ("draws: range", f"type: {_list(check.type)}")
            return
        case ValueFact():
            yield f"value: {_one_or_more(check.value)}"
            yield from [f"none: {_one_or_more(check.none)}"] * bool(check.none)
            yield from ["exact-case: true"] * check.exact_case
            yield from [f"decimals: {check.decimals[0]}"] if check.decimals else []
        case ChoiceFact():
            apart = "  # listed apart, they must differ" * (len(check.messages) > 1)
            yield f"messages:{apart}"
            for group in check.messages:
                yield f"  - {_one_or_more(group)}" + "  # one message may serve for these" * (len(group) > 1)
        case TableFact():
            yield f"table: {_quoted(check.table)}"
        case GridFact():
            yield f"grid: {_list(check.grid)}"
        case DrawingFact():
            yield f"drawing: {_quoted(check.drawing)}"
        case _:
            yield "flow: true"
    yield from ["ask: true"] * check.ask


def _one_or_more(texts: Sequence[str]) -> str:
    return _quoted(texts[0]) if len(texts) == 1 else f"[{', '.join(map(_quoted, texts))}]"


def _list(items: Sequence[str | Place]) -> str:
    return f"[{', '.join(_item(i) if isinstance(i, str) else f'{{place: {i.place}, of: {i.of}}}' for i in items)}]"


def _item(text: str) -> str:
    return text if re.fullmatch(r"-?\w[\w.]*(?: [\w.-]+)*", text) and text != ANY else _quoted(text)


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[^:#\n]*\S", text) else _quoted(text)


def _quoted(text: str) -> str:
    """YAML reads JSON's strings."""
    return json.dumps(text, ensure_ascii=not text.isprintable())
