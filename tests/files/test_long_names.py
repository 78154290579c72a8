"""A file's names and aspects have the limit that typed ones have."""

import json

import pytest

from foc.coc import Rating, StatBlock, convert
from foc.files import Unreadable, chapter_from_bytes, character_from_bytes, character_to_bytes

SHEETS = [
    "player: A\nname: WORDS",
    *(f"name: A\n{key}: WORDS" for key in ("player", "true_name", "native_language", "high_concept", "trouble")),
    *(f"name: A\n{key}: [WORDS]" for key in ("aspects", "possessions", "spells", "tomes_read")),
    *(f"name: A\n{key}: {{WORDS: 1}}" for key in ("weapons", "studies")),
    *(f"name: A\n{key}: WORDS" for key in ("extreme", "extreme_replaced")),
    "name: A\nspecialities: {Language: [WORDS]}",
    "name: A\neducation: {WORDS: 1}",
    "name: A\neducation: {Average: [WORDS]}",
    *(f"name: A\n{key}: [{{severity: mild, text: WORDS}}]" for key in ("consequences", "psychoses")),
]
SCENES = [
    "aspects: [WORDS]",
    "aspects: [WORDS (hidden)]",
    "aspects: [{text: WORDS}]",
    "zones: [WORDS]",
    "npcs: [WORDS]",
]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        *((character_from_bytes, sheet) for sheet in SHEETS),
        *((chapter_from_bytes, f"title: T\nscenes: [{{name: S, {scene}}}]") for scene in SCENES),
    ],
)
def test_200_characters_are_taken_and_one_more_is_refused_at_its_line(read, text):
    assert "a" * 200 in repr(read(text.replace("WORDS", "a" * 200).encode()))
    with pytest.raises(Unreadable) as raised:
        read(text.replace("WORDS", "a" * 201).encode())
    assert [(fault.refusal.rule, fault.line) for fault in raised.value.faults] == [("too-long", 2)]


def test_a_stunt_on_one_line_may_be_longer():
    line = f"+2 to Notice when {'very ' * 50}dark"
    sheet = character_from_bytes(json.dumps({"name": "A", "stunts": [line]}).encode())
    assert (sheet.stunts[0].skill, sheet.stunts[0].text) == ("Notice", line)
    assert character_from_bytes(character_to_bytes(sheet)) == sheet


def test_what_conversion_makes_can_be_read_back_and_its_notes_keep_the_rest():
    name, description, spell = "N" * 300, "D" * 300, "S" * 300
    sheet = convert(StatBlock(name=name, description=description, spells=(spell,))).character
    assert character_from_bytes(character_to_bytes(sheet)) == sheet
    assert {name, description, spell} <= set(sheet.notes.splitlines())


@pytest.mark.parametrize("skill", ["Science", "Medicine", "Art/Craft", "Language", "Firearms"])
def test_so_can_a_converted_field_or_speciality(skill):
    name = f"{skill} ({'x' * 300})"
    sheet = convert(StatBlock(name="A", skills=(Rating(name=name, percent=50),))).character
    assert sheet.education or sheet.specialities
    assert character_from_bytes(character_to_bytes(sheet)) == sheet
    assert name in sheet.notes.splitlines()
