"""A passer-by for when the players go off the page, drawn from lists."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import Literal

from msgspec import Struct

from .character import Character, Role
from .ladder import FAIR
from .names import unaccented
from .skills import Skill

Sex = Literal["men", "women"]


class Names(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Those of one language."""

    places: tuple[str, ...]
    men: tuple[str, ...]
    women: tuple[str, ...]
    families: tuple[str, ...]  # `Orlov/Orlova`, where a woman's differs
    family_first: bool = False

    def of(self, sex: Sex) -> list[str]:
        given, form = (self.men, 0) if sex == "men" else (self.women, -1)
        pairs = product(given, dict.fromkeys(one.split("/")[form] for one in self.families))
        return [" ".join(pair[::-1] if self.family_first else pair) for pair in pairs]


class Trade(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    skill: Skill
    held_by: Sex | None = None


class Stranger(Struct, frozen=True, kw_only=True):
    name: str
    language: str
    trade: str
    skill: str
    manner: str
    want: str

    @property
    def sheet(self) -> Character:
        """Their trade is plain to see. The rest are aspects, which stay hidden until they are revealed."""
        return Character(
            name=self.name,
            role=Role.SUPPORTING,
            description=self.trade,
            trouble=self.want,
            aspects=(self.manner,) if self.manner else (),
            native_language=self.language,
            skills={self.skill: FAIR},
        )


class Strangers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    names: dict[str, Names] = {}  # by language
    trades: tuple[Trade, ...] = ()
    manners: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()

    def spoken_in(self, place: str) -> list[str]:
        """Where several places are named, the last counts: `Hotel Bristol, Vienna`, `From Paris to Milan`."""
        words = _spaced(place)
        ends = {
            language: max(
                (at + len(one) for one in map(_spaced, names.places) if (at := words.rfind(one)) >= 0), default=0
            )
            for language, names in self.names.items()
        }
        return [language for language, end in ends.items() if end and end == max(ends.values())]

    def draw(self, languages: Sequence[str], random: Random, taken: Iterable[str] = ()) -> Stranger:
        """Their name shares as little as it can with those that are taken, so that no kinship is hinted at."""
        language, trade = random.choice(languages), random.choice(self.trades)
        names = self.names[language].of(trade.held_by or random.choice(("men", "women")))
        random.shuffle(names)
        used = {word for name in taken for word in name.split()}
        return Stranger(
            name=min(names, key=lambda name: len(used.intersection(name.split()))),
            language=language,
            trade=trade.name,
            skill=trade.skill.value,
            manner=random.choice(self.manners),
            want=random.choice(self.wants),
        )


def _spaced(text: str) -> str:
    words = re.findall(r"\w+", unaccented(text))
    return f" {' '.join(words)} "
