"""Files of the course that a spec names."""

from dataclasses import field
from pathlib import PurePosixPath

from graders.model.frozen import frozen
from graders.model.submission import Files

LIBRARY = "lib"  # the course's folder of jars


@frozen
class CourseFile:
    """A file or a folder, read with the spec. Its path tells it from others, so a recording need not hold it."""

    path: str  # as the spec writes it
    is_folder: bool = field(default=False, compare=False)
    # As a program finds them: a file under its bare name, and a folder's files by their paths inside it.
    files: Files = field(default_factory=dict, compare=False, repr=False)

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def data(self) -> bytes:
        return self.files[self.name]

    @property
    def stored(self) -> Files:
        """By their paths from the exercise's folder, where a kit or an autograder keeps them."""
        return {f"{self.path}/{name}" if self.is_folder else self.path: data for name, data in self.files.items()}


def together(*named: CourseFile) -> dict[str, bytes]:
    """Of two files with one name, the later wins."""
    return {name: data for one in named for name, data in one.files.items()}
