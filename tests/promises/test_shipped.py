"""A character file keeps reading, whatever stunts and spells ship later."""

import pytest
from msgspec.structs import replace

from foc.content import compendium
from foc.files import character_from_data
from foc.files.first_names import FIRST_NAMES
from foc.rules import Spell, Stunt

NOW = compendium()
LATER = replace(
    NOW,
    stunts=(*NOW.stunts, Stunt(name="Iron Will", text="Shipped")),
    spells=(*NOW.spells, Spell(name="Grey Door", text="Shipped")),
)


@pytest.mark.parametrize(
    ("stunt", "spell"),
    [
        ("Iron Wall", "Gray Door"),
        ("Iron Will: mine", "Grey Door - mine"),
        ({"name": "Iron Will", "text": "Mine"}, {"name": "Grey Door", "power": 2}),
    ],
)
def test_a_power_of_ones_own_reads_as_before(stunt, spell):
    sheet = {"name": "Ann", "stunts": [stunt], "spells": [spell]}
    assert character_from_data(sheet, compendium=LATER) == character_from_data(sheet, compendium=NOW)


def test_the_first_names_all_ship_and_no_later_one_joins_them():
    assert set(FIRST_NAMES) <= {one.name for one in (*NOW.stunts, *NOW.spells)}
    assert len(FIRST_NAMES) == 55
