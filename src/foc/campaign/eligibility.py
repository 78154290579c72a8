"""What can be done to whom. The verbs refuse by these, and the screens offer by them."""

from msgspec import Struct

from foc.rules.refusal import Book, Refusal
from foc.rules.restrictions import out_refusal

from .cast import can_come
from .seats import Forbidden, Seat
from .state import State
from .things import Id, Person


def absence_refusal(who: Person) -> Refusal | None:
    if who.is_npc:
        return Refusal("npc", "{who} has no player.", who=who.name).typed("See “hide” and “reveal”.")
    return None


def promotion_refusal(who: Person) -> Refusal | None:
    if not who.is_npc:
        return Refusal("investigator", "{who} is an investigator already.", who=who.name)
    if who.members > 1:
        return Refusal("mob", "A whole mob cannot be promoted.").typed("Add one of them with “investigator add”.")
    return None


def succession_refusal(state: State, dead: Person, *, by_npc: bool = False) -> Refusal | None:
    if by_npc or dead.is_npc or not dead.dead:
        return Refusal("seat-taken", "Only an investigator takes over a seat, and only a dead investigator's.")
    if other := next((person for person in state.all(Person) if person.succeeds == dead.id), None):
        return Refusal("seat-taken", "{who} has taken over that seat already.", who=other.name)
    return None


def merging_refusal(who: Person, into: Person) -> Refusal | None:
    if not (who.is_nameless and into.is_nameless) or who == into:
        return Refusal("mob", "It takes two nameless NPCs or mobs to merge.", Book.CORE)
    return None


def removal_refusal(who: Person) -> Refusal | None:
    if not who.is_npc and who.has_played:
        kept = Refusal("investigator", "An investigator who has played is never deleted.")
        return kept.typed("See “die” and “absent”.")
    return None


def leaving_refusal(state: State, who: Person) -> Refusal | None:
    fighter = state.fighter(who.id)
    if fighter is None:
        return Refusal("no-conflict", "{who} is not in the conflict.", who=who.name)
    if fighter.award:
        return Refusal("conceded", "{who} has conceded, and stays listed until that is paid.", who=who.name)
    return None


def giving_refusal(seat: Seat, holder: Id | None) -> Refusal | None:
    if not seat.is_keeper and holder not in (None, seat.character):
        return Forbidden("not-yours", "Only its holder can hand that on.")
    return None


def vacant_seats(state: State) -> dict[Id, str]:
    """The names of the dead whose seats can be taken over."""
    return {one.id: one.name for one in state.all(Person) if one.dead and not succession_refusal(state, one)}


class Eligibility(Struct, frozen=True, kw_only=True):
    """Of one who is alive."""

    to_fight: bool  # to take full defence, or concede
    to_join_conflict: bool
    to_leave_conflict: bool
    to_be_absent: bool
    to_be_promoted: bool
    to_be_removed: bool  # for a draft that has played, with an override
    to_finish: bool
    seats_to_take: dict[Id, str]
    mobs_to_join: dict[Id, str]


def eligibility(state: State, who: Person) -> Eligibility:
    promotable = not promotion_refusal(who)
    mobs = (one for one in state.living() if one.members > 1 and not merging_refusal(who, one))
    return Eligibility(
        to_fight=bool(state.conflict) and not out_refusal(who.name, out=bool(who.out)),
        to_join_conflict=bool(state.conflict) and not state.fighter(who.id),
        to_leave_conflict=not leaving_refusal(state, who),
        to_be_absent=not absence_refusal(who),
        to_be_promoted=promotable,
        to_be_removed=who.is_draft or not removal_refusal(who),
        to_finish=who.is_draft,
        seats_to_take=vacant_seats(state) if promotable else {},
        mobs_to_join={mob.id: mob.name for mob in mobs},
    )


def way_on(state: State, id: Id) -> str | None:
    """The verb that puts an NPC before the players in this scene, unless they are there already or cannot come."""
    npc = state.find(Person, id)
    if not (npc and can_come(npc) and (npc.hidden or npc.scene != state.focus)):
        return None
    return "bring" if state.is_onstage(npc) and npc.scene != state.focus else "reveal"
