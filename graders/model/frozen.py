"""Dataclasses that are never changed, and are quick to define and to make."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """As `@dataclass(frozen=True)`, except that only mypy forbids a change.

    The library compiles six methods for each frozen class, which would be a sixth of the time of a `grade check`.
    """
    if cls is None:
        return lambda cls: _frozen(cls, kw_only)
    return _frozen(cls, kw_only)


def _frozen(cls: Any, kw_only: bool) -> Any:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made from the signature, slowly
    cls = dataclass(kw_only=kw_only, eq=False, repr=False)(cls)
    names = [one.name for one in fields(cls) if one.compare]
    key: Callable[[object], object] = attrgetter(*names) if len(names) > 1 else partial(_values, names)
    cls.__eq__ = lambda self, other: key(self) == key(other) if type(other) is type(self) else NotImplemented
    cls.__hash__ = lambda self: hash(key(self))
    if "__repr__" not in vars(cls):
        cls.__repr__ = _repr
    return cls


def _values(names: list[str], self: object) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in names)


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
