"""Searching a seat's log, in a thread.

A search that stays open is made again after each command, and a year's log takes most of a second. So what was found
in all but the latest entries is remembered.
"""

from functools import lru_cache
from pathlib import Path

from foc.campaign.reading import log_line, log_lines
from foc.campaign.search import FoundInLog, in_log
from foc.campaign.seats import Seat
from foc.content import translator

from .copies import opened
from .log import Log

_MOST_READ_ANEW = 100  # entries


def search_log(path: Path, seat: Seat, language: str, words: str) -> FoundInLog:
    latest = []
    with opened(path) as db:
        for record in Log(db, path).newest_first():
            latest.append(record)
            if record.number % _MOST_READ_ANEW == 1:
                break
    found = in_log(filter(None, (log_line(record, seat, translator(language)) for record in latest)), words)
    # The earlier entries change only by an undo, or by a restore, after which a number is another entry's.
    mark = tuple((one.number, one.time, one.entry.line) for one in latest if one.entry.is_undo or one is latest[-1])
    return found.followed_by(_search_earlier(path, seat, language, words, latest[-1].number, mark))


@lru_cache(maxsize=16)
def _search_earlier(path: Path, seat: Seat, language: str, words: str, before: int, _mark: object) -> FoundInLog:
    with opened(path) as db:
        return in_log(log_lines(Log(db, path), seat, translator(language), before), words)
