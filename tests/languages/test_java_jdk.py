import os
import subprocess

import pytest
from java_support import encoded, installed_jdks, main_class, spec

from graders.languages import Builder
from graders.languages.java import LANGUAGE, jdk
from graders.languages.java.cache import runtime_for
from graders.languages.java.compiler import Compiler
from graders.languages.java.install import JAVAC_OPTIONS, own_sources
from graders.languages.java.runtime import Runtime
from graders.model.errors import GraderFault
from graders.model.session import Session
from graders.sandbox import choose

JDKS = installed_jdks()
HELLO = encoded({"Main.java": main_class('System.out.print(System.console().readLine("?"));')})
each_jdk = pytest.mark.parametrize("found", JDKS, ids=lambda found: found.version)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The only place where Java is looked for."""
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(jdk, "_INSTALLED", ())
    (tmp_path / "bin").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("version", "problem"), [(None, "No Java was found"), ("1.8.0_402", "is version 1.8"), ("21", "has no compiler")]
)
def test_an_unusable_java_is_our_fault_and_has_a_remedy(home, version, problem):
    if version:
        (home / "release").write_text(f'JAVA_VERSION="{version}"\n')
    with pytest.raises(GraderFault, match=f"{problem}.*Install JDK 17"), Builder() as shop, shop.open(HELLO, spec()):
        pass
    assert not LANGUAGE.toolchain().found


def test_an_old_java_home_gives_way_to_the_path(home, monkeypatch):
    (home / "release").write_text('JAVA_VERSION="11.0.2"\n')
    monkeypatch.setenv("PATH", str(JDKS[0].home / "bin"))
    assert LANGUAGE.toolchain().version == JDKS[0].version


def test_a_jdk_that_does_not_work_is_our_fault(home, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(home))
    broken = jdk.Jdk(home, "21")
    for tool in map(broken.tool, ("java", "javac")):
        tool.write_text("#!/bin/sh\necho damaged >&2; exit 1\n")
        tool.chmod(0o755)
    with pytest.raises(GraderFault, match=r"could not build.*damaged"):
        runtime_for(broken, home / "fallback")
    with (
        Compiler(Runtime(broken, home), choose("none"), home / "scratch") as compiler,
        pytest.raises(GraderFault, match="stopped working: damaged"),
    ):
        compiler.compile([], 1)


def test_caches_that_have_long_been_unused_are_removed(tmp_path, monkeypatch):
    made = runtime_for(JDKS[0], tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    names = [made.folder.name, "java-17-" + "0" * 16, "java-notes", "java-21-" + "0" * 16]
    used, old, foreign, recent = folders = [tmp_path / "console-graders" / name for name in names]
    for folder in folders:
        folder.mkdir(parents=True)
        for file in (made.index, made.jar):
            (folder / file.name).touch()
    for folder in (used, old, foreign):
        os.utime(folder, (0, 0))
    told = []
    assert runtime_for(JDKS[0], tmp_path, told.append).folder == used
    assert (set(used.parent.iterdir()), told) == ({used, foreign, recent}, [])


def test_java_runs_with_no_cache(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with Builder() as builder, builder.open(HELLO, spec()) as program:
        assert program.play(Session(("x",))).turns == ("?", "x")
    with pytest.raises(GraderFault, match="cannot be written"):
        runtime_for(JDKS[0], tmp_path / "file" / "fallback")


@each_jdk
def test_each_jdk_hosts_a_program_from_its_archives(found, tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(found.home))
    simple = encoded({"lab 1.java": 'void main() { IO.print(IO.readln("?")); }'})
    with Builder() as builder:
        for files in (HELLO, simple) if found.feature >= 25 else (HELLO,):
            with builder.open(files, spec()) as program:
                assert [program.play(Session((line,))).turns for line in "xy"] == [("?", "x"), ("?", "y")]
    runtime = runtime_for(found, tmp_path)
    for role, command in (("host", runtime.host(tmp_path, 64)), ("compiler", runtime.compiler())):
        assert runtime.archive(role).exists()
        strict = [word.replace("-Xshare:auto", "-Xshare:on") for word in command]
        assert subprocess.run([strict[0], "--dry-run", *strict[1:]], check=False).returncode == 0


@each_jdk
def test_our_java_compiles_without_a_warning(found, tmp_path):
    javac = [found.tool("javac"), "-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror", *JAVAC_OPTIONS]
    done = subprocess.run([*javac, "-d", tmp_path, *own_sources()], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
