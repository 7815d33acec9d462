import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_support import cases, encoded, main_class, signature, spec

from graders.languages import Builder
from graders.model.session import Call, Ending, Session

READ = "new Scanner(System.in).nextLine()"
READERS = {
    "scanners": f"say({READ}); say(new Scanner(System.in).next());",
    "buffered": "for (int i = 0; i < 2; i++) say(new BufferedReader(new InputStreamReader(System.in)).readLine());",
    "bytes": """var b = new ByteArrayOutputStream();
        for (int n = 0; n < 2; b.reset(), n++) {
            for (int c; (c = System.in.read()) != 10; ) b.write(c);
            say(b.toString("UTF-8"));
        }""",
    "console": 'Console c = System.console(); c.printf("%s%n", c.readLine()); c.writer().print(c.readLine() + "\\n");',
    "thread": f"new Thread(() -> {{ say({READ}); say({READ}); }}).start();",
}
STUBBORN = {
    "catches-exception": f'while (true) try {{ {READ}; }} catch (Exception e) {{ say("again"); }}',
    "catches-throwable": f"while (true) try {{ {READ}; }} catch (Throwable e) {{ }}",
    "spins-after": f"try {{ {READ}; }} catch (Throwable e) {{ while (args != null) {{ }} }}",
    "finally": f'try {{ {READ}; }} finally {{ say("bye"); }}',
}
EXITS = {
    "exit": 'try { System.exit(3); } catch (Throwable e) { say("caught"); }',
    "runtime-exit": "Runtime.getRuntime().exit(3);",
    "halt": "Runtime.getRuntime().halt(3);",
    "reflected-halt": 'Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 3);',
}
OTHERS = {
    "state": """System.out.printf("%d %.1f %s", count++, 0.5, System.getProperty("mine"));
        Locale.setDefault(Locale.FRANCE); System.setProperty("mine", "x"); System.out.close();
        System.setOut(new PrintStream(new ByteArrayOutputStream())); System.setIn(InputStream.nullInputStream());""",
    "timer": 'new Timer(); say("done");',
    "ticker": f"""Thread t = new Thread(() -> {{
            try {{ while (true) {{ Thread.sleep(60_000); say("tick"); }} }} catch (InterruptedException e) {{ }}
        }});
        t.setDaemon(true); t.start(); say({READ});""",
    "clears": """new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        Runtime.getRuntime().exec("clear"); say("done");""",
    "errors": 'System.out.print("a"); System.err.print("b"); System.out.print("c");',
    "trace": 'new Exception("x").printStackTrace();',
    "parses": 'Integer.parseInt("x");',
    "recurses": "main(args);",
    "initialiser": "say(Broken.VALUE);",
    "null-scanner": "Scanner in = null; in.nextLine();",
    "hoards": "while (true) KEPT.add(new long[1000]);",
    "spins": 'say("start"); while (true) { }',
}
BODIES = READERS | STUBBORN | EXITS | OTHERS
MEMBERS = """static int count; static final List<long[]> KEPT = new LinkedList<>();
    static class Broken { static final int VALUE = 1 / count; }"""


@pytest.fixture(scope="module")
def play(builder):
    with builder.open(cases(BODIES, MEMBERS), spec(memory_mib=32, cpu_seconds=1)) as program:
        yield lambda case, *lines, **more: program.play(Session(lines, (case,), **more))


@pytest.mark.parametrize("case", READERS)
def test_every_reader_gets_one_line_at_a_time(play, case):
    transcript = play(case, "été", "b", "unread")
    assert (transcript.turns, transcript.ending) == (("", "été\n", "b\n"), Ending.EXITED)


def test_the_console_works_over_pipes():
    with Builder(pipes=True) as builder, builder.open(cases(READERS), spec()) as program:
        assert program.play(Session(("a", "b"), ("console",))).turns == ("", "a\n", "b\n")


def test_a_program_may_use_the_terminal_itself(builder):
    body = f"""var out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.out.print("a"); out.print("b");
        out.print(new BufferedReader(new FileReader(FileDescriptor.in)).readLine()); out.print({READ});
        try {{ {READ}; }} finally {{ out.print("late"); }}"""
    with builder.open(encoded({"Main.java": main_class(body)}), spec()) as program:
        for _ in range(2):
            transcript = program.play(Session(("x", "y")))
            assert (transcript.turns, transcript.ending) == (("ab", "x", "y"), Ending.WAITING)


