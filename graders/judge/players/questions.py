"""Finding out which of a program's reads are extra questions, and what to answer.

A read is extra when the program does not tell the exercise's own lines apart there. What is found here is only a
proposal: the examiner keeps it if the program earns more that way.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice

from graders.judge.players.answering import AnsweringPlayer, Question
from graders.judge.players.cached import CachedPlayer
from graders.judge.run import Run
from graders.model.frozen import frozen
from graders.model.session import Ending, Session, Transcript
from graders.readers import prompts
from graders.readers.prompts import DETOURS, LEAVES, NO, STARTS, YES, Identity, Kind
from graders.readers.terminal import plain
from graders.readers.words import fold, mentions, without_echo, words

NAME, NUMBER = "Wilhelmina", "23"
MOST_QUESTIONS = 8
MOST_PROMPTS = 12
PROBES = 5
LINES_AHEAD = 8
# Words that say nothing of what a prompt asks for.
_WORDS_OF_ANY_PROMPT = frozenset(
    words(
        "enter type please your you the what is of to for in and an now it player "
        "un une le la de du votre ton ta entrez entre tapez quel quelle est vous tu joueur"
    )
)


@frozen
class Sample:
    """A session in which the program lost marks."""

    session: Session
    expected: Transcript | None = None  # the reference's, where it is known
    probes: tuple[str, ...] = ()  # lines that would change something if play went on
    same_draw: bool = True  # False when the reference played another game, so that only its prompts tell anything


@frozen
class Read:
    """The program's read once `step` lines of a sample have been typed."""

    player: AnsweringPlayer
    sample: Sample
    step: int

    @cached_property
    def run(self) -> Run:
        return self.player.play(self.sample.session)

    @cached_property
    def screen(self) -> str:
        return self.run.whole.turns[self.run.whole_turn(self.step)]

    @cached_property
    def identity(self) -> Identity:
        return _identity(self.run, self.step)

    @cached_property
    def kind(self) -> Kind:
        return prompts.kind(self.screen)

    @property
    def worded(self) -> str:
        """The prompt, less what was typed: that may be a hidden criterion's input."""
        prompt = prompts.prompt_line(self.screen)
        for line in filter(str.strip, self.sample.session.lines[: self.step]):
            prompt = re.sub(rf"(?<!\w){re.escape(line)}(?!\w)", "…", prompt, flags=re.I)
        return prompt

    @property
    def due(self) -> tuple[str, ...]:
        """The script's lines that are still to come."""
        return self.sample.session.lines[self.step :][:LINES_AHEAD]

    @property
    def is_closing(self) -> bool:
        """Whether the reference has ended by now."""
        expected = self.sample.expected if self.sample.same_draw else None
        return expected is not None and expected.ending is Ending.EXITED and self.step >= len(expected.typed)

    def offers(self, line: str) -> bool:
        return fold(line) in map(fold, prompts.choices(self.screen))

    def answered(self, line: str) -> Run:
        """The sample with this line put in here."""
        lines = (*self.sample.session.lines[: self.step], line, *(() if self.is_closing else self.due))
        return self.player.play(replace(self.sample.session, lines=lines, end_input=False))

    def next_prompt(self, line: str) -> Identity | None:
        run = self.answered(line)
        return _identity(run, self.step + 1) if self.step + 1 in _steps(run) else None

    def moves_on(self, line: str) -> bool:
        same = prompts.identity(" ".join(self.identity), [line])
        # Java's next() passes over an empty line, and waits on in silence.
        return self.next_prompt(line) not in (None, same) and bool(line or self.answered(line).turns[self.step + 1])

    def reacts_alike(self, one: str, other: str) -> bool:
        def reaction(line: str) -> object:
            run = self.answered(line)
            printed = [without_echo(plain(turn), (one, other)) for turn in run.transcript.stdout[self.step + 1 :]]
            return run.ending, printed

        return reaction(one) == reaction(other)


def learn(
    program: CachedPlayer, known: Sequence[Question], samples: Sequence[Sample], *, by_wording: bool = False
) -> tuple[Question, ...]:
    """The known questions and those that the samples show. `by_wording` tries only prompts that look the part."""
    questions = tuple(known)
    while len(questions) < MOST_QUESTIONS:
        reads = _reads(AnsweringPlayer(program, questions), samples)
        found = (_ranked_question(prompt, reads, by_wording) for prompt in list(reads)[:MOST_PROMPTS])
        if (best := min(filter(None, found), key=lambda pair: pair[0], default=None)) is None:
            break
        questions += (best[1],)
    return questions


def blocking_read(program: CachedPlayer, known: Sequence[Question], samples: Sequence[Sample]) -> Read | None:
    """A read at which the program complains of every line of the exercise, and of every answer that is known."""
    for read, *_ in _reads(AnsweringPlayer(program, known), samples).values():
        lines = (*_own_lines(read), NAME, NUMBER, *YES[:4])
        if read.due and not read.is_closing and _complains(read) and not _is_like_the_reference(read):
            stays = all(read.next_prompt(line) == read.identity for line in lines)
            if stays and all(read.reacts_alike(lines[0], line) for line in lines[1:]):
                return read
    return None


