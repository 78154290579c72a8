"""Who sees which picture: a seat is served those that its view names, and a view names those of what it shows."""

from typing import TypeVar

from msgspec.structs import replace

from ..board import board
from ..pictures import backdrop_owner, digest_of, picture_of
from ..state import State
from ..things import Picture, Scene
from .shapes import Card, HandoutView, ItemView, SceneView, View

V = TypeVar("V", HandoutView, ItemView, SceneView)


def with_pictures(state: State, view: View) -> View:
    """Takes the whole state. A thing's picture goes with its text: to its holder, unless the party has it."""
    if not (digests := {picture.parent: picture.digest for picture in state.all(Picture)}):
        return view

    def pictured(one: V) -> V:
        return replace(one, picture=digests[one.id]) if one.id in digests else one

    def portrayed(card: Card) -> Card:
        picture = picture_of(state, card.id)
        if not (picture and picture.digest) or card.away or (picture.hidden and not view.keeper):
            return card
        return replace(card, picture=picture.digest, hidden_picture=picture.hidden)

    keeper, scene = view.keeper, state.find(Scene, view.scene_id)
    party, npcs, archive = (list(map(portrayed, cards)) for cards in (view.investigators, view.npcs, view.archive))
    in_sight = (one.id for one in (*party, *npcs, *archive) if one.picture and not (one.hidden or one.hidden_picture))
    return replace(
        view,
        close_up=state.game.close_up if state.game.close_up and state.game.close_up in in_sight else None,
        backdrop=digest_of(state, backdrop_owner(state, scene).id) if scene else "",
        investigators=party,
        npcs=npcs,
        archive=archive,
        items=[pictured(one) if keeper or one.holder in (None, view.character) else one for one in view.items],
        handouts=list(map(pictured, view.handouts)),
        keeper=keeper and replace(keeper, upcoming=list(map(pictured, keeper.upcoming))),
    )


def may_see(state: State, view: View, digest: str) -> bool:
    """The Keeper also has those of what is only prepared. Nobody has one that was replaced or taken off.

    A face that is pinned to the board is everyone's.
    """
    if any(pin.picture == digest for pin in board(state).pins):
        return True
    if view.keeper:
        return any(picture.digest == digest for picture in state.all(Picture))
    shown: list[Card | HandoutView | ItemView] = [*view.investigators, *view.npcs, *view.archive]
    shown += [*view.items, *view.handouts]
    return digest == view.backdrop or any(one.picture == digest for one in shown)
