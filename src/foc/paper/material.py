"""What there is to print, gathered from files or from one seat's sight of a campaign, and the documents made of it."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from foc import odds
from foc.campaign import things
from foc.campaign.cast import Kept, in_the_cast, kept
from foc.campaign.chapters import as_chapter, in_no_scene, mentioned_in, pictured_in, scenes_of
from foc.campaign.clerk.cast import is_here
from foc.campaign.clerk.sheets import as_character
from foc.campaign.pictures import digest_of, file_of
from foc.campaign.progress import chapter_in_hand
from foc.campaign.sight import Sight
from foc.campaign.things import Item, KeptChapter, KeptSpell, Person
from foc.content import lexicon
from foc.odds.prospects import campaign_forecast
from foc.prose.horrors import chapter_with_losses
from foc.rules import BadInput, Character, HouseRules, Spell
from foc.rules.chapters import Chapter, Npc, Scene
from foc.rules.character import as_its_player_knows_it
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import fold
from foc.rules.possessions import Possession
from foc.rules.words import Phrase

from .cards import card_deck
from .chapter import chapter_notes
from .forecast import forecast_page
from .handouts import Slip, handout_slips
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
    handouts: tuple[Slip, ...] = ()
    portraits: dict[str, str] = {}  # the digest or file's name of each, by a campaign's NPC's id, or else by name
    plans: dict[str, str] = {}  # the digest or file's name of each, by what its chapter calls it
    pictures: dict[str, bytes] = {}  # by digest or file's name; empty until `with_pictures`, since they are large
    foresee: Callable[[HouseRules], odds.Forecast] | None = None  # if not from the chapter's beginning
    dated: tuple[Words, ...] = ()  # for the foot of a sheet

    def portrait_called(self, who: Character) -> str:
        return self.portraits.get(who.id if isinstance(who, Person) else who.name, "")

    def portrait(self, who: Character) -> bytes:
        return self.pictures.get(self.portrait_called(who), b"")


def from_campaign(sight: Sight, chapter: KeptChapter | None = None) -> Material:
    """A player has their own sheet and the house rules, and the screen only the house rules.

    The Keeper has a chapter: the one given, or else the one in hand, with all that is at the table tonight.
    """
    readable = [person for person in sight.all(Person) if sight.reads_sheet_of(person)]
    shown = [person for person in readable if not person.dead or person is sight.own]
    game = sight.game
    material = Material(
        house=sight.house,
        investigators=tuple(players_sheet(sight, person) for person in shown if not person.is_npc),
        party=tuple(person for person in sight.whole_party() if sight.reads_sheet_of(person)),
        dated=(
            game.title,
            Phrase("session {n}", n=game.session) if game.session else "",
            Phrase("{day:date}", day=game.date) if game.date else "",
        ),
    )
    if not sight.seat.is_keeper:
        return material
    tonight, chapter = [] if chapter else _tonight(sight), chapter or chapter_in_hand(sight)
    cast = {one.id: one for one in (*(_in_order(sight, chapter) if chapter else ()), *tonight)}.values()
    npcs = (one for one in cast if isinstance(one, Person) and one.is_npc and not one.dead)
    tomes = (one for one in cast if isinstance(one, Item))
    pictured = pictured_in(sight, chapter) if chapter else []
    return replace(
        material,
        portraits={one.id: digest_of(sight, one.id) for one in cast}
        | {one.name: digest_of(sight, one.id) for one in readable if not one.is_npc},
        npcs=tuple(_keepers_sheet(sight, npc) for npc in npcs),
        spells=(*(one.spell for one in sight.all(KeptSpell)), *_taught((*tomes, *sight.all(Item)))),
        chapter=as_chapter(sight, chapter) if chapter else None,
        plans={file_of(sight, one.id): digest_of(sight, one.id) for one in pictured if isinstance(one, things.Plan)},
        handouts=tuple(_slip(sight, one) for one in cast if isinstance(one, things.Handout)),
        foresee=lambda house: campaign_forecast(sight, chapter, house=house, lexicon=lexicon()),
    )


def _in_order(sight: Sight, chapter: KeptChapter) -> list[Kept]:
    ids = (id for scene in scenes_of(sight, chapter) for id in mentioned_in(scene))
    return [*filter(None, (kept(sight, id) for id in ids)), *in_no_scene(sight, chapter)]


def _tonight(sight: Sight) -> list[Kept]:
    """Those of no chapter, wherever they are, and those of any that are in the present scene."""
    chapters = {id for chapter in sight.all(KeptChapter) for id in chapter.cast}
    every = (*sight.all(Person), *sight.all(things.Handout), *in_the_cast(sight))
    return [one for one in every if one.id not in chapters or is_here(sight, one)]


def _slip(sight: Sight, handout: things.Handout) -> Slip:
    picture = digest_of(sight, handout.id) or file_of(sight, handout.id)  # one that never came is missed by name
    return Slip(handout, picture)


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


def with_chapter(material: Material, chapter: Chapter) -> Material:
    """From a file: each of its NPCs once, as first written, and each handout."""
    holders: tuple[Scene | Chapter, ...] = (*chapter.scenes, chapter)
    npcs: dict[str, Npc] = {}
    for npc in (npc for holder in holders for npc in holder.npcs):
        npcs.setdefault(fold(npc.identity), npc)
    handouts = tuple(map(Slip.of, dict.fromkeys(one for holder in holders for one in holder.handouts)))
    sheets, portraits = tuple(one.sheet for one in npcs.values()), {one.name: one.picture for one in npcs.values()}
    portraits = material.portraits | portraits
    material = replace(material, plans={scene.plan: scene.plan for scene in chapter.scenes})
    return replace(material, chapter=chapter, npcs=sheets, portraits=portraits, handouts=handouts, foresee=None)


def every_spell(material: Material) -> list[Spell]:
    """Those that stand alone, those that someone knows, and those that a tome teaches."""
    people = (*material.investigators, *material.npcs)
    holders: tuple[Scene | Chapter, ...] = (*material.chapter.scenes, material.chapter) if material.chapter else ()
    tomes = [find.possession for holder in holders for find in holder.possessions]
    tomes += [one for person in people for one in person.possessions]
    known = (spell for person in people for spell in person.spells)
    return list(dict.fromkeys((*material.spells, *known, *_taught(tomes))))


def _taught(tomes: Iterable[Possession]) -> Iterator[Spell]:
    return (spell for tome in tomes for spell in tome.spells)


def _handouts(material: Material) -> list[Slip]:
    return [one for one in material.handouts if one.text or one.picture]


def _plans(material: Material) -> dict[str, bytes]:
    return {name: material.pictures.get(known_as, b"") for name, known_as in material.plans.items()}


def pictures_wanted(material: Material, name: str) -> set[str]:
    """By the document of that name, or by `all`."""
    shown = {
        "handouts": [one.picture for one in _handouts(material)],
        "chapter": list(material.plans.values()),
        "party": list(map(material.portrait_called, material.investigators)),
        "npcs": list(map(material.portrait_called, material.npcs)),
    }
    return {one for part, pictures in shown.items() if name in (part, "all") for one in pictures if one}


def with_pictures(material: Material, name: str, fetch: Callable[[str], bytes | None]) -> Material:
    return replace(material, pictures={one: data for one in pictures_wanted(material, name) if (data := fetch(one))})


def _forecast(material: Material) -> odds.Forecast:
    if material.foresee:
        return material.foresee(material.house)
    chapter = chapter_with_losses(material.chapter or Chapter(), lexicon())
    return odds.forecast(chapter, material.party, material.house, lexicon=lexicon())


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
    "party": lambda it: filled_sheets(it.investigators, it.house, dated=it.dated, portrait=it.portrait),
    "blank": lambda it: blank_sheet(it.house),
    "summary": lambda it: rules_summary(it.house),
    "chapter": lambda it: chapter_notes(it.chapter or Chapter(), it.house, _plans(it)),
    "handouts": lambda it: handout_slips(_handouts(it), it.pictures),
    "forecast": lambda it: forecast_page(_forecast(it)),
    "npcs": lambda it: card_deck(npcs=it.npcs, house=it.house, portrait=it.portrait),
    "spells": lambda it: card_deck(spells=every_spell(it), house=it.house),
}
