"""What an investigator can buy now, and what each size of milestone would add to that."""

from collections.abc import Iterator, Mapping, Sequence

from foc.campaign.clerk.advancing import amounts
from foc.campaign.events import worded
from foc.campaign.views.moves import in_pyramid
from foc.rules import Character, HouseRules, Pyramid, Rank, Rename, TakeSpeciality, legal_moves, refresh
from foc.rules.advancement import Milestone, purse, reach_milestone
from foc.rules.moves import Currency, Move, TakeStunt
from foc.rules.words import Phrase

from ..pieces import series
from .book import Article, Block, Paragraph, Span, headed

_TITLES = {
    Milestone.MINOR: Phrase("At a minor milestone"),
    Milestone.SIGNIFICANT: Phrase("At a significant milestone"),
    Milestone.MAJOR: Phrase("At a major milestone"),
}


def milestones(who: Character, house: HouseRules) -> Iterator[Article]:
    """Each lists only the moves that the ones before it do not. What is free is the builder's, and is left out."""
    listed = _purchases(who, house)
    if held := _amounts(purse(who)):
        blocks = list(_offers(who, listed))
        yield Article(key="now", kind="milestone", title=Phrase("To spend now"), subtitle=series(held), blocks=blocks)
    for size, title in _TITLES.items():
        after = reach_milestone(who, size, house)
        new = [move for move in _purchases(after, house) if move not in listed]
        listed += new
        gains = _amounts(purse(after) - purse(who))
        if more := refresh(after, house) - refresh(who, house):
            gains.append(Phrase("{n} more refresh", n=more))
        brings = Phrase("It brings {gains:and}.", gains=gains)
        blocks = list(_offers(after, new))
        yield Article(key=size, kind="milestone", title=title, subtitle=brings, blocks=blocks)


def _purchases(who: Character, house: HouseRules) -> list[Move]:
    return [move for move in legal_moves(who, house) if move.price(who, house)]


def _amounts(held: Mapping[Currency, int]) -> list[Phrase]:
    return [worded(part) for part in amounts({**held, Currency.FATE_POINT: 0})]


def _offers(who: Character, moves: Sequence[Move]) -> Iterator[Block]:
    pyramids = [in_pyramid(who, pyramid, moves) for pyramid in Pyramid]
    stunts = [move.instead_of for move in moves if isinstance(move, TakeStunt)]
    specialities = [move for move in moves if isinstance(move, TakeSpeciality)]
    raises: dict[Rank, list[str]] = {}
    for rank, names in sorted((line for one in pyramids for line in one.raises), key=lambda line: -line[0]):
        raises.setdefault(rank, []).extend(names)
    rows = (Paragraph([_any(names)], "row", Phrase("{rank:ladder}", rank=rank)) for rank, names in raises.items())
    yield from headed(Phrase("Raise"), rows)
    yield from headed(Phrase("Swap"), (_trade(ones, "↔", others) for one in pyramids for ones, others in one.swaps))
    yield from headed(
        Phrase("Replace"), (_trade(olds, "→", news) for one in pyramids for olds, news in one.replacements)
    )
    offers = {
        Phrase("Reword"): [Phrase("“{text}”", text=move.old) for move in moves if isinstance(move, Rename)],
        Phrase("Stunts"): [Phrase("One more, for a refresh")] * ("" in stunts) + _exchanged(stunts),
        Phrase("Specialities"): _one_more([move.skill for move in specialities if not move.instead_of])
        + _exchanged([move.instead_of for move in specialities]),
    }
    for name, lines in offers.items():
        yield from headed(name, (Paragraph([Span(line)], "point") for line in lines))


def _any(names: Sequence[str], *, bold: bool = False) -> Span:
    return Span(Phrase("{names:term or}", names=names), bold=bold)


def _trade(ones: Sequence[str], arrow: str, others: Sequence[str]) -> Paragraph:
    return Paragraph([_any(ones, bold=True), Span(f" {arrow} "), _any(others)], "point")


def _one_more(skills: list[str]) -> list[Phrase]:
    return [Phrase("One more in {skills:term or}, for a refresh", skills=skills)] if skills else []


def _exchanged(names: list[str]) -> list[Phrase]:
    held = list(filter(None, names))
    return [Phrase("Another in place of {names:term or}", names=held)] if held else []
