"""Which row of a roster or a gradebook is which hand-in. A doubtful pair is never made."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from graders.model.frozen import frozen
from graders.model.submission import Origin
from graders.readers.table import bare, bare_words


@frozen
class Person:
    """A row. Its origin has the layout and id of the LMS that exported it, or the layout `roster`."""

    name: str
    origin: Origin = Origin("roster")
    ids: tuple[str, ...] = ()  # logins and student numbers
    teams: tuple[str, ...] = ()  # cells that may name the person's team


_Keys = Iterable[str | None]


def name_key(name: str) -> str:
    """The same for `Lee, Ann`, `ann-lee` and `Ann Lee (4711)`."""
    return " ".join(sorted(bare_words(re.sub(r"(?<=.) \([^()]*\)$", "", name))))


def match(people: Sequence[Person], students: Mapping[str, Origin]) -> dict[int, str]:
    """The student of each person who has one, by the person's index. Only a team is several people's."""
    pairs: dict[int, str] = {}

    def pair_by(
        person_keys: Callable[[Person], _Keys], student_keys: Callable[[str, Origin], _Keys], team: bool = False
    ) -> None:
        by_key: defaultdict[str | None, set[str]] = defaultdict(set)
        for student in students.keys() - pairs.values():
            for key in filter(None, student_keys(student, students[student])):
                by_key[key].add(student)
        fits = {
            index: [
                s for s in set().union(*(by_key[k] for k in person_keys(person))) if team or may_be(person, students[s])
            ]
            for index, person in enumerate(people)
            if index not in pairs
        }
        wanted = Counter(student for found in fits.values() for student in found)
        pairs.update({i: found[0] for i, found in fits.items() if len(found) == 1 and (team or wanted[found[0]] == 1)})

    pair_by(
        lambda p: [f"{id} {name_key(p.name)}" for id in (p.origin.lms_id, *p.ids) if id],
        lambda student, origin: [f"{origin.lms_id} {name_key(student)}"],
    )
    # Before the ids: the number in the name of a Moodle team's folder may also be some participant's.
    pair_by(lambda p: map(bare, p.teams), lambda student, o: [bare(student)] if o.layout == "moodle" else [], team=True)
    pair_by(lambda p: [_lms_key(p.origin)], lambda _, origin: [_lms_key(origin)])
    pair_by(lambda p: [_email(p.origin)], lambda student, origin: [_email(origin), student.casefold()])
    pair_by(lambda p: [p.name, *p.ids], lambda student, _: [student])
    pair_by(lambda p: [id.casefold() for id in (p.name, *p.ids)], _logins)
    pair_by(lambda p: [name_key(p.name)], lambda student, _: [name_key(student)])
    pair_by(lambda p: [*_run_together(p.name), bare(_email(p.origin).partition("@")[0])], _folded_names)
    return pairs


def may_be(person: Person, origin: Origin) -> bool:
    """One LMS does not give a person two ids, so a namesake with another id is somebody else."""
    same_lms = person.origin.layout == origin.layout and person.origin.lms_id and origin.lms_id
    return not same_lms or person.origin.lms_id == origin.lms_id


def _lms_key(origin: Origin) -> str | None:
    return origin.lms_id and f"{origin.layout} {origin.lms_id}"


def _email(origin: Origin) -> str:
    return (origin.email or "").casefold()


def _logins(student: str, origin: Origin) -> list[str]:
    # Moodle's participant numbers are small and mean nothing outside one assignment.
    return [student.casefold(), (origin.lms_id or "").casefold() if origin.layout != "moodle" else ""]


def _folded_names(student: str, origin: Origin) -> list[str]:
    return [bare(student.removesuffix(f" ({origin.lms_id})")), bare(_logins(student, origin)[1])]


def _run_together(name: str) -> list[str]:
    """Canvas writes Ann Lee as `leeann`, and the family name may begin at any word."""
    parts = bare_words(name)
    return ["".join(parts[cut:] + parts[:cut]) for cut in range(len(parts))]
