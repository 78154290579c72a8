"""An open campaign: commands go in, each on disk before it is reported, and views come out."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.casebook.book import Casebook
from foc.campaign.casebook.trail import Trail
from foc.campaign.commands.clocks import SESSION_ENDED
from foc.campaign.decide import decide
from foc.campaign.effects import apply
from foc.campaign.entries import Answer, Entry, Record
from foc.campaign.language.completion import Completion, complete
from foc.campaign.language.lexer import checked, quote
from foc.campaign.language.naming import pick
from foc.campaign.language.parser import only_reads, parse
from foc.campaign.outcomes import LastOutcome, last_outcome
from foc.campaign.reading import LogLine, log_lines
from foc.campaign.search.shapes import Query, Results, Search
from foc.campaign.seats import KEEPER, SCREEN, Seat, player
from foc.campaign.sight import Sight
from foc.campaign.state import State
from foc.campaign.table import Context, Shelf, id_mint
from foc.campaign.things import Person
from foc.campaign.unread import ReadMarks, having_read
from foc.campaign.views.building import view
from foc.campaign.views.shapes import View
from foc.content import compendium
from foc.rules.dice import Dice, RandomDice
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import Phrase, Translate, english

from . import backups, migrations
from .copies import save_as
from .database import (
    FileTrouble,
    closed_on_failure,
    connect,
    explaining,
    lay_out,
    replaced,
    require_campaign,
    transaction,
)
from .log import Log
from .read_marks import keep_read_marks, read_marks
from .search import Indexes

SNAPSHOT_EVERY = 100


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What a seat may know of a command's result."""

    told: list[str]
    entry: int | None = None  # the Keeper's alone; a question or a preview makes none
    preview: bool = False
    warning: str = ""  # the command is done and on disk, but the backup that goes with it failed


class IdReused(BadInput):
    """A command's id came again with another line."""


