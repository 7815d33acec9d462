"""An instructor's JUnit file as a check, and where its jars come from."""

import subprocess
from pathlib import Path

import pytest
from judge_support import edited
from suites_support import grader_of, lost, result_of, shown_in

from graders.languages.java import jars
from graders.languages.java.jdk import find_jdk
from graders.languages.suites.java import RUNNERS
from graders.model.errors import GraderFault

TALLY = """\
public class Tally {
    private int sum;

    public void add(int step) {
        if (step < 0) throw new IllegalArgumentException("backwards");
        sum += step;
    }

    public int total() {
        return sum;
    }

    public void reset() {
        sum = 0;
    }
}
"""
JUNIT5 = """\
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TallyTest {
    Tally tally = new Tally();

    @Test void adds() {
        tally.add(2);
        Assertions.assertEquals(2, tally.total());
    }

    @ParameterizedTest @ValueSource(ints = {-1, -20})
    void refuses(int step) {
        assertThrows(IllegalArgumentException.class, () -> tally.add(step));
    }

    @Nested class Later {
        @Test void resets() {
            tally.reset();
        }
    }

    @Test void zero() {
        assertEquals(0, tally.total());
    }
}
"""
JUNIT4 = """\
import static org.junit.Assert.*;
import org.junit.*;

public class TallyTest {
    Tally tally = new Tally();

    @Test public void adds() {
        tally.add(2);
        Assert.assertEquals(2, tally.total());
    }

    @Test(expected = IllegalArgumentException.class) public void refuses() {
        tally.add(-1);
    }

    @Test(expected = Throwable.class) public void resets() {
        tally.reset();
        fail();
    }

    @Test public void zero() {
        assertEquals(0, tally.total());
    }
}
"""
CRITERIA = "".join(
    f"{name}: {{tests: TallyTest.java, only: {name}, partial: true}}\n"
    for name in ("adds", "refuses", "resets", "zero")
)
LOOKALIKES = """
class Assertions { static void assertEquals(int a, int b) {} }
class Assert { static void assertEquals(int a, int b) {} }
class Test {}
"""


@pytest.fixture
def system_only(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "nobody")


@pytest.mark.parametrize(("tests", "points"), [(JUNIT5, 0.5), (JUNIT4, 0)], ids=["junit5", "junit4"])
def test_each_test_stands_or_falls_alone(course, system_only, tests, points):
    source = edited(
        TALLY, "sum += step", "sum++", "if (step < 0)", "while (step == -1) {} if (step < 0)", "reset", "clear"
    )
    files = {
        "src/Tally.java": f"package lab; {source}{LOOKALIKES}",
        "src/Main.java": "class Main { broken",
        "TallyTest.java": "class TallyTest { @org.junit.Test public void adds() {} }",
    }
    with grader_of(
        course, CRITERIA, {"TallyTest.java": tests}, {"Tally.java": TALLY}, "limits: {cpu-seconds: 0.5}"
    ) as g:
        failed = lost(g, files)
    assert {name: one.points for name, one in failed.items()} == {"adds": 0, "refuses": points, "resets": 0}
    assert "assertEquals(2, tally.total());\nAssertion" in failed["adds"].message
    assert (failed["adds"].file, failed["adds"].line) == ("src/Tally.java", 9)
    assert "still computing" in failed["refuses"].message
    assert "cannot find symbol" in failed["resets"].message and "method reset()" in failed["resets"].message


def test_the_manuals_account_is_marked(course):
    account = """\
        public class BankAccount {
            private final String name;
            private int held;
            public BankAccount(String owner, int opening) { name = owner; held = opening; }
            public void deposit(int amount) { if (amount < 1) throw new IllegalArgumentException(); held += amount; }
            public boolean withdraw(int amount) { if (amount > held) return false; held -= amount; return true; }
            public int getBalance() { return held; }
            public String toString() { return held + " for " + name; }
        }
    """
    files = {"tests/BankAccountTest.java": shown_in("tests.md", "java", "class BankAccountTest")}
    criteria = shown_in("tests.md", "yaml", "BankAccountTest").partition("criteria:\n")[2]
    with grader_of(course, criteria, files, {"BankAccount.java": account}) as grader:
        failed = lost(grader, {"BankAccount.java": edited(account, "return false", "throw new ArithmeticException()")})
        broken = result_of(grader, {"BankAccount.java": edited(account, "return held;", "return held")})
    assert [(name, one.points, one.line) for name, one in failed.items()] == [("withdraw", 2, 6)]
    assert broken.score == 0 and "BankAccount.java:7" in broken.build_error