@pytest.mark.parametrize("case", STUBBORN)
def test_a_waiting_program_is_stopped_whatever_it_catches(play, case):
    transcript = play(case)
    assert (transcript.turns, transcript.ending) == (("",), Ending.WAITING)
    assert play("scanners", "a", "b").turns == ("", "a\n", "b\n")


def test_stopped_threads_do_not_pile_up(play):
    assert {play("catches-throwable").ending for _ in range(30)} == {Ending.WAITING}


def test_input_can_end(play):
    assert play("buffered", "a", end_input=True).turns == ("", "a\nnull\n")
    assert play("scanners", end_input=True).fault.error == "NoSuchElementException"


@pytest.mark.parametrize("case", EXITS)
def test_an_exit_ends_the_session_alone(play, case):
    transcript = play(case)
    assert (transcript.turns, transcript.ending, transcript.exit_code) == (("",), Ending.EXITED, 3)
    assert play("errors").ending is Ending.EXITED


def test_nothing_leaks_into_the_next_session(play):
    assert play("state").turns == play("state").turns == ("0 0.5 null",)
    assert play("scanners", "a", "b").turns == ("", "a\n", "b\n")


@pytest.mark.parametrize("writer", ["PrintWriter", "PrintStream", "Formatter"])
def test_the_limit_on_files_holds_whatever_writes_them(builder, writer):
    body = f"""for (int n = 0; n < 3; n++) new {writer}("log" + n).format("x".repeat(600_000)).close();"""
    with builder.open(encoded({"Main.java": main_class(body)}), spec(files_mib=1)) as program:
        assert program.play(Session()).ending is Ending.FILES


def test_threads_left_behind_cost_nothing(play):
    for transcript in (play("timer"), play("ticker", "done")):
        assert ("".join(transcript.turns), transcript.ending) == ("done\n", Ending.EXITED)


def test_clearing_the_screen_works_on_any_system(play):
    assert play("clears").turns == ("\x1b[H\x1b[2Jdone\n",)


def test_standard_error_keeps_its_place(play):
    transcript = play("errors")
    assert (transcript.turns, transcript.stdout) == (("abc",), ("ac",))


def test_a_printed_trace_has_none_of_our_frames(play):
    line = list(BODIES).index("trace") + 2
    assert play("trace").turns == (f"java.lang.Exception: x\n\tat Main.main(Main.java:{line})\n",)


def test_a_crash_names_the_students_own_line(play):
    fault = play("parses").fault
    assert (fault.error, fault.file, fault.line) == (
        "NumberFormatException",
        "Main.java",
        list(BODIES).index("parses") + 2,
    )


@pytest.mark.parametrize(
    ("case", "error"),
    [
        ("recurses", "StackOverflowError"),
        ("initialiser", "ArithmeticException"),
        ("null-scanner", "NullPointerException"),
    ],
)
def test_a_crash_names_its_real_cause(play, case, error):
    transcript = play(case)
    assert (transcript.ending, transcript.fault.error, transcript.fault.file) == (Ending.CRASHED, error, "Main.java")
    assert "graders" not in transcript.fault.text.en


def test_a_full_heap_is_the_memory_limit(play):
    assert play("hoards").ending is Ending.MEMORY


def test_what_a_runaway_program_printed_is_shown(play):
    transcript = play("spins")
    assert (transcript.turns, transcript.ending) == (("start\n",), Ending.COMPUTING)


def test_our_formats_print_as_the_jdks_do(builder):
    members = """static void show(Callable<Object> text) {
        try { System.out.println(text.call()); } catch (Exception e) { System.out.println(e); } }"""
    body = """Object[][] lists = {{}, {1, 2L}, {'é', "b"}, {null, null}, {List.of(1), 0.5}, {true, new Main()}, null};
        for (String f : List.of("", "a%n%%b", "%s-%s.", "%d%d", "%c%s", "%3s", "%2$s", "%S", "a%", "%q"))
            for (Object[] values : lists) {
                show(() -> args[0].equals("ours") ? String.format(f, values) : String.format(Locale.US, f, values));
                show(() -> args[0].equals("ours") ? f.formatted(values) : String.format(Locale.US, f, values));
                show(() -> null == (args[0].equals("ours")
                    ? System.out.printf(f, values) : System.out.printf(Locale.US, f, values)));
            }
        Locale.setDefault(Locale.forLanguageTag("th-TH-u-nu-thai")); System.out.printf("%d", 1);
        for (char half : "😀".toCharArray()) System.out.print(half);"""
    with builder.open(encoded({"Main.java": main_class(body, members)}), spec()) as program:
        ours, theirs = (program.play(Session(arguments=(name,))).turns[0] for name in ("ours", "theirs"))
    assert ours == theirs
    assert "é-b." in ours
    assert ours.endswith("\N{THAI DIGIT ONE}😀")


