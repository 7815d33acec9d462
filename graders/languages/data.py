"""Data files for a program that leaves their encoding to the system."""

from graders.model.submission import Files
from graders.readers.encoding import decode_file

TEXT_SUFFIXES = (".txt", ".csv")


def as_default_text(files: Files) -> Files:
    """The default is cp1252 on many a student's machine, and UTF-8 here. A file that is UTF-8 stays as it was saved."""
    return {name: _as_utf8(data) if name.lower().endswith(TEXT_SUFFIXES) else data for name, data in files.items()}


def _as_utf8(data: bytes) -> bytes:
    try:
        data.decode()
    except UnicodeDecodeError:
        return decode_file(data).encode()
    return data