def test_students_can_write_junit_tests(course):
    files = {"given/Tally.java": TALLY, "lax/Tally.java": edited(TALLY, "step < 0", "false")}
    criteria = "pass: {own-tests: TallyTest.java}\ncatch: {own-tests: TallyTest.java, catch: lax}"
    with grader_of(course, criteria, files, {"TallyTest.java": JUNIT4}, "provides: given") as grader:
        assert not lost(grader, {"TallyTest.java": JUNIT4})
        assert list(
            lost(grader, {"TallyTest.java": edited(JUNIT4, "@Test(expected = Ill", "// ", "tally.add(-1);\n    }", "")})
        ) == ["catch"]


def test_a_provided_jar_serves_sessions_and_tests(course, tmp_path):
    jdk, source = find_jdk(), course.write("Tally.java", edited(TALLY, "private int", "private static int"))
    subprocess.run([jdk.tool("javac"), "-d", tmp_path / "classes", source], check=True)
    (course.path / "lib").mkdir()
    subprocess.run([jdk.tool("jar"), "cf", course.path / "lib/tally.jar", "-C", tmp_path / "classes", "."], check=True)
    main = """\
        public class Twice {
            static int twice(int n) { Tally t = new Tally(); t.add(n); t.add(n); return t.total(); }
            public static void main(String[] a) {
                System.out.println(twice(new java.util.Scanner(System.in).nextInt()));
            }
        }
    """
    test = "public class T { @org.junit.Test public void t() { org.junit.Assert.assertEquals(4, Twice.twice(2)); } }"
    criteria = "unit: {tests: T.java}\nmain: {sessions: [[4], [5]]}"
    with grader_of(course, criteria, {"T.java": test}, {"Twice.java": main}, "provides: lib/tally.jar") as grader:
        assert not lost(grader, {"Twice.java": edited(main, "return t.total()", "return n + n")})


def test_missing_jars_are_no_students_zero(course, system_only, monkeypatch):
    monkeypatch.setattr(jars, "SYSTEM", ())
    with grader_of(course, CRITERIA, {"TallyTest.java": JUNIT5}, {"Tally.java": TALLY}) as grader:
        result = result_of(grader, {"Tally.java": TALLY})
    assert result.status == "not-graded" and "sudo apt install junit5" in result.reason
    assert [(tool.found, "lib/" in tool.remedy.en) for tool in jars.junit_toolchains(None)] == [(False, True)] * 2


def test_jars_come_from_the_course_then_maven_in_versions_that_fit(course, tmp_path, system_only, monkeypatch):
    monkeypatch.setattr(jars, "SYSTEM", ())

    def fetch(group, version, *artifacts):
        for name in artifacts:
            folder = tmp_path / "nobody/.m2/repository" / group / name / version
            folder.mkdir(parents=True)
            (folder / f"{name}-{version}.jar").touch()

    for version in ("5.9.1", "5.10.2", "5.12.0"):
        fetch("org/junit/jupiter", version, "junit-jupiter-api", "junit-jupiter-engine")
    fetch("org/opentest4j", "1.3.0", "opentest4j")
    with pytest.raises(GraderFault):
        jars.junit_jars("junit5", course.path)
    for version in ("1.9.1", "1.10.2"):
        fetch("org/junit/platform", version, *(f"junit-platform-{n}" for n in ("launcher", "engine", "commons")))
    assert {jar.parent.name for jar in jars.junit_jars("junit5", course.path)} == {"5.10.2", "1.10.2", "1.3.0"}
    own = course.write("lib/junit-platform-console-standalone-1.11.0.jar", bytes(2 << 20))
    assert jars.junit_jars("junit5", course.path) == jars.junit_jars("junit4", course.path) == [own]


def test_the_runners_compile_without_a_warning(tmp_path, system_only):
    found = [*jars.junit_jars("junit5", None), *jars.junit_jars("junit4", None)]
    # The `path` warnings are about what a system's jars name in their manifests.
    options = ["-Xlint:all,-path", "-Werror", "-proc:none", "-cp", ":".join(map(str, found)), "-d", tmp_path]
    done = subprocess.run([find_jdk().tool("javac"), *options, *RUNNERS.glob("*.java")], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
