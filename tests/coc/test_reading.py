import pytest

from foc.coc import convert, read_stat_blocks
from foc.rules import BadInput

POLISH = "Bogumiła Świątek\nS 35 KON 60 BC 45\nUmiejętności: Nasłuchiwanie 60%\nZaklęcia: Węzeł z piołunu"
SWEDISH = "Åsa Öberg\nSTY 55 FYS 70 STO 60\nFärdigheter: Första hjälpen 45 %"
ENGLISH = "Zoë “Red” O’Hare\nSTR 55 CON 70 SIZ 60\nSkills: Listen 45%"
CORE = "Abe\nSTR 50 CON 60 SIZ 70\n"
PERSON = "Abe\nSTR 50 CON 60 SIZ 70 EDU 55\n"


def read(text, **options):
    [block] = read_stat_blocks(text, **options)
    return block


def skills(block):
    return "; ".join(f"{skill.name} {skill.percent}" for skill in block.skills)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((POLISH, encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1250")),
        (SWEDISH, "cp1252"),
        (ENGLISH, "cp1252"),
    ],
)
def test_any_common_encoding(text, encoding):
    block = read(text.replace("\n", "\r\n").encode(encoding))
    assert (block, block.name) == (read(text), text.partition("\n")[0])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"\xd0\xcf\x11\xe0", "Word"),
        (b"{\\rtf1 STR 50}", "RTF"),
        (b"\x89PNG\r\n", "picture"),
        (b"x" * 1_000_001, "larger than 1,000,000 bytes"),
    ],
    ids=["doc", "rtf", "png", "large"],
)
def test_what_cannot_be_read_is_named(source, cause):
    with pytest.raises(BadInput, match=cause):
        read_stat_blocks(source)


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        ("STR 200 CON 120 SIZ 500 DEX 45 POW 150 HP 310", 6),
        ("STR 10 CON 20 SIZ 5 DEX 25 POW 15 HP 2", 7),
        ("INT 40 POW 45 DEX 35 MP 45\nSkills: Sneak 90%, Hide 80%", 6),
        ("INT 20 POW 25 DEX 15 MP 5 Build 0", 7),
        ("STR 15 CON 10 SIZ 15 DEX 10 APP 10 POW 15", 6),
    ],
)
def test_the_edition_is_weighed_from_cues(text, edition):
    assert read(text).edition == edition


def test_colour_codes_and_code_fences_are_no_part_of_the_text():
    assert read(f"```text\n\x1b[1;31m{ENGLISH}\x1b[0m\n```") == read(ENGLISH)


def test_a_chosen_edition_changes_the_scale():
    text = "STR 16 CON 16 SIZ 16 HP 16"
    assert convert(read(text)).character.skills == {"Physique": 2}
    assert convert(read(text, edition=7)).character.skills == {}


def test_what_is_not_understood_is_listed():
    block = read(CORE + "Crush automatic, 2D6\nSkills: Law, Listen 50%, Climb 60-40%\nSpells: Unspool, and any others")
    assert [skill.name for skill in block.skills] == ["Listen"]
    assert block.unread == ("Crush automatic, 2D6", "Law", "Climb 60-40%", "any others")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("STR 16-17 CON 10 SIZ 13", "STR 16-17: the first value is used"),
        (CORE + "Skills: Climb 30-40%", "Climb 30-40%: the first value is used"),
        (CORE + "He has Listen at 60%.", "Read from a sentence, which may be about someone else: Listen 60%"),
        ("STR 50 CON 60 SIZ 70 CON 65", "CON is given twice: 60 is used, not 65"),
        (CORE + "Sanity Loss: 0/1D4 by day, 1/1D8 by night", "Several Sanity losses are given: 0/1D4 is used"),
        (
            CORE + "Seeing him costs 0/1D3 SAN.",
            "The Sanity loss 0/1D3 has no heading, and may belong to something else",
        ),
    ],
)
def test_a_choice_between_two_readings_is_warned_of(text, doubt):
    assert f"{doubt}." in map(str, convert(read(text)).warnings)


