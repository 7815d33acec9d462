"""A toolchain that is too old costs a program nothing, and is named."""

import json
import sys
import zipfile

import pytest
from java_support import encoded, installed_jdks, main_class
from runtime_support import files_of, spec

from graders.authoring.tools import to_install
from graders.authoring.workflows import workflow
from graders.languages.java import jdk
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Requires
from graders.model.session import Ending, Session

HAVE = {"Java": jdk.find_jdk().feature, "Python": sys.version_info.minor}


def java(body, members=""):
    return encoded({"Main.java": main_class(body, members)})


NEWER = [
    ("Java", 25, encoded({"Main.java": 'void main() { IO.println("hi"); }'})),
    ("Java", 25, encoded({"Main.java": "class Main { void main() { } }"})),
    ("Java", 25, java('IO.println("hi");')),
    ("Java", 22, java("try { } catch (RuntimeException _) { }")),
    ("Java", 21, java("Object o = 1; switch (o) { case Integer n -> { } default -> { } }")),
    ("Java", 21, java("Object o = 1; if (o instanceof P(int x)) { }", "record P(int x) { }")),
    ("Java", 21, java("List.of(1).getLast();")),
    ("Python", 12, "d = {'a': 1}\nprint(f'{d['a']}')"),
    ("Python", 12, "type Row = list[int]"),
    ("Python", 12, "from itertools import batched"),
    ("Python", 13, "import copy\ncopy.replace"),
    ("Python", 14, "try: pass\nexcept ValueError, KeyError: pass"),
    ("Python", 14, "class Node:\n    def link(self, other: Node): pass"),
    ("Python", 14, "import getpass\ngetpass.getpass(echo_char='*')"),
]


def ending(builder, files, **fields):
    with builder.open(files_of(files), spec(**fields)) as program:
        return program.play(Session(("x",))).ending


@pytest.mark.parametrize(("name", "needed", "files"), NEWER, ids=range(len(NEWER)))
def test_source_runs_or_is_named_as_newer(builder, name, needed, files):
    if HAVE[name] >= needed:
        assert ending(builder, files) is Ending.EXITED
    else:
        with pytest.raises(GraderFault, match=rf"needs {name} (3\.)?{needed} or later"):
            ending(builder, files)


@pytest.mark.parametrize(
    "files",
    [
        java("String s = null; s.getLast();"),
        java("} } } void f() { {"),
        "try: pass\nexcept ValueError, e: pass\nprint 'a'",
        "print(f'{1 +}')",
    ],
    ids=range(4),
)
def test_an_error_on_any_version_stays_the_programs(builder, files):
    with pytest.raises(BuildFailed):
        ending(builder, files)


@pytest.mark.parametrize("files", ["pass", java("")], ids=["python", "java"])
def test_a_spec_can_ask_for_more_than_there_is(builder, files):
    with pytest.raises(GraderFault, match=r"The exercise needs (Python 3\.99|Java 99) or later"):
        ending(builder, files, requires=Requires(java=99, python="3.99"))


def test_a_spec_picks_a_later_jdk_that_is_installed():
    newest = max(found.feature for found in installed_jdks() if found.home.is_relative_to("/usr/lib/jvm"))
    assert jdk.find_jdk(newest).feature >= newest


def test_intellijs_jdk_is_found_even_with_no_release_file(tmp_path, monkeypatch):
    real, home = jdk.find_jdk(), tmp_path / ".jdks/some-17"
    (home / "lib").mkdir(parents=True)
    (home / "bin").symlink_to(real.home / "bin")
    (home / "lib/modules").touch()
    (zones := tmp_path / "zones.dat").touch()
    (home / "lib/tzdb.dat").symlink_to(zones)  # as on Fedora
    for name in ("HOME", "PATH", "JAVA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(jdk, "_INSTALLED", [place for place in jdk._INSTALLED if place[0].startswith("~")])
    found = jdk.find_jdk()
    assert (found.home, found.feature) == (home, real.feature)
    assert zones in [path.resolve() for path in found.reads()]


@pytest.mark.parametrize(
    ("stated", "installed"),
    [
        ([], (25, "3.14")),
        ([Requires(java=8, python="3.9")], (17, "3.11")),
        ([Requires(java=19, python="3.12"), Requires(java=17)], (21, "3.14")),
    ],
)
def test_what_is_installed_for_grading(stated, installed):
    specs = [spec(requires=one) for one in stated]
    assert to_install(specs) == installed
    assert f'java-version: "{installed[0]}"' in workflow("course", specs=specs)


def test_a_kit_keeps_its_date_and_tells_of_another_version(course, grade, tmp_path):
    course.add_exercise("sums", "date: 2031-02-28\nrequires: {python: 3.10}\n" + course.spec)
    assert grade("pack", "sums", "--out", tmp_path / "kit.zip").returncode == 0
    zipfile.ZipFile(tmp_path / "kit.zip").extractall(tmp_path / "kit")
    (written,) = tmp_path.glob("kit/**/exercises/sums/exercise.yaml")
    here = f"'3.{HAVE['Python']}'"
    assert "2031-02-28" in written.read_text() and here in written.read_text()
    written.write_text(written.read_text().replace(here, "'3.99'"))
    done = grade("check", "sums", course.submit("ada"), "--json", cwd=written.parents[2])
    assert json.loads(done.stdout)["submissions"][0]["score"] == 5
    assert "This kit was made with Python 3.99" in done.stderr


def test_a_bad_date_or_version_is_named(course, grade):
    course.add_exercise("sums", "date: 2031-02-30\nrequires: {python: three, java: 1}\n" + course.spec)
    said = grade("check", "sums", course.submit("ada")).stderr
    assert all(words in said for words in ("is not a day", "not a version of Python", "not a release of Java"))
