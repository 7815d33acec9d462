"""Find who handed in what, without reading their files."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.intake import kinds, limits
from graders.intake.gradescope import METADATA, with_export
from graders.intake.handin import Handin
from graders.intake.layouts import Claim, is_clone, is_paperwork, lms_claims, plain_claims
from graders.intake.limits import Refused
from graders.intake.reading import locate
from graders.intake.tree import File, Flaw, Folder, Link, Node
from graders.model.errors import BadInput
from graders.model.text import tr

ATTEMPTS = tr("Of {count} attempts, the latest ({time}) was graded.")
UNDATED_ATTEMPTS = tr(
    "There are {count} attempts and their times cannot be read. Keep only the latest in the download."
)


def scan(source: Path, suffixes: Sequence[str]) -> list[Handin]:
    """The hand-ins of a class, in the order of their students' names, which are unique."""
    try:
        parent, nodes = _top_of_class(locate(source), suffixes)
    except Refused as refusal:
        raise BadInput(refusal.text) from refusal
    metadata = next((node for node in nodes if node.name == METADATA), None)
    nodes = [node for node in nodes if node.name != METADATA]
    claims = lms_claims(nodes)
    by_student: defaultdict[str | None, list[Claim]] = defaultdict(list)
    for claim in claims:
        by_student[claim.origin.lms_id or claim.name].append(claim)
    claimed = {id(claim.node) for claim in claims}
    others = plain_claims([node for node in nodes if id(node) not in claimed], parent, suffixes)
    groups = [*by_student.values(), *([claim] for claim in others)]
    return named_apart(with_export([_handin(group, suffixes) for group in groups], metadata))


def named_apart(handins: Sequence[Handin], settled: Sequence[Handin] = ()) -> list[Handin]:
    """All of them, by name. Namesakes are told apart by their id; the `settled` keep the names that they have."""
    uses = Counter(handin.student for handin in (*handins, *settled))
    named = {handin.student: handin for handin in (*settled, *(h for h in handins if uses[h.student] == 1))}
    for handin in handins:
        if uses[handin.student] > 1:
            mark = handin.origin.lms_id or handin.origin.email
            student = first_choice = f"{handin.student} ({mark})" if mark else handin.student
            number = 1
            while student in named:
                number += 1
                student = f"{first_choice} ({number})"
            named[student] = replace(handin, student=student)
    return [named[student] for student in sorted(named, key=lambda student: (student.casefold(), student))]


def _top_of_class(source: Node, suffixes: Sequence[str]) -> tuple[str, list[Node]]:
    """The level at which the students stand, and the name of the folder around them."""
    if isinstance(source, Flaw):
        raise Refused(source.reason)
    if isinstance(source, File) and kinds.as_source(source.name, suffixes):
        return "", [source]
    top = kinds.stem(source.name) if isinstance(source, File) else source.name, _inside(source, suffixes)
    nodes, strays = top[1], list[Node]()
    while len(possible := _possible_handins(nodes, suffixes)) == 1 and _may_wrap(possible[0]) and not lms_claims(nodes):
        [wrapper] = possible
        strays += [node for node in nodes if node is not wrapper]
        try:
            nodes = _inside(wrapper, suffixes)
        except Refused:
            break  # it is one student's, who will be given the reason
        # Zipping a class's folder wraps it. On the disk, a lone folder is a class of one.
        students = [node for node in _possible_handins(nodes, suffixes) if isinstance(node, Folder) or not strays]
        is_zipped_class = isinstance(source, File) and len(students) > 1
        if any(node.name == "src" for node in nodes):
            break
        if (
            is_zipped_class
            or any(node.name == METADATA for node in nodes)
            or lms_claims(nodes)
            or sum(map(is_clone, nodes)) > 1
        ):
            return wrapper.name, [*nodes, *strays]
    return top


def _may_wrap(node: Node) -> bool:
    on_the_disk = isinstance(node, File) and node.path is not None
    return isinstance(node, Folder) or (on_the_disk and kinds.ends_with(node.name, [".zip"]))


def _possible_handins(nodes: Sequence[Node], suffixes: Sequence[str]) -> list[Node]:
    return [
        node
        for node in nodes
        if isinstance(node, Folder)
        or (
            isinstance(node, File)
            and (kinds.as_source(node.name, suffixes) or kinds.ends_with(node.name, kinds.ARCHIVES))
        )
    ]


def _inside(node: Node, suffixes: Sequence[str]) -> list[Node]:
    if isinstance(node, File):
        from graders.intake.archives import Allowance, unpack

        nodes = unpack(node, Allowance(limits.CLASS_ENTRIES, limits.CLASS_TARBALL_BYTES))
    else:
        nodes = node.children() if isinstance(node, Folder) else []
    return [
        # At this level a link can only lead to another student's work, or out of the class.
        Flaw(node.name, limits.LINK_OUTSIDE.format(name=node.name)) if isinstance(node, Link) else node
        for node in nodes
        if not (kinds.is_litter(node.name) or is_paperwork(node, suffixes))
        or lms_claims([node])
        or node.name == METADATA
    ]


def _handin(claims: Sequence[Claim], suffixes: Sequence[str]) -> Handin:
    """One student's claims. Where there are several attempts, the latest counts."""
    # Moodle gives each kind of hand-in a folder: the one with the files names the student's entry.
    last = max(claims, key=lambda claim: (claim.origin.handed_in or "", "_file" in (claim.origin.entry or "")))
    handin = Handin(last.name, last.origin, suffixes=tuple(suffixes))
    if last.origin.layout in ("blackboard", "brightspace"):
        count = len({claim.origin.entry for claim in claims})
        if count > 1 and not all(claim.origin.handed_in for claim in claims):
            return replace(handin, nodes=(Flaw("attempts", UNDATED_ATTEMPTS.format(count=count)),))
        if count > 1:
            time = str(last.origin.handed_in).replace("T", " ")
            handin = replace(handin, notes=(ATTEMPTS.format(count=count, time=time),))
        claims = [claim for claim in claims if claim.origin.entry == last.origin.entry]
    return replace(handin, nodes=tuple(replace(c.node, name=c.file) for c in claims if c.file is not None))
