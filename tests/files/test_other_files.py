"""Spell files, house rules, and any struct at all."""

import pytest
from msgspec import Struct

from foc.files import Unreadable, read_house_rules, read_spells, spells_from_bytes
from foc.files.parsing import parse
from foc.files.reading import game_reader
from foc.rules import BadInput, Character, HouseRules, Spell, SpellKind

DOOR = Spell(name="Grey Door", kind=SpellKind.RESISTED, power=2)


@pytest.mark.parametrize(
    "text",
    [
        "format: 1\nname: Grey Door\nkind: Resisted\npower: Fair",
        "- {name: Grey Door, kind: resisted, power: 2}",
        "Spells:\n  - {name: Grey Door, kind: resisted, power: 2}",
        "Grey Door: {kind: resisted, power: +2}",
        '{"format": 1, "spells": [{"name": "Grey Door", "kind": "resisted", "power": 2, "sanity_value": null}]}',
    ],
)
def test_the_shapes_of_a_spell_file(text):
    assert spells_from_bytes(text.encode()) == (DOOR,)


def test_many_spells(tmp_path):
    (tmp_path / "s.yaml").write_bytes(b"Grey Door: {kind: resisted, power: 2}\nRed Door: Opens inward.")
    assert read_spells(tmp_path / "s.yaml") == (DOOR, Spell(name="Red Door", text="Opens inward."))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: Door\n- name: door", "line 2: “door” is given twice"),
        ("name: Door\nkind: atack\ndefence: Will", r"^line 2: .* Did you mean attack\?$"),
        ("name: Door\nkind: attack\ndefence: Will, Fysique", "line 3: .* Did you mean Physique"),
        ("spells:", "holds no spell"),
        ("Abracadabra", "not a spell"),
    ],
)
def test_a_faulty_spell_file(text, message):
    with pytest.raises(Unreadable, match=message):
        spells_from_bytes(text.encode())


def test_house_rules():
    settings = ["dice=4", "Sanity-Die = on", "discipline_cap=none", "skill_cap=Superb", "extra_skills=Contacts,Lore"]
    assert read_house_rules(settings) == HouseRules(
        dice=4, sanity_die=True, discipline_cap=None, skill_cap=5, extra_skills=("Contacts", "Lore")
    )
    assert read_house_rules(["extra_skills=none"], HouseRules(dice=4, extra_skills=("Lore",))) == HouseRules(dice=4)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("dice=5", "3 or 4"),
        ("dice=-3", "not a choice"),
        ("skil_cap=5", "Did you mean skill_cap"),
        ("dice", "NAME=VALUE"),
    ],
)
def test_a_faulty_house_rule(setting, message):
    with pytest.raises(BadInput, match=message):
        read_house_rules([setting])


class Room(Struct, frozen=True):
    name: str
    dark: bool = False
    people: tuple[Character, ...] = ()


class House(Struct, frozen=True):
    title: str
    rooms: tuple[Room, ...] = ()


def test_a_new_kind_of_file_needs_only_its_struct():
    text = b"Title: 1923\nrooms:\n  - Hall\n  - Cellar: {dark: yes, people: {name: Rat, sanity value: Poor}}"
    house = game_reader().whole(parse(text), House)
    assert (house.title, house.rooms[0], house.rooms[1].dark) == ("1923", Room("Hall"), True)
    assert [(rat.name, rat.is_npc, rat.sanity_value) for rat in house.rooms[1].people] == [("Rat", True, -1)]


def test_a_spells_cost_gives_its_drain():
    spells = spells_from_bytes(b"- {name: Gate, cost: 1d6}\n- {name: Bind, cost: 25 POW}")
    assert [spell.power for spell in spells] == [2, 3]
    with pytest.raises(Unreadable, match="both give the drain"):
        spells_from_bytes(b"{name: Gate, cost: 4, power: 1}")
