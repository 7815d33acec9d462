"""The commonest errors of a first course, each made for real, and what is said of it."""

import pytest
from runtime_support import files_of, opened, spec

from graders.languages import Builder, explain_crash
from graders.languages.java import errors as java
from graders.languages.python import errors as python
from graders.languages.python.source import read_source
from graders.model.errors import BuildFailed
from graders.model.session import Session

PYTHON_BUILDS = {
    "if 1:\n    a = 1\n  b = 2": "does not line up",
    "a = 1\n  b = 2": "indented differently",
    "if 1:\na = 1": "at least one indented line",
    "if 1:\n        a = 1\n\tb = 2": "tabs",
    "if 1:\n  pass\nelse if 2:\n  pass": "write elif",
    "if 1\n  pass": "must end with a colon",
    "print((1)\nprint(2)": "The ( on this line",
    "print(f'{a')": "braces of this f-string",
    "print(1))": "no opening one",
    "print('it)": "closing quote",
    "print 'a'": "goes in brackets",
    "if a = 1: pass": "write ==",
    "print(a b)": "missing comma",
    "print(“a”)": "straight quotes",
    "return 1": "inside a def",
    "break": "break only works",
    "a = 2x": "2 * x",
    "try:\n  pass\na = 1": "needs an except",
    "if 1:\n  pass\na = 1\nelse:\n  pass": "This else has no if",
    "if a && b: pass": "Write and",
    "whlie a: pass": "misspelt keyword",
}
PYTHON_CRASHES = {
    "print(totl)": "totl has no value",
    "def f(): n += 1\n    f()": "uses n before",
    "int('2.5')": "only whole numbers",
    "a, b = '1'.split()": "as many values",
    "[1].index(2)": "is not there",
    "[].sort()[0]": "A value here is None",
    "s = 'a'; s[0] = 'b'": "cannot be changed",
    "'Age: ' + 3": "mixes text and a number",
    "'3' < 4": "mixes text and a number",
    "range(4 / 2)": "A whole number is needed",
    "sum = 0; sum([1])": "is not a function",
    "for i in 5: pass": "range(n)",
    "(lambda a: 1)()": "as many arguments",
    "[].pop()": "nothing left",
    "[1][1]": "length minus 1",
    "{}['a']": "key is not there",
    "[].push(1)": "nothing named push",
    "1 % 0": "is 0 here",
    "def f(): f()\n    f()": "keeps calling itself",
    "input()": "after the input had ended",
    "open('C:/words.txt')": "no file of this name",
    "raise NotImplementedError": "not written yet",
}
JAVA_BUILDS = {
    "if (true) {": "closing brace is missing",
    "} } } int x; {{": "outside any class",
    "int x = 1": "semicolon",
    'System.out.println("a" a);': "a + or a comma",
    'String s = "a;': "closing double quote",
    "String s = 'abc';": "exactly one character",
    "String s = “a”;": "straight quotes",
    "if (true); { } else { }": "has no if",
    "public static void f() {": "lacks its closing brace",
    "int x = 1 + ;": "A value is missing",
    '} System.out.println("a"); {': "outside any method",
    "a.length;": "nothing is done with",
    "} f() {": "needs a type before its name",
    "Scanner in;": "import java.util.Scanner;",
    "string s;": "no type named string",
    "int n = a.length();": "no method length",
    "totl = 1;": "No variable totl",
    "system.out.println();": "does not know system",
    "int x = 2.5;": "with (int)",
    "int x = 0; if (x = 1) { }": "write ==",
    "main();": "do not match the parameters",
    'int x = "1";': "of type String, where the type int",
    "boolean b = 1 < 2 < 3;": "a < b && b < c",
    "} int f() {": "without returning",
    "int x; x++;": "x has no value yet",
    "int x; int x;": "declared twice",
    "f(); } void f() {": "Declare it static",
    "return; int x;": "can never run",
    "Thread.sleep(1);": "throws InterruptedException",
    "char c = 0; c.equals(c);": "type char has no methods",
    'String s = ""; char c = s[0];': "charAt(i)",
}
JAVA_CRASHES = {
    '"".charAt(0);': "no character at this index",
    "a[1] = null;": "<= in place of <",
    "((String) null).length();": "is null",
    'new Scanner("x").nextInt();': "hasNextInt()",
    'Integer.parseInt("");': "not a number",
    "new Scanner(System.in).next();": "nothing left to read",
    'Scanner s = new Scanner(""); s.close(); s.next();': "has been closed",
    "a[1 / (a.length - 1)] = null;": "is 0 here",
    "var l = new ArrayList<>(List.of(1)); for (var i : l) l.add(i);": "Loop over a copy",
    'System.out.printf("%d", 2.5);': "does not match its values",
    "a = new String[-1];": "below 0",
    "a[0] = (String) (Object) 1;": "instanceof",
    'new java.io.FileReader("no");': "no file of this name",
    "List.of().clear();": "cannot be changed",
    "main(a);": "keeps calling itself",
}


def assert_explained(found, expected, table):
    """Each as expected, in both languages, and no explanation of the table is left untried."""
    assert [(case, text.en) for case, text in found.items() if expected[case] not in text.en] == []
    for meaning in table.values():
        ending = max(meaning.fr.replace("}", "{").split("{"), key=len)
        assert any(ending in text.fr for text in found.values()), meaning.en


def crashes(source, cases, language):
    with opened(source) as program:
        runs = (program.play(Session(arguments=(str(n),), end_input=True)) for n in range(len(cases)))
        return {case: explain_crash(run.fault, language) for case, run in zip(cases, runs, strict=True)}


def test_what_python_cannot_read():
    found = {source: read_source("a.py", source.encode()).failure.text for source in PYTHON_BUILDS}
    assert_explained(found, PYTHON_BUILDS, python.BUILD_ERRORS)


def test_crashes_in_python():
    cases = "".join(f"if sys.argv[1] == '{n}':\n    {case}\n" for n, case in enumerate(PYTHON_CRASHES))
    assert_explained(crashes("import sys\n" + cases, PYTHON_CRASHES, "python"), PYTHON_CRASHES, python.CRASHES)


def test_what_javac_refuses():
    found = {}
    with Builder(None, False) as builder:
        for case in JAVA_BUILDS:
            files = files_of({"A.java": f"class A {{ public static void main(String[] a) {{\n{case}\n}} }}"})
            with pytest.raises(BuildFailed) as failure, builder.open(files, spec()):
                pass
            found[case] = failure.value.text
    assert_explained(found, JAVA_BUILDS, java.BUILD_ERRORS)


def test_crashes_in_java():
    cases = "".join(f'if (a[0].equals("{n}")) {{ {case} }}\n' for n, case in enumerate(JAVA_CRASHES))
    source = f"import java.util.*; class A {{ public static void main(String[] a) throws Exception {{\n{cases} }} }}"
    assert_explained(crashes({"A.java": source}, JAVA_CRASHES, "java"), JAVA_CRASHES, java.CRASHES)


def test_a_crash_is_explained_in_the_feedback(mark):
    it = mark(("it: {compare: numbers, sessions: [{type: [3]}]}", "print(input())"), "print(input() + 1)")["it"]
    assert it.message.startswith("The program crashed in program.py, line 1, with TypeError")
    assert it.message.endswith("or turn the number into text with str().")
