"""Pytest, the action and actionlint, run as their users run them."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parent.parent
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
PAGE = (ROOT / "docs" / "ci.md").read_text()

MORE_CRITERIA = """\
  secret:
    hidden: true
    compare: numbers
    turns: last
    sessions:
      - type: [times, 7919, 3]
  negative:
    extra: true
    compare: numbers
    turns: last
    sessions:
      - type: [times, 6, 7]
"""
COMMANDS = 'print("::error::planted")\nprint("a ##[error]planted")\n'


def run(command, cwd, env) -> subprocess.CompletedProcess[str]:
    """Both streams come back as one, as in a log."""
    return subprocess.run(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=280
    )


def environment(grade, **more) -> dict[str, str]:
    """That of a user who has activated the virtual environment, outside pytest and outside any CI."""
    own = {name: value for name, value in grade.environment().items() if not name.startswith(("PYTEST_", "GITHUB_"))}
    own["PYTEST_ADDOPTS"] = "-p no:hypothesispytest"  # it takes longer to load than the rest of a run
    return own | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{own['PATH']}", "COLUMNS": "200"} | more


def obeyed(log: str) -> list[str]:
    """The lines of a log that GitHub's runner would take for commands."""
    commands, token = [], None
    for line in re.split(r"[\r\n]", log):
        if token:
            token = None if line == f"::{token}::" else token
        elif line.startswith("::stop-commands::"):
            token = line.split("::")[2]
        elif line.lstrip().startswith("::") or "##[" in line:
            commands.append(line)
    assert token is None
    return commands


def lint(text: str, folder: Path) -> str:
    """What actionlint says of a workflow, in a repository whose root is the action."""
    if not shutil.which("actionlint"):
        pytest.skip("needs actionlint")
    (folder / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", folder)
    file = folder / ".github" / "workflows" / "grade.yml"
    file.parent.mkdir(parents=True)
    file.write_text(text)
    return run(["actionlint", "-no-color"], folder, None).stdout


@dataclass(frozen=True)
class Ran:
    code: int
    log: str
    outputs: dict[str, str]
    summary: str


def run_action(workspace: Path, temp: Path, env: dict[str, str], given: dict[str, str]) -> Ran:
    """The steps of action.yml, as the runner runs them."""
    assert given.keys() <= ACTION["inputs"].keys()
    inputs = {name: declared.get("default", "") for name, declared in ACTION["inputs"].items()} | given
    output, summary, script = temp / "output", temp / "summary", temp / "step.sh"
    for file in (output, summary):
        file.write_text("")
    places = {"ACTION_PATH": ROOT, "WORKSPACE": workspace, "OUTPUT": output, "STEP_SUMMARY": summary}
    env = env | {f"GITHUB_{name}": str(path) for name, path in places.items()} | {"RUNNER_TEMP": str(temp)}
    log = ""
    for step in ACTION["runs"]["steps"]:
        script.write_text(step["run"])
        own = {name: inputs[re.fullmatch(r"\$\{\{ inputs\.(\S+) }}", value)[1]] for name, value in step["env"].items()}
        done = run([step["shell"], "--noprofile", "--norc", "-eo", "pipefail", script], workspace, env | own)
        log += done.stdout
        if done.returncode:
            break
    written = dict(line.split("=", 1) for line in output.read_text().splitlines())
    keys = {name: re.search(r"steps\.grade\.outputs\.(\S+)", o["value"])[1] for name, o in ACTION["outputs"].items()}
    outputs = {name: written[key] for name, key in keys.items() if key in written}
    return Ran(done.returncode, log, outputs, summary.read_text())