def _complains(read: Read) -> bool:
    def said(turn: str) -> set[Identity]:
        return {prompts.identity(line, read.run.transcript.typed) for line in turn.split("\n")}

    return read.run.taken > read.step and bool(said(read.run.turns[read.step + 1]) - said(read.screen) - {()})


def _is_like_the_reference(read: Read) -> bool:
    turns = read.sample.expected.turns if read.sample.expected else ()
    ours = {word for turn in turns[: read.step + 1] for word in prompts.identity(plain(turn), ())}
    return bool(ours & set(read.identity) - _WORDS_OF_ANY_PROMPT)


def _identity(run: Run, step: int) -> Identity:
    turn = run.whole_turn(step)
    return prompts.identity(run.whole.turns[turn], run.whole.transcript.typed[:turn])


def _steps(run: Run) -> range:
    """Those at which the program read, or was waiting to."""
    return range(run.taken + (run.ending is Ending.WAITING))


def _reads(player: AnsweringPlayer, samples: Sequence[Sample]) -> dict[Identity, list[Read]]:
    """Each prompt that is not answered yet, with the reads that it stands before."""
    reads: dict[Identity, list[Read]] = {}
    for sample in samples:
        run = player.play(sample.session)
        for read in (Read(player, sample, step) for step in _steps(run)):
            if read.identity and not player.question_at(run.whole, run.whole_turn(read.step)):
                reads.setdefault(read.identity, []).append(read)
    return reads


def _ranked_question(
    prompt: Identity, all_reads: dict[Identity, list[Read]], by_wording: bool
) -> tuple[int, Question] | None:
    """Gates rank first: until it is answered, a gate swallows the script and makes real reads look idle."""
    reads = all_reads[prompt]
    read = min(reads, key=lambda one: (one.is_closing or not one.due, not one.is_closing))
    if _belongs_to_the_exercise(reads) or (read.kind is Kind.OTHER and (by_wording or _is_in_step(reads))):
        return None
    telling = (read, *islice((one for one in reads if one.sample.probes and one is not read), 2))
    if read.kind is not Kind.PERSONAL and any(map(_tells_lines_apart, telling)):
        return None
    probes = _own_lines(read)
    if not (answers := _answers(reads, read, probes[0])):
        return None
    may_be_gate = read.kind is not Kind.PERSONAL and not (read.is_closing and read.kind is Kind.OTHER)
    is_gate = may_be_gate and not read.reacts_alike(answers[0][0], probes[0])
    echoed = answers[0][0] == NAME and any(mentions(turn, NAME) for turn in read.answered(NAME).turns)
    keeps_window_open = read.is_closing and read.answered(answers[0][0]).turns[read.step + 1 :] == ("",)
    harmless = read.kind is not Kind.OTHER or is_gate or echoed or keeps_window_open
    others = {word for other in all_reads if other != prompt for word in other}
    if not harmless and set(prompt) & others - _WORDS_OF_ANY_PROMPT:
        return None  # "One last letter" asks for what the other prompts do
    first, *rest = (Question(prompt, answer, leaving, harmless, read.worded) for answer, leaving in answers)
    rank = 3 if read.is_closing else 0 if is_gate else 2 if read.kind is Kind.OTHER else 1
    return rank, replace(first, alternatives=tuple(rest))


def _tells_lines_apart(read: Read) -> bool:
    first, *others = _own_lines(read)
    return not all(read.reacts_alike(first, line) for line in others)


def _belongs_to_the_exercise(reads: Sequence[Read]) -> bool:
    """The scripts mostly make one or another of its choices, or the reference asks the same kind of thing."""
    due = [read.due[0] for read in reads if read.due]
    offered = list(filter(reads[0].offers, due))
    for read in reads:
        if (expected := read.sample.expected) and read.kind is not Kind.OTHER:
            asking = expected.turns[: len(expected.typed) + (expected.ending is Ending.WAITING)]
            near = asking if read.kind is Kind.AGAIN else asking[read.step : read.step + 1]
            if any(_asks_the_same(read, plain(turn)) for turn in near):
                return True
    return len(offered) > len(due) / 2 and len(set(offered)) > 1


def _asks_the_same(read: Read, screen: str) -> bool:
    """A name is not an age, though both are personal."""
    return read.kind is prompts.kind(screen) and prompts.asks_a_name(read.screen) == prompts.asks_a_name(screen)


def _is_in_step(reads: Sequence[Read]) -> bool:
    """Wherever the prompt shows, the program ends just where the reference does: no read is left over."""
    return all(
        (expected := read.sample.expected)
        and read.sample.same_draw
        and expected.ending is read.run.ending is Ending.EXITED
        and len(expected.typed) == read.run.taken
        for read in reads
    )


