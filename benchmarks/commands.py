"""The server's share of a command, the bytes that it sends, and its memory over a long evening."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import mean, median

import psutil

from .campaigns import LONG, Files
from .clients import Door, Room, Timing
from .evening import SEATS, evening, order
from .figures import Figure, in_turns, kilobytes, ratio
from .versions import THIS, Version


def _fighting(held: ExitStack, version: Version, path: Path) -> Callable[[], Timing]:
    table = held.enter_context(evening(version, path))
    return partial(table.accepted, held.enter_context(version.fight(path)))


def _bare(held: ExitStack, path: Path) -> Callable[[], Timing]:
    port = held.enter_context(THIS.serving(path, "bare")).port
    room = held.enter_context(closing(Room(port, [Door()] * len(SEATS))))
    return lambda: room.send(room.clients[0], order("fate Hedwig +1"))


def _median(timings: list[Timing]) -> float:
    return median(one.seconds for one in timings)


def measure(files: Files) -> Iterator[Figure]:
    paths = {version: version.set_the_scene(files.fresh()) for version in (THIS, files.release)}
    with ExitStack() as held:
        works = [_fighting(held, version, path) for version, path in paths.items()]
        ours, released, bare = in_turns([*works, _bare(held, files.fresh())], files.rounds(400), warming=30)
    yield ratio("the server's share of a command, median", _median(ours), _median(bare), "a bare server", 10)
    yield ratio("the same in the release", _median(released), _median(bare))
    now, then = (mean(one.wire_bytes for one in timings) for timings in (ours, released))
    measured = f"{kilobytes(now)}, against {kilobytes(then)} in the release"
    yield Figure("bytes on the wire for a command, all six clients", "under 10 kB", measured, now < 10_000)


def measure_long(files: Files) -> Iterator[Figure]:
    paths = files.campaign(LONG), files.campaign(0)
    with ExitStack() as held:
        works = [_fighting(held, THIS, path) for path in paths]
        long, new = in_turns(works, files.rounds(1000), warming=30)
    yield ratio("a command after 100,000 entries, median", _median(long), _median(new), "a new campaign", 1.2)


def measure_memory(files: Files) -> Iterator[Figure]:
    sizes, path, step = [], files.campaign(LONG), files.rounds(1000)
    with evening(THIS, path, clients=50) as table, THIS.fight(path) as moves:
        for _ in range(11):  # the first warms up
            for _ in range(step):
                table.accepted(moves)
            sizes.append(psutil.Process(table.server.pid).memory_info().rss / 1e6)
    work = "the server's memory with 50 clients and 100,000 entries"
    yield Figure(work, "under 150 MB", f"{max(sizes):.0f} MB at most", max(sizes) < 150)
    measured = f"{sizes[0]:.1f} MB at first, {sizes[5]:.1f} MB half-way, {sizes[-1]:.1f} MB at last"
    yield Figure(f"the same over {10 * step:,} commands", "flat (within 5%)", measured, sizes[-1] <= 1.05 * sizes[0])
