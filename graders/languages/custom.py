"""A language that a spec declares by its commands."""

from functools import partial
from pathlib import Path, PurePosixPath

from graders.driver.launch import Launch
from graders.languages.language import BuildContext, Language, data_files
from graders.languages.tools import find_tool, run_tool
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import CustomLanguage, Spec
from graders.model.submission import Files
from graders.model.text import tr
from graders.sandbox import refill

SEED_VARIABLE = "GRADER_SEED"
DRAWS_VARIABLE = "GRADER_DRAWS"
NO_TOOL = tr("The exercise runs {language} programs with `{tool}`, which is not installed.")
NOT_BUILT = tr("The program does not build.")


def language(name: str, declared: CustomLanguage) -> Language:
    suffixes = tuple(suffix.lower() for suffix in declared.suffixes)
    return Language(name, suffixes, partial(_build, name, declared, suffixes))


def _build(
    name: str,
    declared: CustomLanguage,
    suffixes: tuple[str, ...],
    files: Files,
    spec: Spec,
    folder: Path,
    context: BuildContext,
) -> Launch:
    sources = sorted(file for file in files if file.lower().endswith(suffixes))
    main = max(sources, key=lambda file: (PurePosixPath(file).stem.lower() == "main", len(files[file])))
    reads = [Path(path).expanduser() for path in declared.reads]

    def command(words: tuple[str, ...]) -> list[str]:
        """Sessions run in another folder, so a word that names a file of the build gets its whole path."""
        fields = {"{sources}": sources, "{main}": [main]}
        filled = [part for word in words for part in fields.get(word, [word])]
        built = {path.relative_to(folder).as_posix() for path in folder.rglob("*")} | {"."}
        tool, *rest = [str(folder / word) if word and word.removeprefix("./") in built else word for word in filled]
        if tool.startswith("./"):  # the build should have made it
            raise BuildFailed(NOT_BUILT)
        if (found := find_tool(tool)) is None:
            raise GraderFault(NO_TOOL.format(language=name, tool=words[0]))
        reads.extend({found, found.resolve()})
        return [str(found), *rest]

    refill(folder, files)
    if declared.build:
        code, output = run_tool(command(declared.build), folder, context.sandbox, spec.limits, reads)
        if code:
            raise BuildFailed(NOT_BUILT, output)
    return Launch(
        command=tuple(command(declared.run)),
        sources=tuple(sorted(sources, key=lambda file: file != main)),
        reads=(*reads, folder),
        data=data_files(files, suffixes),
        hosted=False,
        seed_variable=SEED_VARIABLE,
    )
