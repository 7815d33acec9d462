"""Small Java programs, and the specs to build them with."""

import os
from pathlib import Path

from graders.languages.java.jdk import OLDEST, Jdk, find_jdk, version_of
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.exercise import Criterion, Spec
from graders.model.limits import Limits
from graders.model.session import Parameter, Signature
from graders.model.text import Text

IMPORTS = "import java.io.*; import java.time.*; import java.util.*; import java.util.concurrent.*;"


def spec(*functions, entry=None, **limits):
    checks = (DialogueCheck(), *(FunctionCheck(function=function) for function in functions))
    return Spec(title=Text.same("t"), criteria={"c": Criterion(checks=checks)}, entry=entry, limits=Limits(**limits))


def signature(name, returns="void", /, **parameters):
    return Signature(name, tuple(Parameter(*item) for item in parameters.items()), returns)


def encoded(files):
    return {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}


def main_class(body, members="", name="Main"):
    """The body starts on line 1."""
    main = "public static void main(String[] args) throws Exception"
    return f"{IMPORTS} public class {name} {{ {main} {{ {body}\n}} {members} }}"


def cases(bodies, members="", before=""):
    """One program for many tests: its argument names the case to run. Case n, from 0, starts on line n + 2."""
    arms = "".join(f'\ncase "{name}" -> {{ {" ".join(body.split())} }}' for name, body in bodies.items())
    say = "static void say(Object value) { System.out.println(value); }"
    return encoded({"Main.java": before + main_class(f"switch (args[0]) {{ {arms} }}", say + members)})


def installed_jdks():
    """One for each release, the default one first."""
    homes = [*Path("/usr/lib/jvm").glob("*"), *(Path(v) for k, v in os.environ.items() if k.startswith("JAVA_HOME_"))]
    others = [Jdk(home.resolve(), version) for home in sorted(homes) if (version := version_of(home))]
    releases = {}
    for jdk in (find_jdk(), *others):
        if jdk.feature >= OLDEST and jdk.tool("javac").exists():
            releases.setdefault(jdk.feature, jdk)
    return list(releases.values())
