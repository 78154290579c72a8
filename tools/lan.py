"""Try `--lan` between two network namespaces: a laptop, and a phone with a real browser.

    sudo python3 run.py uv run python -m tools.lan [--picture SEATS.png]

It needs Linux, iproute2 and Chromium. The two are joined only to each other, and are removed afterwards.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import find_chromium

SWITCHES = ["--no-proxy-server", "--disable-background-networking", "--disable-component-update", "--disable-quic"]
HOME, HOTSPOT = "10.0.7.20", "172.20.10.2"  # the laptop's addresses, before and after it moves
VIRTUAL, UNPLUGGED, OWN_USE = "192.168.56.1", "192.168.0.5", "192.0.0.2"  # none of which the phone can reach


def ip(namespace, *lines):
    subprocess.run(["ip", "-netns", namespace, "-batch", "-"], input="\n".join(lines), text=True, check=True)


@contextmanager
def two_machines():
    laptop, phone = names = [f"foc-{name}-{os.getpid()}" for name in ("laptop", "phone")]
    with ExitStack() as made:
        for name in names:
            subprocess.run(["ip", "netns", "add", name], check=True)
            made.callback(subprocess.run, ["ip", "netns", "delete", name])
            ip(name, "link set lo up")
        ip(laptop, f"link add eth0 type veth peer name wlan0 netns {phone}", "link set eth0 up")
        ip(laptop, "link add a0 type veth peer name a1", "link set a0 up", "link set a1 up")
        ip(laptop, "link add b0 type veth peer name b1", "link set b0 up")  # switched on, but with no cable
        for address, adapter in ((HOME, "eth0"), (VIRTUAL, "a0"), (OWN_USE, "a1"), (UNPLUGGED, "b0")):
            ip(laptop, f"address add {address}/24 dev {adapter}")
        ip(phone, "link set wlan0 up", "address add 10.0.7.31/24 dev wlan0", "address add 172.20.10.3/24 dev wlan0")
        yield laptop, phone


def foc_on(namespace, folder, *words):
    command = ["ip", "netns", "exec", namespace, sys.executable, "-m", "foc", *words, "--no-browser"]
    variables = os.environ | {"FOC_HOME": str(folder), "PYTHONUTF8": "1"}
    return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


@contextmanager
def table_on(namespace, folder, *words):
    """Gives the Keeper's link."""
    with foc_on(namespace, folder, "demo", *words) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/enter/\S+", line)))
        finally:
            server.terminate()


def browser_on(namespace, folder, playwright, width):
    """Playwright talks to it through a pipe, which crosses into the namespace."""
    program = folder / namespace
    program.write_text(f'#!/bin/sh\nexec ip netns exec {namespace} {shlex.quote(find_chromium())} "$@"\n')
    program.chmod(0o700)
    browser = playwright.chromium.launch(executable_path=program, args=SWITCHES)
    return browser.new_context(viewport={"width": width, "height": 900}).new_page()


def is_refused(page, address):
    with page.context.new_page() as tab, tab.expect_event("requestfailed") as failed:
        tab.evaluate("address => { location = address }", address)
    return failed.value.failure == "net::ERR_CONNECTION_REFUSED"


def play(laptop, folder, keeper, phone, picture):
    with table_on(laptop, folder):
        assert is_refused(phone, f"http://{HOME}:1926/")
        yield "without --lan, the phone cannot connect"
        assert "is in use" in foc_on(laptop, folder, "demo", "--lan").communicate()[0]
        yield "a second table on the port is refused"
    with table_on(laptop, folder, "--lan") as link:
        keeper.goto(link)
        keeper.get_by_role("link", name="Seats").click()
        code, others = keeper.locator("#join-link"), keeper.locator("[data-table=use-address]")
        expect(code).to_contain_text(f"http://{HOME}:1926/")
        keeper.get_by_text("No phone has arrived?").click()
        expect(others).to_contain_text([VIRTUAL])
        expect(others).to_have_count(1)
        if picture:
            keeper.screenshot(path=picture)
        yield "the code has the room's address, and the one other that is up is offered"
        for address in (VIRTUAL, HOME):
            others.filter(has_text=address).press("Enter")  # two quick clicks would count as a double tap
            expect(code).to_contain_text(address)
        yield "the Keeper can choose another"
        phone.goto(code.inner_text())
        phone.locator(".ticket").first.click()
        expect(keeper.locator(".tag.connected")).to_have_count(1)
        assert not phone.evaluate("isSecureContext")
        yield "the phone takes a seat over plain HTTP"
        phone.get_by_role("button", name="Spend a fate point").click()
        expect(keeper.locator("#latest")).to_contain_text("fate point")
        yield "what it does reaches the Keeper's screen"
        ip(laptop, f"address delete {HOME}/24 dev eth0", f"address add {HOTSPOT}/24 dev eth0")
        expect(code).to_contain_text(HOTSPOT)
        phone.goto(code.inner_text())
        phone.locator(".ticket").first.click()
        keeper.get_by_role("button", name="Let it in").click()
        expect(phone.locator("body")).to_have_attribute("data-link", "live")
        yield "the code follows the laptop to a hotspot, and the phone is let in again"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--picture", type=Path, help="save a picture of Seats")
    picture = parser.parse_args().picture
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as name, two_machines() as (laptop, phone), sync_playwright() as playwright:
        folder = Path(name)
        pages = browser_on(laptop, folder, playwright, 1280), browser_on(phone, folder, playwright, 390)
        for passed in play(laptop, folder, *pages, picture):
            print(f"passed: {passed}", flush=True)


if __name__ == "__main__":
    main()
