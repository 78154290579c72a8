"""Keeping a prepared scene's horrors in step with the losses in its notes."""

from foc.prose.horrors import value_of, with_losses
from foc.rules import chapters as written

from ..chapters import LISTS, Prop, as_scene
from ..table import Table
from ..things import Horror, KeptScene
from .planning import lift_out, write_in


def list_losses(table: Table, scene: KeptScene, was: str = "") -> KeptScene:
    """After its notes have been written, or rewritten from what they `was`, or it has a new creature."""
    if not (scene.notes or was):
        return scene
    context = table.context
    listed = with_losses(as_scene(table, scene), context.compendium.lexicon(), context.translate, was=was)
    return table.change(scene, horrors=listed.horrors, shocks=listed.shocks)


def sort_as(table: Table, prop: Prop, *, shock: bool) -> None:
    """In the chapter, and in the tray if it is there."""
    old = prop.item
    assert isinstance(old, written.Horror | written.Shock)
    value, place = value_of(old), lift_out(table, prop)
    new: written.Horror | written.Shock
    if shock:
        new = written.Shock(name=old.name, key=old.key, shock_value=value or 0, notes=old.notes, seen_by=old.seen_by)
    else:
        new = written.Horror(name=old.name, key=old.key, sanity_value=value, notes=old.notes, seen_by=old.seen_by)
    moved = write_in(table, prop.scene, LISTS[type(new)], new, place if type(new) is type(old) else None)
    if played := table.playing(prop.scene.id):
        table.change(played, made={moved.id if key == prop.id else key: id for key, id in played.made.items()})
        if waiting := table.find(Horror, played.made.get(prop.id)):
            table.change(waiting, shock=shock)
