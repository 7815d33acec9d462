"""The model's dataclasses as the YAML that the spec reader reads back."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any

import yaml

from graders.model.checks import Script
from graders.model.course_files import CourseFile
from graders.model.session import Signature
from graders.model.text import Text
from graders.spec.shapes import keys_of

# `format` outlives its default, and the reader wants `compare` beside `pattern` and `words`.
_ALWAYS_WRITTEN = ("format", "compare")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Only double quotes keep every character as it is.
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"')


class _CaseDumper(_Dumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        if number := re.fullmatch(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?", text):
            return self.represent_scalar(f"tag:yaml.org,2002:{'float' if number[1] else 'int'}", text)
        return super().represent_text(text)


_Dumper.add_representer(str, _Dumper.represent_text)
_CaseDumper.add_representer(str, _CaseDumper.represent_text)


def to_yaml(value: object) -> str:
    """The YAML of a dataclass, less the keys that have their default."""
    return _dump(_plain(value), None)


def to_inline_yaml(value: tuple[str, ...]) -> str:
    return _dump(_plain(value), True).strip()


def to_case_yaml(case: object) -> str:
    """A case on one line, as an author writes it: numbers have no quotes, and a session of lines alone is a list."""
    short = case.type if isinstance(case, Script) and case == Script(case.type) else case
    return _dump(_plain(short), True, _CaseDumper).strip()


def _dump(data: Any, flow: bool | None, dumper: type[_Dumper] = _Dumper) -> str:
    return yaml.dump(data, Dumper=dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=1 << 30)


def _plain(value: Any) -> Any:
    if isinstance(value, Text):
        return value.en if value.en == value.fr else {"en": value.en, "fr": value.fr}
    if isinstance(value, Signature):
        return f"{value.name}({', '.join(f'{p.name}: {p.type}' for p in value.parameters)}) -> {value.returns}"
    if isinstance(value, CourseFile):
        return value.path
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, Mapping):
        return {name: _plain(item) for name, item in value.items()}
    if not dataclasses.is_dataclass(value):
        return value
    cls: type = type(value)
    return {
        name: _plain(item)
        for name, key in keys_of(cls).items()
        if (item := getattr(value, key.field)) not in (key.default, {}) or name in _ALWAYS_WRITTEN
    }
