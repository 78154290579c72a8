"""A game session retold in Markdown, from the memorable events that a seat was told."""

import re

from foc.rules.refusal import Refusal
from foc.rules.words import Phrase, Translate

from .entries import History, sentence
from .events import MEMORABLE, Event
from .seats import Seat
from .state import State

_START, _LOOSE_END = "session.started", "loose-end"
_HEADINGS = ("scene.started", "scene.started-unnamed", "scenario.started")


def recap(state: State, history: History, seat: Seat, session: int | None, translate: Translate) -> str:
    """A game session runs from its start to the next one's, so it includes the downtime after it."""
    latest = state.game.session
    if session is not None and session > latest:
        raise Refusal("no-session", "There has been no game session {n}.", n=session)
    number = session or latest
    heading = Phrase("{title}: game session {n}" if number else "{title}", title=state.game.title, n=number)
    lines = [f"# {_escaped(heading.say(translate))}", ""]
    loose_ends: list[str] = []
    for happening in _events(history, number, latest):
        if happening.code == "session.ended":
            loose_ends.clear()  # those told at the start are out of date
        if happening.code not in MEMORABLE or not happening.is_for(seat):
            continue
        text = _escaped(sentence(happening.phrase(seat).say(translate)))
        if happening.code == _LOOSE_END:
            loose_ends.append(f"- {text}")
        elif happening.code in _HEADINGS:
            lines += [*([""] if lines[-1] else []), f"## {text}", ""]
        else:
            lines.append(f"- {text}" if happening.public else f"- *({translate('secret')})* {text}")
    if loose_ends:
        lines += ["", f"## {Phrase('Loose ends').say(translate)}", "", *loose_ends]
    return "\n".join(lines).rstrip() + "\n"


def _events(history: History, number: int, latest: int) -> list[Event]:
    found: list[Event] = []
    current = latest
    for record in history.newest_first():
        if record.undone:
            continue
        if current == number:
            found += reversed(record.entry.events)
        if any(happening.code == _START for happening in record.entry.events):
            if current == number:
                break
            current -= 1
    return found[::-1]


def _escaped(text: str) -> str:
    """Users' text stays text."""
    text = re.sub(r"([\\`*_\[\]<>|~&#])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)
