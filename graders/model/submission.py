"""What a student handed in."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from graders.model.text import Text

# The bytes of each file as saved, by relative path with forward slashes.
Files = Mapping[str, bytes]
# The name of an empty file that only says that its folder exists. A program sees the folder alone.
EMPTY_FOLDER = ".empty-folder"


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(f"{name!r} {len(data)}\n".encode() + data)
    return total.hexdigest()


def stable_hash(value: object) -> str:
    """A hash of the value's repr that is the same in every run. Stored names and codes are made from it."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


@dataclass(frozen=True)
class Origin:
    """What the source of a class says about one hand-in."""

    layout: str = "folder"  # moodle, canvas, blackboard, brightspace, git, folder or file
    lms_id: str | None = None  # Moodle's participant number, Canvas's user id, Blackboard's user name
    entry: str | None = None  # the folder or file prefix in the download
    email: str | None = None
    handed_in: str | None = None  # ISO 8601, with a zone only if the source gives one
    late: bool | None = None


@dataclass(frozen=True)
class Submission:
    student: str  # unique in the class
    files: Files = field(default_factory=dict)
    origin: Origin = Origin()
    unusable: Text | None = None  # why there is nothing to grade
    notes: tuple[Text, ...] = ()  # what intake left out or renamed