def _own_lines(read: Read) -> list[str]:
    """Lines of the exercise, none of which the prompt could take for a choice."""
    lines = read.sample.session.lines
    initials = {key[0].lower() for key in (*prompts.choices(read.screen), "y", "n", "o") if key.isalpha()}
    near = (*read.due[:1], *read.sample.probes, *lines[:2], *lines[-1:], *read.due[1:], *lines)
    own = [line for line in dict.fromkeys(near) if not read.offers(line) and line[:1].lower() not in initials]
    own = own[:PROBES] or ["17"]
    return own if len(own) > 1 else [*own, str(int(own[0]) + 11) if own[0].isdecimal() else "zw"]


def _answers(reads: Sequence[Read], read: Read, probe: str) -> list[tuple[str, str | None]]:
    """The ways to answer, the likeliest first. Each has an answer, and for an opening menu a leaving one."""
    # Where the reference played another game, the end of the script is all that tells of a farewell.
    last = [one for one in reads if one.is_closing or not (one.due or one.sample.same_draw)]
    may_leave = last or read.kind is Kind.AGAIN or LEAVES.search(" ".join(read.identity))
    leaving = _leaving(last[0] if last else read) if may_leave else None
    onward = [] if read.is_closing and read.kind is Kind.OTHER else _onward(read, probe)
    if read.step == 0 and read.kind is Kind.MENU and onward:
        leaving = _leaving(read)
        return [(onward[0], leaving), *((answer, None) for answer in onward if leaving or answer != onward[0])]
    is_farewell = read.kind is Kind.AGAIN or not any(one.due and not one.is_closing for one in reads)
    ways = [leaving, *onward] if is_farewell else [*onward, leaving]
    return [(answer, None) for answer in dict.fromkeys(ways) if answer is not None]


def _onward(read: Read, probe: str) -> list[str]:
    """The answer that takes the program on to another prompt, and a second where that is a free choice."""
    offered = prompts.choices(read.screen)
    if read.kind is Kind.PERSONAL:
        return list(islice(filter(read.moves_on, (NAME, NUMBER, "3")), 1))
    if not offered:
        # A question that offers nothing may still want a yes, or a word of its own.
        own_words = re.findall(r"\w{2,}", prompts.prompt_line(read.screen))[-8:] if _is_refused(read, probe) else ()
        plain_lines = ("", NAME) if read.kind is Kind.PAUSE else (NAME, NUMBER, "", *own_words)
        yes = (line for line in (*YES[:4], "1") if read.moves_on(line) and not _is_junk(read, line, probe))
        return list(islice(chain(() if read.kind is Kind.PAUSE else yes, filter(read.moves_on, plain_lines)), 1))
    declining = read.kind is Kind.YES_OR_NO and any(p.search(" ".join(read.identity)) for p in (LEAVES, DETOURS))

    def rank(key: str) -> tuple[bool, ...]:
        label = offered[key]
        wanted = key.lower() in ((*NO, "0") if declining else (*YES, "1"))
        return bool(LEAVES.search(label)), bool(DETOURS.search(label)), not STARTS.search(label), not wanted

    keys = sorted(offered, key=rank)[:4]
    spellings = dict.fromkeys(spelling for key in keys for spelling in _spellings(read, key))
    if (best := next(filter(read.moves_on, (*spellings, "", NAME)), None)) is None:
        return []
    same_way = (key for key in keys if key.lower() != best.lower() and read.next_prompt(key) == read.next_prompt(best))
    return [best, *islice((key for key in same_way if not read.reacts_alike(key, best)), 1)]


def _is_refused(read: Read, line: str) -> bool:
    return read.next_prompt(line) == read.identity


def _is_junk(read: Read, line: str, probe: str) -> bool:
    return read.reacts_alike(line, probe) or (read.moves_on(NAME) and read.reacts_alike(line, NAME))


def _spellings(read: Read, key: str) -> list[str]:
    """A prompt may show `Y` and test for `y`, so the spelling that it reacts to comes first."""
    cases = dict.fromkeys((key, key.lower(), key.upper()))
    return [key] if len(cases) == 1 else sorted(cases, key=lambda case: read.reacts_alike(case, "zw"))[:1]


def _leaving(read: Read) -> str | None:
    """An answer after which the program exits, or goes on to one more closing question."""
    earlier = {_identity(read.run, step) for step in range(read.step + 1)}
    free = {Kind.PAUSE: ("", NAME), Kind.PERSONAL: (NAME, "3"), Kind.OTHER: (NAME, "3")}.get(read.kind, ())
    lines = (*free, *prompts.leaving_answers(read.screen))

    def exits(line: str) -> bool:
        run = read.answered(line)
        return run.ending is Ending.EXITED and run.taken == read.step + 1

    def closes(line: str) -> bool:
        return exits(line) or (read.is_closing and read.next_prompt(line) not in (None, *earlier))

    # The likeliest answer may lead on, but an unlikely one that does has probably started another game.
    return lines[0] if closes(lines[0]) else next(filter(exits, lines[1:]), None)
