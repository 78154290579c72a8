"""A character file keeps reading, whatever stunts and spells ship later."""

import pytest
from msgspec.structs import replace

from foc.content import compendium
from foc.files import Unreadable, character_from_data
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


@pytest.mark.parametrize(
    "power", [{"stunts": ["Bedside Maner"]}, {"stunts": ["Elder Sing"]}, {"spells": ["Agony of Lemg"]}]
)
def test_a_slip_for_a_guarded_name_is_refused(power):
    with pytest.raises(Unreadable, match="Did you mean"):
        character_from_data({"name": "Ann", **power}, compendium=NOW)


def test_no_name_is_guarded_but_the_55_of_the_first_release():
    assert len(NOW.guarded) == 55
