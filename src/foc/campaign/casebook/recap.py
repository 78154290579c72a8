"""“Previously…”: what a seat remembers of a game session, with what all share of it, as the Keeper has edited it."""

from collections.abc import Iterator

from msgspec.structs import replace

from foc.rules.words import translatable

from ..board import board
from ..clerk.debts import ledger
from ..entries import sentence
from ..events import worded
from ..state import State
from ..things import Id
from ..things.recaps import RecapEdits
from ..views.shapes import View
from .ids import told_id
from .knowledge import Knowledge
from .memory import Memory
from .recollection import Recalled, Recollection
from .shapes import Line, Recap, Section, Topic

HEADINGS: dict[Topic, str] = {
    "scenes": translatable("Where you were"),
    "people": translatable("Whom you met"),
    "found": translatable("What you found"),
    "events": translatable("What befell"),
    "wounds": translatable("What it cost"),
    "tomes": translatable("What you studied"),
    "notes": translatable("What was noted"),
    "questions": translatable("What you still ask"),
    "loose ends": translatable("Loose ends"),
}
_FOR_ONE_WHO_WAS_AWAY: dict[Topic, str] = HEADINGS | {
    "scenes": translatable("Where they were"),
    "people": translatable("Whom they met"),
    "found": translatable("What they found"),
    "tomes": translatable("What they studied"),
}


def previous_session(view: View) -> int:
    """The one that “Previously…” tells: the last before tonight's, if there has been one."""
    return view.session - 1 if view.in_session and view.session > 1 else view.session


def edits_of(state: State, session: int) -> RecapEdits | None:
    return next((one for one in state.all(RecapEdits) if one.session == session), None)


def recap(known: Knowledge, shared: Memory, withdrawn: set[Id], session: int) -> Recap:
    """`shared` is the screen's memory. The Keeper has its lines in its words, so that an edit gives nothing away.

    The `withdrawn` finds are in it, but are no longer everyone's.
    """
    state, is_keeper = known.state, known.seat.is_keeper
    own, common = (Recollection(state, one, session, known.translate) for one in (known.memory, shared))
    questions = {line.id: line for line in _questions(state, session)}
    everyones = {id: line for id, line in common.lines().items() if id not in withdrawn} | questions
    mine = everyones if known.memory is shared else own.lines() | questions
    recalled = mine | everyones if is_keeper else everyones | mine
    recalled.pop(known.seat.character or "", None)  # the others may have met them as an NPC
    edits = edits_of(state, session) or RecapEdits(session=session)
    lines: dict[Topic, list[Line]] = {topic: [] for topic in HEADINGS}
    for one in (*sorted(recalled.values(), key=lambda one: one.entry), *_loose_ends(known, own, session)):
        words = edits.lines.get(one.id)
        text = words or one.text
        line = Line(
            id=one.id,
            text=text,
            lead=one.lead if text.startswith(one.lead) else "",
            link=known.link(one.page),
            reworded=bool(words),
        )
        if is_keeper:
            line = replace(
                line, secret=one.id not in everyones, struck=words == "", assembled=one.text if words else ""
            )
        elif words == "":
            continue
        lines[one.topic].append(replace(line, missed=one.id not in mine and not is_keeper))
    away = bool(common.stays) and not own.stays
    headings = _FOR_ONE_WHO_WAS_AWAY if away else HEADINGS
    return Recap(
        title=state.game.title,
        session=session,
        dates=own.dates() or common.dates(),
        foreword=edits.foreword,
        away=away,
        sections=tuple(
            Section(topic=topic, heading=known.translate(headings[topic]), lines=tuple(told))
            for topic, told in lines.items()
            if told
        ),
    )


def _questions(state: State, session: int) -> Iterator[Recalled]:
    for question in sorted(board(state).questions, key=lambda one: one.order):
        if question.asked_in <= session and (not question.answered or question.answered_in > session):
            yield Recalled(0, "questions", question.id, question.text)


def _loose_ends(known: Knowledge, own: Recollection, session: int) -> Iterator[Recalled]:
    if known.seat.is_keeper:
        for end in ledger(known.state) if session == known.state.game.session else own.left_loose():
            yield Recalled(0, "loose ends", told_id(end), sentence(worded(end).say(known.translate)))
