"""The devices round one table, and the things that a hand can do to them."""

import logging
import re
from contextlib import ExitStack, contextmanager
from itertools import count
from uuid import uuid4

from playwright.sync_api import Error

from tests.browser.wire import tapped
from tests.web.serving import serving

PHONE_HOST = "table.test"
PATIENCE = 20_000  # milliseconds, and only ever spent by a test that fails
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
SERVER_LOG = logging.getLogger("uvicorn.error")

# A refusal is an answer like any other, but Chromium logs its status as an error.
REFUSAL = re.compile(r"status of 4\d\d .*/(do|table)$")

# The server answers a ping after whatever it had to push, so a pong means that the page is up to date.
WATCH = """
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.lastSocket = this; }
};
// A hand takes longer from one tap to the next than a test does, so the page's clock gains a second between them.
const clock = performance.now.bind(performance);
window.gained = 0;
performance.now = () => window.stoppedAt ?? clock() + window.gained;
// A link or form that is about to bring another page, unless it turns out to be a download.
const leave = (event) => event.defaultPrevented || (window.leavingUntil = Date.now() + 5000);
addEventListener("submit", (event) => event.target.target || leave(event));
addEventListener("click", (event) => event.target.closest("a:not([href^='#'], [target], [download])") && leave(event));
window.asleep = false;
Object.defineProperty(document, "hidden", { get: () => window.asleep || document.visibilityState === "hidden" });
document.addEventListener("securitypolicyviolation", (event) => console.error("CSP", event.violatedDirective));
"""
SETTLE = """async (patience) => {
  window.gained += 1000;
  const moment = (ms) => new Promise((done) => setTimeout(done, ms));
  const calm = () => document.body?.dataset.link === "live" && !Number(document.body.dataset.busy ?? 0);
  for (const end = Date.now() + patience; Date.now() < end; await moment(5)) {
    if (document.readyState !== "complete" || Date.now() < window.leavingUntil) continue;
    if (!document.body.dataset.base || document.body.matches(".plain")) return;
    const socket = window.lastSocket;
    if (!calm()) continue;
    if (window.withoutSockets) return (await import("/static/live.js")).refresh();
    if (socket?.readyState !== WebSocket.OPEN) continue;
    const pong = new Promise((done) => socket.addEventListener("message", ({ data }) => data === "pong" && done(true)));
    socket.send("ping");
    if ((await Promise.race([pong, moment(1000)])) && calm() && socket === window.lastSocket) return;
  }
  throw new Error(`The page did not settle: ${JSON.stringify(document.body.dataset)}`);
}"""


class Device:
    """`page` is Playwright's. A name stands for the one visible control that has it, in the page or `within` a part."""

    def __init__(self, room, page, touch, agent):
        self.room, self.page, self.touch, self.taps = room, page, touch, 0
        self.received = room.wire.to(agent)

    def part(self, within=None):
        return self.page.locator(within or "body") if isinstance(within, str | None) else within

    def control(self, name, within=None):
        if not isinstance(name, str | re.Pattern):
            return name
        part = self.part(within)
        whole = name if isinstance(name, re.Pattern) else re.compile(rf"^\s*{re.escape(name)}\s*$".replace("/", r"\/"))
        found = part.get_by_role("button", name=name, exact=True).or_(part.get_by_role("link", name=name, exact=True))
        return found.or_(part.locator("summary, label").filter(has_text=whole)).filter(visible=True)

    def field(self, label, within=None):
        if not isinstance(label, str | re.Pattern):
            return label
        part = self.part(within)
        found = part.get_by_label(label, exact=True)
        for role in ("textbox", "combobox", "spinbutton"):
            found = found.or_(part.get_by_role(role, name=label, exact=True))
        return found.and_(part.locator("input, textarea, select")).filter(visible=True)

    def tap(self, name, within=None):
        control = self.control(name, within)
        control.tap() if self.touch else control.click()
        self._count()

    def type(self, label, text, within=None, enter=False):
        """Typing a text counts as one tap, with or without the Enter that ends it."""
        field = self.field(label, within)
        field.fill(text)
        if enter:
            field.press("Enter")
        self._count()

    def choose(self, label, option, within=None):
        """From a drop-down list: one tap opens it, and one picks."""
        self.field(label, within).select_option(label=option)
        self._count(2)

    def press(self, key):
        self.page.keyboard.press(key)
        self._count()

    def go(self, path):
        """To an address under the seat's own, such as `log` or `?panel=roll&panel.who=ID`."""
        self.page.goto(self.page.evaluate("location.origin + document.body.dataset.base") + f"/{path}")
        self.settle()

    def text(self, within=None):
        return " ".join(" ".join(self.part(within).all_text_contents()).split())

    def settle(self):
        for last_try in (False, False, True):
            try:
                return self.page.evaluate(SETTLE, PATIENCE)
            except Error as error:
                if last_try or "navigat" not in error.message:
                    raise
        return None

    def close(self):
        self.room.devices.remove(self)
        self.page.context.close()

    def _count(self, taps=1):
        self.taps += taps
        self.settle()
        self.room.settle(but=self)


