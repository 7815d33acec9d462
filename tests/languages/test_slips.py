import pytest

from graders.languages.slips import spot

FRAMES = {
    "java": ("A.java", "class A { Scanner in; char[] cs; int i; void f(String p) { String s = in.next();\n%s\n} }"),
    "python": ("a.py", "s = input()\n%s\n"),
    "cpp": ("a.cpp", "int main() { std::string s;\n%s\n}"),
    "javascript": ("a.js", "function main() {\n%s\n}"),
    "c": ("a.c", "int main(int argc, char **argv) { char c, s[9];\n%s\n}"),
}
ASK = 'System.out.print("Name? ");'


def slips(language, code):
    name, frame = FRAMES[language]
    return spot({name: (frame % code).encode()}, language, {})


@pytest.mark.parametrize(
    ("language", "code", "words"),
    [
        ("java", 'if (s == "y") go();', "a.equals(b)"),
        ("java", "String t = s; while (p != t) go();", "a.equals(b)"),
        ("java", 'f(s); if (p == "y") go();', "a.equals(b)"),
        ("java", f"i = in.nextInt(); {ASK} String t = in.nextLine(); go(t);", "gets an empty line"),
        ("java", f"for (;;) {{ {ASK} go(in.nextLine().trim()); }}", "gets an empty line"),
        (
            "java",
            f"in.nextLine(); for (i = 0; i < 6; i++) {{ go(in.next()); }} {ASK} go(in.nextLine());",
            "an empty line",
        ),
        ("java", f"in.nextLine(); while (i > 0) {{ {ASK} p = in.nextLine(); i = in.nextInt(); }}", "an empty line"),
        (
            "java",
            f"switch (in.nextInt()) {{ case 1: in.nextLine(); break; case 2: {ASK} p = in.nextLine(); }}",
            "an empty line",
        ),
        (
            "java",
            f"in.nextLine(); while (true) {{ if (in.nextInt() > 0) break; in.nextLine(); }} {ASK} p = in.nextLine();",
            "an empty line",
        ),
        (
            "java",
            f"in = new Scanner(System.in); in.next(); g(in); }} void g(Scanner k) {{ {ASK} go(k.nextLine());",
            "an empty line",
        ),
        ("java", "s.toLowerCase();", "which is lost"),
        ("java", "return cs.equals(s);", "Arrays.equals"),
        ("java", "go(cs.toString());", "Arrays.toString"),
        ("java", 'go(s + " at " + i + 1);', "(i + 1)"),
        ("java", "if (i > 0); { go(); }", "Remove the ;"),
        ("java", "while (done = false) go();", "To compare, write =="),
        ("python", 'print "hello"', "Python 2"),
        ("python", "t = raw_input()", "Python 2"),
        ("python", 'if s == "y" or "Y" or "yes": go()', "always true"),
        ("python", 'while s != "y" or "n": go()', 'x != "a" and x != "b"'),
        ("python", "if s == 3: go()", "int(input())"),
        ("python", 'if s is "yes": go()', "Write =="),
        ("python", "s.lower()", "which is lost"),
        ("python", "t = input().lower", "Add brackets"),
        ("c", 'if (s == "y") go();', "strcmp"),
        ("c", 'if (argv[1] == "y") go();', "strcmp"),
        ("c", 'if (c == "y") go();', "single quotes"),
        ("c", 'if (s[0] == "y") go();', "single quotes"),
        ("c", "for (i = 0; i < 3; i++); { go(); }", "Remove the ;"),
        ("c", "if (n = 0) go();", "To compare, write =="),
        ("cpp", "if (n = 0) go();", "To compare, write =="),
        ("cpp", "for (char c : s); { go(); }", "Remove the ;"),
        ("javascript", 'if (s = "y") go();', "To compare, write =="),
        ("javascript", "while (n < 3); { go(); }", "Remove the ;"),
    ],
)
def test_a_slip_is_explained_with_its_place(language, code, words):
    (slip,) = slips(language, code)
    assert words in slip.en
    assert slip.en.startswith(f"{FRAMES[language][0]}, line 2: ")
    assert slip.fr.startswith(f"{FRAMES[language][0]}, ligne 2 : ")


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("java", 'if (s == null || s.charAt(0) == cs[0]) go("s == t"); // s == "y"'),
        ("java", 'String t = ""; t += i; if (t == "") go();'),
        ("java", "if (Character.toLowerCase(cs[0]) == cs[1]) go();"),
        ("java", "if (s == p || s.equals(p)) go();"),
        ("java", f"in.nextLine(); {ASK} p = in.nextLine();"),
        ("java", f"{ASK} in.nextLine(); p = in.nextLine();"),
        ("java", f"{ASK} String junk = in.nextLine();"),
        ("java", "p = in.nextLine(); go(p);"),
        ("java", f"Input.flush(in); {ASK} p = in.nextLine();"),
        ("java", f"{ASK} do {{ p = in.nextLine(); }} while (p.isEmpty());"),
        ("java", f"in = new Scanner(System.in); {ASK} p = in.nextLine();"),
        ("java", f"if (i > 0) in.nextLine(); {ASK} p = in.nextLine();"),
        ("java", f"for (i = 0; i < 6; i++) {{ go(in.next()); in.nextLine(); }} {ASK} p = in.nextLine();"),
        ("java", f"try {{ i = in.nextInt(); }} finally {{ in.nextLine(); }} {ASK} p = in.nextLine();"),
        ("java", f"Scanner f = new Scanner(file); f.nextInt(); {ASK} p = f.nextLine();"),
        (
            "java",
            f"in = new Scanner(System.in); in.next(); g(); {ASK} p = in.nextLine(); }} void g() {{ in.nextLine();",
        ),
        ("java", "if (map.replace(s, 1) == 3) go();"),
        ("python", "def input(): return 3\nif s == 3: go()"),
        ("java", 'go("at " + (i + 1), i + i + 1, "a" + s + 1);'),
        ("java", "p = switch (i) { default -> s.trim(); };"),
        ("java", "while (go()); i++;"),
        ("java", 'if (s == "y") go(;'),
        ("python", "s = int(s)\nif s == 3: go()"),
        ("python", 'name = s or "nobody"\nif s == "y" or s == "Y": print("a" "b")'),
        ("python", "raw_input = input\nt = raw_input()"),
        ("python", "t = sorted(u, key=str.lower); path.replace(s)"),
        ("python", "print (s)\nprint\nprint(s), print(s)"),
        ("cpp", 'if (s == "y") go();'),
        ("c", "while ((c = getchar()) != 10); if (p = next()) go();"),
    ],
)
def test_right_code_raises_no_alarm(language, code):
    assert slips(language, code) == ()


def test_a_slip_is_told_once():
    assert len(slips("java", 'if (s == "y" || s == "n") go();')) == 1


def test_an_untouched_starter_is_named_whatever_its_comments():
    starters = {"python": {"a.py": b"def f():\n    pass  # TODO\n"}}
    assert "the starter as it was" in spot({"b.py": b"# Ada\r\ndef f():\r\n\tpass\r\n"}, "python", starters)[0].en
    assert spot({"a.py": b"def f():\n    return 1\n"}, "python", starters) == ()
    assert spot({"a.go": b""}, "go", starters) == ()


def test_a_file_that_was_not_run_gives_no_slip():
    files = {"game.py": b"print(1)\n", "old.py": b'print "hello"\n'}
    assert len(spot(files, "python", {})) == 1
    assert spot(files, "python", {}, run=["game.py"]) == ()
