"""The errors that cross from one part to another. Whose fault it is decides the class."""

import errno

from graders.model.text import Text, tr

_CAUSES: dict[int | None, Text] = {
    errno.EACCES: tr("Permission denied"),
    errno.EISDIR: tr("Is a directory"),
    errno.ENOENT: tr("No such file or directory"),
    errno.ENOSPC: tr("No space left on device"),
    errno.ENOTDIR: tr("Not a directory"),
    errno.EROFS: tr("Read-only file system"),
}


class Explained(Exception):
    """An error whose text is fit to show, with no traceback."""

    def __init__(self, text: Text | str) -> None:
        super().__init__(text)
        self.text = Text.of(text)

    def __str__(self) -> str:
        return self.text.en


class BadInput(Explained):
    """A wrong call, a bad spec or an unreadable file of the user's: exit 2."""


class GraderFault(Explained):
    """Our fault or the machine's, never the student's: `not-graded` and exit 3."""


class BuildFailed(Explained):
    """The program does not compile. `output` is what the compiler said, with relative paths."""

    def __init__(self, text: Text | str, output: str = "", file: str = "", line: int | None = None) -> None:
        super().__init__(text)
        self.output, self.file, self.line = output, file, line


def cause(error: OSError) -> Text:
    """Why the system refused, in both languages: it gives its own reasons in English alone."""
    return _CAUSES.get(error.errno) or Text.same(error.strerror or str(error))
