"""Runs one pytest or unittest file in the sandbox, where none of the grader can be imported. See ../watching.py."""

import ast
import os
import random
import sys
import threading
import time
import traceback
import unittest
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import quote_plus, unquote_plus

HOME = f"{Path.cwd()}{os.sep}"
LONGEST = 4000  # characters of one field


class Report:
    def __init__(self) -> None:
        self._token, self._only, *left_out = map(unquote_plus, sys.stdin.read().splitlines())
        self._left_out = set(left_out)
        self._out = os.dup(1)

    def ready(self, shadows: list[str]) -> None:
        """From here on the program's code may run, with nothing to read and nowhere to print."""
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nowhere, stream)
        sys.path.insert(0, HOME)
        for name in shadows:
            sys.modules.pop(name, None)
        unittest.main = lambda *_, **__: None  # type: ignore[assignment]  # some files call it on import
        random.seed(0)
        threading.Thread(target=self._tell_where, args=(threading.get_ident(), time.sleep), daemon=True).start()
        self.say("ready")

    def wants(self, name: str) -> bool:
        return name not in self._left_out and self._only in ("", name)

    def say(self, *fields: str) -> None:
        words = (quote_plus(field[:LONGEST], errors="replace") for field in fields)
        os.write(self._out, f"\n{self._token} {' '.join(words)}\n".encode())

    def start(self, name: str) -> None:
        random.seed(0)
        self.say("start", name)

    def failed(self, name: str, error: BaseException, case: str = "") -> None:
        places = frames(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename:
            places.append(f"{error.filename.removeprefix(HOME)}:{error.lineno}")
        try:
            message = error.msg if isinstance(error, SyntaxError) else str(error)
        except Exception:
            message = ""
        self.say("failed", name, type(error).__name__, f"{case} {message}".strip(), *places)

    def _tell_where(self, thread: int, sleep: Any) -> None:
        while True:
            sleep(0.1)
            self.say("at", *frames(reversed(list(traceback.walk_stack(sys._current_frames()[thread])))))


def frames(walk: Iterable[tuple[FrameType, int]]) -> list[str]:
    places = [(frame.f_code.co_filename, line) for frame, line in walk]
    own = [f"{file.removeprefix(HOME).replace(os.sep, '/')}:{line}" for file, line in places if file.startswith(HOME)]
    return own[:10] + own[10:][-10:]


def run_unittest(file: str, report: Report) -> None:
    def name_of(test: unittest.TestCase) -> str:
        """Without a name, for what stands for a failed setUpClass."""
        return test.id().removeprefix(f"{module}.") if isinstance(test, unittest.TestCase) else ""

    class Result(unittest.TestResult):
        def startTest(self, test: unittest.TestCase) -> None:

            report.start(name_of(test))

        def stopTest(self, test: unittest.TestCase) -> None:
            report.say("end", name_of(test))

        def addError(self, test: unittest.TestCase, err: Any) -> None:
            report.failed(name_of(test), err[1])

        addFailure = addError

        def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
            if err:
                report.failed(name_of(test), err[1], f"({subtest.id().removeprefix(test.id()).strip(' ()')})")

        def addSkip(self, test: unittest.TestCase, reason: Any) -> None:
            if name_of(test) and not hasattr(test, "test_case"):  # which a subtest has
                report.say("skipped", name_of(test))

        def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
            self.addSkip(test, "")

        def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
            report.say("failed", name_of(test), "Unexpected success", "")

    def each(tests: Any) -> Iterator[unittest.TestCase]:
        for test in tests:
            yield from each(test) if isinstance(test, unittest.TestSuite) else [test]

    module = file.removesuffix(".py")
    try:
        tests = list(each(unittest.defaultTestLoader.loadTestsFromModule(import_module(module))))
    except BaseException as error:
        report.failed("", error)
        return
    tests = [test for test in tests if report.wants(name_of(test))]
    report.say("list", *map(name_of, tests))
    unittest.TestSuite(tests).run(Result())


class Plugin:
    """pytest's hooks."""

    def __init__(self, report: Report, shadows: list[str]) -> None:
        self._report, self._shadows = report, shadows
        self._failed = False

    def pytest_load_initial_conftests(self) -> None:
        self._report.ready(self._shadows)

    def pytest_collection_finish(self, session: Any) -> None:
        session.items[:] = [item for item in session.items if self._report.wants(_name(item.nodeid))]
        self._report.say("list", *(_name(item.nodeid) for item in session.items))

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._report.start(_name(nodeid))

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.skipped and not hasattr(report, "context"):  # which a subtest has
            self._report.say("skipped", _name(report.nodeid))
        self._failed |= report.failed

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        error = call.excinfo.value
        if call.when == "collect":
            self._report.failed("", error.__cause__ if type(error).__name__ == "CollectError" else error)
        else:
            self._report.failed(_name(node.nodeid), error)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self._failed:  # it need not have raised, as with a strict xfail
            self._report.say("failed", _name(nodeid), "Failed", "")
        self._report.say("end", _name(nodeid))
        self._failed = False


def _name(nodeid: str) -> str:
    path, bracket, parameters = nodeid.partition("::")[2].partition("[")
    return path.replace("::", ".") + bracket + parameters


def run_pytest(file: str, report: Report, settings: dict[str, list[str]]) -> None:
    import pytest

    pytest.hookimpl(tryfirst=True)(Plugin.pytest_load_initial_conftests)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_collection_finish)
    options = [file, "--rootdir=.", "--confcutdir=.", "--capture=no", "--tb=no", "--basetemp=.pytest-tmp"]
    options += ["-pno:cacheprovider", "-pno:faulthandler", *settings["options"]]
    code = pytest.main(options, plugins=[Plugin(report, settings["shadows"])])
    if code not in (0, 1, 5):
        report.say("failed", "", "pytest", f"stopped with {getattr(code, 'name', code)}")


def main() -> None:
    framework, file, settings = sys.argv[1], sys.argv[2], ast.literal_eval(sys.argv[3])
    sys.argv[1:] = []
    sys.path[:] = [*sys.path[1:], *settings["paths"]]
    import site

    site.setquit()  # exit() and quit(), which -S leaves out
    report = Report()
    if framework == "pytest":
        run_pytest(file, report, settings)
    else:
        report.ready(settings["shadows"])
        run_unittest(file, report)
    report.say("done")
    os._exit(0)


if __name__ == "__main__":
    main()
