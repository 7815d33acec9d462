import shutil

import pytest
from runtime_support import both_wires, opened, play

from graders.languages import language_of, toolchains
from graders.model.diagnosis import Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import CustomLanguage, Spec
from graders.model.limits import Limits
from graders.model.session import FRACTION, Ending, Place, Session
from graders.sandbox import statuses

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")

OPEN = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });\n'
ASKS = """
    import { createInterface } from "node:readline/promises";
    import { readFile } from "node:fs/promises";
    import { setTimeout as pause } from "node:timers/promises";
    import { add } from "./lib/add.js";
    const rl = createInterface(process.stdin, process.stdout);
    const a = await rl.question("a? ");
    await pause(60_000);
    const b = await rl.question(await readFile("prompt.txt", "utf8"));
    console.log("é " + add(+a, +b));
    rl.close();
"""


@both_wires
def test_a_dialogue_takes_exact_turns_through_pauses_and_files(pipes):
    files = {"sum.js": ASKS.encode("cp1252"), "lib/add.js": "export const add = (a, b) => a + b;", "prompt.txt": "b? "}
    with opened({**files, "sum.test.js": "not JavaScript at all"}, pipes) as program:
        whole, short = program.play(Session(("1", "2"))), program.play(Session(("1",)))
        assert program.sources == ("sum.js", "lib/add.js")
    assert (whole.turns, whole.exit_code, whole.guessed) == (("a? ", "b? ", "é 3\n"), 0, False)
    assert (short.turns, short.ending) == (("a? ", "b? "), Ending.WAITING)


@pytest.mark.parametrize(
    "source",
    [
        'show(require("fs").readFileSync("/dev/stdin", "utf8"))',
        'let all = ""; process.stdin.on("data", (part) => (all += part)).on("end", () => show(all))',
        '(async () => { let all = ""; for await (const part of process.stdin) all += part; show(all); })()',
        OPEN + 'let all = ""; rl.on("line", (line) => (all += line + "\\n")).on("close", () => show(all))',
        OPEN + '(async () => { let all = ""; for await (const line of rl) all += line + "\\n"; show(all); })()',
    ],
)
def test_each_way_of_reading_everything(source):
    run = play(
        {"a.js": source + "\nfunction show(all) { console.log(JSON.stringify(all)); }"}, "a", "b", end_input=True
    )
    assert (run.turns, run.exit_code) == (("", "", '"a\\nb\\n"\n'), 0)


def test_timers_keep_their_order_and_a_long_one_waits_for_the_answer():
    source = """
        const began = Date.now();
        const late = setTimeout(() => console.log("too slow"), 30000);
        let left = 3;
        const ticking = setInterval(() => { console.log("" + left); if (!--left) clearInterval(ticking); }, 1000);
        setTimeout(() => console.log("half"), 1500);
        rl.question("", () => { clearTimeout(late); console.log("" + Math.round((new Date() - began) / 1000)); });
    """
    run = play({"a.js": OPEN + source}, "x")
    assert (run.turns, run.ending) == (("3\nhalf\n2\n1\n", "3\n"), Ending.WAITING)


def test_the_session_decides_chance_and_the_date():
    source = 'console.log(`${Math.floor(Math.random() * 6) + 1} ${require("crypto").randomInt(10, 20)} ${Date()}`)'
    with opened({"a.js": source}) as program:
        first, other, again = (program.play(Session(seed=seed)) for seed in (1, 2, 1))
        listed = program.play(Session(draws=(Place(6, 6), Place(3, 10))))
    assert first == again != other
    assert listed.turns[0].startswith("6 12 ")
    assert [draw.of for draw in listed.drawn] == [FRACTION, 10]


@pytest.mark.parametrize("name", ["my work/é.js", "my work/é.mjs"])
def test_a_crash_has_its_file_and_line(name):
    run = play({name: 'console.log("hi");\nPromise.resolve().then(() => {\n  null.length;\n});'})
    assert (run.turns, run.fault.error, run.fault.file, run.fault.line) == (("hi\n",), "TypeError", name, 3)


def test_a_package_from_npm_is_explained():
    assert "Node's own modules" in play({"a.js": 'require("prompt-sync")'}).fault.text.en


def test_a_syntax_error_fails_the_build():
    with pytest.raises(BuildFailed) as caught:
        play({"main.js": 'require("./aid")', "aid.js": "let a;\nlet a;"})
    assert (caught.value.file, caught.value.line) == ("aid.js", 2)
    assert "already been declared" in caught.value.output
    assert "console-graders" not in caught.value.output


def test_the_memory_limit_is_named():
    source = "const all = []; for (;;) all.push(new Array(1e6).fill(1.5));"
    with opened({"a.js": source}, limits=Limits(memory_mib=32, cpu_seconds=20)) as program:
        run = program.play(Session())
        fault = run.fault if run.ending is Ending.MEMORY else program.diagnose([Failure(Session(), run)]).causes[0]
    assert "32 MiB" in fault.text.en


@pytest.mark.parametrize("sandbox", [status.name for status in statuses() if status.works])
def test_it_runs_under_each_confinement(sandbox):
    with opened(
        {"a.js": OPEN + 'rl.question("?", (a) => { console.log(a); rl.close(); })'}, sandbox=sandbox
    ) as program:
        assert program.play(Session(("x",))).turns == ("?", "x\n")


def test_a_missing_or_old_node_is_our_fault(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GraderFault, match=r"not found\. Install Node"), opened({"a.js": ""}, sandbox="none"):
        pass
    (tmp_path / "node").write_text("#!/bin/sh\necho v12.22.9\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(GraderFault, match=r"v12\.22\.9\. Install Node"), opened({"a.js": ""}, sandbox="none"):
        pass
    assert {tool.name for tool in toolchains() if not tool.found and tool.remedy} >= {"node", "g++"}


def test_a_spec_keeps_its_own_language_and_a_web_page_is_not_the_program():
    own = {"shell": CustomLanguage(suffixes=(".js", ".cpp"), run=("sh", "{main}"))}
    declaring, plain = (Spec(title="", criteria={}, languages=languages) for languages in (own, {}))
    assert [language_of({name: b""}, declaring) for name in ("a.js", "a.cpp", "a.mjs")] == [
        "shell",
        "shell",
        "javascript",
    ]
    assert (
        language_of({"A.java": b"class A {}", "doc/index.html": b"", "doc/a.js": b"readLine();" * 9}, plain) == "java"
    )
