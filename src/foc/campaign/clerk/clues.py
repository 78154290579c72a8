"""Learning a clue, and losing it again."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from foc.rules.refusal import Refusal

from ..casebook.trail import Trail
from ..cast import Kept, kept
from ..clues import is_clue, is_known, is_the_partys, knowers, knows
from ..earshot import is_unheard, party_as_known
from ..events import Event, Part, event
from ..seats import player
from ..sight import Sight, is_public
from ..state import State
from ..table import Table, part
from ..things import Handout, Item, Origin, Person, Thing

FOUND = event("item.added", "New {kind:term}: {item}.")
HELD = event("item.held", "{who} now has {item}.")
TOLD_TO_NPC = event("clue.told-to-npc", "{who} is told of {item}.")
LEARNT = event("clue.learnt", "New clue for {who:and}: {item}.")
SHARED = event("clue.shared", "{teller} shares a clue with {who:and}: {item}.")
SHARED_WITH_ALL = event("clue.shared-with-all", "{teller} shares a clue with the party: {item}.")


def hand_over(table: Table, clue: Item, to: Person | None, source: Kept | None = None) -> None:
    """To someone, or to the party. Until it is known it can be carried: by an NPC, or unawares."""
    if not is_known(clue) and (table.secret or (to and to.is_npc)):
        meant = source.id if source else clue.source
        clue = table.change(clue, parent=to.id if to else None, hidden=table.secret, source=meant)
        if to:
            table.whisper(HELD, who=to, item=clue)
        else:
            table.whisper(FOUND, kind=clue.kind, item=clue)
    elif to and to.is_npc:
        tell_only(table, [own] if (own := table.sight.own) else [], part(TOLD_TO_NPC, who=to, item=clue))
    elif to:
        tell(table, clue, [to], source)
    else:
        _tell_the_party(table, clue, source)


def tell(table: Table, clue: Item, hearers: Sequence[Person], source: Kept | None = None) -> None:
    """Only they hear of it. What a player is told never depends on who else knows."""
    clue, teller = learn(table, clue, hearers, source), table.sight.own
    if teller:
        tell_only(table, [teller, *hearers], part(SHARED, teller=teller, who=hearers, item=clue))
    else:
        tell_only(table, hearers, part(LEARNT, who=hearers, item=clue))


def tell_only(table: Table, people: Sequence[Person], said: Part) -> None:
    """Them and the Keeper, of something that is hidden from the rest."""
    table.events.append(Event(said.code, said.facts, to=tuple(dict.fromkeys(person.id for person in people))))


def _tell_the_party(table: Table, clue: Item, source: Kept | None = None) -> None:
    """Those who are in this scene tonight. Once that leaves out nobody, it is the party's."""
    hearers, teller = table.party(), table.sight.own
    away = [person for person in party_as_known(table) if person not in hearers]
    if any(not knows(person.id, clue) for person in away) or (away and (teller or is_unheard(table, table.scene))):
        if not (others := [person for person in hearers if person.id != table.seat.character]):
            raise Refusal("nobody-here", "Nobody else of the party is here to be told.").instead("Name someone.")
        tell(table, clue, others, source)
    elif teller:
        table.say(SHARED_WITH_ALL, teller=teller, item=make_the_partys(table, learn(table, clue, hearers)))
    else:
        table.say(FOUND, kind=clue.kind, item=make_the_partys(table, learn(table, clue, hearers, source)))


def make_the_partys(table: Table, clue: Item) -> Item:
    return table.change(clue, hidden=False, known_by=())


def learn(table: Table, clue: Item, hearers: Sequence[Person], source: Kept | None = None) -> Item:
    """Where it came from is settled when it is first found, unless the Keeper names a `source`."""
    clue = table.fresh(clue)
    if source or not is_known(clue):
        clue = table.change(clue, origin=_first_origin(table, clue, [*knowers(table, clue), *hearers], source))
    elif clue.origin:
        new = [person for person in hearers if not knows(person.id, clue)]
        clue = table.change(clue, origin=_passed_on(table, clue.origin, new))
    if is_the_partys(clue):
        return clue
    known_by = tuple(dict.fromkeys((*clue.known_by, *(person.id for person in hearers))))
    scene = clue.scene if clue.known_by else table.focus
    return table.change(table.change(clue, parent=None, hidden=True, known_by=known_by), scene=scene)


def _first_origin(table: Table, clue: Item, finders: Sequence[Person], chosen: Kept | None) -> Origin | None:
    """The source that was written counts only if it is still at hand. Else, or if it is a secret, the scene does."""
    source = chosen or kept(table, clue.source or clue.parent)
    if source and not is_clue(source):
        is_there = all(is_at_hand(table, source, person) for person in finders)
        if is_there or (chosen and not strangers_to(table, table.context.trail, source, finders)):
            return Origin(id=source.id, name=source.name)
    return Origin(id=table.scene.id, name=table.scene.name) if table.scene.name else None


def _passed_on(table: Table, origin: Origin, hearers: Sequence[Person]) -> Origin:
    """Whoever shares a clue says where it came from, if they know. The Keeper does not, unless that is no secret."""
    teller, source, ids = table.seat.character, table.things.get(origin.id), [person.id for person in hearers]
    if teller:
        strangers = ids if teller in origin.kept_from else []
    else:
        strangers = [one.id for one in strangers_to(table, table.context.trail, source, hearers)] if source else []
    return replace(origin, kept_from=(*(id for id in origin.kept_from if id not in ids), *strangers))


def is_at_hand(state: State, source: Thing, person: Person) -> bool:
    if isinstance(source, Handout):
        return person.id in source.holders or source.on_screen
    return source.id in Sight(state, player(person.id)).things


def strangers_to(state: State, trail: Callable[[], Trail], source: Thing, people: Sequence[Person]) -> list[Person]:
    """Those to whom its name would give something away: it is a secret now, and they have not met it by that name."""
    if is_public(state, source) and not is_unheard(state, source):
        return []
    return [one for one in people if not (is_at_hand(state, source, one) or _has_met(trail(), source, one))]


def _has_met(trail: Trail, source: Thing, person: Person) -> bool:
    """Not a handout, which is forgotten when it is taken back."""
    sightings = trail.memory(person.id).sightings.get(source.id, ())
    return isinstance(source, Person | Item) and any(one.look.name == source.name for one in sightings)


def take_back(table: Table, clue: Item, people: Sequence[Person]) -> Item:
    """From everyone, if nobody is named. Then it waits in the tray."""
    everyone = [person.id for person in knowers(table, clue)] if is_the_partys(clue) else clue.known_by
    left = tuple(id for id in everyone if people and id not in {person.id for person in people})
    clue = table.change(clue, hidden=True, known_by=left)
    return clue if left else table.change(clue, origin=None, scene=table.focus)


def tidy_clues(table: Table, before: State) -> None:
    """No investigator carries a clue. One that a sheet brings along is known to them, and to nobody else."""
    for item in table.all(Item):
        if before.things.get(item.id) is not item and is_clue(item) and not item.hidden:
            holder = table.find(Person, item.parent)
            if holder and not holder.is_npc:
                table.change(item, parent=None, hidden=True, known_by=(holder.id,))
