"""What the Keeper's box answers besides what it finds: who speaks or knows it."""

import re

from foc.campaign.expertise import knowers, speakers
from foc.campaign.state import State
from foc.content import compendium
from foc.rules.words import Phrase, Translate, english

_QUESTIONS = Phrase("who speaks"), Phrase("who knows")


def subject_of(words: str, translate: Translate) -> str:
    """The Keeper's box invites the whole question."""
    questions = "|".join(re.escape(one.say(tongue)) for one in _QUESTIONS for tongue in (english, translate))
    return re.sub(rf"(?i)^({questions}) ", "", words)


def experts(state: State, subject: str) -> tuple[Phrase, list[Phrase]] | None:
    """The question that the words most likely ask, and its answer."""
    if (speak := speakers(state, subject, compendium())).is_apt:
        return Phrase("Who speaks it?"), speak.lines
    know = knowers(state, subject, compendium())
    return (Phrase("Who knows it?"), know.lines) if know.is_apt else None
