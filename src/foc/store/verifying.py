"""Whether a file is sound: its pages, its log, and all that is derived from the log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from foc.campaign.effects import Add, Set
from foc.campaign.entries import Record
from foc.campaign.invariants import faults
from foc.campaign.seats import KEEPER, SCREEN, player
from foc.campaign.state import State
from foc.campaign.things import Id, Picture, Thing, kind_of
from foc.campaign.views.building import Views
from foc.content import compendium
from foc.rules.words import Phrase

from .backups import require_intact
from .database import FileTrouble, connect, damaged, explaining, lay_out
from .log import Log
from .migrations import up_to_date_copy


class Problem(Struct, frozen=True):
    rule: str
    message: str
    grave: bool = True  # a file with none of these can be played, restored and imported


class Report(Struct):
    title: str = ""
    entries: int = 0
    pictures: int = 0
    problems: list[Problem] = []


def verify(path: Path) -> Report:
    """Only reads. Damage is reported; a file that is no campaign of ours is refused."""
    report = Report()
    try:
        with up_to_date_copy(path) as db:
            _examine(db, path, report)
    except FileTrouble as trouble:
        if trouble.rule != "damaged":
            raise
        report.problems.append(Problem(trouble.rule, trouble.message))
    return report


def require_sound(db: sqlite3.Connection, path: Path) -> State:
    """Before a stranger's file, or an old one, becomes the campaign."""
    report = Report()
    state = _examine(db, path, report)
    if grave := next((problem for problem in report.problems if problem.grave), None):
        raise damaged(path, grave.message)
    return state


def _examine(db: sqlite3.Connection, path: Path, report: Report) -> State:
    with explaining(path):
        require_intact(db, path)
        _require_layout(db, path)
        log, replay = Log(db, path), _Replay(db, path)
        log.campaign_id()
        for record in log.since(0):
            replay.follow(record)
            report.entries = record.number
        state = State(replay.things)
        _require_showable(state, path)
        report.title = state.game.title
        report.pictures = db.execute("SELECT count(*) FROM pictures").fetchone()[0]
        report.problems += [*replay.problems(), *_broken_invariants(state), *_bad_pictures(db, replay.pictures)]
    return state


def _require_layout(db: sqlite3.Connection, path: Path) -> None:
    parts = "SELECT type, name FROM sqlite_master WHERE type != 'index' AND name NOT LIKE 'sqlite%' ORDER BY name"
    with closing(connect(None)) as fresh:
        lay_out(fresh)
        if db.execute(parts).fetchall() != fresh.execute(parts).fetchall():
            raise damaged(path, Phrase("its tables are not a campaign's"))


class _Replay:
    """Works out from the entries alone what the snapshot and the indexes should hold."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self.db, self.path, self.log = db, path, Log(db, path)
        self.things, self.latest = State().things, 0
        self.snapshot_at, self.snapshot = self.log.snapshot()
        self.snapshot_is_true = True
        self.touches: set[tuple[Id, int]] = set()
        self.undone: dict[int, int] = {}
        self.seats: dict[int, str] = {}
        self.pictures: set[str] = set()  # all that were ever used, since an undo may bring any back

    def follow(self, record: Record) -> None:
        entry, number = record.entry, record.number
        self.log.follow(self.things, record, self.latest)
        self._require_readable(record)
        self.latest, self.seats[number] = number, entry.seat.id
        if number == self.snapshot_at:
            self.snapshot_is_true = self.snapshot.things == self.things
        self.touches |= {(id, number) for id in entry.touches}
        self.undone |= dict.fromkeys(entry.undoes, number)
        for restored in entry.restores:
            self.undone.pop(restored, None)
        for effect in entry.effects:
            if isinstance(effect, Add | Set) and isinstance(thing := self.things.get(effect.id), Picture):
                self.pictures.add(thing.digest)

    def problems(self) -> Iterator[Problem]:
        def rows(table: str) -> sqlite3.Cursor:
            return self.db.execute(f"SELECT * FROM {table}")

        if not self.snapshot_is_true:
            yield Problem("snapshot", f"The snapshot at entry {self.snapshot_at} is not what the log gives.")
        elif not self.snapshot_at and rows("snapshot").fetchone():
            yield Problem("snapshot", "The snapshot is spoilt, or the log has lost its end.", grave=False)
        if set(rows("touches")) != self.touches:
            yield Problem("index", "The index of what each entry touched does not match the log.")
        if dict(rows("undone")) != self.undone:
            yield Problem("index", "The index of undone entries does not match the log.")
        if any(self.seats.get(number) != seat for seat, _, number in rows("commands")):
            yield Problem("index", "The index of commands does not match the log.")

    def _require_readable(self, record: Record) -> None:
        try:
            datetime.fromisoformat(record.time)
            record.entry.told(KEEPER)
        except Exception as error:  # a fact that is missing or of the wrong kind can raise anything
            cause = Phrase("entry {n} has a wrong time or fact: {cause}", n=record.number, cause=error)
            raise damaged(self.path, cause) from error
        if not all(0 < number < record.number for number in (*record.entry.undoes, *record.entry.restores)):
            raise damaged(self.path, Phrase("entry {n} does not follow from those before it", n=record.number))


def _require_showable(state: State, path: Path) -> None:
    cause = Phrase("its log leads to a table that cannot be shown")
    if any(_is_in_a_circle(state, thing) for thing in state.things.values()):
        raise damaged(path, cause)
    try:
        msgspec.convert(msgspec.to_builtins(list(state.things.values())), list[Thing])
        views = Views(state, compendium())
        for seat in (KEEPER, SCREEN, *(player(person.id) for person in state.investigators())):
            views.of(seat)
    except Exception as error:  # no rule made this state, so it may break any assumption
        raise damaged(path, cause) from error


def _is_in_a_circle(state: State, thing: Thing) -> bool:
    seen = {thing.id}
    while parent := state.things.get(thing.parent or ""):
        if parent.id in seen:
            return True
        seen.add((thing := parent).id)
    return False


def _broken_invariants(state: State) -> Iterator[Problem]:
    """Not grave: a rule that is mended later must not shut out a stored game."""
    for fault in faults(state, state.things.values()):
        if not fault.may_override:
            thing = f"{kind_of(state.things[fault.id])} @{fault.id}"
            yield Problem("invariant", f"The {thing} breaks the rule “{fault.refusal.rule}”: {fault.refusal}", False)


def _bad_pictures(db: sqlite3.Connection, used: set[str]) -> Iterator[Problem]:
    """Not grave: the game goes on without a picture."""
    for digest, data in db.execute("SELECT hash, CAST(data AS BLOB) FROM pictures"):
        used = used - {digest}
        if sha256(data).hexdigest() != digest:
            yield Problem("picture", f"The picture {digest} is not as it was stored.", grave=False)
    for digest in sorted(used - {""}):
        yield Problem("picture", f"The picture {digest} is missing.", grave=False)
