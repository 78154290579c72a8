"""What a person waits for in the crowded fight: from a tap until Chromium has painted its result."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from .browser import LAPTOP, PHONE, chromium, seated
from .campaigns import Files
from .evening import SEATS, Evening, evening
from .fight import PHONES, Move
from .figures import Figure, in_turns, ratio
from .versions import THIS, Version

# `send` is what every control calls. A task that is posted from within a frame runs once that frame is painted.
# Gives null for a command that was refused, or that changed nothing on this page.
_TAP = """async ({ line, on_card }) => {
  const { send } = await import("/static/sending.js");
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(null);
  }));
  const pause = (ms) => new Promise((done) => setTimeout(done, ms, null));
  await frame();
  await pause(Math.random() * 17); // a finger does not keep time with the frames
  const expect = on_card ? document.querySelector("[data-expect]")?.dataset.expect : undefined;
  const patched = new Promise((done) => document.addEventListener("patched", done, { once: true }));
  const start = performance.now();
  const painted = patched.then(frame);
  const outcome = await send(line, { expect, agreed: true, id: String(Math.random()) });
  const end = [true, "done"].includes(outcome) ? await Promise.race([painted, pause(1500)]) : null;
  return end && (end - start) / 1000;
}"""


def _waits(page: Page, seat: str, table: Evening, moves: Iterator[Move]) -> Iterator[float]:
    """The Keeper taps every move, and a player their own."""
    throttle = partial(page.context.new_cdp_session(page).send, "Emulation.setCPUThrottlingRate")
    for move in moves:
        if seat not in ("keeper", move.seat):
            table.send(move)
            continue
        table.room.settle()
        throttle({"rate": 1 if seat == "keeper" else 4})
        seconds = page.evaluate(_TAP, move._asdict())
        throttle({"rate": 1})  # throttling keeps a core busy, which the others' turns must not pay for
        table.room.settle()
        if seconds:
            yield seconds


def _tapper(held: ExitStack, browser: Browser, version: Version, files: Files, seat: str) -> Callable[[], float]:
    """That seat is in Chromium, and the other five are sockets."""
    path, is_keeper = version.set_the_scene(files.fresh()), seat == "keeper"
    table = held.enter_context(evening(version, path, [other for other in SEATS if other != seat]))
    moves = held.enter_context(version.fight(path) if is_keeper else version.fight(path, heroes=[seat]))
    page = seated(browser, LAPTOP if is_keeper else PHONE, table.server.port, table.tokens[seat])
    return partial(next, _waits(page, seat, table, moves))


def measure(files: Files) -> Iterator[Figure]:
    sides = (THIS, "keeper"), (THIS, PHONES[0]), (files.release, "keeper")
    with chromium() as browser, ExitStack() as held:
        tappers = [_tapper(held, browser, version, files, seat) for version, seat in sides]
        keeper, phone, released = in_turns(tappers, files.rounds(200), warming=15)
    for who, ours in (("the Keeper", keeper), ("a phone at a quarter of the CPU", phone)):
        for name, of in (("median", median), ("95th percentile", lambda times: quantiles(times, n=20)[-1])):
            yield ratio(f"tap to paint, {who}: {name}", of(ours), of(released), "the release's Keeper", 0.5)
