"""Building C or C++. There is no host: each session starts the program."""

import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from graders.driver.launch import Launch, Play
from graders.languages.c import sanitizers, warnings
from graders.languages.c.dialect import Dialect
from graders.languages.c.gcc import Gcc
from graders.languages.custom import DRAWS_VARIABLE, SEED_VARIABLE
from graders.languages.language import BuildContext, data_files
from graders.languages.memory import refused_memory
from graders.languages.tools import KEPT_BYTES
from graders.model.diagnosis import Diagnosis, Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Spec
from graders.model.limits import Limits
from graders.model.submission import Files
from graders.model.text import Text, tr
from graders.readers.encoding import decode_file
from graders.sandbox import refill

PROGRAM = "a.exe" if sys.platform == "win32" else "a.out"
OPTIONS = ("-O0", "-pipe", "-fdiagnostics-color=never", "-fstack-protector-strong")
LIBRARIES = ("-lm", "-ldl", "-pthread") if sys.platform == "linux" else ("-lm",)
# glibc then fills new memory with the byte that gcc gives an unset variable. Its cache would go round that.
FILLED_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.perturb=1:glibc.malloc.tcache_count=0"}

NOT_COMPILED = tr("The program does not compile.")
BAD_OPTIONS = tr("{tool} {version} cannot build even an empty program with `{options}`: {output}")
TOO_OLD = tr("The program uses `{feature}`, which is newer than the grader's {tool} {version}. Use {tool} 15 or later.")
_FUNCTION = re.compile(r"^\w[\w \t*&:<>]*?\b(\w+)\s*\([^;{}()]*\)\s*(?:const\s*)?\{", re.MULTILINE)
_MAIN = re.compile(r"\bmain\s*\([^;{]*\{")
_INCLUDED = re.compile(r'#\s*include\s*"(?:.*/)?(.+)"')
_CHANCE = re.compile(r"time|clock|getpid|random|entropy")
_ERROR = re.compile(r"^(.+?):(\d+):\d+: (?:fatal )?error.*", re.MULTILINE)


