"""A character goes out to a file and comes back whole."""

import json
import random
from enum import Enum
from types import NoneType, UnionType
from typing import Union, get_args, get_origin

import pytest
from msgspec import Struct, structs
from ruamel.yaml import YAML

from foc.content import compendium
from foc.files import (
    character_from_bytes,
    character_from_data,
    character_to_bytes,
    character_to_data,
    read_character,
    write_character,
)
from foc.files.disk import write_new
from foc.rules import BadInput, Character, Consequence, Psychosis, Skill, Spell, Stunt, Track
from foc.rules.names import fold
from foc.rules.stunts import written_stunt

AWKWARD = (
    *(
        "No",
        "null",
        "none",
        "~",
        "1923",
        "Good",
        "-",
        "- a",
        "a: b",
        "a:b",
        "a, b",
        "a; b",
        "a #b",
        "a #1",
        "[x]",
        "<<",
    ),
    *("{x}", "*x", "&x", "!x", "%x", "? x", "|", "---", "'", '"', '"Doc" Hale', "“Doc”", "‘a’", "O'Brien", "C:\\docs"),
    *("Åsa", "山田", "🐙", "a\tb", "a\xa0b", "a:\xa0b", "a\x1b[0m", "a\u2028b", "a\x85b", "a\r\nb", "\ufeffa", "a  b"),
    *("two\nlines", "a\n\n  b \n# c", "a\n// b", "```", "Elder Sign", "Agony of Lang", "+2 to Will when afraid"),
    "long " * 60 + "text",
)
SKILLS = [skill.value for skill in Skill if skill is not Skill.MYTHOS]
FIELDS = ["Law", "Law/Tax", "Medicine/Ear/nose", "Good", "3"]

# The words that a field can hold, where not any text will do.
VOCABULARY = {"skills": SKILLS, "education": FIELDS, "specialities": SKILLS}
VOCABULARY |= {"skill": SKILLS + FIELDS, "replaces": SKILLS, "defence": SKILLS, "follow_up": SKILLS}
VOCABULARY |= {"revealed": ["No", "a, b", "Åsa"]}  # a reader respells one that is an aspect but for its spacing
NAMES = tuple(words[:199] for words in AWKWARD)  # a name or an aspect has a limit
VOCABULARY |= dict.fromkeys(("name", "player", "true_name", "native_language", "high_concept", "trouble"), NAMES)
VOCABULARY |= dict.fromkeys(("aspects", "extreme", "extreme_replaced", "tomes_read", "studies"), NAMES)


def any_value(kind, chance, words=AWKWARD):
    """Led by the annotations, so that a new field is covered the day that it is added."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any_value(chance.choice(parts), chance, words)
    if origin is tuple:
        return tuple(any_value(parts[0], chance, words) for _ in range(chance.randrange(3)))
    if origin is dict and parts[0] is Track:
        return {track: chance.choice((-2, -1, 1, 4)) for track in chance.sample(list(Track), chance.randrange(3))}
    if origin is dict:
        keys = {fold(key): key for key in chance.sample(words, chance.randrange(3))}  # no two that read alike
        return {key: any_value(parts[1], chance, NAMES) for key in keys.values()}
    if issubclass(kind, Struct):
        share = chance.choice((0.1, 0.5, 1))
        fields = [field for field in structs.fields(kind) if field.required or chance.random() < share]
        usual = NAMES if kind in (Consequence, Psychosis) else AWKWARD
        return kind(**{f.name: any_value(f.type, chance, VOCABULARY.get(f.name, usual)) for f in fields})
    if issubclass(kind, Enum):
        return chance.choice(list(kind))
    return chance.choice({NoneType: [None], bool: [False, True], int: range(-2, 9), str: words}[kind])


@pytest.mark.parametrize("seed", range(40))
def test_any_character_comes_back_equal(seed):
    sheet = any_value(Character, random.Random(seed))
    assert character_from_data(character_to_data(sheet), compendium=compendium()) == sheet
    for notation in ("yaml", "json"):
        assert character_from_bytes(character_to_bytes(sheet, notation), compendium=compendium()) == sheet


@pytest.mark.parametrize("words", AWKWARD, ids=lambda words: ascii(words[:20]))
def test_any_text_comes_back_and_other_programs_read_the_same(words):
    name = words[:199]
    sheet = Character(
        name=name, aspects=(name,), weapons={name: 1}, stunts=(Stunt(name=words),), spells=(Spell(name=name),)
    )
    as_yaml, as_json = character_to_bytes(sheet), character_to_bytes(sheet, "json")
    assert character_from_bytes(as_yaml) == character_from_bytes(as_json) == sheet
    assert YAML(typ="safe", pure=True).load(as_yaml) == json.loads(as_json) == character_to_data(sheet)


def test_a_new_investigator_is_written_tidily():
    sheet = Character(
        name="Åsa",
        skills={Skill.LANGUAGE: 2},
        specialities={Skill.LANGUAGE: ("French", "German")},
        stunts=(written_stunt("Owl", "+2 to Notice when it is dark"),),
        fate_points=3,
    )
    assert character_to_bytes(sheet).decode() == (
        "format: 1\nname: Åsa\nskills:\n  Language: 2\nspecialities:\n  Language: [French, German]\n"
        "stunts:\n  - name: Owl\n    text: +2 to Notice when it is dark\nsanity: 3\n"
    )


def test_the_file_name_chooses_the_notation(tmp_path):
    sheet = Character(name="Åsa")
    write_character(sheet, tmp_path / "a.JSON")
    write_character(sheet, tmp_path / "a.yaml")
    assert json.loads((tmp_path / "a.JSON").read_bytes())["name"] == "Åsa"
    assert (tmp_path / "a.yaml").read_bytes().startswith(b"format: 1\n")
    assert [read_character(path) for path in tmp_path.iterdir()] == [sheet, sheet]


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "a").write_bytes(b"mine")
    with pytest.raises(BadInput, match="already exists"):
        write_new(tmp_path / "a", b"theirs")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_nor_is_a_file_that_appears_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr("foc.files.disk.fsync", lambda _: (tmp_path / "a").write_bytes(b"mine"))
    with pytest.raises(BadInput, match="already exists"):
        write_new(tmp_path / "a", b"theirs")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.parametrize("steps", [["foc.files.disk.fsync"], ["os.link", "pathlib.Path.rename"]])
def test_a_failed_write_leaves_nothing(tmp_path, monkeypatch, steps):
    def fail(*_):
        raise OSError(28, "No space left on device")

    for step in steps:
        monkeypatch.setattr(step, fail)
    with pytest.raises(BadInput, match="No space left"):
        write_new(tmp_path / "a", b"text")
    assert list(tmp_path.iterdir()) == []
