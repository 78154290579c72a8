"""The stored format stays as it is until its number rises: its shapes, and the ids that are worked out from words."""

import pytest

from foc.campaign.entries import Entry
from foc.campaign.sheet_aspects import sheet_aspects
from foc.campaign.things import KeptScene, Person, Thing
from foc.rules import Consequence, Psychosis, Severity, Track
from foc.rules.names import fold
from foc.store import Campaign
from tests.promises.stored import NAMES, SHAPE, names, read, stored, within

# The CRC-32 of "a" is e8b7be43, of "A" d3d99e8b, and of "c" 06b9df6f.


def test_the_shape_is_that_of_its_format():
    assert sorted(read(SHAPE) ^ set(stored())) == [], "this is a new format: see docs/safekeeping.md"


def test_every_event_that_a_file_may_hold_can_be_told_and_every_name_still_ships():
    assert sorted(read(NAMES) - names()) == []


def test_every_event_and_name_that_a_file_may_come_to_hold_is_listed():
    assert sorted(names() - read(NAMES)) == [], "run: python -m tests.promises.stored"


def test_no_stored_shape_drops_a_field_that_it_does_not_know():
    assert [shape.cls for shape in within(Entry, Thing) if not getattr(shape, "forbid_unknown_fields", True)] == []


def test_the_ids_by_which_free_invokes_and_compels_name_a_sheets_aspects():
    mild = Consequence(Severity.MILD, "Shaken", Track.MENTAL)
    wounds = {"consequences": (mild, mild), "psychoses": (Psychosis(Severity.SEVERE, "Counts"),)}
    ann = Person(id="p", name="Ann", high_concept="X", trouble="Y", aspects=("a", "c", "A"), **wounds)
    assert [aspect.id for aspect in sheet_aspects(ann)] == [
        *("p.concept", "p.trouble", "p.e8b7be43", "p.06b9df6f", "p.d3d99e8b"),
        *("p.mental-mild1", "p.mental-mild2", "p.sanity-severe1"),
    ]


def test_the_keys_by_which_a_scene_remembers_what_it_made(tmp_path):
    scene = "{name: S, zones: [{name: C, aspects: Thick FOG}], npcs: [{name: V, key: A, zone: C}], horrors: {A: 1}}"
    (tmp_path / "c.yaml").write_text(f"title: T\nscenes: [{scene}]")
    with Campaign.in_memory() as campaign:
        campaign.do("chapter load c.yaml", folder=tmp_path)
        campaign.do("stage")
        [npc], [kept], scene = *map(campaign.state.all, (Person, KeptScene)), campaign.state.scene
    keys = {"zones.6b9df6f", "zones.6b9df6f.thick fog", f"npcs.{npc.id}", "horrors.e8b7be43"}
    assert set(scene.made) == {f"{kept.id}.{key}" for key in keys}


@pytest.mark.parametrize(
    ("name", "folded"),
    [
        (" The\tOld\N{NO-BREAK SPACE} One ", "the old one"),
        ("A\N{COMBINING RING ABOVE}SA Straße", "åsa strasse"),
        ("‘a’ ‚b “c” „d", "'a' 'b \"c\" \"d"),
        ("\N{LATIN SMALL LIGATURE FI}n – Dr. X-2!", "fin – dr. x-2!"),
    ],
)
def test_the_folding_that_those_keys_rest_on(name, folded):
    assert fold(name) == folded