@pytest.mark.parametrize("written", ["30-45%", "30–45%", "30%-45%", "30% - 45%", "30 to 45%", "30-\n45%", "\n30-45%"])
def test_the_working_shows_which_end_of_a_range_is_used(written):
    block = read(f"{CORE}Skills: Climb {written}, Law 20%")
    assert (skills(block), block.unread) == ("Climb 30; Law 20", ())
    assert "Climb 30% (30-45%) → Athletics Average (+1), Table 6" in map(str, convert(block).working)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("He has Spot Hidden at 45% and Listen 60%.", "Spot Hidden 45; Listen 60"),
        (
            "Abe has Spot\nHidden at 45%, Art (Violin) 30%\nand Mimic Voice 55%.",
            "Spot Hidden 45; Art (Violin) 30; Mimic Voice 55",
        ),
        ("His Listen skill is 60%, and he has 45% in Law.", "Listen 60; Law 45"),
        ("\nAbe is idle. He speaks French at 30-40%.", "French 30"),
        ("Skills: he has Law at 45% and Listen at 60%.", "Law 45; Listen 60"),
        ("Mrs. Abe has Listen 60% (30/12) and Law 40% (20/8).", "Listen 60; Law 40"),
        ("Notes: He has Law 45%.", "Law 45"),
        ("He attacks with a knife (40%, 1D4).", "knife 40"),
    ],
)
def test_a_sentence_gives_skills_to_its_subject(sentence, expected):
    assert skills(read(PERSON + sentence)) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "His brother has Listen 60%.",
        "The porter has Spot Hidden at 45% and Listen 60%.",
        "He has a dog with Track 80%.",
        "He keeps a dog. It has Track 80%.",
        "A watchman sleeps here. He has Listen 60%.",
        "He fears Edith. She has Law 80%.",
        "He has Listen 60-40%.",
        "He trusts anyone who has Law 50%.",
        "He has no Listen 60% to speak of.",
        "If he has Law 50%, the case is won.",
        "He has a 30% chance of waking.",
        "He has Listen +20% at night.",
        "They have Law 50% or more.",
    ],
)
def test_other_percentages_in_prose_stay_unread(sentence):
    block = read(PERSON + sentence)
    assert (block.skills, block.unread) == ((), (sentence,))


def test_a_sentence_that_says_more_than_its_skills_stays_unread_too():
    sentence = "He is deaf, but has Spot Hidden at 45%."
    block = read(f"{PERSON}{sentence} He has Law 30%.")
    assert (skills(block), block.unread) == ("Spot Hidden 45; Law 30", (sentence,))


def test_a_short_row_is_not_filled_from_the_next():
    blocks = read_stat_blocks("STR CON SIZ DEX\n1 50 60 70 80\n2 55 65\n3 45 40 35 30")
    assert [block.characteristics for block in blocks] == [{"STR": 50, "CON": 60, "SIZ": 70, "DEX": 80}]


def test_a_short_row_of_a_table_is_not_shared_out_by_guess():
    abe, zeke = read_stat_blocks("Abe Zeke\nSTR 50 60\nCON 55\nSIZ 65 70\nDEX 40 45")
    assert (abe.characteristics, zeke.unread) == ({"STR": 50, "SIZ": 65, "DEX": 40}, ("CON 55",))


def test_dice_alone_count_as_their_average():
    block = read("STR 4D6 CON 3D6+6 SIZ 2D6+6")  # 70, 82 and 65 on the seventh edition's scale
    assert (block.characteristics, convert(block).character.skills) == ({}, {"Physique": 2})


def test_each_form_of_a_creature_gets_what_is_said_of_it():
    man, hound = read_stat_blocks(
        "TOM VANE\nMan Hound\nSTR 50 90\nCON 55 80\nSIZ 60 70\nSkills (Man): Law 40%\nSkills (Hound): Track 85%\n"
        "Sanity Loss: 0/1D6 for the Hound."
    )
    assert (man.name, [skill.name for skill in man.skills], man.sanity_loss) == ("TOM VANE (Man)", ["Law"], None)
    assert (hound.name, hound.skills[0].name, hound.sanity_loss) == ("TOM VANE (Hound)", "Track", "0/1D6")


def test_a_spells_cost_may_look_like_a_skill():
    assert read_stat_blocks(f"{CORE}Spells:\nVeil\nCost: 8 magict 60%")[0].spells == ("Veil",)
