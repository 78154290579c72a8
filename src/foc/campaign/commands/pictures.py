"""Pictures"""

from collections.abc import Iterator
from typing import Annotated

from foc.rules.refusal import BadInput, Refusal

from ..clerk.pictures import NONE, give_picture
from ..events import event
from ..language.references import everyone, named, things
from ..language.values import Text
from ..language.verbs import Reading, verb
from ..pictures import backdrop_owner, picture_of
from ..table import Table
from ..things import Handout, Item, KeptScene, Person, Scene

GIVEN = event("picture.given", "A new picture for {what}.")
TAKEN_OFF = event("picture.taken-off", "No picture any more for {what}.")


def _scenes_in_play(reading: Reading) -> Iterator[tuple[str, Scene | KeptScene]]:
    """By name, one that was prepared is no rival of the scene that it plays."""
    for scene in reading.sight.all(Scene):
        yield scene.name or "", backdrop_owner(reading.sight, scene)
        yield f"@{scene.id}", scene


_OWNERS = (everyone, things(KeptScene), _scenes_in_play, things(Handout), things(Item))
Pictured = Annotated[
    Person | Scene | KeptScene | Handout | Item, named("character, scene, handout or thing", *_OWNERS, hint="WHO|SCENE")
]


@verb("picture", examples=["picture Linda --file linda.jpg", "picture The nave --file nave.png", "picture Linda --off"])
def picture(table: Table, what: Pictured, *, file: Text = "", off: bool = False) -> None:
    """Give someone a portrait, a scene a backdrop, or a handout or a thing a picture, from a --file; or take it --off.

    It replaces the one that was there, and is seen by whoever sees what it belongs to.
    """
    if bool(file) == off:
        raise BadInput("usage", "Choose a picture's file, or take the picture off.").typed("Typed: --file, --off.")
    what = backdrop_owner(table, what) if isinstance(what, Scene) else what
    if off and not picture_of(table, what.id):
        raise Refusal("no-picture", "There is no picture for {what}.", what=what.name)
    give_picture(table, what, file or NONE)
    table.whisper(GIVEN if picture_of(table, what.id) else TAKEN_OFF, what=what)
