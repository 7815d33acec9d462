"""Writing an instructor's files without ever overwriting one."""

from pathlib import Path

from graders.model.errors import BadInput
from graders.model.submission import Files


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
            raise BadInput(f"{path} cannot be written: {error.strerror}. Choose another place.") from None
    return written
