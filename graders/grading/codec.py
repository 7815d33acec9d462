"""Frozen dataclasses to JSON values and back, led by their annotations."""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable
from enum import Enum
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Decoder = Callable[[Any], Any]


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return {name: encode(item) for name, item in vars(value).items()}


def decode(kind: type[T], data: Any) -> T:
    """ValueError when the data has another shape. Unknown keys are skipped, so that a format can gain fields."""
    try:
        return typing.cast(T, _decoder(typing.cast(Any, kind))(data))
    except (TypeError, RecursionError) as error:
        raise ValueError(str(error)) from error


@functools.cache
def _decoder(kind: Any) -> Decoder:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if dataclasses.is_dataclass(kind):
        return _record(kind)
    if origin is tuple:
        item = _decoder(parts[0])  # no tuple of ours mixes types
        return lambda data: tuple(map(item, _expect(list, data)))
    if origin in (types.UnionType, typing.Union):
        if len(parts) > 2:
            return _value
        present = _decoder(parts[0])
        return lambda data: None if data is None else present(data)
    if origin is Literal:
        return lambda data: parts[parts.index(data)]
    if issubclass(kind, Enum):
        return typing.cast(Decoder, kind)
    return functools.partial(_expect, (int, float) if kind is float else kind)


def _record(kind: Any) -> Decoder:
    fields = {name: _decoder(hint) for name, hint in typing.get_type_hints(kind).items()}
    return lambda data: kind(**{k: fields[k](v) for k, v in _expect(dict, data).items() if k in fields})


def _value(data: Any) -> Any:
    """An argument or a return value, which can be of any type."""
    return tuple(map(_value, data)) if isinstance(data, list) else data


def _expect(kind: Any, data: Any) -> Any:
    if not isinstance(data, kind):
        raise ValueError(f"unexpected value {data!r:.40}")
    return data
