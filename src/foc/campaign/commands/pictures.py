"""Pictures"""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from foc.rules.boxes import Box, read_box
from foc.rules.refusal import BadInput, Refusal

from ..clerk.pictures import NONE, give_picture
from ..clerk.showing import screen_sees_portrait, take_screen
from ..events import event
from ..language.references import Anyone, everyone, named, things
from ..language.values import File, choice
from ..language.verbs import Kind, Reading, verb
from ..pictures import backdrop_owner, picture_of
from ..seats import Forbidden
from ..table import Table
from ..things import Handout, Item, KeptScene, Person, Picture, Question, Scene
from ..treatments import AS_IT_IS, Tone, Treatment

GIVEN = event("picture.given", "A new picture for {what}.")
TAKEN_OFF = event("picture.taken-off", "No picture any more for {what}.")
SHOWN = event("picture.shown", "The picture of {who} is shown.")
WITHHELD = event("picture.withheld", "The picture of {who} is hidden.")


def _scenes_in_play(reading: Reading) -> Iterator[tuple[str, Scene | KeptScene]]:
    """By name, one that was prepared is no rival of the scene that it plays."""
    for scene in reading.sight.all(Scene):
        yield scene.name or "", backdrop_owner(reading.sight, scene)
        yield f"@{scene.id}", scene


_OWNERS = (everyone, things(KeptScene), _scenes_in_play, things(Handout), things(Item))
Pictured = Annotated[
    Person | Scene | KeptScene | Handout | Item, named("character, scene, handout or thing", *_OWNERS, hint="WHO|SCENE")
]
Crop = Annotated[Box, Kind(lambda text, _: read_box(text), hint="LEFT,TOP,RIGHT,BOTTOM")]
ToneName = Annotated[Tone, choice("tone", Tone)]


@verb(
    "picture",
    players=True,
    examples=[
        "picture Linda --file linda.jpg --crop 200,0,800,450 --tone sepia",
        "picture The nave --file nave.png",
        "picture Linda --off",
    ],
)
def picture(
    table: Table,
    what: Pictured,
    *,
    file: File = "",
    crop: Crop | None = None,
    tone: ToneName = Tone.PLAIN,
    off: bool = False,
) -> None:
    """Give someone a portrait, a scene a backdrop, or a handout or a thing a picture, from a --file; or take it --off.

    Only the --crop is kept, in thousandths from the upper left corner. A new picture replaces the old, and is
    seen by whoever sees what it belongs to, but a creature's only once it is shown. A player chooses their own.
    """
    if not (table.seat.is_keeper or what.id == table.seat.character):
        raise Forbidden("keeper-only", "You choose the picture of your own investigator only.")
    treatment = Treatment(crop=crop, tone=tone)
    if bool(file) == off or (off and treatment != AS_IT_IS):
        raise BadInput("usage", "Choose a picture's file, or take the picture off.").typed("Typed: --file, --off.")
    what = backdrop_owner(table, what) if isinstance(what, Scene) else what
    if off:
        _picture_of(table, what)
    give_picture(table, what, file or NONE, treatment)
    table.whisper(GIVEN if picture_of(table, what.id) else TAKEN_OFF, what=what)


@verb("portrait show", examples=["portrait show Thomas", "portrait show Thomas --large"])
def show(table: Table, who: Anyone, *, large: bool = False) -> None:
    """Show the players a creature's picture; with --large, anyone's fills the shared screen."""
    portrait = _picture_of(table, who)
    if not (portrait.hidden or large):
        raise Refusal("not-hidden", "The picture of {who} is not hidden.", who=who.name)
    table.change(portrait, hidden=False)
    if large:
        if not screen_sees_portrait(table, who.id):
            raise Refusal("not-in-sight", "The shared screen does not see {who}.", who=who.name)
        take_screen(table, close_up=who.id)
    table.whisper(SHOWN, who=who)


@verb("portrait hide", examples=["portrait hide Thomas"])
def hide(table: Table, who: Anyone) -> None:
    """Take an NPC's picture back from the players' screens, casebooks and board."""
    if not who.is_npc:
        raise Refusal("investigator", "That is an NPC's trait.")
    portrait = table.change(_picture_of(table, who), hidden=True)
    for question in table.all(Question):
        pins = (
            replace(pin, picture="") if (pin.page, pin.picture) == (who.id, portrait.digest) else pin
            for pin in question.pins
        )
        table.change(question, pins=tuple(pins))
    table.whisper(WITHHELD, who=who)


def _picture_of(table: Table, what: Pictured) -> Picture:
    if found := picture_of(table, what.id):
        return found
    raise Refusal("no-picture", "There is no picture for {what}.", what=what.name)
