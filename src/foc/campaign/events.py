"""What happened, as a code and its facts. The words come from the catalogue when it is read."""

from typing import Any

from msgspec import Struct

from foc.rules.arithmetic import effort_phrase, outcome_phrase
from foc.rules.rolls import Effort
from foc.rules.words import Phrase

from .seats import Seat
from .things import Id

CATALOGUE: dict[str, str] = {}
# The codes that a casebook keeps: notes, and what a recap tells besides people, finds and wounds.
MEMORABLE: set[str] = set()
LOSSES: set[str] = set()  # the codes that tell of something written being replaced, which a person is asked about


def event(code: str, template: str, *, memorable: bool = False, loss: bool = False) -> str:
    """Enter a code in the catalogue. Codes and the names of their facts are stored for good; the words may change.

    A name is stored without its number, so where it can be a mob's, no verb may agree with it: “Taken out: Sleepers.”
    """
    if CATALOGUE.setdefault(code, template) != template:
        raise ValueError(f"{code} is in the catalogue twice")
    if memorable:
        MEMORABLE.add(code)
    if loss:
        LOSSES.add(code)
    return code


class Sum(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="is", tag="sum"):
    """One side's arithmetic."""

    effort: Effort
    sheet_shown: bool = True


class Margin(Struct, frozen=True, forbid_unknown_fields=True, tag_field="is", tag="margin"):
    shifts: int


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="is", tag="part"):
    """A piece of a sentence, from the catalogue like the whole."""

    code: str
    facts: "dict[str, Fact]" = {}


class Said(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="is", tag="said"):
    """A phrase from outside the catalogue, such as a refusal's. Its template is its key in the translations."""

    template: str
    facts: "dict[str, Fact]" = {}


Simple = str | int | Part | Said
Fact = Simple | Sum | Margin | list[Simple]


def said(phrase: Phrase) -> Said:
    def kept(fact: Any) -> Simple:
        return said(fact) if isinstance(fact, Phrase) else fact if type(fact) is int else str(fact)

    facts = phrase.facts.items()
    return Said(phrase.template, {k: [*map(kept, v)] if isinstance(v, list | tuple) else kept(v) for k, v in facts})


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    code: str
    facts: dict[str, Fact] = {}
    keeper_facts: dict[str, Fact] = {}  # what the Keeper reads in their place
    public: bool = False
    to: tuple[Id, ...] = ()  # the players who may read one that is not public

    def is_for(self, seat: Seat) -> bool:
        return seat.is_keeper or self.public or seat.character in self.to

    def as_part(self, seat: Seat) -> Part:
        return Part(self.code, self.facts | self.keeper_facts if seat.is_keeper else self.facts)

    def phrase(self, seat: Seat) -> Phrase:
        return _phrase(self.as_part(seat))


class Secret(Struct, frozen=True):
    """A fact that reads one way for the Keeper and another for everyone else."""

    keeper: Any
    others: Any


def worded(fact: Any) -> Any:
    match fact:
        case Sum():
            return effort_phrase(fact.effort, sheet_shown=fact.sheet_shown)
        case Margin():
            return outcome_phrase(fact.shifts)
        case Part():
            return _phrase(fact)
        case Said():
            return Phrase(fact.template, **{name: worded(one) for name, one in fact.facts.items()})
        case Secret():  # the safe reading, where the reader is not known
            return worded(fact.others)
        case list():
            return [worded(item) for item in fact]
    return fact


def _phrase(part: Part) -> Phrase:
    """A code from a later version is shown bare, so that the rest of the log can still be read."""
    if part.code not in CATALOGUE:
        return Phrase("({code})", code=part.code)
    return Phrase(CATALOGUE[part.code], **{name: worded(fact) for name, fact in part.facts.items()})
