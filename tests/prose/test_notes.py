"""How notes are set out for reading."""

import pytest
from msgspec.structs import replace

from foc.content import lexicon
from foc.files import chapter_from_bytes, chapter_to_bytes
from foc.prose.horrors import with_losses
from foc.prose.mends import rewritten, understood, with_mend
from foc.prose.notes import read_notes
from foc.rules import Character, HouseRules
from foc.rules.chapters import Chapter, Npc, Scene, Source
from foc.scenarios.merging import merged, with_checksums


def read(text, *names):
    return read_notes(text, lexicon(), names=names)


def runs(passage):
    return [run for row in passage.rows for cell in row for part in cell for run in part.runs]


def words(passage):
    return "".join(run.text for run in runs(passage))


@pytest.mark.parametrize(
    ("text", "cue", "aloud"),
    [
        ('READ: "The lamps slide down."', "READ", True),
        ("LÄS UPP: ”Lamporna glider förbi.”", "LÄS UPP", True),
        ("THE OLD BOOK is the tome.", "THE OLD BOOK", False),
        ('"Nobody coughs."', "", True),
        ("A door bangs.", "", False),
        ("STR 45 CON 65 SIZ 55", "", False),
        ("McLEOD waits.", "", False),
        ("COMPELS.\nAmos steps in.", "COMPELS", False),
    ],
)
def test_a_cue_is_the_capitals_that_a_paragraph_begins_with(text, cue, aloud):
    [passage] = read(text).passages
    assert ("".join(run.text for run in runs(passage) if run.cue), passage.shape.aloud) == (cue, aloud)
    assert words(passage) == text


def test_markdown_gives_headings_quotations_lists_and_tables():
    passages = read("### Cellar\n\n> It drips.\n\n3. ASK\n   - now\n\n---\n\n| a | b |\n|-|-|\n| c | d |").passages
    assert [(one.shape.kind, one.shape.aloud, one.shape.depth, one.shape.bullet, words(one)) for one in passages] == [
        ("heading", False, 0, "", "Cellar"),
        ("paragraph", True, 0, "", "It drips."),
        ("paragraph", False, 1, "3.", "ASK"),
        ("paragraph", False, 2, "•", "now"),
        ("rule", False, 0, "", ""),
        ("table", False, 0, "", "abcd"),
    ]


def test_html_stays_text_and_links_and_pictures_are_their_labels():
    [passage] = read("<script>x</script> [a map](http://x.test) ![a door](http://x.test/d.png)").passages
    assert words(passage) == "<script>x</script> a map a door"


def test_a_spot_keeps_its_emphasis_and_a_foundry_link_shows_its_label():
    [passage] = read("A Hard **Spot Hidden** roll, or @coc7.check[name:Luck]{Luck}, finds Rizzi.", "Rizzi").passages
    check = passage.rows[0][0][1]
    assert [(run.text, run.bold) for run in check.runs] == [("Hard ", False), ("Spot Hidden", True), (" roll", False)]
    assert words(passage) == "A Hard Spot Hidden roll, or Luck, finds Rizzi."
    assert passage.spots[-1].found == "Rizzi"


def test_a_mend_changes_one_place_and_is_not_shown():
    text = "A Listen roll at the door.\n\nA Listen roll at the well."
    mended = with_mend(text, "Listen roll", 2, "hard pow")
    assert [str(spot.found.converted) for spot in read(mended).spots] == ["Notice, Fair (+2)", "Will, Great (+4)"]
    assert read(mended).text == read(text).text
    assert with_mend(mended, "Listen roll", 2, None) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vilja mot bra", "Will, Good (+3)"),
        ("svårt lyssna", "Notice, Great (+4)"),
        ("pow x3", "Will, Great (+4)"),
        ("drive or climb", "Drive or Athletics, Fair (+2)"),
        ("1d4", "1D4"),
        ("1/1T6", "1/1D6"),
    ],
)
def test_a_mend_may_be_terse_and_in_any_language(typed, meant):
    found = understood(typed, lexicon(), HouseRules())
    assert str(getattr(found, "loss", None) or found.converted) == meant


