"""A file as people type and save it reads like a clean one."""

import json

import pytest

from foc.files import character_from_bytes
from foc.rules import Character

CLEAN = """\
name: Åsa Öberg
high_concept: Pilot’s daughter
aspects:
  - Reads the weather
skills:
  Language: 2
  Will: -1
specialities:
  Language: [French, German]
stunts:
  - name: Sea Legs
    text: Never seasick
"""


def read(text, **options):
    return character_from_bytes(text.encode(), **options)


def test_the_clean_file():
    asa = read(CLEAN)
    assert (asa.name, asa.high_concept, asa.aspects) == ("Åsa Öberg", "Pilot’s daughter", ("Reads the weather",))
    assert (asa.skills, asa.specialities) == ({"Language": 2, "Will": -1}, {"Language": ("French", "German")})
    assert [(stunt.name, stunt.text) for stunt in asa.stunts] == [("Sea Legs", "Never seasick")]


def test_a_comma_in_round_brackets_ends_no_item():
    sheet = read("name: A\naspects: [Salt, Door (old, oak) ajar, Sad (very]\nstunts: [{name: Cut (axe, saw), text: B}]")
    assert sheet.aspects == ("Salt", "Door (old, oak) ajar", "Sad (very")
    assert [(stunt.name, stunt.text) for stunt in sheet.stunts] == [("Cut (axe, saw)", "B")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, line_end):
    assert character_from_bytes(CLEAN.replace("\n", line_end).encode(encoding)) == read(CLEAN)


@pytest.mark.parametrize("name", ["Åsa", "Zoë", "José Muñoz", "Søren Ærø", "Þórð", "é", "Große Müller", "Françoise"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_short_western_file_is_not_taken_for_another_alphabet(name, end):
    assert character_from_bytes(f"name: {name}{end}".encode("cp1252")).name == name


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("high_concept", "High Concept"),
        ("high_concept", "high-concept"),
        ("high_concept", "highConcept"),
        ("specialities", "SPECIALTIES"),
        ("aspects", "Aspect"),
        ("Language: 2", "language: +2"),
        ("Language: 2", "Språk: fair"),
        ("Language: 2", "sprak: Fair (+2)"),
        ("Language: 2", "Language: +2 (Fair)"),
        ("Language: 2", 'Language: "2"'),
        ("Language: 2", "Language: 2.0"),
        ("Language: 2", "Language:2"),
        ("Language: 2", "Language:\t2"),
        ("Language: 2", "Language:\xa02"),
        ("Language: 2", "Language : 2  # for now"),
        ("Language: 2", "Language: 2\n  Fight:"),
        ("Language: 2", "Fair: Language"),
        ("Language: 2", "+2: [Language]"),
        ("-1", "−1"),
        ("-1", "–1"),
        ("-1", "Poor"),
        ("  ", "\t"),
        ("  Will", "\tWill"),
        ("  ", "\xa0\xa0"),
        ("Åsa", "A\u030asa"),
        ("Åsa Öberg", "“Åsa Öberg”"),
        ("Åsa Öberg", "”Åsa Öberg”"),
        ("Pilot’s daughter", "‘Pilot’s daughter’"),
        ("[French, German]", "French, German"),
        ("[French, German]", "French; German;"),
        ("[French, German]", "[“French”, “German”,]"),
        ("\n  - Reads the weather", " Reads the weather"),
        ("  - Reads the weather", "  - Reads the weather\n  -"),
        ("\n  Language: 2\n  Will: -1", " Language 2, Will -1"),
        ("\n  Language: 2\n  Will: -1", " Language: Fair (+2), Will: Poor"),
        ("\n  Language: 2\n  Will: -1", " {Language:2, Will:-1}"),
        ("  Language: 2\n  Will: -1", "  - Language: 2\n  - Will Poor"),
        ("- name: Sea Legs\n    text: Never seasick", "- Sea Legs: Never seasick"),
        ("- name: Sea Legs\n    text: Never seasick", "- Sea Legs – Never seasick"),
        ("- name: Sea Legs\n    text: Never seasick", "Sea Legs: Never seasick"),
        ("- name: Sea Legs\n    text: Never seasick", "Sea Legs: {text: Never seasick}"),
        ("- name: Sea Legs\n    text: Never seasick", "name: Sea Legs\n  text: |\n    Never seasick"),
        ("name: Åsa", "---\nformat: 1\ntrouble:\nspells: none\neducation: ~\nname: Åsa"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
    ],
)
def test_another_way_to_type_it(clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize(
    "words",
    [
        *("No", "1923", "null", "007", "1e3", "true", "1923-04-01", "12:30", "~ quick", "Dr. med.", "O'Brien"),
        *("Motto: never again", '"Doc" to his friends', "“Doc” to his friends", "Public enemy #1", "100% sure"),
    ],
)
def test_text_stays_text(words):
    sheet = read(f"name: {words}\ntrouble: {words}  # a comment\naspects:\n  - {words}\n")
    assert (sheet.name, sheet.trouble, sheet.aspects) == (words, words, (words,))


@pytest.mark.parametrize(
    ("typed", "aspects"),
    [
        ("Trained in Vienna, Afraid of dogs", ("Trained in Vienna", "Afraid of dogs")),
        ("Shoot first, ask later", ("Shoot first, ask later",)),
        ("tall, dark", ("tall", "dark")),
        ('"Born in Salem, Oregon"', ("Born in Salem, Oregon",)),
        ("Born in Salem, Oregon; Tall", ("Born in Salem, Oregon", "Tall")),
        ("Travelled (Cairo, Rome), Tall", ("Travelled (Cairo, Rome)", "Tall")),
    ],
)
def test_commas_in_aspects(typed, aspects):
    assert read(f"name: A\naspects: {typed}").aspects == aspects


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"name": "Åsa 🐙", "trouble": None, "skills": {"Will": 3}}),
        json.dumps({"Name": "Åsa 🐙", "skills": {"vilja": "Good"}}, separators=(",", ":"), ensure_ascii=False),
        json.dumps([{"name": " Åsa 🐙 ", "aspects": None, "skills": {"Will": 3.0}}], indent="\t"),
        '// mine\n{"name": "Åsa 🐙",\n  // the best\n  "trouble": null, "skills": {"Will": 3,},}',
        "{“name”: “Åsa 🐙”, “skills”:{“Will”:3}}",
    ],
)
def test_json(text):
    assert read(text) == Character(name="Åsa 🐙", skills={"Will": 3}, fate_points=3)


def test_an_alias_and_a_merge():
    sheet = read("name: A\nspells:\n  - &door {name: Grey Door, power: 2, range: 1}\n  - {<<: *door, Name: Red Door}")
    assert [(spell.name, spell.power, spell.range) for spell in sheet.spells] == [
        ("Grey Door", 2, 1),
        ("Red Door", 2, 1),
    ]