def build(dialect: Dialect, files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    code = (*dialect.suffixes, *dialect.headers)
    texts = {name: decode_file(data) for name, data in files.items() if name.lower().endswith(code)}
    gcc, prelude = context.keep(dialect.tool, lambda: nullcontext(_prepared(dialect, context)))
    utf8 = {**files, **{name: text.encode() for name, text in texts.items()}}
    units = _units(texts, dialect.suffixes)
    recipe = _compiled(_Recipe(dialect, gcc, prelude, spec, utf8, units, tuple(texts)), folder, context)
    launch = Launch(
        command=(str(folder / PROGRAM),),
        sources=tuple(sorted(units, key=lambda name: not _MAIN.search(texts[name]))),
        reads=(folder / PROGRAM, *gcc.libraries),
        env={"TZ": "UTC", **FILLED_HEAP, **gcc.env},
        data=data_files(files, code),
        hosted=False,
        may_use_chance=any(_CHANCE.search(text) for text in texts.values()),
        seed_variable=SEED_VARIABLE,
        draws_variable=DRAWS_VARIABLE,
    )
    if any(flag.startswith("-fsanitize=") for flag in recipe.flags):
        launch = sanitizers.with_room(launch)
    return replace(launch, diagnose=partial(_diagnose, recipe, launch, folder))


@dataclass(frozen=True)
class _Recipe:
    """One program's command line, which its rebuilds share."""

    dialect: Dialect
    gcc: Gcc
    prelude: Path
    spec: Spec
    files: Files
    units: Sequence[str]
    code: Sequence[str]  # the units and the headers
    edition: tuple[str, ...] = ()  # the options that choose the standard

    @property
    def flags(self) -> tuple[str, ...]:
        return self.dialect.options(self.spec).flags

    def run(self, folder: Path, *more: str, kept: int = KEPT_BYTES) -> tuple[int, str]:
        """The course's flags follow the sources, where a library must stand."""
        is_cpp = self.dialect.tool == "g++"
        folder.mkdir(exist_ok=True)
        refill(folder, self.files)
        words = [
            *(*OPTIONS, *self.gcc.evening_options(is_cpp), *self.edition),
            *sorted({f"-I./{PurePosixPath(name).parent}" for name in self.code}),
            *("-x", "c++" if is_cpp else "c", *(f"./{name}" for name in self.units), "-x", "none"),
            *(*self.flags, *more),
        ]
        code, output = self.gcc.run(words, folder, self.spec.limits, [self.prelude], kept)
        return code, re.sub(r"\bcc\w{6}\.o\b", "program.o", re.sub(r"(?m)(^|(?<= ))(\./)+", "", output))

    def link(self, folder: Path, *more: str) -> tuple[int, str]:
        quiet = () if any(flag.startswith(("-W", "-pedantic")) for flag in self.flags) else ("-w",)
        return self.run(folder, *quiet, *more, "-o", PROGRAM, str(self.prelude), *LIBRARIES)


def _compiled(recipe: _Recipe, folder: Path, context: BuildContext) -> _Recipe:
    """The recipe with the edition in which the program builds."""
    dialect = recipe.dialect
    in_flags = [flag.removeprefix("-std=") for flag in recipe.flags if flag.startswith("-std=")]
    stated = in_flags[-1] if in_flags else dialect.options(recipe.spec).standard
    usual, latest = (stated, stated) if stated else dialect.standards
    editions = dict.fromkeys([(_option(usual),), (_option(latest), *dialect.supplied(latest))])
    outputs = []
    for edition in editions:
        code, output = replace(recipe, edition=edition).link(folder)
        if not code:
            return replace(recipe, edition=edition)
        outputs.append(output)
    trial = replace(recipe, edition=(_option(usual),))
    if fault := context.keep((dialect.tool, usual, recipe.flags), lambda: nullcontext(_own_fault(trial, folder))):
        raise GraderFault(fault)
    if re.search(r"2[03abx]$", latest):
        _refuse_novelties(recipe, outputs[-1])
    # A program in the latest edition has errors in the usual one that are not its own.
    output = min(outputs, key=lambda said: len(_ERROR.findall(said)))
    place = _ERROR.search(output)
    raise BuildFailed(NOT_COMPILED, output, place[1] if place else "", int(place[2]) if place else None)


def _option(standard: str) -> str:
    """The 2023 editions go by their drafts' names, which older compilers know too."""
    return "-std=" + re.sub(r"23$", "2b" if "++" in standard else "2x", standard)


def _own_fault(recipe: _Recipe, folder: Path) -> Text | None:
    """A wrong flag or a broken linker is no fault of the program."""
    empty = {**recipe.files, "empty.c": b"int main(void) { return 0; }\n"}
    code, output = replace(recipe, files=empty, units=["empty.c"]).link(folder)
    gcc, options = recipe.gcc, " ".join((*recipe.edition, *recipe.flags))
    return BAD_OPTIONS.format(tool=gcc.name, version=gcc.version, options=options, output=output) if code else None


def _refuse_novelties(recipe: _Recipe, output: str) -> None:
    gcc, error = recipe.gcc, _ERROR.search(output)
    for pattern, since in recipe.dialect.novelties.items():
        if error and gcc.major < since and (found := re.search(pattern, error[0])):
            raise GraderFault(TOO_OLD.format(feature=found[1], tool=gcc.name, version=gcc.version))


def _diagnose(recipe: _Recipe, launch: Launch, built: Path, play: Play, failures: Sequence[Failure]) -> Diagnosis:
    limits = recipe.spec.limits
    causes = {failure: refused_memory(launch, play, failure, limits) for failure in failures}
    for number, options in enumerate(sanitizers.CHOICES):
        folder = built.with_name(f"checked-{number}")
        if all(causes.values()) or recipe.link(folder, *options)[0]:
            continue
        checked = replace(launch, command=(str(folder / PROGRAM),), reads=(*launch.reads, folder / PROGRAM))
        checked = sanitizers.with_room(checked)
        runs = {failure: play(checked, failure.session) for failure, cause in causes.items() if not cause}
        if not any(map(sanitizers.could_not_start, runs.values())):
            causes |= {failure: sanitizers.cause(run, recipe.code, limits) for failure, run in runs.items()}
            break
    _, said = recipe.run(built.with_name("warned"), *warnings.OPTIONS, kept=warnings.KEPT_BYTES)
    return Diagnosis(tuple(causes.values()), warnings.likely_bugs(said, recipe.code, failures))


def _prepared(dialect: Dialect, context: BuildContext) -> tuple[Gcc, Path]:
    """The compiler, and the prelude. Building that proves that it works, so that a later failure is the program's."""
    gcc = Gcc.find(dialect.tool, dialect.title, context.sandbox)
    folder = context.folder / f"{dialect.tool}-prelude"
    folder.mkdir(exist_ok=True)
    refill(folder, {"prelude.c": Path(__file__).with_name("prelude.c").read_bytes()})
    code, output = gcc.run([*OPTIONS, "-w", "-c", "-x", "c", "prelude.c"], folder, Limits())
    if code:
        raise gcc.broken(output)
    return gcc, folder / "prelude.o"


def _units(texts: Mapping[str, str], suffixes: tuple[str, ...]) -> list[str]:
    """The files to compile: not those that another includes, and of several with a main, only one."""
    included = {name for text in texts.values() for name in _INCLUDED.findall(text)}
    sources = sorted(name for name in texts if name.lower().endswith(suffixes))
    units = [name for name in sources if PurePosixPath(name).name not in included] or sources
    mains = [name for name in units if _MAIN.search(texts[name])]
    main = max(mains, key=lambda name: (PurePosixPath(name).stem == "main", len(texts[name])), default=None)
    return [name for name in units if name == main or name not in mains]


def uses(sources: Files) -> Mapping[str, set[str]]:
    """A file uses those that it includes, and those that define a function that it names and lacks."""
    texts = {name: decode_file(data) for name, data in sources.items()}
    defined = {name: set(_FUNCTION.findall(text)) for name, text in texts.items()}
    lacked = {name: set(re.findall(r"\w+", text)) - defined[name] - {"main"} for name, text in texts.items()}
    return {
        name: {other for other in texts if defined[other] & lacked[name] or f'{PurePosixPath(other).name}"' in text}
        for name, text in texts.items()
    }
