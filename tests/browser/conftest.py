"""Real Chromium at a real table. It can reach nothing but the loopback address.

def test_fog(room):
    table = room.serve(["investigator add Linda"])  # the arguments of tests.web.serving.serving
    keeper, linda, tv = room.keeper(), room.phone("Linda"), room.tv()
    keeper.tap("Aspect")  # a button, link, menu or label by its name, or any locator; returns when all have settled
    keeper.type("Aspect", "Fog", enter=True)
    expect(tv.page.locator("main")).to_contain_text("Fog")
"""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.room import PATIENCE, PHONE_HOST, Room

PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the first takes half the processor time
SWITCHES = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium():
    chosen = os.environ.get("FOC_CHROMIUM")
    if path := next(filter(None, map(shutil.which, [chosen] if chosen else PROGRAMS)), None):
        return path
    reason = (
        f"FOC_CHROMIUM names no program: {chosen}" if chosen else "No chromium on PATH, and FOC_CHROMIUM is not set."
    )
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="package")
def chromium():
    path = find_chromium()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        yield browser
        browser.close()


@pytest.fixture
def room(chromium):
    """Any console error, script error or breach of the content security policy fails the test."""
    with Room(chromium) as room:
        yield room
    assert room.faults == []
