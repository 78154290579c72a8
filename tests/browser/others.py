"""Firefox and WebKit, by WebDriver. Selenium only talks to a driver that is started here, so it fetches none."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import ReadTimeoutError

PATIENCE = 90  # seconds, and only ever spent by a test that fails
LAPTOP, PHONE = (1366, 850), (390, 844)  # each browser widens the phone to its narrowest window
PHONE_HOST = "localhost"  # for cookies of its own
# Geckodriver turns off updates and telemetry itself. These are what it leaves on.
FIREFOX_SETTINGS = {
    "browser.region.network.url": "",
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
}
FIND = """
const [selector, words] = arguments;
if (document.readyState !== "complete" || Number(document.body.dataset.busy ?? 0)) return null;
const name = (one) => (one.getAttribute("aria-label") ?? one.textContent).replace(/\\s+/g, " ").trim();
const named = (one) => [one, ...(one.labels ?? [])].some((part) => name(part).includes(words));
return [...document.querySelectorAll(selector)].find((one) => one.getClientRects().length && named(one));
"""


def until(condition, what):
    """What a live update has just replaced or covered is tried again."""
    return WebDriverWait(None, PATIENCE, 0.05, [WebDriverException]).until(lambda _: condition(), what)


def program(name, folders=None):
    if path := shutil.which(name, path=folders):
        return path
    reason = f"{name} is not installed."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


class Window:
    """Each of these waits for the first thing in sight whose name has the words."""

    def __init__(self, driver, link, size):
        driver.switch_to.new_window("window")
        self._driver, self._handle = driver, driver.current_window_handle
        driver.set_window_size(*size)
        driver.get(link)

    @property
    def driver(self):
        self._driver.switch_to.window(self._handle)
        return self._driver

    def sees(self, words, within="body"):
        self._with(within, words, lambda found: None)

    def click(self, words, within="body"):
        def click(control):
            # WebDriver would scroll it no further than to the edge, behind a phone's bars. And a hand is slower than
            # a test, whose next click on the same spot would be half of a double tap.
            self._driver.execute_script(
                "arguments[0].scrollIntoView({block: 'center'});"
                "const clock = performance.now.bind(performance); performance.now = () => clock() + 1000",
                control,
            )
            control.click()

        self._with(f"{within} :is(a, button, summary, label)", words, click)

    def type(self, label, text):
        self._with("input, textarea", label, lambda field: field.send_keys(text))

    def faults(self):
        """None, unless the server was `watching`."""
        return self.driver.execute_script("return sessionStorage.faults")

    def _with(self, selector, words, act):
        def attempt():
            if found := self.driver.execute_script(FIND, selector, words):
                act(found)
            return found

        try:
            until(attempt, f"{words!r} in {selector}")
        except WebDriverException as error:
            error.add_note(self.driver.find_element(By.TAG_NAME, "body").text)
            raise


class Browser(ExitStack):
    """All that it writes goes into `folder`, and all that it starts ends with it."""

    def __init__(self, folder):
        super().__init__()
        self._log = folder / "browser.log"
        self._environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8"}

    def window(self, link, size):
        return Window(self.driver, link, size)

    def firefox(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox") or program("firefox-esr")
        options.add_argument("-headless")
        for name, value in FIREFOX_SETTINGS.items():
            options.set_preference(name, value)
        self._environment["MOZ_REMOTE_SETTINGS_DEVTOOLS"] = "1"  # or it keeps its own settings server
        self._drive([program("geckodriver"), "--websocket-port=0"], options)

    def webkit(self):
        driver, bus, xvfb = map(program, ("WebKitWebDriver", "dbus-run-session", "Xvfb"))
        options = webdriver.WebKitGTKOptions()
        folders = os.pathsep.join(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*")))
        options.binary_location = program("MiniBrowser", folders)
        options.add_argument("--automation")
        screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
        display = self.enter_context(self._running(screen, stdout=subprocess.PIPE)).stdout.readline()
        self._environment |= {"DISPLAY": f":{int(display)}", "NO_AT_BRIDGE": "1"}
        try:
            self._drive([bus, "--", driver], options)
        except ReadTimeoutError:  # MiniBrowser now and then crashes as it starts, and its driver then waits for ever
            self._drive([bus, "--", driver], options)

    def _drive(self, command, options):
        # Whatever is not for loopback goes to a proxy that never listens.
        nowhere = self.enter_context(socket.socket())
        nowhere.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{nowhere.getsockname()[1]}"
        options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1", PHONE_HOST]})
        port = free_port()
        self.enter_context(self._running([*command, "--host=127.0.0.1", f"--port={port}"]))
        until(lambda: is_connectable(port, "127.0.0.1"), "the driver")
        address = f"http://127.0.0.1:{port}"
        direct = ClientConfig(address, proxy=Proxy({"proxyType": "DIRECT"}), timeout=PATIENCE // 2)
        self.driver = self.enter_context(webdriver.Remote(address, options=options, client_config=direct))

    @contextmanager
    def _running(self, command, stdout=None):
        with (
            self._log.open("ab") as log,
            subprocess.Popen(
                command, stdout=stdout or log, stderr=log, env=self._environment, process_group=0
            ) as started,
        ):
            try:
                yield started
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(started.pid, signal.SIGTERM)
