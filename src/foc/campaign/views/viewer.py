"""A seat's sight together with its language."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import Any

from foc.rules.words import Phrase, Translate

from ..events import Secret, worded
from ..seats import Seat
from ..sight import Sight
from ..state import State, is_lasting
from ..things import Aspect, FreeInvoke, Id, Person


class Viewer(Sight):
    def __init__(
        self, state: State, seat: Seat, translate: Translate, *, brief: bool = False, scene: Id | None = None
    ) -> None:
        super().__init__(state, seat, scene)
        self.is_keeper, self.translate, self.brief = seat.is_keeper, translate, brief

    def text(self, fact: Any) -> str:
        """A fact of an event, or a phrase, as this seat reads it."""
        words = worded(fact.keeper if self.is_keeper and isinstance(fact, Secret) else fact)
        return words.say(self.translate) if isinstance(words, Phrase) else str(words)

    @cached_property
    def aspects_in_play(self) -> list[tuple[Aspect, Id | None, Collection[Id | None]]]:
        """Each aspect, the character whom it is on, and the owners of its free invokes."""
        people, holders = {person.id for person in self.all(Person)}, defaultdict(set)
        for token in self.all(FreeInvoke):
            holders[token.aspect].add(token.owner)
        here = (one for one in self.aspects() if is_lasting(one) or self.where(one) == self.focus)
        return [(one, one.parent if one.parent in people else None, holders.get(one.id, ())) for one in here]

    @cached_property
    def readers(self) -> dict[str, list[str]]:
        """Who has read each tome."""
        readers: dict[str, list[str]] = {}
        for person in self.all(Person):
            for tome in set(person.tomes_read):
                readers.setdefault(tome, []).append(person.name)
        return readers
