"""Chromium, on the loopback address alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import click
from playwright.sync_api import Browser, Page, sync_playwright

_SWITCHES = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium() -> Iterator[Browser]:
    names = filter(None, [os.environ.get("FOC_CHROMIUM"), "chromium", "chromium-browser"])
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        raise click.UsageError("There is no chromium on PATH, and FOC_CHROMIUM names none.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_SWITCHES) as browser:
        yield browser


def seated(browser: Browser, device: dict, port: int, token: str) -> Page:
    page = browser.new_context(**device).new_page()
    page.goto(f"http://127.0.0.1:{port}/enter/{token}")
    page.wait_for_selector("body[data-link=live]")
    return page
