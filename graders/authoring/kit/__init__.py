"""A kit: what a student needs to check an exercise, without what would give it away. It is laid out as a course."""

import ast
from dataclasses import dataclass, replace

from graders.authoring.kit.course_files import public_files
from graders.authoring.kit.layout import student_files
from graders.authoring.kit.proof import caveats
from graders.authoring.kit.public import hidden_criteria, public_part
from graders.authoring.kit.recordings import record
from graders.authoring.kit.rules import asks_the_reference, criteria_asked, needed_python
from graders.authoring.kit.saving import require_free, save
from graders.authoring.tools import course_jars
from graders.authoring.yaml_text import to_yaml
from graders.grading import Grader, Options
from graders.grading.recording import dump_recordings
from graders.languages.versions import versions_in_use
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.submission import Files
from graders.spec import load_rules
from graders.spec.mistakes import Mistakes

__all__ = ["Kit", "make_kit", "require_free", "save"]


@dataclass(frozen=True)
class Kit:
    files: Files
    public: Exercise  # the criteria and the mistakes that it holds
    holds_rules: bool
    holds_reference: bool
    caveats: tuple[str, ...]  # for the instructor


def make_kit(exercise: Exercise, options: Options, *, with_rules: bool = False, with_reference: bool = False) -> Kit:
    """The flags give leave to include source, which goes in only if it is needed. `with_reference` covers both."""
    if exercise.recordings:
        raise BadInput(
            f"{exercise.folder} is part of a kit already. Pack the exercise in the course that it came from."
        )
    rules = load_rules(exercise)
    with Grader(exercise, options) as grader:
        public = public_part(exercise, rules, grader.oracle())
    python = needed_python(public)
    if asked := sorted(hidden_criteria(exercise.spec).intersection(criteria_asked(python))):
        raise BadInput(
            f"A public criterion's Python asks whether the hidden '{asked[0]}' is earned, which a kit cannot know. "
            "Hide both criteria, or neither."
        )
    needs_reference = bool(python) and (public.spec.discover is not None or asks_the_reference(python))
    if needs_reference and not with_reference:
        raise BadInput(
            f"The sessions of {exercise.id} depend on what each student's program does, so they cannot be recorded: "
            "its kit needs the reference itself, and part of rules.py.\n"
            "Pass --with-reference to include them. Students will be able to read them."
        )
    if python and not (with_rules or with_reference):
        raise BadInput(
            f"{exercise.id} has a public criterion that is checked in Python, so its kit needs part of rules.py.\n"
            "Pass --with-rules to let students read that part, or hide the criterion."
        )

    own = {f"starter/{lang}/{name}": data for lang, files in exercise.starters.items() for name, data in files.items()}
    own |= public_files(exercise.spec, public.spec)
    own["exercise.yaml"] = to_yaml(replace(public.spec, packed_with=versions_in_use(public.spec.requires))).encode()
    own |= {name: f"{ast.unparse(module)}\n".encode() for name, module in python.items()}
    with Grader(exercise, options) as grader:
        own["recordings.json"] = dump_recordings({}) if needs_reference else record(public, rules, grader)
        files = {
            **student_files(exercise),
            **course_jars(public),
            **{f"exercises/{exercise.id}/{name}": data for name, data in own.items()},
            **{f"reference/{exercise.id}/{name}": data for name, data in _oracles(public, needs_reference).items()},
        }
        return Kit(files, public, bool(python), needs_reference, tuple(caveats(files, grader)))


def _oracles(public: Exercise, with_source: bool) -> Files:
    """A mistake's edits quote the reference, so they go only where it goes."""
    mistakes = {name: m if with_source else replace(m, edits=()) for name, m in public.mistakes.items()}
    return {**(public.reference if with_source else {}), "mistakes.yaml": to_yaml(Mistakes(mistakes=mistakes)).encode()}
