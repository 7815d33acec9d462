"""Which files of a submission are the program. What it does not use cannot break it."""

from collections.abc import Iterable, Sequence

from graders.languages.java.source import JavaFile
from graders.model.call_checks import CallsCheck, called_names
from graders.model.calls import camel_case
from graders.model.checks import FunctionCheck
from graders.model.exercise import Spec, checks_of
from graders.model.frozen import frozen
from graders.model.source_rules import SourceCheck

_READS = {"next", "nextLine", "nextInt", "nextDouble", "nextLong", "readLine", "readPassword", "readln", "read"}
MOST_MAINS = 3  # tried in turn, when several are as likely and the first does not compile


@frozen
class Selection:
    sources: tuple[JavaFile, ...]  # the likeliest owner of a function first
    main: JavaFile | None


def selections(sources: Sequence[JavaFile], spec: Spec) -> list[Selection]:
    """What to compile, best first. The first that compiles is the program."""
    if len(sources) == 1:
        return [Selection((sources[0],), sources[0])]
    sources = sorted(sources, key=lambda s: (s.stray, s.stem not in s.types, len(s.folder.parts), -len(s.code), s.path))
    checks = list(checks_of(spec))
    functions = {spelled for name in called_names(checks) for spelled in (name, camel_case(name))}
    entry = spec.entry.name if spec.entry else None
    called = _with_needs(_owners(functions, entry, sources), sources)

    mains = [s for s in sources if "main" in s.methods and not any(map(s.clashes, called))]
    found = [Selection(_with_needs([*called, main], sources), main) for main in _likeliest(mains, entry, sources)]
    needs_main = not entry and not all(isinstance(check, FunctionCheck | CallsCheck | SourceCheck) for check in checks)
    if called and not (found and needs_main):
        found.append(Selection(called, None))
    # With nothing to start from, the compiler's errors are the best explanation.
    return found or [Selection(_with_needs(sources, sources), None)]


def _owners(functions: set[str], entry: str | None, sources: Sequence[JavaFile]) -> list[JavaFile]:
    """The fewest files that declare the functions and classes."""
    wanted = functions | ({entry} if entry else set())
    owners = []
    for source in sorted(sources, key=lambda s: (s.stray, entry not in s.methods, -len(wanted & s.methods.keys()))):
        if declared := wanted & {*source.methods, *source.types}:
            owners.append(source)
            wanted -= declared
    return owners


def _with_needs(roots: Iterable[JavaFile], sources: Sequence[JavaFile]) -> tuple[JavaFile, ...]:
    """The roots and all that they mention, with one file for each class."""
    chosen: list[JavaFile] = []

    def choose(source: JavaFile) -> None:
        if source not in chosen and not any(map(source.clashes, chosen)):
            chosen.append(source)

    for root in roots:
        choose(root)
    for user in chosen:  # which grows meanwhile
        needed = [s for s in sources if user.uses(s)]
        for source in sorted(needed, key=lambda s: s.folder != user.folder):
            choose(source)
    return tuple(chosen)


def _likeliest(mains: list[JavaFile], entry: str | None, sources: Sequence[JavaFile]) -> list[JavaFile]:
    """The mains that lead to the dialogue, the one that sets off most code first."""
    if len(mains) < 2:
        return mains
    reached = {main: _reached(main, _with_needs([main], sources)) for main in mains}
    fit = {m: (entry in words, not _READS.isdisjoint(words), not m.stray) for m, words in reached.items()}
    best = max(fit.values())
    ranked = sorted((m for m in mains if fit[m] == best), key=lambda m: (m.stem not in m.types, -len(reached[m])))
    # Another edition of the same class must not hide that this one does not compile.
    return [m for n, m in enumerate(ranked[:MOST_MAINS]) if not any(map(m.clashes, ranked[:n]))]


def _reached(main: JavaFile, program: Sequence[JavaFile]) -> list[str]:
    """The words of every method that main may lead to, going by names alone."""
    words = list(main.methods["main"])
    seen = set()
    for word in words:  # which grows meanwhile
        if word not in seen:
            seen.add(word)
            for source in program:
                if (word, source) != ("main", main):
                    words += source.methods.get(word, ())
    return words
