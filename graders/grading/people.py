"""Who is who from one exercise to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from graders.intake.matching import Person, match
from graders.model.submission import Origin


def lasting(origin: Origin) -> Origin:
    """Moodle numbers its participants afresh for each assignment, so that number tells nothing in another."""
    return replace(origin, lms_id=None) if origin.layout == "moodle" else origin


def find_people(people: Sequence[Person], students: Mapping[str, Origin]) -> dict[int, str]:
    """The student of each person who has one, by index. Namesakes with different addresses are never paired."""
    people = [replace(person, origin=lasting(person.origin)) for person in people]
    pairs = match(people, {student: lasting(origin) for student, origin in students.items()})

    def agree(a: Origin, b: Origin) -> bool:
        return (
            not (a.email and b.email)
            or a.email.casefold() == b.email.casefold()
            or bool(a.lms_id and a.lms_id == b.lms_id)
        )

    return {index: student for index, student in pairs.items() if agree(people[index].origin, students[student])}


def same_people(ours: Mapping[str, Origin], theirs: Mapping[str, Origin]) -> dict[str, str]:
    """For each of our students, their name in the other class."""
    people = [Person(student, origin) for student, origin in ours.items()]
    return {people[index].name: student for index, student in find_people(people, theirs).items()}
