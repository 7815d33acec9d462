"""A new exercise, made from an instructor's solution or from a small example."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from graders.authoring.course import schema_files, schema_line
from graders.authoring.new import templates
from graders.authoring.new.solution import opened, read_solution, try_solution
from graders.authoring.yaml_text import to_inline_yaml
from graders.grading import Options
from graders.languages import empty_program
from graders.model.checks import Comparison, Script
from graders.model.errors import BadInput
from graders.model.session import Transcript
from graders.model.submission import Files
from graders.spec.crosschecks.cases import MAX_LINE


@dataclass(frozen=True)
class NewExercise:
    files: Files  # by their path in the course
    run: Transcript | None = None  # the solution's, in the first session


def from_example(course: Path, name: str, compare: Comparison) -> NewExercise:
    require_free(course, name, None)
    [file] = empty_program(name, templates.EXAMPLE_LANGUAGE)
    spec = _compared_spec(name, compare, list(map(Script, templates.EXAMPLE_SESSIONS)))
    reference = {file: templates.EXAMPLE.encode()}
    language, task, mistakes = templates.EXAMPLE_LANGUAGE, templates.EXAMPLE_TASK, templates.EXAMPLE_MISTAKES
    return NewExercise(exercise_files(name, language, spec, reference, task, mistakes))


def from_solution(
    course: Path, name: str, compare: Comparison, solution: Path, scripts: Sequence[Script], options: Options
) -> NewExercise:
    """The sessions are the scripts, less any line that the solution does not read."""
    require_free(course, name, solution)
    reference = read_solution(solution)
    with opened(reference, options) as program:
        runs = [try_solution(program, script) for script in scripts]
        language = program.language
    spec = _compared_spec(name, compare, [replace(s, type=run.typed) for s, run in zip(scripts, runs, strict=True)])
    return NewExercise(exercise_files(name, language, spec, reference), runs[0])


def require_typable(lines: Sequence[str]) -> None:
    if any(len(line) > MAX_LINE or "\n" in line or "\r" in line for line in lines):
        raise BadInput(f"--type takes one line of at most {MAX_LINE} characters. Repeat the option for each line.")


def require_free(course: Path, name: str, solution: Path | None) -> None:
    if not re.fullmatch(r"[^\W_][\w-]{0,63}", name):
        raise BadInput(
            f"{name!r} cannot be an exercise's id. Use up to 64 letters, digits and hyphens, "
            "as in `grade new first-loop solution.py`."
        )
    folder, home = course / "exercises" / name, course / "reference" / name
    if folder.exists():
        raise BadInput(f"{folder} is there already, and is left as it is. Choose another id.")
    if home.exists() and not (solution and solution.resolve().is_relative_to(home.resolve())):
        raise BadInput(f"{home} is there already, and is left as it is. Name it as the solution, or choose another id.")


def title_of(name: str) -> str:
    return re.sub(r"[-_]+", " ", name).strip().capitalize()


def _compared_spec(name: str, compare: Comparison, scripts: Sequence[Script]) -> str:
    return templates.SPEC.format(title=title_of(name), compare=compare, sessions="".join(map(_session, scripts)))


def exercise_files(
    name: str,
    language: str,
    spec: str,
    reference: Files,
    task: str = templates.NO_TASK,
    mistakes: str = templates.NO_MISTAKES,
) -> Files:
    starter = empty_program(name, language)
    return {
        f"exercises/{name}/exercise.yaml": (schema_line("exercise") + spec).encode(),
        f"exercises/{name}/README.md": templates.STATEMENT.format(title=title_of(name), task=task).encode(),
        **{f"exercises/{name}/starter/{language}/{file}": data for file, data in starter.items()},
        f"reference/{name}/mistakes.yaml": (schema_line("mistakes") + mistakes).encode(),
        **{f"reference/{name}/{file}": data for file, data in reference.items()},
        **schema_files(),
    }


def _session(script: Script) -> str:
    arguments = f"        arguments: {to_inline_yaml(script.arguments)}\n" if script.arguments else ""
    return f"      - type: {to_inline_yaml(script.type)}\n{arguments}"
