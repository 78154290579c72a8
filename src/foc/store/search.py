"""Full-text indexes in memory, one for each seat and language.

An index is given only what its seat may read. So no secret can sway a result, its rank, a count or a correction.
"""

import weakref
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from threading import Lock

from foc.campaign.casebook.book import Casebook
from foc.campaign.entries import Record
from foc.campaign.search.documents import of_casebook, of_entry
from foc.campaign.search.results import Match, corrected, grouped
from foc.campaign.search.shapes import Document, Query, Results, Search
from foc.campaign.search.words import is_beginning, required, slips_forgiven, sought_in, terms_in
from foc.campaign.seats import Seat
from foc.campaign.state import State
from foc.prose.mends import without_mends
from foc.rules.words import Translate

from .database import connect, transaction
from .log import Log

_MOST_INDEXES = 12
_MOST_COMPOUNDS = 8
_NAME_WEIGHT = 10
_LAYOUT = """
CREATE VIRTUAL TABLE texts USING fts5(name, body, tokenize = ascii);
CREATE VIRTUAL TABLE vocabulary USING fts5vocab(texts, row);
"""


class Indexes:
    """Those of one campaign. Each is made at its seat's first search, and caught up at the later ones."""

    def __init__(self) -> None:
        self._of = lru_cache(_MOST_INDEXES)(_Index)

    def searcher(self, log: Log, book: Casebook) -> Search:
        """Only fetches the new entries. The work is left to what it gives, which any thread may call."""
        latest, mark = self._of(book.seat, book.translate).read
        if latest and log.mark(latest) != mark:  # a restore has put another log in its place
            self._of.cache_clear()
        index = self._of(book.seat, book.translate)
        fetched, records = log.fetched_since(index.read[0])
        read = fetched, log.mark(fetched)

        def search(query: Query) -> Results:
            with index.lock:
                index.follow(records(), read)
                index.hold(book)
                return index.find(query)

        return search


class _Index:
    def __init__(self, seat: Seat, translate: Translate) -> None:
        self.lock = Lock()
        self.read: tuple[int, object] = 0, None  # the last entry that it has, and the log's mark there
        self._seat, self._translate = seat, translate
        self._state: State | None = None
        self._of_state: dict[Document, int] = {}  # each with its place among them
        self._of_entry: dict[int, Document] = {}  # also of those that are undone, since that can be undone
        self._rows: dict[Document, int] = {}
        self._documents: dict[int, Document] = {}
        self._numbers = count()
        self._db = connect(None)
        weakref.finalize(self, self._db.close)
        self._db.executescript(_LAYOUT)

    def follow(self, records: Iterable[Record], read: tuple[int, object]) -> None:
        standing: dict[Document, bool] = {}
        for record in records:
            entry = record.entry
            if record.number <= self.read[0]:  # another search has come first
                continue
            if told := of_entry(record, self._seat, self._translate):
                self._of_entry[record.number] = told
            for numbers, stands in (((record.number, *entry.restores), True), (entry.undoes, False)):
                standing |= {self._of_entry[number]: stands for number in numbers if number in self._of_entry}
        self._change(standing)
        self.read = max(self.read, read, key=lambda place: place[0])

    def hold(self, book: Casebook) -> None:
        if book.state is not self._state:
            now = {one: n for n, one in enumerate(of_casebook(book))}
            self._change({one: one in now for one in set(now) ^ set(self._of_state)})
            self._state, self._of_state = book.state, now

    def find(self, query: Query) -> Results:
        if not (typed := sought_in(query.words)):
            return Results([])
        meant = {one: self._meant(one) for one in typed}
        sought = [word for words in meant.values() for word in words]
        needed, whole = (" AND ".join(_any_of(meant[one]) for one in words) for words in (required(typed), typed))
        matching = "FROM texts WHERE texts MATCH ?"
        named = {row for (row,) in self._db.execute(f"SELECT rowid {matching}", (f"name: ({needed})",))}
        scoring = f"SELECT rowid, bm25(texts, {_NAME_WEIGHT}) {matching}"
        full = dict(self._db.execute(scoring, (whole,)))
        scores = full if needed == whole else dict(self._db.execute(scoring, (needed,))) | full
        matches = [
            Match(one := self._documents[row], row in named, row not in full, score, one.entry or self._of_state[one])
            for row, score in scores.items()
        ]
        groups = grouped(matches, sought, query)
        return Results(groups, corrected(meant, groups))

    def _change(self, standing: dict[Document, bool]) -> None:
        with transaction(self._db, writing=True):
            for document, stands in standing.items():
                if stands and document not in self._rows:
                    self._add(document)
                elif not stands and document in self._rows:
                    del self._documents[row := self._rows.pop(document)]
                    self._db.execute("DELETE FROM texts WHERE rowid = ?", (row,))

    def _add(self, document: Document) -> None:
        texts = document.name, " ".join((*document.texts, without_mends(document.markdown)))
        name, body = (" ".join(terms_in(text)) for text in texts)
        row = next(self._numbers)
        self._db.execute("INSERT INTO texts (rowid, name, body) VALUES (?, ?, ?)", (row, name, body))
        self._rows[document], self._documents[row] = row, document

    def _meant(self, sought: str) -> list[str]:
        """A word that finds nothing gives way to those that have it inside, as compounds do, or else the nearest."""
        finding = "SELECT 1 FROM texts WHERE texts MATCH ? LIMIT 1"
        if not (slips := slips_forgiven(sought)) or self._db.execute(finding, (_expression(sought),)).fetchone():
            return [sought]
        from rapidfuzz import process  # loaded only once there is a slip
        from rapidfuzz.distance import OSA

        known = [term for (term,) in self._db.execute("SELECT term FROM vocabulary ORDER BY doc DESC, term")]
        if compounds := [term for term in known if sought in term]:
            return compounds[:_MOST_COMPOUNDS]
        nearest = process.extractOne(sought, known, scorer=OSA.distance, score_cutoff=slips)
        return [nearest[0] if nearest else sought]


def _any_of(words: list[str]) -> str:
    return f"({' OR '.join(map(_expression, words))})"


def _expression(sought: str) -> str:
    """The whole word counts twice, so it ranks above those that only begin with it."""
    return f'("{sought}" OR "{sought}"*)' if is_beginning(sought) else f'"{sought}"'
