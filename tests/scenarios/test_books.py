"""The habits of published books, and what in them would spoil."""

import pytest

from foc.documents.model import Document, Paragraph, Picture, Span
from foc.documents.reading import read_document
from foc.odds.course import course_of
from foc.scenarios.accepting import source_of
from foc.scenarios.chapter import as_chapter
from foc.scenarios.edits import edited
from foc.scenarios.proposal import Rename
from foc.scenarios.proposing import propose
from foc.scenarios.survey import survey
from tests.scenarios.sources import FIGURES, chapter, names, proposed
from tests.scenarios.test_proposing import scenes

LETTER = "Come at once, and bring a lantern."
HUSK = f"### Brine Husk\n\n{FIGURES}\n\nSanity Loss: 1/1D6\n\n"


def sections(text):
    return [one.heading.text for one in survey(read_document(text.encode(), "salt.md")).sections]


@pytest.mark.parametrize("byline", ["by Ann Marsh", "By Ann Marsh", "Written by A. Marsh"])
def test_a_byline_is_no_heading_and_shows_which_is_the_title(byline):
    text = f"# Brine\n\n# {byline}\n\n{'It is a tale for four. ' * 30}\n\n# By the River\n\nWet.\n\n# Sea\n\nCold."
    assert sections(text) == ["Brine", "By the River", "Sea"]
    assert (chapter(text).title, names(chapter(text).scenes)) == ("Brine", ["By the River", "Sea"])


def test_a_label_in_a_stat_block_is_no_section():
    people = (("Ada Stone", "Law"), ("Bo Marsh", "Swim"))
    text = scenes("Wet.") + "## Cast" + "".join(f"\n\n**{a}**\n\n{FIGURES}\n\n### Skills\n\n{b} 40%" for a, b in people)
    assert sections(text) == ["Salt", "Room 1", "Cast"]
    assert "Law" not in chapter(text).npcs[1].notes


def test_a_chapters_opening_words_are_the_plot():
    opening = "The tide has not gone out since Easter. " * 20
    text = "".join(f"# Chapter {n}\n\n{opening}\n\n## Inn {n}\n\nWarm.\n\n## Sea {n}\n\nCold.\n\n" for n in (1, 2))
    assert names(chapter(text).scenes) == ["Inn 1", "Sea 1", "Inn 2", "Sea 2"]


def test_what_a_creature_is_waits_in_its_true_name():
    text = scenes("Wet.") + f"## Cast\n\n{HUSK}### Mr Marsh\n\n{FIGURES} EDU 60\n\nSanity Loss: 0/1D4"
    husk, marsh = chapter(text).npcs
    assert (husk.name[:-1], husk.sheet.true_name) == ("Creature ", "Brine Husk")
    assert (marsh.name, marsh.sheet.true_name) == ("Mr Marsh", "")
    renamed = as_chapter(edited(proposed(text), Rename("npc:brine-husk", "Salt Mummy"))).npcs[0]
    assert (renamed.name, renamed.sheet.true_name) == (husk.name, "Salt Mummy")


def test_the_forecast_has_a_creatures_true_name():
    salt = as_chapter(proposed(scenes("The husk wakes.") + f"## Cast\n\n{HUSK}"), source_of(b"", "salt.md"))
    assert [names(leg.dreads) for leg in course_of(salt)] == [["Brine Husk"]]


def test_a_corpses_loss_is_not_the_creatures():
    rooms = ("Seeing the husk costs 1/1D6 SAN.", "The husk has fled. Finding the corpse costs 1/1D6 SAN.")
    assert [len(scene.horrors) for scene in chapter(scenes(*rooms) + f"## Cast\n\n{HUSK}").scenes] == [0, 1]


@pytest.mark.parametrize("printed", ["Edith Thrale, cult leader", "Edith Thrale (cultist)", "Edith Thrale – cultist"])
def test_a_person_is_known_without_an_epithet(printed):
    assert names(chapter(scenes("Wet.") + f"## Cast\n\n### {printed}\n\n{FIGURES}").npcs) == ["Edith Thrale"]


def test_a_relative_or_a_word_of_a_species_is_no_mention():
    rooms = ("It was built by Josiah Thrale.", "They learn Call the Brine.", "Ask for Miss Thrale.", "The husk wakes.")
    salt = chapter(scenes(*rooms) + f"## Cast\n\n{HUSK}### Edith Thrale\n\n{FIGURES}")
    met = [[npc.sheet.true_name or npc.name for npc in scene.npcs] for scene in salt.scenes]
    assert met == [[], [], ["Edith Thrale"], ["Brine Husk"]]


def test_a_group_waits_where_it_is_named():
    rows = "".join(f"| {label} | 50 | 60 |\n" for label in ("STR", "CON", "SIZ", "DEX", "POW"))
    group = f"## Cast\n\n### Brine Sisters, cultists\n\n| | Martha | Joan |\n|-|-|-|\n{rows}"
    salt = chapter(scenes("Wet.", "The Brine Sisters attack.") + group)
    assert [names(scene.npcs) for scene in salt.scenes] == [[], ["Martha", "Joan"]]


@pytest.mark.parametrize(
    ("printed", "given"),
    [
        (f"### Handout 1\n\nDear Sir,\n\n{LETTER}\n\nThrale forged it.", f"Dear Sir,\n\n{LETTER}"),
        ("### Handout 1\n\nThrale forged it, as the investigators may guess.", ""),
        (f"## Handouts\n\n### Handout 1\n\nTell no player that Thrale forged it.\n\n{LETTER}", LETTER),
        (f"## Handouts\n\n### Handout 1\n\n{LETTER}\n\nFor the Keeper.\n\nThrale forged it.", LETTER),
        (f"{{{{note\nHandout 1\n\n{LETTER}\n\nKeeper note: Thrale forged it.\n}}}}", LETTER),
        (f"{{{{note\nHandout 1: Thrale forged it\n{LETTER}\n}}}}", LETTER),
    ],
)
def test_what_may_be_meant_for_the_keeper_is_not_handed_out(printed, given):
    (scene,) = chapter(scenes(f"They find Handout 1.\n\n{printed}")).scenes
    (handout,) = scene.handouts
    assert handout.text == given
    assert "Thrale forged it" in scene.notes + handout.notes


def test_unreadable_text_is_named_as_such():
    blocks = Paragraph(spans=(Span("The sexton has a letter."),)), Picture(area=(0, 0, 1, 1), page=1, illegible=True)
    assert names(as_chapter(propose(Document(blocks=blocks))).scenes[0].handouts) == ["Unreadable text 1"]


def test_a_tome_that_two_scenes_name_is_forecast_once():
    tome = "**De Maris**, Latin\n\n- Sanity Loss: 1D6\n- Cthulhu Mythos: +3/+6\n- Study: 2 weeks"
    salt = chapter(scenes(tome, "He asks for De Maris."))
    assert [names(scene.possessions) for scene in salt.scenes] == [["De Maris"], ["De Maris"]]
    assert [names(leg.dreads) for leg in course_of(salt)] == [["De Maris"], []]
