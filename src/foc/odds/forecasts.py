"""The dread forecast: what a chapter will do to a party's Sanity."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from foc.prose.horrors import caveats
from foc.rules import BadInput, Character, HouseRules, Unit
from foc.rules.chapters import Chapter, Rest
from foc.rules.house import BY_THE_BOOK
from foc.rules.lexicon import Lexicon
from foc.rules.matching import meant_by
from foc.rules.words import Phrase

from .course import Dread, Leg, Progress, Source, WhatIf, course_of
from .descents import Descent, descent
from .minds import Case, Minds, MindState


class Outlook(Struct, frozen=True, kw_only=True):
    """One investigator's part of the forecast."""

    name: str
    fate_points: int
    tested: bool  # not if they are insane or dead already
    start: MindState
    cases: dict[Case, Descent]


class Forecast(Struct, frozen=True, kw_only=True):
    title: str
    house: HouseRules
    cases: tuple[Case, ...]
    scenes: tuple[Leg, ...]  # after the what-ifs
    investigators: tuple[Outlook, ...]
    strangers: tuple[str, ...]  # witnesses and readers whose names fit none of the party, or several
    caveats: tuple[Phrase, ...] = ()  # of losses in its text that are unsorted, or could not be read
    behind: tuple[str, ...] = ()  # the scenes and horrors that a campaign has played already

    @property
    def dreads(self) -> dict[str, Dread]:
        """By their ids, in the order that they are met."""
        return {dread.id: dread for scene in self.scenes for dread in scene.dreads}


def forecast(
    chapter: Chapter,
    party: Sequence[Character],
    house: HouseRules = BY_THE_BOOK,
    what_ifs: Iterable[WhatIf | Progress] = (),
    *,
    all_apply: bool = False,
    lexicon: Lexicon | None = None,
) -> Forecast:
    """From the sheets as they stand: the kind case, the cruel one, and if asked the one where `all_apply`."""
    if nameless := [sheet.name for sheet in party if sheet.is_nameless]:
        raise BadInput("nameless", "{who} is a nameless NPC, and has no Sanity to forecast.", who=nameless[0])
    cases = tuple(case for case in Case if all_apply or case is not Case.ALL_APPLY)
    scenes = course_of(chapter, what_ifs)
    names = [sheet.name for sheet in party]
    typed = dict.fromkeys(name for scene in scenes for dread in scene.dreads for name in dread.seen_by)
    meant = {name: meant_by(name, names) for name in typed}
    minds = Minds(house)
    outlooks = (
        _outlook(sheet, {name for name in typed if meant[name] == [place]}, scenes, cases, minds)
        for place, sheet in enumerate(party)
    )
    return Forecast(
        title=chapter.title,
        house=house,
        cases=cases,
        scenes=scenes,
        investigators=tuple(outlooks),
        strangers=tuple(name for name in typed if len(meant[name]) != 1),
        caveats=tuple(caveats([chapter.scenes[int(leg.id) - 1] for leg in scenes], lexicon)),
    )


def _outlook(sheet: Character, called: set[str], scenes: Sequence[Leg], cases: Sequence[Case], minds: Minds) -> Outlook:
    mind, tested = minds.of(sheet), not (sheet.is_insane or sheet.already_insane or sheet.dead)
    path = list(_path(sheet, called, scenes, minds.house)) if tested else []
    descents = {case: descent(mind, path, case) for case in cases}
    return Outlook(name=sheet.name, fate_points=sheet.fate_points, tested=tested, start=mind.state, cases=descents)


def _path(
    sheet: Character, called: set[str], scenes: Sequence[Leg], house: HouseRules
) -> Iterator[Dread | Rest | Unit]:
    """What befalls the one who is `called` by these names. A tome counts once, and so does a creature."""
    read, met = set(sheet.tomes_read), set[str]()
    for scene in scenes:
        for dread in scene.dreads:
            named, faced = not called.isdisjoint(dread.seen_by), sheet.name in dread.faced_by
            again = dread.source is Source.CREATURE and dread.creature in met
            if dread.tome and named and dread.name not in read:
                read.add(dread.name)
                yield replace(dread, value=None) if faced else dread  # its Mythos is still to come
            elif not dread.tome and (named or not dread.seen_by) and not (faced or again):
                met.add(dread.creature)
                yield dread
            if dread.rest is not Rest.NONE:
                yield dread.rest
        if house.psychosis_recovery == "consequence":
            yield Unit.SCENE
        yield scene.rest
