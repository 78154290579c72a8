"""A game session retold in Markdown, from the memorable events that a seat was told."""

import re
from collections.abc import Iterator

from foc.rules.refusal import Refusal
from foc.rules.words import Phrase, Translate

from .clerk.debts import LOOSE_END, ledger
from .entries import Entry, History, sentence
from .events import MEMORABLE, Event, Part, worded
from .seats import Seat
from .state import State

_START, _END = "session.started", "session.ended"
_HEADINGS = ("scene.started", "scene.started-unnamed", "scenario.started", "scene.cut")


def recap(state: State, history: History, seat: Seat, session: int | None, translate: Translate) -> str:
    """A game session runs from its start to the next one's, so it includes the downtime after it."""
    latest = state.game.session
    if session is not None and session > latest:
        raise Refusal("no-session", "There has been no game session {n}.", n=session)
    number = session or latest

    def written(phrase: Phrase) -> str:
        return _escaped(sentence(phrase.say(translate)))

    title = Phrase("{title}", title=state.game.title)
    if number:
        title = Phrase("{title}: game session {n}", title=state.game.title, n=number)
    afterwards, loose, secret = Phrase("Afterwards"), Phrase("Loose ends"), translate("secret")
    sections: list[tuple[str, list[str]]] = [(f"# {written(title)}", [])]
    for happening in _events(history, number, latest):
        if happening.code == _END:
            sections.append((f"## {written(afterwards)}", []))
        elif happening.code in _HEADINGS and happening.is_for(seat):
            sections.append((f"## {written(happening.phrase(seat))}", []))
        elif happening.code in MEMORABLE and happening.is_for(seat):
            mark = "" if happening.public else f"*({secret})* "
            sections[-1][1].append(f"- {mark}{written(happening.phrase(seat))}")
    if sections[-1] == (f"## {written(afterwards)}", []):
        sections.pop()
    if seat.is_keeper and (ends := ledger(state) if number == latest else _left_loose(history, number)):
        sections.append((f"## {written(loose)}", [f"- {written(worded(end))}" for end in ends]))
    return "\n\n".join(block for heading, lines in sections for block in (heading, "\n".join(lines)) if block) + "\n"


def _events(history: History, number: int, latest: int) -> list[Event]:
    """A game session that was never started begins where the one before it ended."""
    found: list[Event] = []
    current = latest
    for happening in (one for entry in _standing(history) for one in reversed(entry.events)):
        if happening.code == _END:
            current = _number(happening)
        if current < number:
            break
        if current == number:
            found.append(happening)
        if happening.code == _START:
            current = _number(happening) - 1
    return found[::-1]


def _left_loose(history: History, number: int) -> list[Part]:
    """The loose ends as they stood when an earlier game session ended."""
    for entry in _standing(history):
        if any(one.code == _END and _number(one) == number for one in entry.events):
            told = (one.facts["what"] for one in entry.events if one.code == LOOSE_END)
            return [what for what in told if isinstance(what, Part)]
    return []


def _standing(history: History) -> Iterator[Entry]:
    return (record.entry for record in history.newest_first() if not record.undone)


def _number(boundary: Event) -> int:
    n = boundary.facts["n"]
    assert isinstance(n, int)
    return n


def _escaped(text: str) -> str:
    """Users' text stays text."""
    text = re.sub(r"([\\`*_\[\]<>|~&#])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)
