"""`grade schema`."""

import json

import click

from graders.cli._output import write
from graders.model.exercise import Spec
from graders.spec import json_schema
from graders.spec.mistakes import Mistakes


@click.command()
@click.argument("file", type=click.Choice(["exercise", "mistakes"]), default="exercise")
def command(file: str) -> None:
    """Print the JSON Schema of a spec, for completion in editors.

    It is that of exercise.yaml, unless you ask for that of mistakes.yaml.
    """
    write(json.dumps(json_schema(Spec if file == "exercise" else Mistakes), indent=2) + "\n")
