"""A search beside a fate point, both through one server."""

import gzip
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import quote, urlencode

from foc.campaign.search.words import terms_in
from foc.store import Campaign

from .campaigns import Files
from .evening import Evening, evening
from .fight import PHONES, Move
from .figures import Figure, in_turns, milliseconds, ratio
from .versions import THIS

_PHONE = PHONES[0]
_SEATS = {"keeper": "the Keeper", _PHONE: "a phone"}
_ADDRESSES = {"keeper": "panel=casebook&panel.part=search&panel.words=", _PHONE: "tab=casebook&part=search&words="}
_SORTS = ("a common word", "a rare word", "a slip")
_WARMING = 2


def measure_year(files: Files) -> Iterator[Figure]:
    return _measure(files.years(1), files.rounds(20), "a year", 3)


def measure_decade(files: Files) -> Iterator[Figure]:
    return _measure(files.years(10), files.rounds(20), "ten years", 10)


def _measure(path: Path, rounds: int, age: str, most: int) -> Iterator[Figure]:
    words = _words(path, 1 + _WARMING + rounds)
    with evening(THIS, path) as table:
        timer = partial(_search, table, cycle(("+1", "-1")))
        for seat, who in _SEATS.items():
            unused = [iter(sort) for sort in words]
            _, first = timer(seat, unused[0])
            yield Figure(f"the first search after {age}, {who}", "", milliseconds(first))
            timed = in_turns([partial(timer, seat, sort) for sort in unused], rounds, warming=_WARMING)
            for sort, pairs in zip(_SORTS, timed, strict=True):
                point, search = map(median, zip(*pairs, strict=True))
                yield ratio(f"a search after {age}, {who}: {sort}", search, point, "a fate point", most)
    path.unlink()


def _words(path: Path, each: int) -> list[list[str]]:
    """Of each sort, from what the phone's handouts and log say, so that both seats find them."""
    with Campaign.open(path) as campaign:
        seat = campaign.seat(_PHONE)
        texts = [text for line in campaign.log(seat) for text in line.told]
        texts += [text for handout in campaign.view(seat).handouts for text in handout.paragraphs]
    counted = Counter(term for text in texts for term in terms_in(text) if len(term) > 3 and not term.isdigit())
    ranked, dice = [term for term, _ in counted.most_common()], random.Random(1)
    slips = [f"{term[0]}q{term[1:]}" for term in dice.sample(ranked[: 2 * each], each)]
    return [ranked[:each], dice.sample(ranked[len(ranked) // 2 :], each), slips]


def _search(table: Evening, changes: Iterator[str], seat: str, words: Iterator[str]) -> tuple[float, float]:
    """The time of a fate point, and of the search that follows it."""
    point = table.send(Move("keeper", f"fate {_PHONE} {next(changes)}"))
    assert point.accepted
    door = table.clients[seat].door
    place = urlencode({"query": _ADDRESSES[seat] + quote(next(words))})
    with closing(HTTPConnection("127.0.0.1", table.server.port)) as http:
        start = perf_counter()
        http.request("GET", f"{door.base}/regions?{place}", headers={"Cookie": door.cookie, "Accept-Encoding": "gzip"})
        answer = http.getresponse().read()
        seconds = perf_counter() - start
    assert b"<mark>" in gzip.decompress(answer)
    return point.seconds, seconds
