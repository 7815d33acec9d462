"""The class's source, laid out for JPlag and for Dolos."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from graders.model.result import ClassResult, SourceFile
from graders.reports.html import feedback_names


def detector_files(results: ClassResult, starters: Sequence[SourceFile]) -> dict[str, bytes]:
    """The files by path. Both tools take one language at a time, so each language has a folder.

    JPlag reads a folder a student. Dolos reads one file a student, listed in info.csv, where the starter is `ignored`.
    """
    files: dict[str, bytes] = {}
    listed: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)

    def add(language: str, name: str, student: str, time: str, sources: Sequence[SourceFile]) -> None:
        for source in sources:
            files[f"{language}/jplag/{name}/{_inside(source.name)}"] = source.text.encode("utf-8", "replace")
        whole = name + PurePosixPath(_inside(sources[0].name)).suffix
        files[f"{language}/dolos/{whole}"] = "\n".join(source.text for source in sources).encode("utf-8", "replace")
        listed[language].append((whole, re.sub(r"^(?=[=+\-@])", "'", student), time, "" if student else "true"))

    names = feedback_names(results)
    for result in results.submissions:
        if result.language and result.sources:
            name, time = "submissions/" + names[result.student].removesuffix(".html"), result.origin.handed_in or ""
            add(_inside(result.language), name, result.student, time, result.sources)
    for language, rows in listed.items():
        suffixes = {PurePosixPath(row[0]).suffix for row in rows}
        own = [s for s in starters if s.name.startswith(f"{language}/") or PurePosixPath(s.name).suffix in suffixes]
        if own:
            add(language, "starter", "", "", [SourceFile(s.name.partition("/")[2], s.text) for s in own])
        text = io.StringIO()  # with no BOM, which Dolos would take for part of the first heading
        csv.writer(text).writerows([("filename", "full_name", "created_at", "ignored"), *rows])
        files[f"{language}/dolos/info.csv"] = text.getvalue().encode("utf-8", "replace")
    return files


def _inside(name: str) -> str:
    """A path that cannot lead out of its folder, on any system."""
    parts = (re.sub(r"[^\w.+-]", "_", part) for part in name.split("/"))
    return "/".join(part if part.strip(".") else "_" for part in parts)
