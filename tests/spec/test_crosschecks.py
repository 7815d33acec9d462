import pytest
from spec_support import problems, with_criterion, write

from graders.spec import load

ONE = "sessions: [[1]]"
DISCOVER = "discover: {python: learn}"
RULES = {"exercises/till/rules.py": "def learn(trial, seed): ...\nraise SystemExit('loading must not run this')"}


@pytest.mark.parametrize(
    ("keys", "top", "message"),
    [
        ("compare: exact", "", "this check has no sessions"),
        ("checks: []", "", "checks nothing"),
        (f"{ONE}, points: -1", "", "points cannot be negative"),
        (f"{ONE}, tolerance: -0.5", "", "'tolerance' cannot be negative"),
        (f"{ONE}, unless: nothing", "", "no criterion is named 'nothing'"),
        (f"{ONE}, when: change", "", "wait for one another: change -> change"),
        (f"{ONE}, when: b", f"  b: {{{ONE}, unless: change}}", "wait for one another"),
        (ONE, f"  a b: {{{ONE}}}", "cannot be a criterion's id"),
        ("python: lean", "", "rules.py has no function 'lean'\n  help: did you mean 'learn'?"),
        ("generate: {python: make}", "", "rules.py has no function 'make'"),
        (f"{ONE}, compare: outcome", "", "compare: outcome needs a twin"),
        ("generate: {type: a}, compare: outcome", "", "'type' cannot generate"),
        ("generate: {count: 3}", "", "nothing to generate from"),
        ("generate: {type: a, count: 0}", "", "cannot generate 0 cases"),
        ("generate: {type: a, python: learn}", "", "both say what to generate"),
        ("generate: {type: [{times: 2}]}", "", "a generated line is of one kind"),
        ("generate: {type: [{between: [5, 1]}]}", "", "more than the second"),
        ("generate: {type: [{letters: [1, 5000]}]}", "", "'letters' is out of range"),
        (f"{ONE}, compare: pattern", "", "needs the key 'pattern'"),
        (f"{ONE}, compare: words", "", "needs the key 'words'"),
        (f"{ONE}, words: total", "", "add 'compare: words'"),
        (f"{ONE}, compare: pattern, pattern: '('", "", "not a regular expression"),
        ("sessions: [[a, ...]]", "", ":3:27: the line '...' needs spare lines"),
        ('sessions: [["a\\nb"]]', "", "cannot hold a line break"),
        (f"sessions: [[{'a' * 1001}]]", "", "longer than 1000 characters"),
        ("sessions: [[$5]]", DISCOVER, "names no value"),
        ("sessions: [{where: x}]", "", "'where' names a discovered value"),
        ("draws: secret", "", "'secret' is not discovered"),
        ("draws: output, at-least: 0", "", "'at-least' must be more than 0"),
        *(
            (f"sessions: [{{files: {{'{name}': x}}}}]", "", "is not a file in the working folder")
            for name in ("../a", "/a", "a/../../b", "..\\a", "C:a", "", ".")
        ),
        (ONE, "entry: 'play(in: input, word: str)'", "play takes 1 argument, not 0\n  help: write arguments: [word]"),
        ("sessions: [{arguments: x}]", "entry: 'play(n: int)'", "expected a whole number, found 'x'"),
        ("generate: {type: [a]}", "entry: 'play(n: int)'", "not the arguments of play"),
        ("function: f()", "", "this check has no cases"),
        ("function: 'f(a: int, b: int)', cases: [[1]]", "", "f takes 2 arguments, not 1"),
        ("function: 'f(a: bool[])', cases: [[[true, 2]]]", "", "'a' is of type bool[]"),
        (ONE, "limits: {cpu-seconds: 0}", ":4:23: a limit must be more than 0"),
        (ONE, "languages: {go: {suffixes: go, run: a}}", "write them like [.go]"),
        (ONE, "languages: {go: {suffixes: .go, run: []}}", "no command to run"),
        ("source: {languages: java}", "", "asks for nothing"),
        ("source: {inner-searches: true}", "", "no loops for this rule"),
        ("source: {nested: for, languages: jav}", "", "did you mean 'java'"),
        ("source: {unchanged: {methods: main, accept: abc}}", "", "is not a fingerprint"),
    ],
    ids=lambda value: value[:40],
)
def test_values_that_do_not_fit_get_one_message(tmp_path, keys, top, message):
    found = problems(tmp_path, with_criterion(keys, top), RULES)
    assert message in found
    assert found.count("  help: ") == 1


@pytest.mark.parametrize(
    ("keys", "top"),
    [
        ("sessions: [[$5, $name]]", ""),
        ("sessions: [{type: [$$5, $name], arguments: $size}]", f"{DISCOVER}\nentry: 'play(n: int)'"),
        ("sessions: [{type: [a, ...], spare: [b], files: {data/in.txt: x}}]", ""),
        ("sessions: [{type: a, twin: []}], compare: outcome", ""),
    ],
)
def test_values_that_fit_are_accepted(tmp_path, keys, top):
    assert list(load(write(tmp_path, with_criterion(keys, top), RULES)).spec.criteria) == ["change"]


def test_a_spec_needs_criteria(tmp_path):
    assert ":2:11: there are no criteria" in problems(tmp_path, "title: T\ncriteria: {}\n")


def test_a_python_name_needs_rules(tmp_path):
    assert "there is no rules.py" in problems(tmp_path, with_criterion("python: judge"))


def test_a_broken_criterion_can_still_be_named(tmp_path):
    spec = with_criterion(f"{ONE}, when: b", "  b: {sessions: 3}")
    assert problems(tmp_path, spec).count("  help: ") == 1
