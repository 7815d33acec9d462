"""Desks that are started as a marker starts them, and pages in a real browser."""

import contextlib
import signal

import pytest
from browser_support import browser  # noqa: F401


@pytest.fixture
def serve(grade):
    """`serve(*options)` gives the process, with its `address`."""
    with contextlib.ExitStack() as stack:

        def started(*options):
            process = stack.enter_context(grade.start("serve", "--no-browser", *options))
            stack.callback(process.kill)
            process.address = process.stdout.readline().strip()
            assert process.address.startswith("http://127.0.0.1:"), process.stderr.read()
            process.stop = lambda: (process.send_signal(signal.SIGTERM), process.communicate(timeout=120))[1]
            return process

        yield started


@pytest.fixture
def visit(browser):  # noqa: F811
    """Any script error, alert or request for something outside the desk fails the test."""
    trouble, pages = [], []

    def opened(address):
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.type), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(address) or trouble.append(request.url))
        page.goto(address)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert trouble == []
