"""Things, clues and tomes"""

from collections.abc import Sequence

from msgspec.structs import replace

from foc.rules.possessions import PossessionKind
from foc.rules.recovery import finish_tome, language_refusal, study_days_left, study_refusal
from foc.rules.refusal import BadInput, Book, Refusal, enforce
from foc.rules.tracks import Track

from ..clerk.clues import FOUND, HELD, hand_over
from ..clerk.facing import faced_tome, still_facing
from ..clerk.sheets import revise
from ..clerk.witnesses import open_test
from ..clues import is_clue
from ..eligibility import giving_refusal
from ..events import event
from ..language.listed import Language, LanguageOrNone
from ..language.references import ItemName, Receiver, SpellName, Who
from ..language.values import Amount, Anything, Days, Name, SanityValue, Text
from ..language.verbs import verb
from ..seats import Forbidden
from ..sight import is_public
from ..table import Table
from ..things import Hit, Item, Person, Test
from .magic import teach
from .revelations import Source
from .sanity import MYTHOS

SHARED = event("item.shared", "{item} is the party's.")
PARTED = event("item.parted", "{item} is out of the party's hands.", memorable=True)
EDITED = event("item.edited", "{item} is rewritten.")
REMOVED = event("item.removed", "{item} is gone.")
READS = event("tome.read", "{who} reads {tome}.", memorable=True)
AHEAD = event(
    "tome.ahead", "After any test, to learn from it takes {who} to Mythos {mythos:ladder}, with Sanity {sanity:ladder}."
)
LEARNS = event("tome.learnt", "{who} has taken in {tome}.")
TEACHES = event("tome.spells", "{tome} can teach {spells:term and}.")


def _add(table: Table, item: Item, holder: Person | None) -> None:
    item = table.add(replace(item, parent=holder.id if holder else None))
    if table.secret:
        item = table.change(item, hidden=True)
    table.say(FOUND, kind=item.kind, item=item)
    if holder:
        table.say(HELD, who=holder, item=item)


@verb("thing add", "item add", players=True, keeper_only="notes", examples=["thing add A brass key --to Mark"])
def add_thing(table: Table, name: Name, *, to: Who | None = None, text: Text = "", notes: Text = "") -> None:
    """Note a possession. Its --text is read by its holder, or by all if the party has it; --notes by the Keeper."""
    if to and to.is_npc and not table.seat.is_keeper:
        raise Forbidden("keeper-only", "Only the Keeper writes on an NPC's sheet.")
    _add(table, Item(name=name, text=text, notes=notes), to or table.sight.own)


@verb("tome add", examples=["tome add De Umbris --language Latin --study 3 weeks --sanity 2 --mythos 1 --spells Agony"])
def add_tome(
    table: Table,
    name: Name,
    *,
    language: Language = "",
    study: Days = 0,
    sanity: SanityValue | None = None,
    mythos: Amount = 0,
    spells: Sequence[SpellName] = (),
    to: Who | None = None,
    text: Text = "",
    notes: Text = "",
) -> None:
    """Note a tome: its language, time of study, Sanity value, Mythos gain and spells. Players see the first two."""
    tome = Item(
        name=name,
        kind=PossessionKind.TOME,
        text=text,
        notes=notes,
        language=language,
        study_days=study,
        sanity_value=sanity,
        mythos=mythos,
        spells=tuple(spells),
    )
    _add(table, tome, to)


@verb(
    "thing edit",
    "clue edit",
    "tome edit",
    examples=["thing edit Key --text It fits the luggage van"],
)
def edit_item(
    table: Table,
    item: ItemName,
    *,
    name: Name | None = None,
    text: Anything | None = None,
    notes: Anything | None = None,
    language: LanguageOrNone | None = None,
    study: Days | None = None,
    sanity: SanityValue | None = None,
    mythos: Amount | None = None,
    spells: Sequence[SpellName] = (),
) -> None:
    """Change a thing, a clue or a tome. Empty quotes take its text, notes or language away."""
    given = {"name": name, "text": text, "notes": notes, "language": language, "mythos": mythos}
    traits = given | {"study_days": study, "sanity_value": sanity, "spells": tuple(spells) or None}
    if not (changes := {trait: new for trait, new in traits.items() if new is not None}):
        raise BadInput("usage", "Say what to change.").typed("Typed: --text, --name.")
    table.whisper(EDITED, item=table.change(item, **changes))
    for person in table.all(Person) if name else ():  # sheets know a tome by its name
        studies = {name if title == item.name else title: days for title, days in person.studies.items()}
        read = tuple(name if title == item.name else title for title in person.tomes_read)
        table.change(person, studies=studies, tomes_read=read)


@verb("thing remove", "clue remove", "tome remove", examples=["thing remove Key"])
def remove_item(table: Table, item: ItemName) -> None:
    """Strike out a thing, a clue or a tome."""
    table.say(REMOVED, item=item)
    table.drop(item)


