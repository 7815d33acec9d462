"""The host's end of the protocol: requests in, output and signals out."""

import _signal  # type: ignore[import-not-found]
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

HOLD_SECONDS = 0.02
DEEPEST = 30  # a list can hold itself
FLOAT_DIGITS = 12  # kept inside a dict or a set, where the order of a sum must not matter
BINARY = getattr(os, "O_BINARY", 0)


class _Held(io.BytesIO):
    name = "<stdout>"

    def isatty(self) -> bool:
        return True

    def close(self) -> None:
        """It outlives each session's sys.stdout."""


class _Direct(io.FileIO):
    def __init__(self) -> None:
        super().__init__(1, "w", closefd=False)
        self.name = "<stdout>"

    def isatty(self) -> bool:
        return True


class Link:
    """With `hold`, output is gathered and written in one piece: waking the driver costs more than a turn does."""

    def __init__(self, requests: str, token: str, hold: bool) -> None:
        self._requests = os.open(requests, os.O_RDONLY | BINARY)
        self._mark = b"\x1e" + token.encode()
        self._out = os.dup(1)  # the program may close or move its own
        self._held = _Held() if hold and hasattr(_signal, "setitimer") else None
        self._flushing = False
        if self._held is not None:
            _signal.signal(_signal.SIGALRM, lambda *_: self.flush())

    def requests(self) -> "Iterator[tuple[str, list[Any]]]":
        while os.read(0, 4096):
            for line in self._gained().decode().splitlines():
                kind, *rest = line.split()
                words = iter(rest)
                if kind != "skip":
                    self._set_timer(HOLD_SECONDS)
                    yield kind, [_value(word, words) for word in words]
                    self._set_timer(0)
                    self.flush()

    def skips(self) -> int:
        return self._gained().count(b"\n")

    def stdout(self) -> "io.BytesIO | io.FileIO":
        return _Direct() if self._held is None else self._held

    def signal(self, kind: str, *values: object) -> None:
        self.send(self.message(kind, *values))

    def drew(self, place: int, among: int, value: str) -> None:
        """A signal that is sent so often that it is worth writing out."""
        self.send(self._mark + f"drew i{place:d} i{among:d} s{value.encode('utf-8', 'replace').hex()}\n".encode())

    def message(self, kind: str, *values: object) -> bytes:
        return self._mark + " ".join([kind, *map(_words, values)]).encode() + b"\n"

    def send(self, data: bytes) -> None:
        if self._held is None:
            self._write(data)
        else:
            io.BytesIO.write(self._held, data)  # even while the program is muted

    def flush(self) -> None:
        if self._held is None or self._flushing:  # the timer can ring in the middle
            return
        self._flushing = True
        try:
            self._write(self._held.getvalue())
            self._held.seek(0)
            self._held.truncate()
        finally:
            self._flushing = False

    def _write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._out, data) :]

    def _set_timer(self, seconds: float) -> None:
        if self._held is not None:
            _signal.setitimer(_signal.ITIMER_REAL, seconds, seconds)

    def _gained(self) -> bytes:
        data = b""
        while more := os.read(self._requests, 1 << 15):
            data += more
        return data


def _value(word: str, words: "Iterator[str]") -> "Any":
    tag, body = word[0], word[1:]
    if tag == "s":
        return bytes.fromhex(body).decode()
    if tag == "a":
        return [_value(next(words), words) for _ in range(int(body))]
    if tag in "id":
        return int(body) if tag == "i" else float(body)
    return {"n": None, "t": True, "f": False}[tag]


def _words(value: object, depth: int = 0) -> str:
    value = built_in(value)
    if isinstance(value, str):
        return "s" + value.encode("utf-8", "replace").hex()
    if value is None or isinstance(value, bool):
        return "n" if value is None else "t" if value else "f"
    if isinstance(value, int):
        # Python refuses to write or read a decimal of more than 4300 digits.
        return f"i{int(value)}" if value.bit_length() < 14000 else _words(hex(value))
    if isinstance(value, float):
        return f"d{float(value)}".replace("nan", "NaN").replace("inf", "Infinity")
    if isinstance(value, list | tuple) and depth < DEEPEST and not any(item is value for item in value):
        return " ".join([f"a{len(value)}", *(_words(item, depth + 1) for item in value)])
    return _words(_written(value) if isinstance(value, dict | set | frozenset) else repr(value))


def built_in(value: object) -> object:
    """numpy's scalars and arrays as Python's own numbers, booleans, strings and lists."""
    numpy: Any = sys.modules.get("numpy")
    if not hasattr(numpy, "ndarray"):
        return value
    if isinstance(value, numpy.floating):
        return float(str(value))  # a float32 of 0.1 is 0.1
    return value.tolist() if isinstance(value, numpy.generic | numpy.ndarray) else value


def _written(value: object, around: "tuple[int, ...]" = ()) -> str:
    """One text for all the dicts or sets that are equal, whatever their class and the order of their items."""
    value = built_in(value)
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(float(f"{value:.{FLOAT_DIGITS}g}"))
    if not isinstance(value, dict | set | frozenset | list | tuple):
        return repr(value)
    if id(value) in around or len(around) > DEEPEST:
        return "..."
    around = (*around, id(value))
    if isinstance(value, dict):
        return _braced([f"{_written(key, around)}: {_written(item, around)}" for key, item in value.items()])
    items = [_written(item, around) for item in value]
    if isinstance(value, set | frozenset):
        return _braced(items) if items else "set()"
    return f"[{', '.join(items)}]" if isinstance(value, list) else f"({', '.join(items)}{',' * (len(items) == 1)})"


def _braced(items: "list[str]") -> str:
    def order(item: str) -> "tuple[int, str]":
        """Whole numbers by their size, so that 8 comes before 16."""
        return len(item) - len(item.lstrip("0123456789")), item

    return "{" + ", ".join(sorted(items, key=order)) + "}"
