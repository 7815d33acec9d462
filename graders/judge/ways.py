"""Finding the way in which a program wants to be played: its letter case, its draws, and its extra questions.

Other ways are tried only once marks are lost, and one is kept only if the program earns more in it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import field, replace
from functools import cache
from itertools import islice

from graders.judge.aligning import best_alignment
from graders.judge.marking import Marking
from graders.judge.phrases import quoted
from graders.judge.players.alignment import Alignment
from graders.judge.players.answering import Question
from graders.judge.players.cached import CachedPlayer, NotRun
from graders.judge.players.questions import Sample, blocking_read, learn
from graders.judge.players.reading_all import Answers, ignores_the_stop_line, reads_to_the_end
from graders.model.errors import GraderFault
from graders.model.exercise import Spec
from graders.model.frozen import frozen
from graders.model.session import NotRecorded, Session
from graders.model.text import tr
from graders.model.verdict import Finding, State, Status, Verdict
from graders.readers.words import fold

RECASINGS = {"upper-case": str.upper, "lower-case": str.lower}
MOST_WAYS = 12

MAY_DISCARD = tr(
    "Your program asks {prompt} and does nothing with the answer. It is right only if that is an extra question, "
    "and not an entry that it should have used."
)
BLOCKED = tr("This could not be tried: the grader found no answer that your program accepts to {prompt}.")


@frozen
class Way:
    cased: Callable[[str], str] = str
    questions: tuple[Question, ...] = ()
    alignment: Alignment = field(default_factory=Alignment)
    reads_all: Answers | None = None  # for a program that needs the end of its input


class WaySearch:
    def __init__(self, spec: Spec, program: CachedPlayer, mark: Callable[[Way], Marking]) -> None:
        self._spec, self._program, self._mark = spec, program, cache(mark)
        self._core = [name for name, criterion in spec.criteria.items() if not criterion.extra]

    def best(self) -> tuple[Marking, dict[str, Verdict]]:
        way = self._aligned(self._recased(Way()))
        if self._spec.extra_questions == "forbidden":
            return self._mark(way), self._mark(way).verdicts()
        with suppress(NotRun):
            if reading_all := self._reading_all(way):
                return self._mark(reading_all), self._mark(reading_all).verdicts()
            way = self._with_questions(way)
        verdicts = self._mark(way).verdicts()
        with suppress(NotRun):
            verdicts |= self._resting_on_a_doubt(way) | self._blocked(way)
        return self._mark(way), verdicts

    def _recased(self, way: Way) -> Way:
        if self._spec.also_accept is None or not self._unpassed(way, self._core):
            return way
        other = replace(way, cased=RECASINGS[self._spec.also_accept])
        if self._spec.discover and not self._minds_case(way, other.cased):
            return way  # all that was discovered would have to be found again
        return other if self._is_better(other, way) else way

    def _minds_case(self, way: Way, cased: Callable[[str], str]) -> bool:
        """Whether the other letter case changes a run in which marks were lost, or the longest run."""
        marking = self._mark(way)
        player = marking.trial.student
        sessions = [sample.session for sample in self._samples(way)]
        sessions += [run.session for run in sorted(player.played, key=lambda run: run.taken)[-1:]]

        def shown(session: Session) -> object:
            return (run := player.play(session)).ending, list(map(fold, run.turns))

        with suppress(NotRun):
            return any(shown(one) != shown(replace(one, lines=tuple(map(cased, one.lines)))) for one in sessions)
        return True

    def _aligned(self, way: Way) -> Way:
        return replace(way, alignment=best_alignment(lambda one: self._mark(replace(way, alignment=one)), _worth))

    def _reading_all(self, plain: Way) -> Way | None:
        """The way for a program that answers only at the end of its input. It gives the truer feedback on a tie."""
        marking = self._mark(plain)
        lost = (sample for name in self._unpassed(plain, self._core) for sample in marking.samples(name))
        if not any(reads_to_the_end(self._program, sample) for sample in lost):
            return None
        checks = (cases for name in self._core for cases in marking.checks(name))
        samples = [sample for cases in checks for case in cases.cases for sample in cases.samples(case, marking.trial)]
        if ignores_the_stop_line(self._program, samples):
            return None
        way = self._aligned(self._recased(replace(plain, reads_all=Answers.AT_THE_END)))
        if self._is_better(by_line := replace(way, reads_all=Answers.LINE_BY_LINE), way):
            way = by_line
        return None if self._is_better(plain, way) else way

    def _with_questions(self, plain: Way) -> Way:
        """Learn questions for as long as new ones show. Where that ends, try without each, and its other answers."""
        best, waiting, tried = plain, [plain], set[Way]()
        varied = False
        while waiting and len(tried) < MOST_WAYS and self._unpassed(best, self._core if tried - {plain} else None):
            if (way := waiting.pop(0)) in tried:
                continue
            tried.add(way)
            if not self._unpassed(best, self._core) and not all(map(self._mark(way).earned, self._core)):
                break  # only an extra was to be won, and this way loses more
            harmful = way != best and self._only_harms(way, best)
            if way != plain and not harmful and self._is_better(recased := self._aligned(self._recased(way)), best):
                best = way = recased
            if not harmful and (more := self._learnt(way)) not in (way, *tried):
                waiting.insert(0, more)
            elif way == best or not varied:
                waiting += _variations(way)
                varied = True
        return best

    def _only_harms(self, way: Way, best: Way) -> bool:
        """Whether the program mostly works already, and this way spoils more of that than it can mend.

        Such a way has taken one of the exercise's own reads for a question, and judging all of it would take long.
        """
        marking, lost = self._mark(way), self._unpassed(best, self._core)
        kept = [name for name in self._core if marking.runs_the_program(name) and name not in lost]
        if len(kept) <= len(lost):
            return False
        to_mend, spoilt = sum(self._spec.criteria[name].points for name in lost), 0.0
        for name in kept:
            spoilt += self._spec.criteria[name].points * (not marking.earned(name))
            if spoilt >= to_mend:
                return spoilt > 0
        return spoilt > 0 and not self._regains(way, best, lost)

    def _learnt(self, way: Way) -> Way:
        marking = self._mark(way)
        # A doubt or a lost extra is not worth probing every read for.
        by_wording = all(map(marking.earned, self._core))
        return replace(way, questions=learn(self._program, way.questions, self._samples(way), by_wording=by_wording))

    def _samples(self, way: Way) -> list[Sample]:
        """From the criteria that were not passed. One in Python has no script, so the runs that it showed serve."""
        marking, samples = self._mark(way), list[Sample]()
        runs = {run.whole.session: run for run in marking.trial.student.played}
        works = all(map(marking.earned, self._core))
        for name in self._unpassed(way):
            found = marking.verdict(name).finding
            if found and found.costly and found.turn == 0:
                continue
            # Discovery has played whole games by then, so it has met every question that a game asks.
            needs_none = works and self._spec.discover and name not in self._core
            shown = runs.get(found.session) if found and found.session and not needs_none else None
            samples += marking.samples(name) or ([Sample(shown.session)] if shown else [])
        if self._spec.discover and runs and not works:
            # Discovery may have got nowhere, and its first runs are then the ones that show why.
            samples += [Sample(run.session) for run in islice(runs.values(), 3)]
        return [one if one.expected else _beside_the_reference(one, marking) for one in dict.fromkeys(samples)]

    def _unpassed(self, way: Way, among: list[str] | None = None) -> list[str]:
        marking = self._mark(way)
        names = filter(marking.runs_the_program, among or self._spec.criteria)
        return [name for name in names if marking.verdict(name).status is not Status.PASSED]

    def _is_better(self, way: Way, than: Way) -> bool:
        """What was lost is judged first: that is quick, and mostly settles it."""
        if not self._regains(way, than, self._unpassed(than)):
            return False
        return self._merit(self._mark(way)) > self._merit(self._mark(than))

    def _regains(self, way: Way, than: Way, lost: list[str]) -> bool:
        one, other = self._mark(way), self._mark(than)
        return any(_worth(one.verdict(name)) > _worth(other.verdict(name)) for name in lost)

    def _merit(self, marking: Marking) -> tuple[float, float]:
        worth = {name: c.points * _worth(marking.verdict(name)) for name, c in self._spec.criteria.items()}
        return sum(worth[name] for name in self._core), sum(worth.values())

    def _resting_on_a_doubt(self, way: Way) -> dict[str, Verdict]:
        """A line that is thrown away looks just like a pause, so what is regained by one goes to review."""
        doubtful = [question.prompt for question in way.questions if not question.harmless]
        if not doubtful:
            return {}
        marking = self._mark(way)
        without = self._mark(replace(way, questions=tuple(q for q in way.questions if q.harmless)))
        doubt = Finding(MAY_DISCARD.format(prompt=quoted(doubtful[0])), unsure=True, lines=tuple(doubtful))
        regained = (name for name in self._spec.criteria if marking.earned(name) and not without.earned(name))
        return {name: replace(marking.verdict(name), status=Status.REVIEW, finding=doubt) for name in regained}

    def _blocked(self, way: Way) -> dict[str, Verdict]:
        """A program that fails everything from one prompt on has not been tried at all."""
        played = [name for name in self._unpassed(way) if self._mark(way).samples(name)]
        scripted = [name for name in self._core if self._mark(way).runs_the_program(name)]
        if not played or (not self._spec.entry and len(self._unpassed(way, self._core)) < len(scripted)):
            return {}
        if any(one.state is State.PASSED for name in played for one in self._mark(way).verdict(name).outcomes):
            return {}
        public = (name for name in played if not self._spec.criteria[name].hidden)
        samples = [sample for name in public for sample in self._mark(way).samples(name)]
        if (read := blocking_read(self._program, way.questions, samples)) is None:
            return {}
        doubt = read.run.doubt(BLOCKED.format(prompt=quoted(read.worded)), [read.worded], read.step + 1)
        return {name: Verdict(Status.REVIEW, 0, doubt) for name in played}


def _beside_the_reference(sample: Sample, marking: Marking) -> Sample:
    with suppress(GraderFault, NotRecorded):
        return Sample(sample.session, marking.trial.reference.play(sample.session).transcript, same_draw=False)
    return sample


def _worth(verdict: Verdict) -> float:
    """A doubt counts half, so that the way in which a program can be read beats the one in which it cannot."""
    if verdict.status is Status.REVIEW:
        return verdict.share / 2 if verdict.outcomes else 0
    return verdict.share


def _variations(way: Way) -> Iterator[Way]:
    for n, question in enumerate(way.questions):
        for instead in (*((other,) for other in question.alternatives), ()):
            yield replace(way, questions=(*way.questions[:n], *instead, *way.questions[n + 1 :]))
