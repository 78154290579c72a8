"""A campaign whose state has grown for a year, or for ten, beside a new one."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from foc.store import Campaign

from .browser import PHONE, chromium, seated
from .campaigns import Files
from .evening import TABS, Evening, enter, evening
from .fight import Move
from .figures import Figure, in_turns, kilobytes, ratio, side_by_side
from .versions import THIS

_READER = next(seat for seat, tab in TABS.items() if tab == "casebook")
_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
_WARMING = 3


def measure_casebook(files: Files) -> Iterator[Figure]:
    pushed = []
    for years in (0, 1):
        with evening(THIS, path := files.years(years), ["keeper", _READER]) as table:
            before = table.clients[_READER].pushed_bytes
            assert table.send(Move("keeper", f"fate {_READER} +1")).accepted
            pushed.append(table.clients[_READER].pushed_bytes - before)
    new, old = pushed
    measured = f"{old / new:.2f} times: {old} bytes against {new}, before compression"
    work = "a fate point pushed to an open Casebook, after a year"
    yield Figure(work, "as in a new campaign (within 10%)", measured, old <= 1.1 * new)
    with THIS.serving(path) as server, chromium() as browser:
        page = seated(browser, PHONE, server.port, THIS.tokens(path)[_READER])
        page.goto(f"{page.url}?tab=casebook", wait_until="networkidle")
        loaded = page.evaluate(_LOADED)
    yield Figure("opening the Casebook after a year", "under 300 kB", kilobytes(loaded), loaded < 300_000)
    THIS.foc("casebook", path, "--as", _READER, "-o", pdf := path.with_suffix(".pdf"))
    size = pdf.stat().st_size
    yield Figure("a year's casebook, as a PDF", "under 15 MB", f"{size / 1e6:.1f} MB", size < 15e6)


def measure_decade(files: Files) -> Iterator[Figure]:
    rounds = files.rounds(30)
    paths = [_with_scenes_to_stage(files.years(years), _WARMING + rounds) for years in (10, 0)]
    with ExitStack() as held:
        old, new = map(median, in_turns([_page_loader(held, path) for path in paths], rounds, warming=_WARMING))
    yield ratio("the Keeper's page after ten years", old, new, "a new campaign", 2)
    with evening(THIS, paths[0]) as one, evening(THIS, paths[1]) as two:
        for verb, line in (("stage", "stage Annex{:03}"), ("npc add", "npc add Porter{:03} fair Fight 2")):
            works = [partial(_command, table, map(line.format, count())) for table in (one, two)]
            old, new = map(median, in_turns(works, rounds, warming=_WARMING))
            yield ratio(f"`{verb}` after ten years", old, new, "a new campaign", 2)
    for path in paths:
        path.unlink()


def measure_programs(files: Files) -> Iterator[Figure]:
    paths = [files.years(years) for years in (10, 1)]
    old, young = side_by_side([partial(THIS.foc, "show", path) for path in paths], 2)
    yield ratio("`foc show` after ten years", old, young, "one year's", 12)
    for path in paths:
        THIS.foc("export", path, "-o", path.with_suffix(".json"))
        path.unlink()
    (old,), (young,) = in_turns([partial(_import, path) for path in paths], 1)
    yield ratio("`foc import` after ten years", old, young, "one year's", 12)


def _import(path: Path) -> float:
    start = perf_counter()
    THIS.foc("import", path.with_suffix(".json"), path)
    return perf_counter() - start


def _with_scenes_to_stage(path: Path, scenes: int) -> Path:
    planned = [
        {
            "name": f"Annex{n:03}",
            "zones": ["Hall", "Yard"],
            "aspects": ["Dust on everything"],
            "npcs": [{"name": f"Caretaker{n:03}", "zone": "Hall", "skills": {"Fight": 2}}],
        }
        for n in range(scenes)
    ]
    path.with_name("annex.json").write_text(json.dumps({"title": "The Annex", "scenes": planned}), encoding="utf-8")
    with Campaign.open(path) as campaign:
        campaign.do("chapter load annex.json", folder=path.parent)
    return path


def _command(table: Evening, lines: Iterator[str]) -> float:
    timing = table.send(Move("keeper", line := next(lines)))
    assert timing.accepted, line
    return timing.seconds


def _page_loader(held: ExitStack, path: Path) -> Callable[[], float]:
    """Each load follows a change that no Keeper's page was open for, so its view has yet to be built."""
    table, numbers = held.enter_context(evening(THIS, path, [_READER])), count()
    door = enter(table.server.port, table.tokens["keeper"])

    def load() -> float:
        assert table.send(Move(_READER, f"note Entry {next(numbers)}")).accepted
        with closing(HTTPConnection("127.0.0.1", table.server.port)) as http:
            start = perf_counter()
            http.request("GET", f"{door.base}/", headers={"Cookie": door.cookie, "Accept-Encoding": "gzip"})
            response = http.getresponse()
            assert response.read() and response.status == 200
            return perf_counter() - start

    return load