class Campaign:
    """Use `create`, `open` or `in_memory`. One thread at a time; any number of processes.

    >>> campaign = Campaign.in_memory()
    >>> campaign.do("aspect add Thick fog").told
    ['New aspect: “Thick fog”.']
    """

    def __init__(self, db: sqlite3.Connection, path: Path | None, seed: int | None) -> None:
        self.path = path
        self.dice: Dice = RandomDice(seed)
        self.mint = id_mint(None if path else seed)  # a file outlives its seed, and its ids must not come again
        self._db, self._log = db, Log(db, path)
        self._indexes = Indexes()
        self._version: int | None = None  # SQLite's count of what others have written, when last caught up
        self._unwritable: Refusal | None = None  # why the database is only a copy of the file
        with explaining(path), transaction(db, writing=False):
            self.id = self._log.campaign_id()
            self._start_over()
            self._catch_up()

    @classmethod
    def create(cls, path: str | os.PathLike[str], title: str = "", *, seed: int | None = None) -> Self:
        """Make a new file. It never overwrites one. `seed` makes the dice repeatable."""
        path = Path(path)
        with Campaign.in_memory(title.strip() or path.stem.strip() or "Fate of Cthulhu") as draft:
            draft.save_as(path)
        return cls.open(path, seed=seed)

    @classmethod
    def in_memory(cls, title: str = "Fate of Cthulhu", *, seed: int | None = None) -> Self:
        """A campaign that is not kept. `seed` makes the dice and the ids repeatable."""
        with explaining(None), closed_on_failure(connect(None)) as db:
            lay_out(db)
            campaign = cls(db, None, seed)
            campaign.do(f"title {quote(title)}")
            return campaign

    @classmethod
    def open(cls, path: str | os.PathLike[str], *, seed: int | None = None) -> Self:
        path = Path(path)
        db, unwritable = migrations.connect_up_to_date(path)
        with explaining(path), closed_on_failure(db):
            campaign = cls(db, path, seed)
        campaign._unwritable = unwritable
        return campaign

    def save_as(self, path: str | os.PathLike[str]) -> None:
        """Write a copy to a new file, whole or not at all."""
        try:
            save_as(self._db, Path(path))
        except Refusal as refusal:
            rule = "unwritable" if refusal.rule == "not-written" else refusal.rule
            trouble = FileTrouble(rule, "{cause}", cause=refusal.problem)
            trouble.allowed = refusal.allowed
            raise trouble from None

    def close(self) -> None:
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def state(self) -> State:
        """As the file has it now, whoever wrote it."""
        self._refresh()
        return self._state

    @property
    def latest(self) -> int:
        """The number of the last entry that has been read."""
        return self._latest

    def do(
        self,
        line: str,
        seat: Seat = KEEPER,
        *,
        id: str | None = None,
        folder: str | os.PathLike[str] | None = None,
        shelf: Shelf | None = None,
        translate: Translate = english,
        scene: str | None = None,
        expect: Callable[[State], Refusal | None] | None = None,
        ask: bool = False,
        put_off: Callable[[Callable[[], Receipt]], object] | None = None,
    ) -> Receipt:
        """Carry out one line of the command language. A refused line raises its Refusal and changes nothing.

        The same `id` again changes nothing and gives the same receipt. The command reaches files only if it is
        given a `folder`, where their names start from, or a `shelf`. `expect` may refuse a state that is not what the
        sender saw. With `ask`, a command that would throw away something written is only previewed, so that a person
        can be asked. `put_off` is handed the backup that is due, if one is, to make in any thread; that gives the
        final receipt. The Keeper's line is read in `scene`, the id of a running one, if that is given.
        """
        if folder is not None:
            from .shelf import DiskShelf  # slow to load, and most commands name no file

            shelf = DiskShelf(Path(folder))
        with self._transaction(writing=not only_reads(line)):
            self._catch_up()
            if id is not None and (earlier := self._log.made_by(seat, id)):
                if earlier.entry.line != checked(line).strip():
                    raise IdReused("id-reused", "That id was used for another command.")
                receipt = _receipt(earlier.entry, earlier.number, translate)
                return self._backed_up(earlier.entry, receipt, translate, put_off, unless_since=earlier.number)
            if expect and (stale := expect(self._state)):
                raise stale
            command = parse(line, Sight(self._state, seat, scene if seat.is_keeper else None), compendium())
            decision = decide(self._state, seat, command, context := self._context(shelf, translate))
            if isinstance(decision, Refusal):
                raise decision
            if isinstance(decision, Answer):
                return Receipt(decision.lines)
            if command.preview or (ask and decision.loses_work):
                return Receipt(decision.told(seat, translate), preview=True)
            if self._unwritable:
                raise self._unwritable.with_traceback(None)
            receipt = _receipt(decision, self._latest + 1, translate)
            version, self._version = self._version, None  # after a failed commit, only the file knows what it holds
            record, after = self._append(decision, id, context.pictures)
            mark = self._log.mark(record.number)
            self._db.commit()
        self._advance(record.number, after, mark)  # only now that the commit has held
        self._version = version
        self._committed(record, id, context.pictures)
        return self._backed_up(decision, receipt, translate, put_off)

    def view(self, seat: Seat = KEEPER, translate: Translate = english) -> View:
        return view(self.state, seat, compendium(), translate)

    def casebook(self, seat: Seat = KEEPER, translate: Translate = english) -> Casebook:
        return Casebook(self.state, self.trail(), seat, compendium(), translate)

    def searcher(self, book: Casebook) -> Search:
        """Quick to get. The search itself may be slow, and can be left to any thread."""
        with self._transaction(writing=False):
            return self._indexes.searcher(self._log, book)

    def trail(self) -> Trail:
        """Up to the last entry that has been read. The first time, it reads the whole log."""
        if self._trail.latest < self._latest:
            with explaining(self.path):
                self._trail.follow(islice(self._log.since(self._trail.latest), self._latest - self._trail.latest))
        return self._trail

    def read_marks(self, seat: Seat) -> ReadMarks:
        with explaining(self.path):
            return read_marks(self._db, seat)

    def mark_read(self, seat: Seat, topic: str) -> None:
        """It makes no entry, and says nothing of whether there is such a topic, or a file that can be written."""
        book, marks = self.casebook(seat), self.read_marks(seat)
        if (now := having_read(book, marks, topic, self._latest)) != marks:
            try:
                self._keep_read_marks(seat, now)
            except FileTrouble as trouble:
                if trouble.rule == "busy":
                    raise

    def _keep_read_marks(self, seat: Seat, marks: ReadMarks) -> None:
        with self._transaction(writing=True):
            keep_read_marks(self._db, seat, marks)

    def log(
        self,
        seat: Seat = KEEPER,
        count: int | None = None,
        translate: Translate = english,
        *,
        before: int | None = None,
    ) -> list[LogLine]:
        """The latest entries that a seat may read, oldest first."""
        with self._transaction(writing=False):
            return list(islice(log_lines(self._log, seat, translate, before), count))[::-1]

    def last_outcome(self, translate: Translate = english) -> LastOutcome | None:
        """Of the scene on the shared screen."""
        with self._transaction(writing=False):
            return last_outcome(self._log, translate)

    def picture(self, digest: str) -> bytes | None:
        """A handout's picture, by the hash that a view gives."""
        with self._transaction(writing=False):
            return self._log.picture(digest)

    def complete(self, line: str, seat: Seat = KEEPER) -> list[Completion]:
        return complete(line, Sight(self.state, seat), compendium())

    def seat(self, name: str) -> Seat:
        """`keeper`, `screen`, or the beginning of an investigator's name."""
        fixed = {"keeper": KEEPER, "screen": SCREEN}
        people = [person for person in self.state.all(Person) if not person.is_npc]
        return fixed.get(fold(name)) or player(pick(name, "seat", ((person.name, person) for person in people)).id)

    def _context(self, shelf: Shelf | None, translate: Translate) -> Context:
        def search(seat: Seat, query: Query) -> Results:
            book = Casebook(self._state, self.trail(), seat, compendium(), translate)
            return self._indexes.searcher(self._log, book)(query)

        return Context(
            history=self._log,
            trail=self.trail,
            search=search,
            number=self._latest + 1,
            dice=self.dice,
            mint=self.mint,
            compendium=compendium(),
            shelf=shelf,
            translate=translate,
        )

    def _append(self, entry: Entry, command_id: str | None, pictures: dict[str, bytes]) -> tuple[Record, State]:
        """Gives the state after it too, made from its effects just as reopening the file will make it."""
        number, things = self._latest + 1, dict(self._state.things)
        apply(things, entry.effects)
        record, after = self._log.append(number, entry, command_id), self._state.after(things, entry.touches)
        if number % SNAPSHOT_EVERY == 0:
            self._log.keep_snapshot(number, after)
        self._log.add_pictures(pictures)
        return record, after

    def _committed(self, record: Record, command_id: str | None, pictures: dict[str, bytes]) -> None:
        """The entry is on the disk."""

    def _backed_up(
        self,
        entry: Entry,
        receipt: Receipt,
        translate: Translate,
        put_off: Callable[[Callable[[], Receipt]], object] | None,
        unless_since: int | None = None,
    ) -> Receipt:
        """A game session's end is backed up. Sent again, it makes up for a backup that a crash cut short."""
        if not (path := self.path) or all(event.code != SESSION_ENDED for event in entry.events):
            return receipt

        def back_up() -> Receipt:
            try:
                if unless_since is None or all(one.entry < unless_since for one in backups.listed(path)):
                    backups.back_up(path, backups.Occasion.SESSION_END)
            except Refusal as failure:
                warning = Phrase(
                    "The game session has ended and is saved, but no backup was made. {why}", why=failure.problem
                )
                return replace(receipt, warning=warning.say(translate)) if entry.seat.is_keeper else receipt
            return receipt

        if put_off is None:
            return back_up()
        put_off(back_up)
        return receipt

    def _start_over(self) -> None:
        if self._log.campaign_id() != self.id:
            raise replaced(self.path)
        number, state = self._log.snapshot()
        self._trail: Trail = Trail()
        self._advance(number, state, self._log.mark(number))

    def _take_over_trail(self, earlier: "Campaign") -> None:
        """From one that is closed, if this log goes on from the one that it read."""
        with explaining(self.path):
            if earlier._latest <= self._latest and self._log.mark(earlier._latest) == earlier._mark:
                self._trail = earlier._trail

    def _advance(self, latest: int, state: State, mark: object) -> None:
        self._mark = mark
        self._latest: int = latest
        self._state: State = state

    def _others_writes(self) -> int:
        version: int = self._db.execute("PRAGMA data_version").fetchone()[0]
        return version

    def _refresh(self) -> None:
        with explaining(self.path):
            if self._others_writes() != self._version:
                with self._transaction(writing=False):
                    self._catch_up()

    def _catch_up(self) -> None:
        if (version := self._others_writes()) == self._version:
            return
        require_campaign(self._db, self.path)  # a newer version may have migrated it meanwhile
        if self._log.mark(self._latest) != self._mark:
            self._start_over()
        things, latest = dict(self._state.things), self._latest
        for record in self._log.since(latest):
            self._log.follow(things, record, latest)
            latest = record.number
        if latest != self._latest:
            self._advance(latest, State(things), self._log.mark(latest))
        self._version = version

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[None]:
        with explaining(self.path), transaction(self._db, writing=writing):
            yield


def _receipt(entry: Entry, number: int, translate: Translate) -> Receipt:
    return Receipt(entry.told(entry.seat, translate), number if entry.seat.is_keeper else None)
