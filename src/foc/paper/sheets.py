"""An investigator's sheet. It is a player's, so it is built only from traits that the player may read."""

from collections.abc import Iterator, Sequence

from foc.rules import Character, HouseRules, Skill, Track, box_count, refresh, sanity_cap
from foc.rules.advancement import purse
from foc.rules.character import FURTHER_ASPECTS
from foc.rules.fate_points import FREE_STUNTS, STARTING_REFRESH
from foc.rules.house import BY_THE_BOOK
from foc.rules.ladder import LEGENDARY
from foc.rules.moves import Currency
from foc.rules.possessions import Possession, PossessionKind
from foc.rules.words import Phrase

from . import pieces
from .pictures import Portrait, face, no_portrait
from .pieces import Words, entry, series, signed, term
from .press import Data, Document
from .pyramids import blank_pyramids, blank_specialities, pyramids, specialities


def filled_sheets(
    characters: Sequence[Character],
    house: HouseRules = BY_THE_BOOK,
    *,
    dated: Sequence[Words] = (),
    portrait: Portrait = no_portrait,
) -> Document:
    """Each begins on a page of its own. `dated` stands at the foot, such as a campaign's title and day."""
    sheets = [
        sheet_data(one, house) | {"face": face(one.name, portrait(one), mob=one.members > 1)} for one in characters
    ]
    title = series(character.name for character in characters)
    return Document("sheet", title, {"sheets": sheets, "dated": list(dated)})


def blank_sheet(house: HouseRules = BY_THE_BOOK) -> Document:
    """A sheet to fill in with a pencil, with hints on how."""
    nobody = Character(name="")
    sheet = sheet_data(nobody, house)
    sheet |= {
        "blank": True,
        "plaques": [
            _plaque(Phrase("Sanity"), "", Phrase("starts at {rank:signed}", rank=nobody.sanity)),
            _plaque(Phrase("Mythos"), "", Phrase("Sanity ≤ {top} − Mythos", top=sanity_cap(0))),
            _plaque(Phrase("Refresh"), "", Phrase("starts at {n}", n=STARTING_REFRESH)),
            _plaque(Phrase("Fate points"), "", ""),
        ],
        "pyramids": blank_pyramids(house),
        "tracks": [_blank_track(track, house) for track in Track],
    }
    sheet["specialities"] |= {"bundles": blank_specialities(), "note": Phrase("one free for each rank")}
    sheet["stunts"]["note"] = Phrase("{n} are free; each further one costs a refresh", n=FREE_STUNTS)
    return Document("sheet", Phrase("Investigator's sheet"), {"sheets": [sheet], "dated": []})


def sheet_data(character: Character, house: HouseRules) -> Data:
    bundles = specialities(character)
    paid = any(slot["paid"] for bundle in bundles for slot in bundle["slots"])
    in_therapy = house.psychosis_recovery == "therapy"
    return {
        "blank": False,
        "kind": Phrase("Non-player character") if character.is_npc else Phrase("Investigator"),
        "name": character.name,
        "name_label": Phrase("Name"),
        "description": character.description,
        "description_label": Phrase("Description"),
        "particulars": [
            (Phrase("Player"), character.player),
            (Phrase("Native language"), term(character.native_language)),
        ],
        "standing": series((*pieces.condition(character), *_unspent(character))),
        "plaques": list(_plaques(character, house)),
        "aspects": {"title": Phrase("Aspects"), "lines": _aspects(character)},
        "pyramids": pyramids(character, house),
        "specialities": {
            "title": Phrase("Specialities"),
            "note": Phrase("† beyond the free ones") if paid else "",
            "bundles": bundles,
        },
        "stress": {"title": Phrase("Stress"), "note": Phrase("one box to a hit")},
        "tracks": pieces.tracks(character, house),
        "consequences": {"title": Phrase("Consequences"), "lines": pieces.consequence_lines(character)},
        "psychoses": {
            "title": Phrase("Psychoses"),
            "note": Phrase("tick off the weeks of therapy") if in_therapy else Phrase("heal as consequences do"),
            "lines": pieces.psychosis_lines(character, house),
        },
        "stunts": {
            "title": Phrase("Stunts"),
            "entries": [pieces.stunt_entry(character, stunt) for stunt in character.stunts],
        },
        "spells": {"title": Phrase("Spells"), "entries": [pieces.spell_entry(spell) for spell in character.spells]},
        "possessions": {"title": Phrase("Possessions"), "entries": _possessions(character, house), "strong": False},
    }


