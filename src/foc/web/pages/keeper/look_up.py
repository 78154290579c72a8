"""All that the campaign has on some words, and the Keeper's notes in the log."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from foc.campaign.reading import log_lines
from foc.campaign.search import Found, FoundInLog, in_log, in_view, knowers, speakers
from foc.campaign.seats import KEEPER
from foc.content import compendium, translator
from foc.rules.names import fold
from foc.rules.refusal import Refusal
from foc.rules.words import Phrase, Translate, english
from foc.store.copies import opened
from foc.store.log import Log
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later
from foc.web.render.lookups import party

from ..parts.choices import specialities_of
from ..parts.queries import number_in

_MOST_THINGS = 30
_QUESTIONS = Phrase("who speaks"), Phrase("who knows")


class LookUp(Context, frozen=True, kw_only=True):
    template = "keeper/look_up.html"
    words: str
    latest: int  # the entry up to which the next search would go
    subjects: list[str]
    party: dict[str, str]  # their names, by id
    speakers: Sequence[Phrase] = ()
    knowers: Sequence[Phrase] = ()
    things: Sequence[Found] = ()
    more_things: int = 0
    log: FoundInLog | None = None
    trouble: Phrase | None = None  # why the log could not be searched


def look_up_panel(visit: KeeperVisit, *, words: str = "", upto: str = "") -> LookUp | Later:
    """The log is searched `upto` the entry at which the Keeper asked, and so not again after each command."""
    words, language, path = _subject(words, visit.translate), visit.language, visit.table.path
    panel = LookUp(
        words=words,
        latest=visit.table.campaign.latest,
        subjects=[*specialities_of("Language"), *(field for field in compendium().fields if "/" not in field)],
        party={card.id: card.name for card in party(visit.view)},
    )
    if not words:
        return panel
    [last] = visit.log(1, entry + 1 if (entry := number_in(upto)) else None)
    state, view = visit.state, visit.view

    def search() -> LookUp:
        speak, know = speakers(state, words, compendium()), knowers(state, words, compendium())
        things = sorted(in_view(view, words, translator(language)), key=lambda one: fold(words) not in fold(one.name))
        found = replace(
            panel,
            speakers=speak.lines if speak.is_apt else [],
            knowers=know.lines if know.is_apt and not speak.is_apt else [],
            things=things[:_MOST_THINGS],
            more_things=len(things[_MOST_THINGS:]),
        )
        try:
            return replace(found, log=_search_log(path, words, language, last.entry or 0, (last.time, last.line)))
        except Refusal as trouble:
            return replace(found, trouble=trouble.problem)

    return search


def _subject(words: str, translate: Translate) -> str:
    """The search field invites the whole question."""
    questions = "|".join(re.escape(one.say(tongue)) for one in _QUESTIONS for tongue in (english, translate))
    return re.sub(rf"(?i)^({questions}) ", "", " ".join(words.split()))


@lru_cache(maxsize=8)
def _search_log(path: Path, words: str, language: str, upto: int, _mark: object) -> FoundInLog:
    """It opens the file anew, being in a thread. After a restore the same number is another entry: hence the mark."""
    with opened(path) as db:
        return in_log(log_lines(Log(db, path), KEEPER, translator(language), upto + 1), words)
