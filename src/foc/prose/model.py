"""What is found in a text. Each thing has its place: `text[start:end]` is its words."""

from typing import Literal

from msgspec import Struct

from foc.rules.checks import Level, OldName, Way
from foc.rules.ladder import Rank
from foc.rules.words import Phrase


class Placed(Struct, frozen=True, kw_only=True):
    start: int
    end: int


class Check(Placed, frozen=True, kw_only=True):
    """One skill of a call."""

    skill: OldName
    level: Level
    way: Way  # what is rolled in this game
    against: Rank


class Opponent(Struct, frozen=True, kw_only=True):
    skill: OldName | None = None
    figure: int | None = None  # if one is printed, it has become each check's `against`


class Call(Placed, frozen=True, kw_only=True):
    """A call for a roll. Its checks are alternatives, unless it is combined."""

    checks: tuple[Check, ...]
    combined: bool = False  # a challenge: all of them are rolled
    bonus_dice: int = 0  # negative for penalty dice
    dice_for_some: bool = False  # those depend on something, so `against` leaves them out
    opponent: Opponent | None = None
    is_converted: bool = True  # false for one written in this game's own terms

    @property
    def converted(self) -> Phrase:
        """To show beside its words: `Notice, Great (+4)`."""
        groups: dict[Rank, list[Way]] = {}
        for way, against in dict.fromkeys((check.way, check.against) for check in self.checks):
            groups.setdefault(against, []).append(way)
        parts = [self._part([way.phrase for way in ways], against) for against, ways in groups.items()]
        return self._joined(parts)

    def _part(self, ways: list[Phrase], against: Rank) -> Phrase:
        if self.opponent and self.opponent.figure is None:
            return Phrase("{skills}, opposed", skills=self._joined(ways))
        return Phrase("{skills}, {against:ladder}", skills=self._joined(ways), against=against)

    def _joined(self, parts: list[Phrase]) -> Phrase:
        return Phrase("{parts:and}" if self.combined else "{parts:or}", parts=parts)


class Sight(Struct, frozen=True, kw_only=True):
    """What the text says that a loss is for."""

    words: frozenset[str] = frozenset()  # in lower case
    kind: Literal["creature", "remains", ""] = ""


class Loss(Placed, frozen=True, kw_only=True):
    loss: str  # such as `1/1D6`, with a D in any language
    value: Rank  # by Table 2
    sight: Sight = Sight()


class TomesLoss(Placed, frozen=True, kw_only=True):
    """For reading a book, and so no horror of its scene."""

    value: Rank


class Mention(Placed, frozen=True, kw_only=True):
    """Of a handout."""

    number: str  # `3` or `B`


class Doubt(Placed, frozen=True, kw_only=True):
    """Words that look like a check or a loss, and could not be read."""

    kind: Literal["check", "loss"]


class Prose(Struct, frozen=True, kw_only=True):
    """Each in reading order."""

    calls: tuple[Call, ...] = ()
    losses: tuple[Loss, ...] = ()
    tomes: tuple[TomesLoss, ...] = ()
    handouts: tuple[Mention, ...] = ()
    doubts: tuple[Doubt, ...] = ()
