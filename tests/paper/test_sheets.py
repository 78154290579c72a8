"""Sheets, read back from their PDFs."""

import pypdfium2
import pytest
from msgspec.structs import replace

from foc.paper import Press, blank_sheet, filled_sheets
from foc.paper.sources import the_starter
from foc.rules import BadInput, Character, HouseRules, Psychosis, Severity
from foc.rules.skills import SWEDISH, Skill
from tests.paper.reading import LONG, MARKUP, VETERAN, Text, character, printed, strays, wordy


def sheet(**traits):
    return printed(filled_sheets([character(**traits)]))


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_each_starter_investigator_has_one_page(paper, millimetres):
    party = the_starter().investigators
    text = printed(filled_sheets(party), paper)
    assert len(text.pages) == 6
    assert all(one.trouble in page for one, page in zip(party, text.pages, strict=True))
    assert tuple(round(side * 25.4 / 72) for side in pypdfium2.PdfDocument(text.pdf)[0].get_size()) == millimetres


def test_a_sheet_shows_what_play_has_done():
    text = sheet(**VETERAN)
    assert len(text.pages) == 1
    for words in (
        *("Psychoanalysis", "Statistics", "Latin†", "Pistol and revolver", "Elder Sign", "skill point (1)"),
        *("+2 Mythos Sanity ≤ +3", "7 Fate points", "mental only", "Cracked ribs from the belfry stair"),
        *("The shadows lean towards me", "5 of 12 weeks", "Agony of Leng", "Attack against Will"),
    ):
        assert words in text


def test_the_boxes_follow_the_skills():  # Table 3, and Fate Core's two, three and four
    assert "Physical 1 2 Mental 1 2 3 4 Sanity 1 2 3 Skills" in sheet(skills={"Will": 3})
    assert "Physical 1 2 3 Mental 1 2 Sanity 1 2 Skills" in sheet(skills={"Physique": 1}, sanity=2)


def test_a_marked_box_is_drawn_solid():
    def ink(*stress):
        page = pypdfium2.PdfDocument(sheet(stress=list(stress), in_play=True).pdf)[0]
        return sum(page.render(grayscale=True).to_pil().convert("L").histogram()[:64])

    assert ink({"track": "physical", "value": 2}) - ink() > 150  # a box is some 15 points square


@pytest.mark.parametrize(
    "words", ["Åsa på Öland", "Kaşık düşmanı İş", "Я помню чудное мгновенье", "Hadžić Łęcka Ωμέγα"]
)
def test_the_embedded_face_has_europes_letters(words):
    text = sheet(name=words, trouble=words)
    assert f"Trouble {words}" in text.pages[0].replace("trouble", "Trouble")
    assert {name.split("-")[0] for name in _fonts(text.pdf)} == {"LibertinusSerif"}


def _fonts(pdf):
    return {part.split(b"+")[1].split()[0].split(b"/")[0].decode() for part in pdf.split(b"/BaseFont")[1:]}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_stunt_of_2000_characters_flows_on(paper):
    assert len(LONG) == 2000
    text = printed(filled_sheets([character(**VETERAN | {"stunts": [{"name": "Saga", "text": LONG}]})]), paper)
    assert len(text.pages) == 2
    assert all(word in text for word in LONG.split())
    assert "The Tide Tables" in text.pages[1]
    assert not strays(text.pdf)


def test_long_text_is_whole_wherever_it_stands():
    read = character(
        description=LONG, possessions=[{"name": "Diary", "text": LONG}], spells=[{"name": "Litany", "text": LONG}]
    )
    text = printed(filled_sheets([replace(read, high_concept=LONG, psychoses=(Psychosis(Severity.MILD, LONG),))]))
    assert {text.count(word) for word in LONG.split()} == {5}
    assert not strays(text.pdf)


def test_a_word_wider_than_the_page_is_broken():
    text = printed(filled_sheets([Character(name="Linda Marsh", trouble="Q" * 400, education={"Z" * 60: 1})]))
    assert "Q" * 400 in text
    assert "Z" * 60 in text
    assert not strays(text.pdf, margin=8)


def test_text_is_never_markup():
    text = sheet(name=MARKUP, description=MARKUP, trouble=MARKUP, stunts=[{"name": "Odd", "text": MARKUP}])
    assert text.count(MARKUP) == 5  # the name stands at the foot as well


def test_letters_that_no_font_has_are_named_and_the_page_says_so():
    made = Press().print(filled_sheets([character(trouble="Speaks \u0378 and \u0379 at night")]))  # unassigned
    assert made.missing == "\u0378\u0379"
    assert "(U+0378)" in Text(made.pdf)
    assert "at night" in Text(made.pdf)


def test_the_keepers_notes_stay_off_a_sheet():
    tome = {"name": "Tide Tables", "kind": "tome", "notes": "Forged by Ketil", "spells": ["Agony of Leng"]}
    text = sheet(notes="She is the last deep one", possessions=[tome])
    assert "Tide Tables" in text
    assert not any(secret in text for secret in ("deep one", "Ketil", "Leng"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_blank_sheet_is_one_page_with_every_part(paper):
    text = printed(blank_sheet(), paper)
    assert len(text.pages) == 1
    for part in ("Skills", "Education", "Specialities", "Consequences", "Psychoses", "Mythos", "Spells", "18 weeks"):
        assert part in text
    assert "Physical 1 2 3 Physique +1 4 Physique +3" in text
    assert "Sanity 1 2 3 Sanity +3 4 Sanity +4" in text


def test_a_blank_sheet_follows_the_house_rules():
    text = printed(
        blank_sheet(HouseRules(sanity_boxes="two", psychosis_recovery="consequence", extra_skills=("Lore",)))
    )
    assert "Language, Lore, Magic" in text
    assert "Sanity +4" not in text
    assert "weeks" not in text


def test_a_swedish_sheet_has_table_4s_names():
    text = printed(filled_sheets([character(skills={"Notice": 2}, trouble="Notice me")]), language="sv")
    assert SWEDISH[Skill.NOTICE] in text
    assert text.count("Notice") == 1  # the player's own words


def test_longer_words_still_fit_one_page():
    for document, count in ((blank_sheet(), 1), (filled_sheets(the_starter().investigators), 6)):
        text = Text(wordy("letter").print(document).pdf)
        assert "Psychosesnnn" in text
        assert len(text.pages) == count


@pytest.mark.parametrize("choice", [{"paper": "a5"}, {"language": "tlh"}])
def test_an_unknown_paper_or_language_is_refused(choice):
    with pytest.raises(BadInput, match="Choose"):
        Press(**choice)
