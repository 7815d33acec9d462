"""Finding Node, choosing the main file, and checking the syntax of all that it loads."""

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from graders.driver.launch import Launch, Play
from graders.languages.custom import DRAWS_VARIABLE, SEED_VARIABLE
from graders.languages.javascript import SUFFIXES
from graders.languages.language import BuildContext, Toolchain, data_files
from graders.languages.memory import refused_memory
from graders.languages.tools import find_tool, run_tool
from graders.model.diagnosis import Diagnosis, Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Spec
from graders.model.limits import Limits
from graders.model.submission import Files
from graders.model.text import tr
from graders.readers.encoding import decode_file
from graders.sandbox import Sandbox, choose, refill, run_folder

OLDEST = 18
OVERHEAD_MIB = 192
# Node stops at a file of OpenSSL's that it may not read. Its warnings would stand in the dialogue.
ENV = {"OPENSSL_CONF": "", "NODE_NO_WARNINGS": "1"}

REMEDY = tr("Install Node.js 18 or later, from nodejs.org or with `sudo apt install nodejs`.")
NO_NODE = tr("JavaScript programs need Node.js, which was not found.")
UNFIT_NODE = tr("The grader cannot use this Node.js: {said}.")
SYNTAX_ERROR = tr("The program has a syntax error.")
_LOADED = re.compile(r"""\b(?:require\s*\(|import\s*\(?|from)\s*["'](\.\.?/[^"'\n]+)["']""")
_READS = re.compile(r"stdin|readline|read(File)?Sync\s*\(\s*0")
_TEST = re.compile(r"(^|[./_-])(tests?|spec|config)[./_-]", re.IGNORECASE)
_CHANCE = re.compile(r"random|Date|performance|hrtime|crypto")


@dataclass(frozen=True)
class _Node:
    path: Path
    version: str = ""

    @property
    def reads(self) -> list[Path]:
        """Debian keeps parts of Node in /usr/share, and conda and Homebrew its libraries beside it."""
        real = self.path.resolve()
        libraries = [] if real.parents[1] == Path("/usr") else sorted(real.parents[1].glob("lib/lib*.so*"))
        return [self.path, real, Path("/usr/share/nodejs"), *libraries]

    def run(self, words: Sequence[str], folder: Path, sandbox: Sandbox, limits: Limits) -> tuple[int, str]:
        return run_tool([str(self.path), *words], folder, sandbox, limits, self.reads, env=ENV)


def build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    node, prelude = context.keep("node", lambda: nullcontext(_prepared(context)))
    texts = {name: decode_file(data) for name, data in files.items() if name.lower().endswith(SUFFIXES)}
    sources = _sources(texts)
    # Each kind of module is tried below, so that no package.json has to be handed in, or to be right.
    kept = {name: data for name, data in files.items() if PurePosixPath(name).name != "package.json"}
    kept |= {name: text.encode() for name, text in texts.items()}
    failures = []
    for kind in ("commonjs", "module"):
        refill(folder, {**kept, "package.json": json.dumps({"type": kind}).encode()})
        errors = (_syntax_error(node, name, folder, context.sandbox, spec.limits) for name in sources)
        if (failure := next(filter(None, errors), None)) is None:
            break
        failures.append(failure)
    else:
        is_module = any(re.search(r"^\s*(import|export)\s", texts[name], re.MULTILINE) for name in sources)
        raise failures[is_module]
    heap = f"--max-old-space-size={spec.limits.memory_mib + 2 * OVERHEAD_MIB}"  # so that our limit comes first
    launch = Launch(
        command=(str(node.path), heap, "--require", str(prelude), str(folder / sources[0])),
        sources=tuple(sources),
        reads=(*node.reads, prelude.parent, folder),
        env={**ENV, "GRADER_SOURCES": str(folder)},
        data=data_files(files, SUFFIXES),
        hosted=False,
        overhead_mib=OVERHEAD_MIB,
        may_use_chance=any(_CHANCE.search(texts[name]) for name in texts),
        seed_variable=SEED_VARIABLE,
        draws_variable=DRAWS_VARIABLE,
    )
    return replace(launch, diagnose=partial(_diagnose, launch, spec.limits))


def _sources(texts: Mapping[str, str]) -> list[str]:
    """The main file, and then all that it loads."""

    def loaded_by(name: str) -> list[str]:
        paths = (posixpath.normpath(posixpath.join(name, "..", path)) for path in _LOADED.findall(texts[name]))
        return [found for path in paths for found in (path, f"{path}.js", f"{path}/index.js") if found in texts]

    def reached(name: str) -> list[str]:
        found = [name]
        for user in found:  # which grows meanwhile
            found += [other for other in dict.fromkeys(loads[user]) if other not in found]
        return found

    def rank(name: str) -> tuple[bool, bool, bool, bool, int]:
        whole = "\n".join(texts[part] for part in reached(name))
        is_named = PurePosixPath(name).stem.lower() in ("main", "index")
        return not _TEST.search(name), bool(_READS.search(whole)), name not in helpers, is_named, len(whole)

    loads = {name: loaded_by(name) for name in texts}
    helpers = {other for name in texts if not _TEST.search(name) for other in loads[name]}
    return reached(max(sorted(texts), key=rank))


def _syntax_error(node: _Node, name: str, folder: Path, sandbox: Sandbox, limits: Limits) -> BuildFailed | None:
    code, output = node.run(["--check", f"./{name}"], folder, sandbox, limits)
    if not code:
        return None
    if "SyntaxError" not in output:
        raise GraderFault(UNFIT_NODE.format(said=output) + REMEDY)
    said = re.split(r"\n\s+at ", output.removeprefix("file://"))[0].strip()
    line = re.match(r".*:(\d+)$", said, re.MULTILINE)
    return BuildFailed(SYNTAX_ERROR, said, name, int(line[1]) if line else None)


def _diagnose(launch: Launch, limits: Limits, play: Play, failures: Sequence[Failure]) -> Diagnosis:
    return Diagnosis(tuple(refused_memory(launch, play, failure, limits) for failure in failures))


def _prepared(context: BuildContext) -> tuple[_Node, Path]:
    node, folder = _find(context.sandbox), context.folder / "node-prelude"
    folder.mkdir(exist_ok=True)
    refill(folder, {file.name: file.read_bytes() for file in Path(__file__).with_name("prelude").glob("*.cjs")})
    return node, folder / "index.cjs"


def _find(sandbox: Sandbox) -> _Node:
    if (path := find_tool("node") or find_tool("nodejs")) is None:
        raise GraderFault(NO_NODE + REMEDY)
    with run_folder() as parent:
        (folder := parent / "node").mkdir()
        _, said = _Node(path).run(["--version"], folder, sandbox, Limits())
    if (version := re.fullmatch(r"v((\d+)\.\S+)", said)) is None or int(version[2]) < OLDEST:
        raise GraderFault(UNFIT_NODE.format(said=said) + REMEDY)
    return _Node(path, version[1])


def toolchain() -> Toolchain:
    try:
        return Toolchain("node", True, _find(choose(None)).version)
    except GraderFault:
        return Toolchain("node", False, remedy=REMEDY)
