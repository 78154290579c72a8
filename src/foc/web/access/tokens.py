"""Tokens and the join code: who holds which seat of a campaign."""

from base64 import b32encode
from hmac import compare_digest

from msgspec import Struct

from foc.campaign.seats import KEEPER, SCREEN, Seat, player
from foc.campaign.state import State
from foc.campaign.things import Person

from .keys import Installation

OWNER, JOIN = "owner", "join"
_FIXED = {"keeper": KEEPER, "screen": SCREEN}


class Holder(Struct, frozen=True):
    """Someone with a valid token."""

    token: str
    door: str  # what the token names; an heir sits behind a dead investigator's door
    seat: Seat

    @property
    def is_owner(self) -> bool:
        return self.door == OWNER

    @property
    def base(self) -> str:
        return f"/player/{self.door}" if self.seat.character else f"/{self.seat.role}"


class Place(Struct, frozen=True):
    """A seat that can be handed out."""

    id: str
    name: str
    role: str
    token: str
    claimed: bool


def owner_token(installation: Installation) -> str:
    """The installation's own: the Keeper's seat in whichever campaign is open."""
    return f"{OWNER}.{_letters(installation.key('', OWNER), 26)}"


def as_owner(installation: Installation, token: str) -> Holder | None:
    return Holder(token, OWNER, KEEPER) if same(token, owner_token(installation)) else None


def same(given: str, secret: str) -> bool:
    return given.isascii() and compare_digest(given, secret)


class Tokens:
    """Those of one campaign."""

    def __init__(self, installation: Installation, campaign: str) -> None:
        self._installation, self._campaign = installation, campaign

    def token(self, door: str) -> str:
        return f"{self._campaign}.{door}.{_letters(self._installation.key(self._campaign, door), 26)}"

    @property
    def join_code(self) -> str:
        return _letters(self._installation.key(self._campaign, JOIN), 10)

    def holder(self, token: str, state: State) -> Holder | None:
        door = token.partition(".")[2].partition(".")[0]
        seat = _FIXED.get(door) or _player_behind(door, state)
        return Holder(token, door, seat) if seat and same(token, self.token(door)) else None

    def places(self, state: State) -> list[Place]:
        named = [("keeper", "Keeper", "keeper"), ("screen", "Screen", "screen")]
        # A dead investigator's player looks on until there is an heir, and so must stay within the Keeper's reach.
        seated = (person for person in state.all(Person) if _player_behind(person.id, state) == player(person.id))
        named += [(one.id, one.name, "player") for one in seated if not one.dead or self.is_claimed(one.id, state)]
        return [Place(id, name, role, self.token(id), self.is_claimed(id, state)) for id, name, role in named]

    def is_claimed(self, id: str, state: State) -> bool:
        return any(self._installation.is_claimed(self._campaign, door) for door in _doors_to(id, state))

    def needs_nod(self, id: str, state: State) -> bool:
        """Before the join code opens it. A revoked phone still has that code, and can pass for any other."""
        revoked = (self._installation.was_revoked(self._campaign, door) for door in _doors_to(id, state))
        return self.is_claimed(id, state) or any(revoked)

    def claim(self, door: str) -> None:
        if not self._installation.is_claimed(self._campaign, door):
            self._installation.claim(self._campaign, door)

    def revoke(self, id: str, state: State) -> None:
        self._installation.revoke(self._campaign, _doors_to(id, state))


def _letters(key: bytes, count: int) -> str:
    """Five bits each, and none that a link, a cookie or a chat program would mangle."""
    return b32encode(key).decode().lower()[:count]


def _player_behind(door: str, state: State) -> Seat | None:
    """Never an NPC's, which an investigator becomes again when a promotion is undone."""
    person = state.find(Person, door)
    if person is None or person.is_npc:
        return None
    if person.dead:
        heirs = {heir.succeeds: heir for heir in reversed(state.all(Person)) if not heir.is_npc}
        while person.dead and person.id in heirs:
            person = heirs.pop(person.id)
    return player(person.id)


def _doors_to(id: str, state: State) -> list[str]:
    """A seat's own door, and those of the dead whom it succeeds."""
    dead = (person.id for person in state.all(Person) if person.dead)
    return [id, *(door for door in dead if door != id and _player_behind(door, state) == player(id))]
