"""One submission, as it stands on its author's disk."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from graders.intake import kinds, limits
from graders.intake.handin import Handin
from graders.intake.needs import with_its_needs
from graders.intake.tree import File, Folder, Node, on_disk, peek, printable
from graders.model.errors import BadInput
from graders.model.submission import Files, Origin, Submission
from graders.model.text import tr

NOT_FOUND = tr("{path}: there is no such file or folder.")


def locate(path: Path) -> Node:
    """What the user named. Unlike a link that a student hands in, this one is followed."""
    try:
        return replace(on_disk(path.resolve(strict=True)), name=printable(path.name or path.resolve().name))
    except (OSError, RuntimeError) as error:
        raise BadInput(NOT_FOUND.format(path=printable(str(path)))) from error


def read_submission(path: Path, suffixes: Sequence[str], starters: Mapping[str, Files] | None = None) -> Submission:
    """A folder, an archive, or one source file with what it needs from beside it."""
    node = locate(path)
    name, origin, nodes = kinds.stem(node.name, suffixes), Origin("file"), [node]
    if isinstance(node, Folder):
        name, origin, nodes = node.name, Origin("folder"), [replace(node, name="")]
    elif isinstance(node, File) and node.size <= limits.KEPT_BYTES and kinds.as_source(node.name, suffixes):
        nodes = with_its_needs(node, peek(on_disk(path.parent.resolve())), suffixes)
    return Handin(name, origin, tuple(nodes), tuple(suffixes), starters=starters or {}).read()


def holds_work(submission: Submission, suffixes: Sequence[str], starters: Mapping[str, Files]) -> bool:
    """Whether it has a source that is not an untouched starter."""
    files = submission.files
    return any(kinds.ends_with(name, suffixes) and not kinds.is_starter(files[name], starters) for name in files)
