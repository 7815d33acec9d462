"""A JSON Schema for editors, made from the dataclasses that the reader follows."""

import ast
import inspect
import itertools
import typing
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any, Literal

from graders.model.course_files import CourseFile
from graders.model.exercise import Spec
from graders.model.session import Signature
from graders.model.text import LANGS, Text
from graders.spec import shapes, signatures

Schema = dict[str, Any]

# An editor reads `250`, `no` and an empty item as other things than text; the reader keeps them as written.
_STRING: Schema = {"type": ["string", "number", "boolean", "null"]}
_WORDS: Schema = {"type": ["string", "number", "boolean"]}
_SIMPLE: dict[type, Schema] = {
    str: _STRING,
    int: {"type": "integer"},
    float: {"type": ["number", "string"], "pattern": r"^[-+]?[0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?$"},
    bool: {"enum": [True, False, "yes", "no", "on", "off"]},
    date: {"type": "string", "format": "date"},
    CourseFile: {"type": "string"},
    Signature: {"type": "string", "pattern": signatures.PATTERN},
    Text: {
        "type": [*_WORDS["type"], "object"],
        "properties": dict.fromkeys(LANGS, _WORDS),
        "additionalProperties": False,
        "minProperties": 1,
    },
}


def json_schema(cls: type = Spec) -> Schema:
    """The schema of exercise.yaml, or of any other file that a `Document` reads as `cls`."""
    definitions: dict[str, Schema] = {}
    root = _record(cls, definitions)
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root, "definitions": definitions}


def _schema(hint: Any, definitions: dict[str, Schema]) -> Schema:
    if shapes.is_written(hint):
        itself = {"$ref": "#/definitions/Written"}
        definitions["Written"] = {"anyOf": [_STRING, {"type": "array", "items": itself}]}
        return itself
    hint, *others = shapes.members(hint)
    if others:
        return {"anyOf": [_schema(member, definitions) for member in (hint, *others)]}
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if shapes.is_record(hint):
        if hint.__name__ not in definitions:
            definitions[hint.__name__] = _record(hint, definitions)
        return {"$ref": f"#/definitions/{hint.__name__}"}
    arguments = typing.get_args(hint)
    if typing.get_origin(hint) is Literal:
        return {"enum": list(arguments)}
    if typing.get_origin(hint) in (Mapping, dict):
        return {"type": "object", "additionalProperties": _schema(arguments[1], definitions)}
    item = _schema(arguments[0], definitions)
    length = {} if arguments[-1] is ... else {"minItems": len(arguments), "maxItems": len(arguments)}
    array = {"type": "array", "items": item, **length}
    return {"anyOf": [array, {"allOf": [_WORDS, item]}]} if shapes.takes_one(arguments[0]) else array


def _record(cls: type, definitions: dict[str, Schema]) -> Schema:
    whole = _object(cls, definitions)
    forms = [whole]
    for inner in shapes.inlined_classes(cls):
        part = _object(inner, definitions)
        properties = {k: v for k, v in whole["properties"].items() if k != shapes.INLINED[cls]} | part["properties"]
        required = [key for key in whole["required"] + part["required"] if key in properties]
        forms.append(whole | {"properties": properties, "required": required})
    if cls in shapes.SHORT_FORMS:
        forms.append(_WORDS if shapes.SHORT_FORMS[cls][0] is str else {"type": "array", "items": _STRING})
    return {"anyOf": forms} if len(forms) > 1 else whole


def _object(cls: type, definitions: dict[str, Schema]) -> Schema:
    described = _descriptions(cls)
    properties: dict[str, Schema] = {}
    for name, key in shapes.keys_of(cls).items():
        schema = _schema(key.hint, definitions)
        # In draft 7, whatever stands beside a $ref is ignored.
        properties[name] = {"allOf": [schema]} if "$ref" in schema else dict(schema)
        if key.field in described:
            properties[name]["description"] = described[key.field]
        if isinstance(key.default, str | int | float):
            properties[name]["default"] = key.default
    required = list(shapes.required_keys(cls))
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


@cache
def _descriptions(cls: type) -> dict[str, str]:
    """The docstring under each field, which Python keeps only in the source."""
    found = {}
    for base in filter(shapes.is_record, reversed(cls.__mro__)):
        definition = ast.parse(inspect.getsource(base)).body[0]
        for pair in itertools.pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[name] = inspect.cleandoc(text)
    return found
