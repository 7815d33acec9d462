"""Writing an instructor's files without ever overwriting one."""

from pathlib import Path

from graders.grading.store import unwritable
from graders.model.submission import Files
from graders.model.text import tr

_ELSEWHERE = tr("Choose another place.")


def write_new(folder: Path, files: Files) -> list[Path]:
    """Write those that are not there yet, and give their paths."""
    written = []
    for name, data in files.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                with path.open("xb") as file:
                    file.write(data)
                written.append(path)
        except OSError as error:
            raise unwritable(path, error, _ELSEWHERE) from None
    return written
