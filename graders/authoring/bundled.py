"""An exercise that comes with the grader, as files for a course."""

from pathlib import Path

from graders.authoring.course import schema_files
from graders.authoring.new import require_free
from graders.model.errors import BadInput
from graders.model.exercise import COURSE_PARTS
from graders.model.submission import Files
from graders.model.text import tr
from graders.spec import list_exercises, load
from graders.spec.course import suggest_exercise
from graders.spec.course_files import read_folder
from graders.spec.declared import read_declared

_UNKNOWN = tr("No exercise named {name!r} comes with grade.")


def bundled_files(name: str, course: Path, new_name: str) -> Files:
    """The copy's files, by their path in the course. Raises BadInput if the new name is taken."""
    known = {folder.name: folder for folder in list_exercises(None)}
    if name not in known:
        raise BadInput(_UNKNOWN.format(name=name) + suggest_exercise(name, known))
    require_free(course, new_name, None)
    exercise = load(known[name])
    # A clone may hold a real class beside the examples.
    examples = read_declared(exercise).examples
    files = dict(schema_files())
    for part in COURSE_PARTS:
        for file, data in read_folder(exercise.course / part / name).items():
            if part != "student_submissions" or file.partition("/")[0] in examples:
                files[f"{part}/{new_name}/{file}"] = data
    return files