@verb("give", players=True, bare="to", keeper_only="from", examples=["give Key to Linda", "give Key to party"])
def give(table: Table, item: ItemName, to: Receiver, *, from_: Source | None = None) -> None:
    """Hand a thing, a clue or a tome to someone, or to the party. A hidden one comes to light.

    “party” is those who are here. A clue stays known to whoever knew it, and comes --from an NPC, a thing or a handout.
    """
    enforce(giving_refusal(table.seat, item.parent))
    holder = to if isinstance(to, Person) else None
    if is_clue(item):
        hand_over(table, item, holder, from_)
        return
    if from_:
        raise BadInput("usage", "Only a clue has a source.")
    if holder and holder.is_npc and is_public(table, item):
        table.say(PARTED, item=item)
    item = table.change(item, parent=holder.id if holder else None, hidden=table.secret)
    if holder:
        table.say(HELD, who=holder, item=item)
    else:
        table.say(SHARED, item=item)


def open_tome(table: Table, reader: Person, tome: Item, *, related: bool) -> Item:
    """A sheet names the tomes that its investigator reads, so a hidden one comes to light in their hands."""
    table.obey(study_refusal(reader, tome))
    if not related and (foreign := language_refusal(reader, tome, table.context.compendium.specialities)):
        table.obey(
            foreign.instead("With a translator, or a language that you find near enough, allow it.").typed(
                "Typed: --related."
            )
        )
    if not reader.is_npc and table.secret:
        raise Refusal("not-secret", "What an investigator reads is on their sheet, so it cannot be hidden.")
    if not reader.is_npc and not is_public(table, tome):
        give(table, tome, reader)
    return table.fresh(tome)


@verb("read", examples=["read Linda Liber", "read Linda Liber --skim"])
def read(table: Table, who: Who, tome: ItemName, *, skim: bool = False, related: bool = False) -> None:
    """Get to the end of a tome, and face its Sanity test. “learn” then gives what it holds.

    It takes the tome's language, and its time of study (see “pass”) unless the Keeper lets them --skim it.
    """
    tome = open_tome(table, who, tome, related=related)
    if (left := study_days_left(who, tome)) and not skim:
        early = Refusal("study", "{who} has {days:day|days} of study left.", Book.SKILLS, who=who.name, days=left)
        table.obey(
            early.instead("Let time pass, or do without the full time of study.").typed("Typed: “pass”, --skim.")
        )
    revise(table, replace(who, studies=who.studies | {tome.name: tome.study_days}))
    table.say_of(who, READS, tome=tome)
    if tome.sanity_value is not None:
        with table.secretly(not is_public(table, tome)):
            open_test(table, Test(name=tome.name, value=tome.sanity_value), [who])
    ahead = finish_tome(who, tome, table.house)
    table.whisper(AHEAD, who=who, mythos=ahead.mythos, sanity=ahead.sanity)


@verb("learn", previewed=True, examples=["learn Linda Liber --spells Blessing"])
def learn(table: Table, who: Who, tome: ItemName, *, spells: Sequence[SpellName] = ()) -> None:
    """Take in a tome whose Sanity test is over: Mythos rises, the cap applies, and the --spells named are learnt."""
    if tome.name not in who.tomes_read:
        table.obey(_too_early(table, who, tome))
        table.say_of(who, LEARNS, tome=open_tome(table, who, tome, related=True))
    after = finish_tome(who, tome, table.house)
    if after.mythos != who.mythos:
        table.say_of(who, MYTHOS, mythos=after.mythos)
    revise(table, after, asked_sanity=who.sanity)
    for spell in spells:
        if spell.name not in (held.name for held in tome.spells):
            table.obey(
                Refusal("not-in-tome", "{spell:term} is not in {tome}.", Book.MAGIC, spell=spell.name, tome=tome.name)
            )
        teach(table, who, spell)
    if others := [held.name for held in tome.spells if held not in table.fresh(who).spells]:
        table.whisper(TEACHES, tome=tome, spells=others)


def _too_early(table: Table, who: Person, tome: Item) -> Refusal | None:
    """Study is not reading: the test comes first and is paid for, or the cap would lower Sanity in the middle of it."""
    unread = Refusal("tome-unread", "{who} has yet to read {tome}.", Book.SKILLS, who=who.name, tome=tome.name)
    if tome.name not in who.studies or study_days_left(who, tome):
        return unread
    if who.id in still_facing(table, tome.name):
        early = Refusal("test-open", "The Sanity test for {tome} is still open.", Book.SANITY, tome=tome.name)
        return early.instead("Close it first.").typed("Typed: “done”.")
    if tome.sanity_value is None or who.already_insane:
        return None
    if who.id not in faced_tome(table, tome.name):
        return unread.instead("Its Sanity test comes before its Mythos.")
    if any(hit.who == who.id and hit.track is Track.SANITY for hit in table.all(Hit)):
        return Refusal("test-open", "{who} has yet to pay for the Sanity test.", Book.SANITY, who=who.name)
    return None
