"""How to start a program that has been built."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from pathlib import Path
from typing import NamedTuple

from graders.model.diagnosis import Diagnosis, Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.frozen import frozen
from graders.model.session import Fault, Session, Signature, Transcript
from graders.model.submission import Files


class Crash(NamedTuple):
    """As a runtime tells it on standard error. With no `error`, it found no main."""

    start: int  # where its report starts in the text
    error: str = ""
    message: str = ""
    file: str = ""
    line: int | None = None


@frozen(kw_only=True)
class Launch:
    command: tuple[str, ...]
    sources: tuple[str, ...] = ()  # the submission's files that make the program, the one with its start first
    reads: tuple[Path, ...] = ()  # what it may read, besides the system's folders
    env: Mapping[str, str] = field(default_factory=dict)
    data: Files = field(default_factory=dict)  # put in the scratch folder before each session
    hosted: bool = True  # the command is a host (see protocol); otherwise it is the program, started for each session
    declare: Callable[[Signature], str] = lambda signature: signature.name  # as the student should have written it
    main: str = "main"  # how main should be declared
    main_failure: BuildFailed | None = None  # why the program was built without its main
    tidy: bool = False  # it starts no process and writes no file, so a session leaves nothing to look for
    waits: bool = False  # it may really wait for a set time, so it takes longer to tell that it has stalled
    single_use: bool = False  # the host cannot undo what it does, and serves one request
    # A hosted program as its author starts it: see driver.plain. The argument is whether chance and time stay ours.
    plain: "Callable[[bool], Launch] | None" = None
    read_crash: Callable[[str], Crash | None] | None = None  # from the standard error of such a program
    excuse: Callable[[Fault], GraderFault | None] = lambda _: None  # if it only shows that the toolchain is too old
    overhead_mib: int = 0  # memory that the runtime needs on top of the program's
    reserve_mib: int = 0  # what it may ask for beyond that, as long as it does not use it
    may_use_chance: bool = True  # for a program with no host to say when it does
    seed_variable: str | None = None  # the environment variable that takes the mixed seed, if there is no host
    draws_variable: str | None = None  # the one that takes Session.draws, if it has no host and reports its draws
    set_order_variable: str | None = None  # the one that takes Session.set_order, if the program may depend on it
    diagnose: "Callable[[Play, Sequence[Failure]], Diagnosis] | None" = None  # looks closer, once marks are lost


Play = Callable[[Launch, Session], Transcript]  # plays another build of the same program
