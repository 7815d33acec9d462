"""What the model's type hints say of the YAML. The reader and the JSON Schema both follow it."""

import dataclasses
import functools
import types
import typing
from dataclasses import dataclass
from typing import Any

from graders.model.checks import Pick, Script, Written
from graders.model.course_files import CourseFile
from graders.model.exercise import Criterion, Mistake
from graders.model.manual import RubricItem

# A list, or a string, may stand for the whole class; it fills this field.
SHORT_FORMS: dict[type, tuple[type, str]] = {Script: (list, "type"), Pick: (str, "choice"), RubricItem: (str, "text")}
# The keys of this field's only item may stand among the class's own.
INLINED: dict[type, str] = {Criterion: "checks", Mistake: "edits"}

_WRITTEN = typing.ForwardRef(str(Written))


@dataclass(frozen=True)
class Key:
    field: str
    hint: Any
    required: bool
    default: object


@functools.cache
def keys_of(cls: type) -> dict[str, Key]:
    hints = typing.get_type_hints(cls)
    return {
        field.name.rstrip("_").replace("_", "-"): Key(
            field.name,
            hints[field.name],
            field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING,
            field.default,
        )
        for field in dataclasses.fields(cls)
    }


def is_written(hint: Any) -> bool:
    """Written is the one type that holds itself, and the type hints leave it unresolved there."""
    return isinstance(hint, typing.ForwardRef) and hint.__forward_arg__ == _WRITTEN.__forward_arg__


def members(hint: Any) -> tuple[Any, ...]:
    """The types that a value may have. None is never written: it is what a missing key gives."""
    if is_written(hint):
        return (str, types.GenericAlias(tuple, (hint, ...)))
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        return tuple(member for member in typing.get_args(hint) if member is not type(None))
    return (hint,)


def is_list(hint: Any) -> bool:
    return typing.get_origin(hint) is tuple


@functools.cache
def is_record(hint: Any) -> bool:
    return dataclasses.is_dataclass(hint) and hint is not CourseFile  # which is written as its path


def takes_one(item: Any) -> bool:
    """Whether a single value may stand for a list of such items."""
    return any(
        SHORT_FORMS.get(member, (list,))[0] is str if is_record(member) else not is_list(member)
        for member in members(item)
    )


def inlined_classes(cls: type) -> tuple[type, ...]:
    return members(typing.get_args(keys_of(cls)[INLINED[cls]].hint)[0]) if cls in INLINED else ()


@functools.cache
def required_keys(cls: type) -> tuple[str, ...]:
    return tuple(name for name, key in keys_of(cls).items() if key.required)
