"""What there is to print, gathered from files or from one seat's sight of a campaign, and the documents made of it."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from foc import odds
from foc.campaign import things
from foc.campaign.chapters import as_chapter
from foc.campaign.clerk.sheets import as_character
from foc.campaign.progress import chapter_in_hand
from foc.campaign.sight import Sight
from foc.campaign.things import Item, KeptChapter, KeptSpell, Person
from foc.odds.prospects import campaign_forecast
from foc.rules import BadInput, Character, HouseRules, Spell
from foc.rules.chapters import Chapter, Handout
from foc.rules.character import as_its_player_knows_it
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import fold
from foc.rules.possessions import Possession
from foc.rules.words import Phrase

from .cards import card_deck
from .chapter import chapter_notes
from .forecast import forecast_page
from .handouts import handout_slips
from .pieces import Words
from .press import Document
from .sheets import blank_sheet, filled_sheets
from .summary import rules_summary


class Material(Struct, frozen=True, kw_only=True):
    house: HouseRules = BY_THE_BOOK
    investigators: tuple[Character, ...] = ()
    party: tuple[Character, ...] = ()  # those of them whom the forecast follows
    npcs: tuple[Character, ...] = ()
    spells: tuple[Spell, ...] = ()
    chapter: Chapter | None = None
    handouts: tuple[Handout, ...] = ()  # besides the chapter's
    digests: dict[str, str] = {}  # under which a campaign keeps the pictures that its chapter names
    pictures: dict[str, bytes] = {}  # by digest or file's name; empty until `with_pictures`, since they are large
    foresee: Callable[[HouseRules], odds.Forecast] | None = None  # if not from the chapter's beginning
    dated: tuple[Words, ...] = ()  # for the foot of a sheet


def from_campaign(sight: Sight) -> Material:
    """A player has their own sheet and the house rules, and the screen only the house rules."""
    readable = [person for person in sight.all(Person) if sight.reads_sheet_of(person)]
    shown = [person for person in readable if not person.dead or person is sight.own]
    game, kept = sight.game, chapter_in_hand(sight)
    material = Material(
        house=sight.house,
        investigators=tuple(players_sheet(sight, person) for person in shown if not person.is_npc),
        party=tuple(person for person in sight.party() if sight.reads_sheet_of(person)),
        dated=(
            game.title,
            Phrase("session {n}", n=game.session) if game.session else "",
            Phrase("{day:date}", day=game.date) if game.date else "",
        ),
    )
    if not sight.seat.is_keeper:
        return material
    npcs = [_keepers_sheet(sight, person) for person in shown if person.is_npc]
    chapter = as_chapter(sight, kept) if kept else None
    return replace(
        material,
        npcs=(*npcs, *cast_of(chapter, but=_on_the_table(sight, kept))),
        spells=(*(one.spell for one in sight.all(KeptSpell)), *_taught(sight.all(Item))),
        chapter=chapter,
        handouts=tuple(
            Handout(name=one.name, text=one.text, language=one.language, picture=one.picture)
            for one in sight.all(things.Handout)
        ),
        digests=kept.pictures if kept else {},
        foresee=lambda house: campaign_forecast(sight, house=house),
    )


def players_sheet(sight: Sight, person: Person) -> Character:
    """As it stands today, less what is hidden on it and what the Keeper alone knows of the rest."""
    sheet = as_character(sight, person)
    carried = tuple(
        Possession(name=one.name, kind=one.kind, text=one.text, language=one.language, study_days=one.study_days)
        for one in sheet.possessions
    )
    return replace(as_its_player_knows_it(sheet), possessions=carried, fate_points=person.fate_points)


def _keepers_sheet(sight: Sight, npc: Person) -> Character:
    return replace(npc, possessions=tuple(sight.children(Item, npc.id)))


def _on_the_table(sight: Sight, chapter: KeptChapter | None) -> list[str]:
    return [identity for identity, id in chapter.cast.items() if id in sight.things] if chapter else []


def cast_of(chapter: Chapter | None, but: Iterable[str] = ()) -> Iterator[Character]:
    """Each NPC once, as first written."""
    met = set(but)
    for scene in chapter.scenes if chapter else ():
        for npc in scene.npcs:
            if fold(npc.identity) not in met:
                met.add(fold(npc.identity))
                yield npc.sheet


def every_spell(material: Material) -> list[Spell]:
    """Those that stand alone, those that someone knows, and those that a tome teaches."""
    people = (*material.investigators, *material.npcs)
    scenes = material.chapter.scenes if material.chapter else ()
    tomes = [find.possession for scene in scenes for find in scene.possessions]
    tomes += [one for person in people for one in person.possessions]
    known = (spell for person in people for spell in person.spells)
    return list(dict.fromkeys((*material.spells, *known, *_taught(tomes))))


def _taught(tomes: Iterable[Possession]) -> Iterator[Spell]:
    return (spell for tome in tomes for spell in tome.spells)


def _handouts(material: Material) -> list[Handout]:
    """One that a scene has put on the table is also in its chapter, and is printed once."""
    scenes = material.chapter.scenes if material.chapter else ()
    written = (one for scene in scenes for one in scene.handouts)
    kept = (replace(one, picture=material.digests.get(one.picture, one.picture)) for one in written)
    every = (one for one in (*kept, *material.handouts) if one.text or one.picture)
    return list({(one.name, *(one.text.split() or [one.picture])): one for one in every}.values())


def pictures_wanted(material: Material) -> set[str]:
    return {one.picture for one in _handouts(material) if one.picture}


def with_pictures(material: Material, fetch: Callable[[str], bytes | None]) -> Material:
    return replace(material, pictures={name: data for name in pictures_wanted(material) if (data := fetch(name))})


def _forecast(material: Material) -> odds.Forecast:
    if material.foresee:
        return material.foresee(material.house)
    return odds.forecast(material.chapter or Chapter(), material.party, material.house)


def lack(name: str, material: Material) -> Phrase | None:
    """Why a document cannot be made of this material."""
    if name == "party" and not material.investigators:
        return Phrase("There is no investigator to print.")
    if name == "npcs" and not material.npcs:
        return Phrase("There is no NPC to print.")
    if name == "spells" and not every_spell(material):
        return Phrase("There is no spell to print.")
    if name in ("forecast", "chapter") and not material.chapter:
        return Phrase("There is no chapter to print.")
    if name == "forecast" and not material.party:
        return Phrase("There is no investigator to foresee it for.")
    if name == "handouts" and not _handouts(material):
        return Phrase("There is no handout to print.")
    return None


def document(name: str, material: Material) -> Document:
    if why := lack(name, material):
        raise BadInput("nothing-to-print", "{why}", why=why)
    return DOCUMENTS[name](material)


DOCUMENTS: dict[str, Callable[[Material], Document]] = {
    "party": lambda it: filled_sheets(it.investigators, it.house, dated=it.dated),
    "blank": lambda it: blank_sheet(it.house),
    "summary": lambda it: rules_summary(it.house),
    "chapter": lambda it: chapter_notes(it.chapter or Chapter()),
    "handouts": lambda it: handout_slips(_handouts(it), it.pictures),
    "forecast": lambda it: forecast_page(_forecast(it)),
    "npcs": lambda it: card_deck(npcs=it.npcs, house=it.house),
    "spells": lambda it: card_deck(spells=every_spell(it), house=it.house),
}
