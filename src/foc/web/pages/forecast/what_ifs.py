"""The forecast's what-ifs. They live in the page's address, so trying one stores nothing."""

import re
from collections.abc import Iterator, Mapping
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.chapters import as_chapter
from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.content import lexicon
from foc.odds import Adjust, Forecast, Move, Pause, Skip, WhatIf
from foc.odds.course import Dread, Leg, course_of
from foc.odds.prospects import campaign_forecast, chapter_called
from foc.rules import BadInput
from foc.rules.chapters import Rest

MOST = 400
_WORD = re.compile(r"(move|skip|by|rest):([0-9.]+):?(.*)")

Query = dict[str, str]


class Question(Struct, frozen=True, kw_only=True):
    """What the Keeper has asked of the forecast. Each `with_` method gives the query of one change more."""

    chapter: KeptChapter
    edition: str  # a checksum of the chapter: what-ifs name things by number, so they lapse when it changes
    what_ifs: tuple[WhatIf, ...] = ()
    all_apply: bool = False
    whole: bool = False

    def forecast(self, state: State) -> Forecast:
        return campaign_forecast(
            state, self.chapter, self.what_ifs, all_apply=self.all_apply, whole=self.whole, lexicon=lexicon()
        )

    @property
    def query(self) -> Query:
        words = ",".join(map(_spelt, self.what_ifs))
        query = {"chapter": self.chapter.id, "if": words, "of": self.edition if words else ""}
        query |= {"all": "1" * self.all_apply, "whole": "1" * self.whole}
        return {key: value for key, value in query.items() if value}

    def with_moves(self, *moves: Move) -> Query:
        return self._with(*self.what_ifs, *moves)

    def with_skip(self, part: Leg | Dread) -> Query:
        """Or without, if it is skipped already."""
        skip = Skip(part.id)
        return self._with(*self._without(Skip, part), *([] if skip in self.what_ifs else [skip]))

    def with_value(self, dread: Dread, by: int) -> Query:
        by += sum(one.by for one in self.what_ifs if isinstance(one, Adjust) and one.what == dread.id)
        return self._with(*self._without(Adjust, dread), *([Adjust(dread.id, by)] if by else []))

    def with_rest(self, part: Leg | Dread, rest: Rest, written: Rest) -> Query:
        return self._with(*self._without(Pause, part), *([] if rest == written else [Pause(part.id, rest)]))

    def _without(self, kind: type[WhatIf], part: Leg | Dread) -> Iterator[WhatIf]:
        return (one for one in self.what_ifs if not (isinstance(one, kind) and one.what == part.id))

    def _with(self, *what_ifs: WhatIf) -> Query:
        return replace(self, what_ifs=what_ifs).query


def read_question(state: State, query: Mapping[str, str]) -> Question:
    """A chapter that has gone gives way to the one in hand. Raises BadInput for none, or for a garbled what-if."""
    chapter = state.find(KeptChapter, query.get("chapter")) or chapter_called(state)
    edition = f"{crc32(repr(course_of(as_chapter(state, chapter))).encode()):x}"
    words = query.get("if", "").split(",") if query.get("of") == edition else []
    if len(words) > MOST:
        raise BadInput("what-if", "The forecast takes {n} what-ifs at most.", n=MOST)
    return Question(
        chapter=chapter,
        edition=edition,
        what_ifs=tuple(_read(word) for word in words if word),
        all_apply=bool(query.get("all")),
        whole=bool(query.get("whole")),
    )


def _spelt(what_if: WhatIf) -> str:
    match what_if:
        case Move():
            return f"move:{what_if.what}:{what_if.to}"
        case Adjust():
            return f"by:{what_if.what}:{what_if.by}"
        case Pause():
            return f"rest:{what_if.what}:{what_if.rest}"
    return f"skip:{what_if.what}"


def _read(word: str) -> WhatIf:
    match found.groups() if (found := _WORD.fullmatch(word)) else ():
        case "move", what, to:
            return Move(what, to)
        case "skip", what, "":
            return Skip(what)
        case "by", what, by if re.fullmatch(r"-?[0-9]{1,2}", by):
            return Adjust(what, int(by))
        case "rest", what, rest if rest in tuple(Rest):
            return Pause(what, Rest(rest))
    raise BadInput("what-if", "“{text}” is no what-if.", text=word)
