"""Notes in the casebook"""

from foc.rules.refusal import Refusal
from foc.rules.words import translatable

from ..casebook.book import casebook_of
from ..casebook.jottings import NOTE, NOTE_BY, NOTE_FOR, NOTE_ON, NOTE_ON_BY, REWORDED, STRUCK, Jotting
from ..casebook.shapes import Link
from ..events import Event
from ..language.casebook import NoteWords, PageName
from ..language.naming import pick
from ..language.references import Who
from ..language.values import Text
from ..language.verbs import verb
from ..seats import SCREEN, Seat, player
from ..table import Table


@verb(
    "note",
    players=True,
    while_insane=True,
    keeper_only="to",
    examples=["note He lied about the time --about Thomas", "note They bribed the guard --public"],
)
def note(
    table: Table, text: Text, *, about: PageName | None = None, public: bool = False, to: Who | None = None
) -> None:
    """Write in the log, for yourself unless it is --public or --to one player. The Keeper reads all notes.

    It shows on the casebook's page that it is --about, and on those of whatever it names.
    """
    own = table.sight.own
    code, facts = (NOTE_BY, {"who": own}) if own else (NOTE_FOR, {"who": to}) if to else (NOTE, {})
    on: dict[str, str] = {}
    if about:
        page = _page(table, about, SCREEN if public else player(to.id) if to else table.seat)
        code, on = {NOTE: NOTE_ON, NOTE_BY: NOTE_ON_BY}.get(code, code), {"page": page.id, "name": page.name}
    if public:
        table.say(code, text=text, **facts, **on)
    else:
        table.whisper(code, own or to, text=text, **facts, **on)


def _page(table: Table, typed: str, reader: Seat) -> Link:
    """A player says what they please. The Keeper's note calls a page what its readers call it."""
    page = pick(typed, translatable("page"), ((link.name, link) for link in casebook_of(table).index()))
    if not table.seat.is_keeper or reader.is_keeper:
        return page
    if theirs := casebook_of(table, reader).link(page.id):
        return theirs
    refusal = Refusal("not-known", "Those who would read this note do not know of {name}.", name=page.name)
    raise refusal.instead("Keep the note to yourself, or put it on no page.")


@verb(
    "reword note",
    players=True,
    while_insane=True,
    bare="to",
    reach="table",
    examples=["reword note He lied to He was mistaken"],
)
def reword_note(table: Table, note: NoteWords, *, to: Text) -> None:
    """Change a note of your own, named by its first words. The log keeps what it said."""
    _amend(table, REWORDED, _own_note(table, note), to)


@verb("strike note", players=True, while_insane=True, reach="table", examples=["strike note He lied"])
def strike_note(table: Table, note: NoteWords) -> None:
    """Take a note of your own out of the casebook. The log keeps what it said."""
    struck = _own_note(table, note)
    _amend(table, STRUCK, struck, struck.text)


def _own_note(table: Table, typed: str) -> Jotting:
    own = {one.id: one for one in casebook_of(table).jottings if one.by == table.seat.character and not one.is_passed}
    return pick(typed, translatable("note"), ((one.text, one) for one in own.values()))


def _amend(table: Table, code: str, note: Jotting, text: str) -> None:
    """Told to just those who read the note."""
    public, to = (False, ()) if table.secret else (note.event.public, note.event.to)
    table.events.append(Event(code, {"entry": note.entry, "text": text}, public=public, to=to))