@pytest.mark.parametrize(
    "text",
    [
        "One line\nand the next",
        "POW*5 or CON*5, and 2*3*4",
        "Stars * here and * there",
        "the_old_file and Name: ____",
        "#3 opens room #4",
        "Signed *",
    ],
)
def test_what_was_not_meant_as_markdown_reads_as_it_was_written(text):
    [passage] = read(text).passages
    assert (words(passage), passage.shape.kind) == (text, "paragraph")


def test_an_indented_line_is_only_a_line():
    assert [words(one) for one in read("Clues:\n    a key\n\n\ta boot").passages] == ["Clues:\na key", "a boot"]


def test_the_line_under_a_quotation_or_a_list_is_no_part_of_it():
    passages = read("> It drips.\nIt is blood.\n- a key\n  of brass\n+ 2 to Notice\nThen they leave.").passages
    assert [(one.shape.aloud, one.shape.bullet, words(one)) for one in passages] == [
        (True, "", "It drips."),
        (False, "", "It is blood."),
        (False, "•", "a key\nof brass"),
        (False, "+", "2 to Notice"),
        (False, "", "Then they leave."),
    ]


@pytest.mark.parametrize(
    ("paragraphs", "mended"),
    [(["gate", "door", "well"], [False, False, True]), (["well"], [True]), (["door"], [False]), ([], [])],
)
def test_a_mend_follows_its_words_when_the_notes_are_rewritten(paragraphs, mended):
    def notes(places):
        return "\n\n".join(f"The {place} calls for a Listen roll at the {place}." for place in places)

    old = with_mend(notes(["door", "well"]), "Listen roll", 2, "hard pow")
    assert [spot.mended for spot in read(rewritten(old, notes(paragraphs))).spots] == mended


@pytest.mark.parametrize(
    ("notes", "horrors"),
    [
        ("Seeing the ghouls costs 0/1D6 SAN.", 0),
        ("A ghoul drops from the roof. Sanity roll (0/1D6).", 0),
        ("Something moves. It is 0/1D6 SAN to see the creature.", 0),
        ("The corpse, gnawed by the ghoul, costs 0/1D6 SAN.", 1),
        ("The ghoul has been here. Finding the body costs 0/1D6 SAN.", 1),
        ("It squats on a corpse. Seeing the ghoul costs 0/1D6 SAN.", 0),
        ("The ghoul costs 0/1D6 SAN, and the carvings 0/1D6 SAN.", 1),
        ("Le cadavre laissé par la créature coûte 0/1D6 points de SAN.", 1),
    ],
)
def test_a_loss_is_a_creatures_only_if_it_is_told_of_that(notes, horrors):
    scene = Scene(name="Crypt", notes=notes, npcs=(Npc(sheet=Character(name="The Ghoul", sanity_value=3)),))
    assert len(with_losses(scene, lexicon()).horrors) == horrors


def test_a_mend_outlasts_a_file_and_a_new_edition():
    def edition(notes):
        return with_checksums(
            Chapter(
                title="Salt", source=Source(file="salt.md", hash="0" * 64), scenes=(Scene(name="Nave", notes=notes),)
            )
        )

    first = edition("A Listen roll at the well.")
    mended = replace(first.scenes[0], notes=with_mend(first.scenes[0].notes, "Listen roll", 1, "hard pow"))
    kept = chapter_from_bytes(chapter_to_bytes(replace(first, scenes=(mended,))))
    [scene] = merged(edition("A Listen roll at the door.\n\nA Listen roll at the well."), kept, ()).scenes
    assert [spot.mended for spot in read(scene.notes).spots] == [False, True]


def test_a_name_is_known_whatever_the_case_of_its_article():
    spots = read("See the Rime Mother. The old man frosts a glass.", "The Rime Mother", "the old man", "Glass")
    assert [spot.found for spot in spots.spots] == ["The Rime Mother", "the old man"]
