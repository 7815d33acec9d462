"""Who handed in and when, as Gradescope tells an autograder and as it writes in an export."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC
from pathlib import Path

import yaml

from graders.intake.handin import Handin
from graders.intake.limits import MIB, Refused
from graders.intake.tree import File, Node
from graders.model.submission import Origin
from graders.readers.dates import moment

METADATA = "submission_metadata.yml"
_LARGEST = 256 * MIB


def from_autograder(path: Path) -> tuple[str, Origin]:
    """The student's name and origin, out of submission_metadata.json. What it lacks is left unknown."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(path.read_bytes())
        user = (data.get("users") or [{}])[0]
        return str(user.get("name") or ""), Origin(
            "gradescope", email=user.get("email"), handed_in=_time(data["created_at"])
        )
    return "", Origin("gradescope")


def with_export(handins: Sequence[Handin], metadata: Node | None) -> list[Handin]:
    """The hand-ins with the address and the time that an export's metadata gives for their folders."""
    known = {}
    if isinstance(metadata, File) and metadata.size < _LARGEST:
        with contextlib.suppress(Refused, yaml.YAMLError, RecursionError):
            # This loader makes nothing but text, so Ruby's own tags do no harm.
            known = yaml.load(metadata.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def completed(handin: Handin) -> Handin:
        with contextlib.suppress(LookupError, TypeError, AttributeError):
            facts = known[handin.origin.entry]
            email = (facts.get(":submitters") or [{}])[0].get(":email")
            email = email if isinstance(email, str) and email else None
            return replace(
                handin, origin=replace(handin.origin, email=email, handed_in=_time(facts.get(":created_at")))
            )
        return handin

    return list(map(completed, handins))


def _time(written: object) -> str | None:
    """As in YAML, a time that names no zone is in UTC."""
    read = moment(written, UTC) if isinstance(written, str) else None
    return read.isoformat() if read else None
