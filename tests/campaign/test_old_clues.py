import msgspec

from foc.campaign.effects import apply, reverse
from foc.campaign.format_1 import things as old
from foc.campaign.format_1.upgrade import Upgrade
from foc.campaign.seats import SCREEN, player
from foc.campaign.sight import Sight
from foc.campaign.state import State
from foc.content import compendium

PEOPLE = [{"do": "add", "thing": {"is": "character", "id": id, "name": id}} for id in ("linda", "mark")]
FOUND = {"do": "add", "thing": {"is": "item", "id": "clue", "name": "Ticket", "kind": "clue", "parent": "linda"}}


def handed(before, after):
    return [{"do": "set", "kind": "item", "id": "clue", "trait": "parent", "before": before, "after": after}]


def test_a_clue_of_the_first_format_is_known_to_whoever_held_it():
    upgrade, things, knowing = Upgrade(compendium()), State().things, []

    def who_knows():
        seats = (player("linda"), player("mark"), SCREEN)
        return [seat.id for seat in seats if "clue" in Sight(State(dict(things)), seat).things]

    for effects in ([*PEOPLE, FOUND], handed("linda", "mark"), handed("mark", None)):
        entry = msgspec.convert({"seat": {"role": "keeper"}, "line": "", "effects": effects}, old.Entry)
        apply(upgrade.stored.things, entry.effects)
        apply(things, (rewritten := upgrade.rewritten(entry)).effects)
        knowing.append(who_knows())
    assert knowing == [["linda"], ["mark"], ["linda", "mark", "screen"]]
    apply(things, map(reverse, reversed(rewritten.effects)))
    assert who_knows() == ["mark"]
