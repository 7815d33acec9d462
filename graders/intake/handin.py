"""One student's hand-in, found but not yet read."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from graders.intake import kinds, tidying
from graders.intake.collecting import Collector
from graders.intake.limits import Refused
from graders.intake.tree import Folder, Node
from graders.model.frozen import frozen
from graders.model.submission import Files, Origin, Submission
from graders.model.text import Text, tr

_NAMES_SHOWN = 5

EMPTY = tr("The submission is empty.")
NO_SOURCE = tr("The submission holds no source file ({suffixes}), only {names}.")
LEFT_OUT = tr("Left out: {names}.")
_REMEDIES = {
    kinds.OTHER_ARCHIVES: tr("RAR and 7z archives cannot be opened: hand in a zip."),
    kinds.COMPILED: tr("A compiled program cannot be graded: hand in the file that you wrote."),
    (*kinds.DOCUMENTS, ".html", ".ipynb"): tr(
        "Code in a document, a page or a picture cannot be run: hand in the program's own file."
    ),
}


@frozen
class Handin:
    student: str
    origin: Origin = Origin()
    nodes: tuple[Node, ...] = ()
    suffixes: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()
    starters: Mapping[str, Files] = field(default_factory=dict)  # untouched, none takes the place of the student's work

    def read(self) -> Submission:
        """The files, cleaned. A submission that cannot be taken comes back with the reason."""
        collector = Collector(self.suffixes, self.starters)
        try:
            collector.collect(self._top())
        except Refused as refusal:
            return self._unusable(refusal.text)
        files, renamed = tidying.restore_names(
            collector.files, self.suffixes, self.origin.layout == "canvas", self.starters
        )
        if not any(kinds.ends_with(path, self.suffixes) for path in files):
            return self._unusable(self._why_no_source([*files, *collector.left_out]))
        left_out = [path for path in collector.left_out if not kinds.ends_with(path, kinds.COMPILED)]
        notes = [*self.notes, *renamed, *([LEFT_OUT.format(names=_listed(left_out))] if left_out else [])]
        files = tidying.without_clashes(tidying.unwrap(files, self.suffixes))
        return Submission(self.student, files, self.origin, notes=tuple(notes))

    def _top(self) -> list[Node]:
        """A folder with no name stands for what it holds."""
        top: list[Node] = []
        for node in self.nodes:
            top += node.children() if isinstance(node, Folder) and not node.name else [node]
        return top

    def _unusable(self, reason: Text) -> Submission:
        return Submission(self.student, origin=self.origin, unusable=reason, notes=self.notes)

    def _why_no_source(self, paths: Sequence[str]) -> Text:
        if not paths:
            return EMPTY
        reason = NO_SOURCE.format(suffixes=", ".join(self.suffixes), names=_listed(paths))
        for suffixes, remedy in _REMEDIES.items():
            if any(kinds.ends_with(path, suffixes) for path in paths):
                return reason + remedy
        return reason


def _listed(paths: Sequence[str]) -> str:
    return ", ".join(sorted(paths)[:_NAMES_SHOWN]) + (", …" if len(paths) > _NAMES_SHOWN else "")
