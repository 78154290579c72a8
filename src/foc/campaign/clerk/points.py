"""Fate points and free invokes changing hands. All NPCs share the Keeper's."""

from foc.rules.fate_points import spending_refusal
from foc.rules.words import Phrase

from ..events import event
from ..labels import owner_label
from ..table import Table
from ..things import Aspect, AspectKind, FreeInvoke, Id, Person

POINTS = event("points.changed", "{who} now has {points:fate point|fate points} ({change:signed}).")
POOL = event("pool.changed", "The Keeper's pool is now {points} ({change:signed}).")
OWED = event("points.owed", "{who} is due a fate point when the scene ends.")
CARRIED = event("pool.carried", "The next scene's pool gains {points}.")
GRANTED = event("invoke.granted", "{owner} may use {n:free invoke|free invokes} on {aspect}.")
BOOSTED = event("boost.gained", "A boost for {owner}.")
NAMED_BOOST = event("boost.named", "A boost for {owner}: {aspect}.")


def owner_of(holder: object) -> Id | None:
    """Whose purse and free invokes someone uses: their own, or the Keeper's."""
    return holder.id if isinstance(holder, Person) and not holder.is_npc else None


def points_of(table: Table, owner: Id | None) -> int:
    return table.get(Person, owner).fate_points if owner else table.scene.pool


def earn(table: Table, owner: Id | None, change: int) -> None:
    if not change:
        return
    if owner:
        person = table.count(table.get(Person, owner), fate_points=change)
        table.say(POINTS, who=person, change=change, points=person.fate_points)
    else:
        table.whisper(POOL, change=change, points=table.count(table.scene, pool=change).pool)


def spend(table: Table, owner: Id | None, cost: int = 1) -> None:
    """Overridden, it takes what there is."""
    held = points_of(table, owner)
    refusal = spending_refusal(table.get(Person, owner).name if owner else Phrase("The Keeper"), held, cost)
    if refusal and not owner and table.scene.name is None:
        refusal.instead("Start a scene to fill the pool, or add to it.").typed("Typed: “scene start”, “fate keeper”.")
    table.obey(refusal)
    earn(table, owner, -min(cost, held))


def owe(table: Table, person: Person) -> None:
    """The reward for a hostile invoke."""
    if person.is_npc:
        carry(table, 1)
    else:
        table.say(OWED, who=table.count(person, owed=1))


def carry(table: Table, points: int) -> None:
    table.count(table.game, carried=points)
    table.whisper(CARRIED, points=points)


def grant(table: Table, aspect: Aspect, owner: Id | None, count: int = 1, *, insight_of: Id | None = None) -> None:
    for _ in range(count):
        table.add(FreeInvoke(aspect=aspect.id, owner=owner, insight_of=insight_of))
    if count:
        held = sum(token.owner == owner and (table.secret or not token.hidden) for token in table.free_invokes(aspect))
        table.say(GRANTED, owner=owner_label(table, owner), n=held, aspect=aspect)


def boost(table: Table, owner: Id | None, text: str = "", *, insight_of: Id | None = None) -> Aspect:
    aspect = table.add(Aspect(text=text, kind=AspectKind.BOOST))
    table.add(FreeInvoke(aspect=aspect.id, owner=owner, insight_of=insight_of))
    table.say(NAMED_BOOST if text else BOOSTED, owner=owner_label(table, owner), aspect=aspect)
    return aspect
