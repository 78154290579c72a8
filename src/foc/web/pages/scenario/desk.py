"""The source that an address names: its reading, and what the Keeper has made of it."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from msgspec.structs import replace

from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.rules.chapters import Source
from foc.scenarios.accepting import chapter_read_from, earlier_reading, is_an_edition
from foc.scenarios.edits import edits_from_json, edits_to_json, replayed
from foc.scenarios.proposal import Proposal, Use
from foc.scenarios.reading import Read
from foc.store.reviews import Review, Reviews
from foc.web.http.responses import NotFound, Stale
from foc.web.live.readings import Reading, Wanted
from foc.web.live.visit import KeeperVisit


class Draft(NamedTuple):
    reading: Reading
    review: Review
    edits: str

    @property
    def read(self) -> Read:
        assert isinstance(self.reading.state, Read)
        return self.reading.state

    @property
    def proposal(self) -> Proposal:
        return _edited(self.reading, self.edits)

    @property
    def source(self) -> Source:
        return _source(self.review)

    def earlier_in(self, state: State) -> KeptChapter | None:
        """The chapter that accepting it would bring up to date."""
        return _earlier(state, self.read, self.review)


@lru_cache(maxsize=2)
def _edited(reading: Reading, edits: str) -> Proposal:
    assert isinstance(reading.state, Read)
    return replayed(reading.state.proposal, edits_from_json(edits))


def _source(review: Review) -> Source:
    return Source(file=review.file, hash=review.hash, pages=review.pages)


def _earlier(state: State, read: Read, review: Review) -> KeptChapter | None:
    if review.apart:
        return chapter_read_from(state, review.hash, review.pages)
    return earlier_reading(state, read.proposal, _source(review))


def address(hash: str, pages: str = "") -> str:
    return "?" + urlencode({"source": hash} | ({"pages": pages} if pages else {}))


class Desk:
    def __init__(self, visit: KeeperVisit, hash: str = "", pages: str | None = None) -> None:
        self._host, self._state = visit.host, visit.state
        self.hash = hash or visit.query.get("source", "")
        self.pages = (visit.query.get("pages", "") if pages is None else pages).strip()
        self.reviews = Reviews(self._host.installation.folder, visit.table.campaign.id)
        self.known = [*self.reviews.all(), *_of_chapters(self._state)]
        self.reading = self._host.readings.find(self._wanted)

    @property
    def _wanted(self) -> Wanted:
        return Wanted(self.hash, self.pages, self._state.house)

    @property
    def review(self) -> Review:
        """A new one, if these pages have none."""
        same = [one for one in self.known if one.hash == self.hash]
        file = same[0].file if same else self.reading.file if self.reading else ""
        fresh = Review(hash=self.hash, pages=self.pages, file=file, title=self.reading.title if self.reading else "")
        return next((one for one in same if one.pages == self.pages), fresh)

    @property
    def is_kept(self) -> bool:
        return self._host.sources.find(self.hash) is not None

    @property
    def path(self) -> Path:
        if path := self._host.sources.find(self.hash):
            return path
        raise NotFound("no-source", "This computer does not have that file.").instead("Drop it here again.")

    def load(self) -> bytes:
        return self.path.read_bytes()

    def read(self, review: Review, load: Callable[[], bytes] | None = None) -> Reading:
        """Nothing is kept of a file that cannot be read."""
        self.reading = self._host.readings.add(
            Reading(self._wanted, review.file, review.title, load or self.load, partial(self.keep, review))
        )
        return self.reading

    def keep(self, review: Review, data: bytes) -> None:
        self._host.sources.keep(data, for_review=True)
        if not any((one.hash, one.pages) == (review.hash, review.pages) for one in self.reviews.all()):
            self.reviews.save(review)

    def forget(self) -> None:
        """The file goes with its last review."""
        self.reviews.forget(self.hash)
        is_in_a_chapter = any(one.hash == self.hash for one in _of_chapters(self._state))
        if not (is_in_a_chapter or self.reviews.any_campaign_has(self.hash)):
            self._host.sources.discard(self.hash)

    def draft(self) -> Draft:
        """Until it is edited here, it has the edits of the latest other edition."""
        if not (self.reading and isinstance(read := self.reading.state, Read)):
            raise Stale("stale", "The scenario has to be read again first.").instead("Have another look.")
        review = self.review
        earlier = _earlier(self._state, read, review)
        others = (one for one in self.known if one.key and not (one.apart or review.apart))
        editions = [one.edits for one in others if is_an_edition(read.proposal, one.key, one.scenes)]
        edits = (review.edits, *editions, earlier.source.edits if earlier and earlier.source else "")
        return Draft(self.reading, review, next(one for one in edits if one is not None))

    def save(self, proposal: Proposal) -> None:
        scenes = tuple(part.key for part in proposal.parts if part.use is Use.SCENE)
        self.reviews.save(replace(self.review, key=proposal.key, scenes=scenes, edits=edits_to_json(proposal)))


def _of_chapters(state: State) -> list[Review]:
    """A chapter may have come by the terminal, or from another computer."""
    sources = (one.source for one in reversed(state.all(KeptChapter)) if one.source)
    return [Review(hash=source.hash, pages=source.pages, file=source.file) for source in sources]
