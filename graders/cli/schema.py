"""`grade schema`."""

import json

import click

from graders.authoring.course import SCHEMAS
from graders.cli._output import write
from graders.spec import json_schema


@click.command()
@click.argument("file", type=click.Choice(list(SCHEMAS)), default="exercise")
def command(file: str) -> None:
    """Print the JSON Schema of a spec, for completion in editors.

    It is that of exercise.yaml, unless you ask for that of mistakes.yaml, audit.yaml or course.yaml.
    """
    write(json.dumps(json_schema(SCHEMAS[file]), indent=2) + "\n")
