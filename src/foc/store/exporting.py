"""A whole campaign as JSON, and back. docs/safekeeping.md has the format."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from foc.campaign.entries import Entry
from foc.campaign.seats import KEEPER
from foc.campaign.state import State
from foc.campaign.things import Id, Thing
from foc.rules.refusal import BadInput
from foc.rules.words import Phrase

from . import database, typos
from .copies import save_as
from .database import damaged, explaining, lay_out, require_format, scratch, transaction
from .lifting import without_pictures
from .log import Log
from .migrations import migrate, shapes_of, up_to_date_copy
from .read_marks import start_with_nothing_unread
from .verifying import require_sound

KIND = "Fate of Cthulhu campaign"
MOST_BYTES = 2_000_000_000
_SQLITE = b"SQLite format 3\0"

E = TypeVar("E", bound=Entry)


class _Heading(Struct):
    kind: Literal["Fate of Cthulhu campaign"]
    format: int


class _Line(Struct, Generic[E], kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    number: int
    time: Annotated[str, Meta(min_length=1)]
    told: list[str] = []  # for the reader; an import words the events anew
    command_id: str | None = None
    entry: E


class _Export(_Heading, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # it goes into tokens and cookies
    things: list[Raw]
    entries: list[Raw]
    pictures: dict[str, bytes]
    title: str = ""  # for the reader


def exported(campaign: Path) -> Iterator[bytes]:
    """In pieces, with a thing, an entry or a picture on each line. It trusts neither the snapshot nor the indexes."""
    with up_to_date_copy(campaign) as db:
        log, things, latest = Log(db, campaign), State().things, 0
        for record in log.since(0):
            log.follow(things, record, latest)
            latest = record.number
        heading = {"kind": KIND, "format": database.FORMAT, "id": log.campaign_id(), "title": State(things).game.title}
        yield b"{\n" + b"".join(b"  %s,\n" % _pair(key, value) for key, value in heading.items())
        yield from _block(b'"things": [', map(_json, things.values()), b"],")
        yield from _block(b'"entries": [', map(_json, _lines(db, log)), b"],")
        pictures = db.execute("SELECT hash, CAST(data AS BLOB) FROM pictures ORDER BY hash")
        yield from _block(b'"pictures": {', (_pair(digest, data) for digest, data in pictures), b"}")
        yield b"}\n"


def export(campaign: Path, path: Path) -> None:
    from foc.files.disk import drafting

    with drafting(path) as draft, draft.open("wb") as file:
        file.writelines(exported(campaign))


def import_(source: Path, campaign: Path) -> None:
    """Make a new campaign from an export, or from a campaign's file such as a backup."""
    from foc.files.disk import read_bytes

    is_a_file_of_ours = read_bytes(source, len(_SQLITE)).startswith(_SQLITE)
    if source.stat().st_size > MOST_BYTES:
        raise BadInput("too-large", "{file} is larger than {n:,} bytes.", file=source, n=MOST_BYTES)
    if is_a_file_of_ours:
        with up_to_date_copy(source) as db:
            require_sound(db, source)
            return save_as(db, campaign)
    with explaining(source), closing(scratch()) as db:
        lay_out(db)
        document = _read(without_pictures(source, Log(db, source).add_pictures), source)
        listed = _things(document, source)
        typos.require_same(source, listed, _fill(db, document, source))
        db.execute(f"PRAGMA user_version = {document.format}")
        migrate(db, source)
        start_with_nothing_unread(db)
        Log(db, source).keep_snapshot(len(document.entries), require_sound(db, source))
        return save_as(db, campaign)


def _lines(db: sqlite3.Connection, log: Log) -> Iterator[_Line[Entry]]:
    ids = dict(db.execute("SELECT entry, id FROM commands"))
    for one in log.since(0):
        told = one.entry.told(KEEPER)
        yield _Line(number=one.number, time=one.time, told=told, command_id=ids.get(one.number), entry=one.entry)


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)


def _pair(key: str, value: object) -> bytes:
    return b"%s: %s" % (_json(key), _json(value))


def _block(opening: bytes, lines: Iterable[bytes], closing: bytes) -> Iterator[bytes]:
    yield b"  " + opening
    for n, line in enumerate(lines):
        yield (b",\n    " if n else b"\n    ") + line
    yield b"\n  %s\n" % closing


def _read(data: bytes, source: Path) -> _Export:
    from foc.files.disk import as_text

    foreign = BadInput("not-an-export", "{file} is neither an export nor a backup of a campaign.", file=source)
    try:
        data = as_text(data, str(source)).encode()
    except BadInput:
        raise foreign from None
    try:
        require_format(msgspec.json.decode(data, type=_Heading).format, source)
        return msgspec.json.decode(data, type=_Export)
    except typos.MISREAD as error:
        is_ours = KIND.encode() in data[:200] or (b'"things"' in data and b'"entries"' in data)
        raise (typos.in_file(source, data, error) if is_ours else foreign) from None


def _things(document: _Export, source: Path) -> dict[Id, Thing]:
    things, decoder = {}, msgspec.json.Decoder(shapes_of(document.format).thing)
    for raw in document.things:
        try:
            thing = decoder.decode(raw)
        except typos.MISREAD as error:
            raise typos.in_thing(source, raw, error) from None
        things[thing.id] = thing
    return things


def _fill(db: sqlite3.Connection, document: _Export, source: Path) -> dict[Id, Thing]:
    """Gives what the entries lead to."""
    shape, _, things = shapes_of(document.format)
    log = Log(db, source, shape)
    decoder: msgspec.json.Decoder[_Line[Entry]] = msgspec.json.Decoder(_Line[shape])  # type: ignore[valid-type]
    with transaction(db, writing=True):
        db.execute("UPDATE about SET value = ? WHERE key = 'id'", (document.id,))
        log.add_pictures(document.pictures)
        for number, raw in enumerate(document.entries, 1):
            try:
                if (line := decoder.decode(raw)).number != number:
                    raise damaged(source, Phrase("entry {n} is missing", n=number))
                log.append(number, line.entry, line.command_id, line.time)
            except (*typos.MISREAD, OverflowError, sqlite3.IntegrityError) as error:
                raise typos.in_entry(source, number, raw, error) from None
            typos.follow(source, number, things, line.entry.effects)
    return things
