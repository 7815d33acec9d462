"""A closer look at a program that has lost marks. It explains, and never changes a mark."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from graders.model.frozen import frozen
from graders.model.session import Fault, Session, Transcript


@frozen
class Failure:
    session: Session
    transcript: Transcript


@frozen
class Diagnosis:
    """Each text says what is wrong, without its place."""

    causes: tuple[Fault | None, ...] = ()  # for each failure in turn, as far as they were looked at
    warnings: tuple[Fault, ...] = ()  # of the program as a whole


@runtime_checkable
class Diagnosable(Protocol):
    def diagnose(self, failures: Sequence[Failure]) -> Diagnosis: ...
