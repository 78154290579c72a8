"""The NPCs and handouts that notes may speak of, and what they may call them."""

import re
from collections import Counter
from functools import cached_property

from foc.prose import Mention, read_prose
from foc.prose.notes import Spot
from foc.rules.lexicon import Lexicon
from foc.rules.names import letters

from .cast import cast_of
from .state import State
from .things import Handout, Id, KeptChapter, Person

_WORD = re.compile(r"\w[\w'’-]{2,}")


class Mentionable:
    """Those of a chapter, and those at hand."""

    def __init__(self, state: State, chapter: Id | None, lexicon: Lexicon) -> None:
        kept = state.find(KeptChapter, chapter)
        here = (one for one in state.living() if one.is_npc and state.is_onstage(one))
        everyone = {one.id: one for one in (*(cast_of(state, kept) if kept else ()), *here, *state.here(Handout))}
        npcs = [one for one in everyone.values() if isinstance(one, Person)]
        self._handouts = [one for one in everyone.values() if isinstance(one, Handout)]
        self._lexicon = lexicon
        self.by_name: dict[str, Person | Handout] = {
            **_by_part_of_a_name(npcs, list(state.investigators()), lexicon),
            **{one.name: one for one in self._handouts},
            **{name: one for one in npcs for name in (one.name, one.true_name) if name},
        }

    def meant_by(self, spot: Spot) -> Person | Handout | None:
        """`Handout #3` is the one whose name begins so, or else the only one with that number."""
        if isinstance(spot.found, str):
            return self.by_name[spot.found]
        if not isinstance(spot.found, Mention):
            return None
        numbered = [(words, one) for number, words, one in self._numbered if number == spot.found.number]
        alike = [one for words, one in numbered if words == letters(spot.words)]
        return alike[0] if alike else numbered[0][1] if len(numbered) == 1 else None

    @cached_property
    def _numbered(self) -> list[tuple[str, str, Handout]]:
        return [
            (own.number, letters(one.name[own.start : own.end]), one)
            for one in self._handouts
            for own in read_prose(one.name, self._lexicon).handouts[:1]
        ]


def _by_part_of_a_name(npcs: list[Person], others: list[Person], lexicon: Lexicon) -> dict[str, Person]:
    """A first name or a surname must be one's alone. The first word of a Deep One or a Night Watchman is neither."""
    borne = Counter(word for one in (*npcs, *others) for word in set(_words(one.name) + _words(one.true_name)))
    titles = {title for words in lexicon.languages for title in words.titles}
    return {
        word: one
        for one in npcs
        for words in (_words(one.name), _words(one.true_name))
        for word in (words[-1:] if one.is_nameless or one.sanity_value is not None else words)
        if borne[word] == 1 and word[0].isupper() and word not in titles
    }


def _words(name: str) -> list[str]:
    return _WORD.findall(name.title() if name.isupper() else name)
