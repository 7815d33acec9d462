"""Following a page of the docs as its reader would."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text):
    """Each fenced block: its language, the file that it is to be saved as, and its text."""
    return re.findall(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', text, re.M | re.S)


def follow(text, grade, folder, run_other=None):
    """Save the page's files and run its `console` blocks, whose output must show. Gives the folder that it ends in."""
    for language, title, body in blocks(text):
        if title:
            assert title in text.replace(f'title="{title}"', ""), "the reader must be told where to save it"
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(body, encoding="utf-8")
        for step in re.split(r"^\$ ", body, flags=re.M)[1:] if language == "console" else ():
            line, *shown = step.splitlines()
            tool, *words = shlex.split(line, comments=True)
            if tool == "cd":
                folder = folder / words[0]
                continue
            done = grade(*words, cwd=folder) if tool == "grade" else run_other([tool, *words], folder)
            assert done.returncode == ("# exits 1" in line), f"{line}\n{done.stdout}{done.stderr}"
            printed = iter(row.split() for row in done.stdout.splitlines())
            for expected in shown:
                assert expected == "..." or expected.split() in printed, f"{line}\n{expected}\n{done.stdout}"
    return folder
