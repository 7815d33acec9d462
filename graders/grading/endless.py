"""Giving the line of the loop in which a program was stopped. It explains, and never changes a mark."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from graders.driver import faults
from graders.driver.record import KEPT
from graders.grading.diagnosis import reworded
from graders.model.diagnosis import Failure
from graders.model.errors import Explained
from graders.model.exercise import Spec
from graders.model.session import Ending, Fault, Player
from graders.model.submission import Files
from graders.model.text import tr
from graders.model.verdict import Verdict

Opener = Callable[[Files, Spec], AbstractContextManager[Player]]

# For how many rounds a loop must last. One that prints or fills the memory meets its limit after far fewer.
MANY_ROUNDS, FEW_ROUNDS = 20_000, 500
MORE_OUTPUT = 16  # times the limit, for the copy
MOST_RUNS = 8
SAME_START = 200  # characters of the last turn, by which the copy shows that it got as far

_STOPPED = {
    Ending.COMPUTING: tr(
        "The program was stopped in {file}, line {line}, where a loop was still going round after {cpu_seconds:g} s "
        "of processor time."
    ),
    Ending.PRINTING: tr(
        "The program was stopped in {file}, line {line}, where a loop prints without end (the limit is "
        "{output_kib} KiB of output)."
    ),
    Ending.MEMORY: tr(
        "The program was stopped in {file}, line {line}, where a loop keeps filling the memory (the limit is "
        "{memory_mib} MiB)."
    ),
}
_TO_TRY = tr("Check that every round changes what the loop's condition tests, and brings it nearer to its end.")


def with_endless_loops(
    verdicts: Mapping[str, Verdict], files: Files, language: str, spec: Spec, open_program: Opener
) -> dict[str, Verdict]:
    runs = {name: one.finding.stopped for name, one in verdicts.items() if one.finding and one.finding.stopped}
    looping = [run for run in dict.fromkeys(runs.values()) if run.transcript.ending in _STOPPED][:MOST_RUNS]
    places: dict[Failure, tuple[str, int]] = {}
    for rounds in set(map(_rounds, looping)):
        places |= _loops([run for run in looping if _rounds(run) == rounds], files, language, spec, open_program)
    placed = dict(verdicts)
    for name, run in runs.items():
        if run in places and (found := verdicts[name].finding):
            (file, line), ending = places[run], run.transcript.ending
            text = _STOPPED[ending].format(file=file, line=line, **vars(spec.limits)) + _TO_TRY
            told = reworded(found, faults.limit(ending, spec.limits).text, Fault(text, file=file, line=line))
            placed[name] = replace(verdicts[name], finding=told)
    return placed


def _rounds(run: Failure) -> int:
    only_computes = run.transcript.ending is Ending.COMPUTING and len(run.transcript.turns[-1]) < KEPT
    return MANY_ROUNDS if only_computes else FEW_ROUNDS


def _loops(
    stopped: list[Failure], files: Files, language: str, spec: Spec, open_program: Opener
) -> dict[Failure, tuple[str, int]]:
    """The file and line of each run's loop, where one is found. The runs all call for as many rounds."""
    from graders.languages.loops import counting_copy, without_reports

    places: dict[Failure, tuple[str, int]] = {}
    if (copy := counting_copy(files, language, _rounds(stopped[0]))) is None:
        return places
    roomy = replace(spec, limits=replace(spec.limits, output_kib=spec.limits.output_kib * MORE_OUTPUT))
    with suppress(Explained), open_program(copy.files, roomy) as program:  # the marks stand without it
        for run in stopped:
            first, again = run.transcript, program.play(run.session)
            got_as_far = again.typed == first.typed and (
                len(without_reports(again.stdout[-1])) >= len(first.stdout[-1][:SAME_START])
            )
            if got_as_far and (place := copy.last_named(again.stdout[-1])):
                places[run] = place
            if again.ending.is_limit:  # the others would each take as long
                break
    return places
