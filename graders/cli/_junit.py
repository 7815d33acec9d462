"""The --junit option."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import fromstring, tostring

from graders.grading.store import write_chosen
from graders.model.result import ClassResult
from graders.reports.junit import junit_xml


def write_junit(path: Path, classes: Sequence[ClassResult]) -> None:
    """One file, which holds the suites of every exercise."""
    root, *others = (fromstring(junit_xml(results)) for results in classes)
    for other in others:
        root.extend(other)
        root.set("name", f"{root.get('name')}, {other.get('name')}")
        for count in ("tests", "failures", "errors", "skipped"):
            root.set(count, str(int(root.get(count, 0)) + int(other.get(count, 0))))
    write_chosen(path, tostring(root, encoding="utf-8", xml_declaration=True) + b"\n", "--junit")
