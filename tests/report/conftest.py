import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="session")
def program():
    """Finds a program. Without it a test is skipped, except in CI, which must have it."""

    def find(*names):
        if found := next(filter(None, map(shutil.which, names)), None):
            return found
        return (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {names[0]} on PATH")

    return find


# Not for the whole session: Playwright's event loop would be in the way of other tests' asyncio.run.
@pytest.fixture(scope="module")
def chromium(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def visit(chromium):
    """Opens a file. The test fails if the page raises an error, opens a dialog or asks for any other file."""
    faults = []
    context = chromium.new_context(offline=True)

    def open_file(path, address="", width=1280):
        tab = context.new_page()
        tab.set_viewport_size({"width": width, "height": 900})
        tab.on("pageerror", faults.append)
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        tab.on("request", lambda request: request.url.partition("#")[0] == path.as_uri() or faults.append(request.url))
        tab.goto(path.as_uri() + address)
        return tab

    yield open_file
    context.close()
    assert not faults
