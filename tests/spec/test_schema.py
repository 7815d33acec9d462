import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner
from spec_support import SPEC, problems, with_criterion, write

from graders.cli import grade
from graders.spec import json_schema, list_exercises, load
from graders.spec.mistakes import Mistakes

SCHEMA = json_schema()
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def test_the_schema_is_one_and_describes_every_key():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    records = [form for record in (SCHEMA, *SCHEMA["definitions"].values()) for form in record.get("anyOf", [record])]
    assert [k for record in records for k, v in record.get("properties", {}).items() if not v.get("description")] == []
    assert SCHEMA["properties"]["title"]["description"] == "The exercise's name."


@pytest.mark.parametrize(
    "keys",
    [
        "sessions: [[no, 010, ~], {type: a, end-input: yes}], points: '1,5', title: {fr: Monnaie}",
        "generate: {type: [go, {between: [1, 9], times: 2}]}",
        "function: 'f(a: int[][], b: char[]) -> int', cases: [[[[1], []], ab]], ignore: case",
        "checks: [{source: {nested: [for, for], forbid: {calls: sort}}}, {draws: output}]",
    ],
)
def test_schema_and_loader_accept_the_same(tmp_path, keys):
    assert load(write(tmp_path, with_criterion(keys))).spec.criteria
    VALIDATOR.validate(yaml.safe_load(with_criterion(keys)))


@pytest.mark.parametrize(
    "spec",
    [
        SPEC.replace("title: Change", ""),
        SPEC + "lang: de",
        *map(with_criterion, ["sesions: [[1]]", "sessions: [1]", "sessions: [[1]], points: many", "function: f"]),
        *map(with_criterion, ["function: f(), sessions: [[1]]", "source: {nested: until}", "draws: a, title: {}"]),
        with_criterion("generate: {type: [{between: [1, 2, 3]}]}"),
    ],
)
def test_schema_and_loader_refuse_the_same(tmp_path, spec):
    assert problems(tmp_path, spec)
    assert not VALIDATOR.is_valid(yaml.safe_load(spec))


def test_the_carried_exercises_fit_their_schemas():
    for folder in list_exercises(None):
        assert VALIDATOR.is_valid(yaml.safe_load((folder / "exercise.yaml").read_bytes())), folder
        for file in folder.parent.parent.glob(f"reference/{folder.name}/mistakes.yaml"):
            jsonschema.validate(yaml.safe_load(file.read_bytes()), json_schema(Mistakes))


def test_the_command_prints_either_schema():
    assert json.loads(CliRunner().invoke(grade, ["schema"]).stdout) == SCHEMA
    assert "mistakes" in json.loads(CliRunner().invoke(grade, ["schema", "mistakes"]).stdout)["properties"]
    assert "accepted" in json.loads(CliRunner().invoke(grade, ["schema", "audit"]).stdout)["properties"]
