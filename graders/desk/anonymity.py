"""A result with its student's name taken out, so that a marker is not swayed by it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from graders.model.result import CriterionResult, Dialogue, SourceFile, SubmissionResult
from graders.model.submission import Origin
from graders.readers.words import fold
from graders.reports.html import address

_HIDDEN = "•••"


def alias(student: str) -> str:
    return f"#{address(student)[:6]}"


def scrubber(result: SubmissionResult) -> Callable[[str], str]:
    """Takes the words of the student's name, address and id out of a text: they sign their files."""
    return _scrubber(result.student, result.origin.email or "", result.origin.lms_id or "")


@lru_cache(maxsize=4096)
def _scrubber(student: str, email: str, lms_id: str) -> Callable[[str], str]:
    parts = re.findall(r"[^\W_]+", fold(f"{student} {email.partition('@')[0]} {lms_id}"))
    words = [part for part in parts if len(part) > (3 if part.isdigit() else 1)]
    known = {*words, *(a + b for a in words for b in words)}

    def hide(found: re.Match[str]) -> str:
        return _HIDDEN if fold(found[0]) in known else found[0]

    return lambda text: re.sub(r"[^\W\d_]+|\d+", hide, text.replace(email, _HIDDEN) if email else text)


class Anonymiser:
    def __init__(self) -> None:
        self._made: dict[tuple[str, str], tuple[SubmissionResult, SubmissionResult]] = {}

    def brief(self, result: SubmissionResult) -> SubmissionResult:
        """The anonymous result without source or dialogues, which a list of the whole class does not show."""
        key = result.student, result.digest
        if key not in self._made or self._made[key][0] is not result:
            bare = replace(result, sources=(), criteria=tuple(replace(c, evidence=None) for c in result.criteria))
            self._made[key] = result, self.whole(bare)
        return self._made[key][1]

    def whole(self, result: SubmissionResult) -> SubmissionResult:
        scrub = scrubber(result)

        def dialogue(old: Dialogue) -> Dialogue:
            return replace(old, turns=tuple(map(scrub, old.turns)))

        def criterion(c: CriterionResult) -> CriterionResult:
            if not (c.message or c.override or c.to_student):
                return c
            seen = c.evidence
            seen = seen and replace(seen, actual=dialogue(seen.actual), twin=seen.twin and dialogue(seen.twin))
            kind = c.kind_of_failure and replace(c.kind_of_failure, title=scrub(c.kind_of_failure.title))
            c = replace(
                c, message=scrub(c.message), lines=tuple(map(scrub, c.lines)), evidence=seen, kind_of_failure=kind
            )
            return replace(c, file=c.file and scrub(c.file), override=c.override and scrub(c.override))

        return replace(
            result,
            student=alias(result.student),
            origin=Origin(handed_in=result.origin.handed_in, late=result.origin.late),
            criteria=tuple(map(criterion, result.criteria)),
            sources=tuple(SourceFile(scrub(source.name), scrub(source.text)) for source in result.sources),
            comments=tuple(replace(c, file=scrub(c.file), code=scrub(c.code)) for c in result.comments),
            graded_files=tuple(map(scrub, result.graded_files)),
            advice=tuple(map(scrub, result.advice)),
            notes=tuple(map(scrub, result.notes)),
            reason=result.reason and scrub(result.reason),
            build_error=result.build_error and scrub(result.build_error),
            override=result.override and scrub(result.override),
        )
