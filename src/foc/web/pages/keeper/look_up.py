"""All that the campaign has on some words, and the Keeper's notes in the log."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from foc.campaign.search import knowers, speakers
from foc.content import compendium
from foc.rules.words import Phrase, Translate, english
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later
from foc.web.render.lookups import party

from ..parts.choices import specialities_of
from ..parts.findings import Findings, findings

_PANELS = ("person", "handout", "item", "aspect", "horror")
_QUESTIONS = Phrase("who speaks"), Phrase("who knows")


class LookUp(Context, frozen=True, kw_only=True):
    template = "keeper/look_up.html"
    words: str
    subjects: list[str]
    party: dict[str, str]  # their names, by id
    speakers: Sequence[Phrase] = ()
    knowers: Sequence[Phrase] = ()
    found: Findings | None = None


def look_up_panel(visit: KeeperVisit, *, words: str = "") -> LookUp | Later:
    words = _subject(words, visit.translate)
    panel = LookUp(
        words=words,
        subjects=[*specialities_of("Language"), *(field for field in compendium().fields if "/" not in field)],
        party={card.id: card.name for card in party(visit.view)},
    )
    if not words:
        return panel

    def search() -> LookUp:
        speak, know = speakers(visit.state, words, compendium()), knowers(visit.state, words, compendium())
        return replace(
            panel,
            speakers=speak.lines if speak.is_apt else [],
            knowers=know.lines if know.is_apt and not speak.is_apt else [],
            found=findings(visit, words, _PANELS),
        )

    return search


def _subject(words: str, translate: Translate) -> str:
    """The search field invites the whole question."""
    questions = "|".join(re.escape(one.say(tongue)) for one in _QUESTIONS for tongue in (english, translate))
    return re.sub(rf"(?i)^({questions}) ", "", " ".join(words.split()))
