"""Bytes as people and programs really save them, to text."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-cp1252", _as_cp1252)


def decode_output(data: bytes) -> str:
    """UTF-8, with any stray byte read as cp1252: one program can print both."""
    return data.decode("utf-8", "as-cp1252")


def decode_file(data: bytes) -> str:
    """A saved file as text with LF line ends: UTF-8, UTF-16 or cp1252, with or without a BOM."""
    encoding = _wide_encoding(data)
    text = data.decode(encoding, "replace") if encoding else decode_output(data)
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def _wide_encoding(data: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    # Without a BOM, UTF-16 shows by the NUL beside most letters.
    start = data[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(start) // 4:
            return encoding
    return None