def test_our_scanner_reads_as_the_jdks_does(builder):
    body = """Scanner in = new Scanner(System.in); %s
        for (String step : args) try {
            System.out.println("<" + switch (step) {
                case "line" -> in.nextLine(); case "word" -> in.next(); case "int" -> in.nextInt();
                case "line?" -> in.hasNextLine(); case "word?" -> in.hasNext(); case "int?" -> in.hasNextInt();
                default -> { in.close(); yield ""; }
            } + ">");
        } catch (RuntimeException e) { System.out.println(e); }"""
    pieces = st.sampled_from(["", " ", "\t", "7", "-", "é", ",000", "9999999999", "\u2028", "\u2003"])
    lines = st.lists(st.lists(pieces, max_size=4).map("".join), max_size=5).map(tuple)
    steps = st.lists(st.sampled_from(["line", "word", "int", "line?", "word?", "int?"] * 4 + ["close"]), max_size=8)
    with (
        builder.open(encoded({"Main.java": main_class(body % "")}), spec()) as ours,
        builder.open(encoded({"Main.java": main_class(body % "in.radix();")}), spec()) as real,
    ):

        @settings(derandomize=True, max_examples=150, deadline=None)
        @given(lines, steps, st.booleans())
        def check(lines, steps, end_input):
            session = Session(lines, tuple(steps), end_input=end_input)
            assert ours.play(session) == real.play(session)

        check()


FUNCTIONS = """
    import java.util.Scanner;
    class Tools {
        private static int mark(char[] text, boolean[] seen, char c) { seen[text[0] == c ? 0 : 1] = true; return 1; }
        static double mean(double a, long b) { return (a + b) / 2; }
        static String[][] same(String[][] rows) { return rows; }
        static int divide(int n) { System.out.print("hm"); return 6 / n; }
        static void greet(Scanner in, String name) { System.out.print(name + in.nextLine()); }
        int unbound(int n) { return n; }
        static String typed(String n) { return n; }
    }"""


@pytest.fixture(scope="module")
def tools(builder):
    with builder.open(encoded({"Tools.java": FUNCTIONS}), spec()) as program:
        yield program


def test_calls_give_values_and_changed_arguments(tools):
    mark, mean, same = tools.call(
        [
            Call(signature("mark", "int", a="char[]", b="bool[]", c="char"), (("é", "b"), (False, False), "é")),
            Call(signature("mean", "float", a="float", b="int"), (1, 2)),
            Call(signature("same", "str[][]", rows="str[][]"), ((("a", ""), ()),)),
        ]
    )
    assert (mark.value, mark.arguments) == (1, (("é", "b"), (True, False), "é"))
    assert (mean.value, same.value) == (1.5, (("a", ""), ()))


def test_a_batch_goes_on_after_a_crash(tools):
    crashed, returned = tools.call([Call(signature("divide", "int", n="int"), (n,)) for n in (0, 2)])
    assert (crashed.ending, crashed.fault.line) == (Ending.CRASHED, 7)
    assert (returned.value, returned.printed) == (3, "hm")


def test_an_entry_function_is_given_a_scanner(tools):
    entry = Call(signature("greet", keys="input", name="str"), ("hi ",))
    assert tools.play(Session(("you",), entry=entry)).turns == ("", "hi you")
    assert tools.call([entry])[0].ending is Ending.WAITING


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("absent", ""),
        ("unbound", "`int unbound(int n)`"),
        ("typed", "`static String typed(String n)`"),
        ("Divide", "divide"),
    ],
)
def test_a_function_declared_differently_is_missing(tools, name, found):
    (reply,) = tools.call([Call(signature(name, "int", n="int"), (1,))])
    assert reply.ending is Ending.MISSING
    for text in (reply.fault.text.en, reply.fault.text.fr):
        assert f"`static int {name}(int n)`" in text
        assert found in text


def test_a_program_may_have_no_main(tools):
    assert tools.play(Session()).ending is Ending.MISSING
