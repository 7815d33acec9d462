"""From an exercise's folder to an Exercise, with every problem of its YAML named at once."""

from graders.spec.course import find_course, find_exercise, list_exercises
from graders.spec.loading import load
from graders.spec.rules import load_rules
from graders.spec.schema import json_schema

__all__ = ["find_course", "find_exercise", "json_schema", "list_exercises", "load", "load_rules"]
