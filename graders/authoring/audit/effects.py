"""What a session does besides its dialogue: what its calls give, and the files that it writes."""

from graders.authoring.checks import checks_of
from graders.judge.compare.terms import in_one_order
from graders.model.call_checks import FilesCheck
from graders.model.calls import exact
from graders.model.exercise import Spec
from graders.model.facts import Fact
from graders.model.session import Answer, Transcript
from graders.model.text import Text, tr

_GIVES = tr("the steps give {values}")
_LEAVES = tr("{name} holds {text}")


def effects(run: Transcript, spec: Spec) -> list[Text]:
    """In words that are the same for runs that are alike. Files count only for a spec that looks at any."""
    said = [_GIVES.format(values="; ".join(map(_given, run.answers)))] if run.answers else []
    if any(isinstance(check, FilesCheck) or (isinstance(check, Fact) and check.file) for check in checks_of(spec)):
        said += (_LEAVES.format(name=file.name, text=_one_line(file.text)) for file in run.written if file.text)
    return said


def _given(answer: Answer) -> str:
    return answer.raised[0] if answer.raised else exact(in_one_order(answer.value))


def _one_line(text: str) -> str:
    return "⏎".join(line.strip() for line in text.strip().splitlines())