def _plaque(name: Phrase, value: str, note: Words) -> Data:
    return {"name": name, "value": value, "note": note}


def _plaques(character: Character, house: HouseRules) -> Iterator[Data]:
    cap = Phrase("Sanity ≤ {cap:signed}", cap=sanity_cap(character.mythos))
    yield _plaque(Phrase("Sanity"), signed(character.sanity), pieces.rung(character.sanity)["word"])
    yield _plaque(Phrase("Mythos"), signed(character.mythos), cap)
    if not character.is_npc:
        points = refresh(character, house)
        yield _plaque(Phrase("Refresh"), str(points), "")
        yield _plaque(Phrase("Fate points"), str(character.fate_points), "")


def _unspent(character: Character) -> Iterator[Phrase]:
    held = [
        Phrase("{what:term} ({n})", what=currency, n=n)
        for currency, n in purse(character).items()
        if n and currency is not Currency.FATE_POINT
    ]
    if held:
        yield Phrase("still to spend: {held}", held=held)


def _aspects(character: Character) -> list[tuple[Words, str]]:
    further = (*character.aspects, *[""] * (FURTHER_ASPECTS - len(character.aspects)))
    return [
        (Phrase("High concept"), character.high_concept),
        (Phrase("Trouble"), character.trouble),
        *(("", aspect) for aspect in further),
    ]


def _possessions(character: Character, house: HouseRules) -> list[Data]:
    carried = [entry(one.name, one.text, series(_about(character, one))) for one in character.possessions]
    names = {one.name for one in character.possessions}
    begun = [
        entry(name, aside=Phrase("not at hand; studied for {n:day|days}", n=days))
        for name, days in character.studies.items()
        if name not in names
    ]
    read = [entry(name, aside=Phrase("not at hand; read")) for name in character.tomes_read if name not in names]
    return [*carried, *pieces.arms(character, house), *begun, *read]


def _about(holder: Character, possession: Possession) -> Iterator[Words]:
    """A tome's Sanity value, Mythos and spells are the Keeper's to know."""
    if possession.kind is not PossessionKind.THING:
        yield term(possession.kind)
    if possession.language:
        yield term(possession.language)
    if possession.name in holder.tomes_read:
        yield Phrase("read through")
    elif possession.study_days:
        done = holder.studies.get(possession.name, 0)
        yield Phrase("studied for {done} of {n:day|days}", done=done, n=possession.study_days)


def _blank_track(track: Track, house: HouseRules) -> Data:
    """The boxes that everyone has, and dotted ones with what it takes to have them, as the rules answer it."""
    least = box_count(Character(name="", sanity=0), track, house)
    earned: dict[int, tuple[str, int]] = {}
    for rank in range(1, LEGENDARY + 1):
        trials = {skill.value: Character(name="", sanity=0, skills={skill: rank}) for skill in Skill}
        for trait, character in (trials | {"Sanity": Character(name="", sanity=rank)}).items():
            if (count := box_count(character, track, house)) > least:
                earned.setdefault(count, (trait, rank))
    return {
        "track": track,
        "name": pieces.TRACK_NAMES[track],
        "boxes": [{"value": value, "marked": False} for value in range(1, least + 1)]
        + [
            {"value": value, "marked": False, "needs": Phrase("{trait:term} {rank:signed}", trait=trait, rank=rank)}
            for value, (trait, rank) in earned.items()
        ],
    }
