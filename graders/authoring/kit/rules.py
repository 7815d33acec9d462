"""What a kit needs of an exercise's own Python: rules.py, and the files that it imports from beside it."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from graders.model.checks import PythonCheck
from graders.model.exercise import Exercise, checks_of
from graders.readers.encoding import decode_file

_EVERYTHING = "*"


def needed_python(public: Exercise) -> dict[str, ast.Module]:
    """By file name, each less its comments and the definitions that no public criterion uses."""
    spec = public.spec
    named = {check.python for check in checks_of(spec) if isinstance(check, PythonCheck)}
    named |= {spec.discover.python} if spec.discover else set()
    wanted: dict[Path, set[str]] = {}
    modules: dict[str, ast.Module] = {}
    waiting = [(public.rules, named)] if public.rules and named else []
    while waiting:
        file, names = waiting.pop()
        if file.is_file() and not (file in wanted and names <= wanted[file]):
            wanted[file] = wanted.get(file, set()) | names
            modules[file.relative_to(public.folder).as_posix()] = module = _pruned(file, wanted[file])
            waiting += _imported(module, file)
    return modules


def asks_the_reference(modules: Mapping[str, ast.Module]) -> bool:
    """Python that plays the reference may ask it anything, which no recording can foresee."""
    return any(isinstance(node, ast.Attribute) and node.attr == "reference" for node in _nodes(modules))


def criteria_asked(modules: Mapping[str, ast.Module]) -> set[object]:
    """The ids in calls such as `trial.earned("total")`."""
    calls = (
        node for node in _nodes(modules) if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "earned"
    )
    return {argument.value for call in calls for argument in call.args if isinstance(argument, ast.Constant)}


def _nodes(modules: Mapping[str, ast.Module]) -> Iterator[ast.AST]:
    return (node for module in modules.values() for node in ast.walk(module))


def _pruned(file: Path, wanted: set[str]) -> ast.Module:
    module = ast.parse(decode_file(file.read_bytes()))
    body = [part for statement in module.body[ast.get_docstring(module) is not None :] for part in _split(statement)]
    kept = body if _EVERYTHING in wanted else []
    while more := [s for s in body if s not in kept and (not (given := _given(s)) or given & wanted)]:
        kept = kept + more
        wanted = wanted | _names(more)
    return ast.Module([statement for statement in body if statement in kept], [])


def _split(statement: ast.stmt) -> list[ast.stmt]:
    """One import for each name taken from a neighbour, so that each can go or stay."""
    if isinstance(statement, ast.ImportFrom) and statement.level:
        return [ast.ImportFrom(statement.module, [alias], statement.level) for alias in statement.names]
    return [statement]


def _given(statement: ast.stmt) -> set[str]:
    """The names that a statement is there to give. One that gives none is always kept."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.ImportFrom) and statement.level:
        return {alias.asname or alias.name for alias in statement.names} - {_EVERYTHING}
    if isinstance(statement, ast.Assign):
        return _names(statement.targets)
    return _names([statement.target]) if isinstance(statement, ast.AnnAssign | ast.AugAssign) else set()


def _names(trees: Iterable[ast.AST]) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _imported(module: ast.Module, file: Path) -> Iterator[tuple[Path, set[str]]]:
    """The files that a relative import may mean, each with the names that are taken from it."""
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom) and node.level:
            source = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            names = {alias.name for alias in node.names}
            if node.module:
                yield from ((source.with_suffix(".py"), names), (source / "__init__.py", names))
            yield from ((source / f"{name}.py", {_EVERYTHING}) for name in names)
