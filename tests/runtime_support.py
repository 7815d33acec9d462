"""Opens small programs for the tests of the driver and the languages."""

import shutil
from contextlib import contextmanager
from textwrap import dedent

import pytest

from graders.driver.plain import Hosting
from graders.languages import Builder
from graders.model.exercise import Spec
from graders.model.session import Call, Parameter, Session, Signature
from graders.model.text import Text

needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
both_wires = pytest.mark.parametrize("pipes", [False, True], ids=["terminal", "pipes"])
# A program that imports atexit is not contained, so each of its sessions gets a process of its own.
both_hostings = pytest.mark.parametrize("header", ["pass;", "import atexit;"], ids=["contained", "forked"])


def spec(**fields):
    return Spec(title=Text.same("Test"), criteria={}, **fields)


def files_of(source):
    named = {"main.py": source} if isinstance(source, str | bytes) else source
    return {name: dedent(text).lstrip("\n").encode() if isinstance(text, str) else text for name, text in named.items()}


@contextmanager
def opened(source, pipes=False, sandbox=None, hosting=Hosting.HOST, **fields):
    with Builder(sandbox, pipes, hosting=hosting) as builder, builder.open(files_of(source), spec(**fields)) as program:
        yield program


def play(source, *lines, pipes=False, **session):
    with opened(source, pipes) as program:
        return program.play(Session(lines=lines, **session))


def call(name, *arguments):
    parameters = tuple(Parameter(letter, "str") for letter in "abcdef"[: len(arguments)])
    return Call(Signature(name, parameters), arguments)