class Room(ExitStack):
    def __init__(self, browser):
        super().__init__()
        self.browser, self.table, self.devices, self.faults, self._excused = browser, None, [], [], [REFUSAL]
        SERVER_LOG.addFilter(self._note_crash)
        self.callback(SERVER_LOG.removeFilter, self._note_crash)
        self.wire, self._agents = self.enter_context(tapped()), count()

    def serve(self, lines=(), *, seed=1, **options):
        self.table = self.enter_context(serving(lines, seed=seed, host_names=[PHONE_HOST], **options))
        return self.table

    def keeper(self, path="", seat="owner"):
        return self.seat(self.device(LAPTOP), self.table.link(seat), path)

    def tv(self):
        return self.seat(self.device(TV), self.table.link("screen"))

    def phone(self, name=None, path=""):
        """An investigator's phone or, with no name, one that has just scanned the join code."""
        link = self.table.link(name, PHONE_HOST) if name else self.table.join_link(PHONE_HOST)
        phone = self.seat(self.device(PHONE), link, path)
        assert phone.page.evaluate("isSecureContext") is False
        return phone

    def device(self, kind):
        """With a blank page, and cookies of its own."""
        agent = f"Device {next(self._agents)}"
        kind = {"locale": "en-GB"} | kind  # or the pages would follow this computer's language
        context = self.browser.new_context(reduced_motion="reduce", user_agent=agent, **kind)
        self.callback(context.close)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WATCH)
        context.on("console", lambda said: said.type == "error" and self._fault(f"{said.text} {said.location['url']}"))
        context.on("weberror", lambda thrown: self._fault(f"{thrown.error.message} {thrown.error.stack}"))
        return Device(self, context.new_page(), kind.get("has_touch", False), agent)

    def do(self, *lines):
        """As the Keeper, through the HTTP interface; returns when all have settled."""
        with self.table.client("owner") as client:
            for line in lines:
                answer = client.post("/api/commands", json={"id": uuid4().hex, "line": line})
                assert answer.is_success, f"{line}: {answer.text}"
        self.settle()
        return answer.json()

    def settle(self, but=None):
        for device in self.devices:
            if device is not but:
                device.settle()

    def excuse(self, pattern):
        """Console errors that the test itself brings about."""
        self._excused.append(re.compile(pattern))

    @contextmanager
    def without(self, *devices):
        """Nobody waits for these meanwhile: they are asleep, or cut off."""
        self.devices = [device for device in self.devices if device not in devices]
        yield
        self.devices += devices

    @contextmanager
    def asleep(self, device):
        """As a phone sleeps: its socket dies unnoticed, and all that it gets on waking is one event."""
        device.page.evaluate("lastSocket.onmessage = lastSocket.onclose = null; lastSocket.close(); asleep = true")
        with self.without(device):
            yield
        device.page.evaluate("asleep = false; document.dispatchEvent(new Event('visibilitychange'))")
        device.settle()

    def seat(self, device, link, path=""):
        device.page.goto(link)
        device.settle()
        if path:
            device.go(path)
        self.devices.append(device)
        return device

    def _note_crash(self, record):
        if record.exc_info and isinstance(record.exc_info[1], Exception):
            self._fault(f"The server: {record.exc_info[1]!r}")
        return True

    def _fault(self, text):
        if not any(pattern.search(text) for pattern in self._excused):
            self.faults.append(text)
