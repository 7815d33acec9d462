"""A kit's files, to a folder or a zip."""

import io
import zipfile
from pathlib import Path

from graders.authoring.files import write_new
from graders.grading.store import write_chosen
from graders.model.errors import BadInput
from graders.model.submission import Files


def require_free(out: Path) -> None:
    """An earlier kit's zip may be replaced. A folder never is, as someone may have worked in it."""
    if not out.exists() or (_is_kit_zip(out) if _is_zip(out) else out.is_dir() and not any(out.iterdir())):
        return
    raise BadInput(f"{out} is there already. Remove it, or name another place with --out.")


def save(files: Files, out: Path) -> None:
    """A zip when `out` ends in .zip, else a folder. The same files give the same zip."""
    require_free(out)
    if not _is_zip(out):
        write_new(out, files)
        return
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{out.stem}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    write_chosen(out, data.getvalue(), "--out")


def _is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def _is_kit_zip(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return any(Path(name).match("*/exercises/*/recordings.json") for name in archive.namelist())
    except (OSError, zipfile.BadZipFile):
        return False
