import pytest
from java_support import encoded, main_class, signature, spec

from graders.model.errors import BuildFailed
from graders.model.session import Call, Ending, Session

ECHO = 'System.out.print("é" + new Scanner(System.in).nextLine());'
RIGHT = main_class(ECHO)
WRONG = main_class('System.out.print("wrong");')
BROKEN = "public class Draft { void f( { "
HELPER = f"import java.util.*; public class Helper {{ public static void run() {{ {ECHO} }} }}"


def reading(data):
    return main_class(f"System.out.print(new Scanner({data}).nextLine() + new Scanner(System.in).nextLine());")


LAYOUTS = {
    "any file name": {"my prog (final).JAVA": RIGHT},
    "package without its folder": {"Main.java": "package school.lab1;" + RIGHT},
    "packages in src": {
        "p/src/app/Main.java": "package app; import lib.*;" + main_class("Helper.run();"),
        "p/src/lib/Helper.java": "package lib;" + HELPER,
        "p/src/module-info.java": "module p { requires absent; }",
    },
    "a class in another's file": {"Main.java": main_class("Helper.run();"), "Other.java": HELPER},
    "a module beside java.base": {"Main.java": "import javax.swing.*;" + main_class("JFrame unused;" + ECHO)},
    "cp1252": {"Main.java": RIGHT.encode("cp1252")},
    "UTF-16 and CRLF": {"Main.java": RIGHT.replace("\n", "\r\n").encode("utf-16")},
    "BOM": {"Main.java": RIGHT.encode("utf-8-sig")},
    "duplicates": {"Main.java": RIGHT, "Main (1).java": WRONG, "old/Main.java": WRONG, "Main2.java": WRONG},
    "unused broken file": {"Main.java": RIGHT + "// Draft", "Draft.java": BROKEN},
    "unit test": {"Main.java": RIGHT, "MainTest.java": "import org.junit.Test; class MainTest { Main m; }"},
    "a main that does not read": {"Lab.java": main_class(ECHO, name="Lab"), "Main.java": WRONG + " " * 500},
    "a main that only tries a method": {
        "Main.java": main_class(ECHO, "static int two() { return 2; }"),
        "Demo.java": main_class("System.out.print(Main.two() + Main.two() + Main.two());", name="Demo"),
    },
    "a launcher": {
        "Main.java": main_class("Helper.run();"),
        "Helper.java": HELPER[:-1] + "public static void main(String[] a) { } }",
    },
    "a broken rival": {"Main.java": RIGHT, "Lab.java": main_class(ECHO * 2 + "oops();", name="Lab")},
    "two mains in a file": {"x.java": RIGHT + "class Other { public static void main(String[] a) { } }"},
    "data beside the source": {"a/src/Main.java": reading('new File("w.txt")'), "a/src/w.txt": "é".encode("cp1252")},
    "data under src": {"Main.java": reading('new File("src/w.txt")'), "w.txt": "é"},
    "data as a resource": {
        "src/app/Main.java": "package app;" + reading('Main.class.getResourceAsStream("w.txt")'),
        "src/app/w.txt": "é",
    },
}


def failure(builder, files, **limits):
    with pytest.raises(BuildFailed) as caught, builder.open(encoded(files), spec(**limits)):
        pass
    return caught.value


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_beginners_layout_costs_nothing(builder, layout):
    with builder.open(encoded(LAYOUTS[layout]), spec()) as program:
        assert program.play(Session(("x",))).turns == ("", "éx")


def test_functions_are_found_in_a_file_that_main_does_not_use(builder):
    two = signature("two", "int")
    files = {"Main.java": RIGHT, "Sums.java": "class Sums { static int two() { return 2; } }"}
    with builder.open(encoded(files), spec(two)) as program:
        assert program.call([Call(two)])[0].value == 2


def test_a_broken_main_does_not_cost_the_entry_function(builder):
    entry = signature("run")
    files = {"Helper.java": HELPER, "Main.java": main_class("oops();")}
    with builder.open(encoded(files), spec(entry=entry)) as program:
        assert program.play(Session(("x",), entry=Call(entry))).turns == ("", "éx")
        fault = program.play(Session()).fault
    assert (fault.file, fault.line) == ("Main.java", 1)
    assert "cannot find symbol" in fault.text.en


@pytest.mark.parametrize(
    "declared", ["void main(int n)", "static void main(String args)", "static void Main(String[] a)"]
)
def test_a_misdeclared_main_is_quoted_beside_the_right_one(builder, declared):
    with builder.open(encoded({"A.java": f"class A {{ {declared} {{ }} }}"}), spec()) as program:
        said = program.play(Session()).fault.text.en
    assert f"declared as `{declared}`. Declare it as `public static void main(String[] args)`" in said


def test_a_compile_error_quotes_the_students_text(builder):
    error = failure(builder, {"src/lab 1.java": "class A {\n\tint été = Math.random();\n}".encode("cp1252")})
    assert (error.file, error.line) == ("src/lab 1.java", 2)
    assert error.output.splitlines()[1:] == ["    int été = Math.random();", " " * 25 + "^"]
    assert "src/lab 1.java, ligne 2 : incompatible types" in error.text.fr


@pytest.mark.parametrize("other", ["Main_old.java", "Hello.java"])
def test_another_main_does_not_hide_a_compile_error(builder, other):
    fine = RIGHT if other.startswith("Main") else main_class("", name="Hello")
    assert failure(builder, {"Main.java": main_class(ECHO + "oops();"), other: fine}).file == "Main.java"


@pytest.mark.parametrize("package", ["", "package lab;"])
def test_the_compiler_forgets_the_last_program(builder, package):
    user = {"Main.java": package + main_class("Helper.run();")}
    for _ in range(2):
        assert "symbol:   variable Helper" in failure(builder, user).output
        with builder.open(encoded(user | {"Helper.java": package + HELPER}), spec()) as program:
            assert program.play(Session(("x",))).turns == ("", "éx")


@pytest.mark.parametrize("files", [{"Main.java": ""}, {"module-info.java": "module m { }"}])
def test_a_program_with_no_class_has_no_main(builder, files):
    with builder.open(encoded(files), spec()) as program:
        assert program.play(Session()).ending is Ending.MISSING


def test_the_compiler_has_limits_and_outlives_them(builder):
    deep = "class A { int n = " + "(" * 200_000 + "1" + ")" * 200_000 + "; }"
    assert "too deeply nested" in str(failure(builder, {"A.java": deep}))
    assert "more than 0.001 s" in str(failure(builder, {"Main.java": RIGHT}, compile_seconds=0.001))
    with builder.open(encoded({"Main.java": RIGHT}), spec()) as program:
        assert program.play(Session()).ending is Ending.WAITING
