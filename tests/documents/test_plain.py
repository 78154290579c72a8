"""Plain text, typed or copied out of a PDF."""

import pytest

from foc.documents.markdown import as_markdown
from foc.documents.model import Heading, Paragraph, Span
from foc.documents.reading import read_document

PROSE = "The tide has not gone out since Easter and\nnobody in the village will tell you why it\nstays so high.\n"


def read(text):
    return read_document(text.encode(), "a.txt")


def headings(text):
    return [(block.level, block.text) for block in read(text).blocks if isinstance(block, Heading)]


def test_headings_by_their_shape():
    text = (
        f"Salt\n====\n\nTHE NAVE\n{PROSE}Under the Floor\n{PROSE}THE CRYPTThe door is shut and has been so for\nyears."
    )
    assert headings(text) == [(1, "Salt"), (2, "THE NAVE"), (3, "Under the Floor"), (2, "THE CRYPT")]


def test_numbers_give_levels_but_a_numbered_list_is_a_list():
    text = f"1 Nave\n{PROSE}1.1 Font\n{PROSE}\n1. A key\n2. A bell\n\n2 Crypt\n{PROSE}"
    assert headings(text) == [(1, "1 Nave"), (2, "1.1 Font"), (1, "2 Crypt")]


def test_a_stat_blocks_lines_are_no_headings():
    block = (
        "AMOS, age 66\nSTR 11 CON 13 SIZ 10\nSKILLS\nHide 50%\nSpells\nCurdle\nStill the Pipes\nDust to Dust of Ages"
    )
    assert [one.lines for one in read(block).blocks] == [block.split("\n")]


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen():
    text = "a half-dead man made a Psy-\nchology roll of Spot Hid\ufffeden, half-\ndead in Saint-\nMalo"
    assert read(text).blocks[0].text == "a half-dead man made a Psychology roll of Spot Hidden, half-dead in Saint-Malo"


@pytest.mark.parametrize(
    "furniture", ["{n}", "{n}THE SALT CHAPEL", "The Salt Chapel\n{n}", "Salt Chapel | {n}", "- {n} -"]
)
def test_a_pages_break_is_taken_out_of_its_sentence(furniture):
    pages = (
        f"{PROSE * 2}Anyone who cares to may make a Spot\n{furniture.format(n=n)}\nHidden roll to see the door.\n"
        for n in (7, 8)
    )
    document = read("".join(pages))
    assert as_markdown(document.blocks).count("a Spot Hidden roll") == 2
    assert (document.blocks[0].page, document.blocks[-1].page) == (7, 8)
    assert "\n".join(one.text for one in document.furniture) == f"{furniture.format(n=7)}\n{furniture.format(n=8)}"


def test_form_feeds_number_the_pages():
    document = read(f"Salt Chapel\n{PROSE * 2}\fSalt Chapel\n{PROSE * 2}\f")
    assert (document.pages, [one.text for one in document.furniture]) == (2, ["Salt Chapel"] * 2)


@pytest.mark.parametrize("line", ["Handout {n}", "Aide de jeu {n}", "Hit Points\n1{n}"])
def test_what_only_counts_upwards_is_kept(line):
    assert not read("".join(f"{line.format(n=n)}\n{PROSE * 3}" for n in (1, 2, 3))).furniture


def test_wrapped_lines_flow_and_short_ones_stay():
    assert as_markdown(read(PROSE).blocks) == PROSE.replace("\n", " ").strip()
    assert as_markdown(read("It says:\n\n    Come at once,\n    Amos\n\nNo more.").blocks).split("\n\n")[1] == (
        "> Come at once,  \n> Amos"
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(encoding):
    text = "KÄLLAREN\r\nDörren står på glänt, och det är svårt att se.\r\n"
    assert read_document(text.encode(encoding)).blocks[0] == Heading(text="KÄLLAREN", level=1)


@pytest.mark.parametrize(
    "title", ["Introduction:", "What does Mrs. Pruitt know?", "Room 3. The Lamp Room", "Act Two: Fog"]
)
def test_a_line_over_prose_is_a_heading(title):
    assert headings(f"{PROSE}\n{title}\n{PROSE}") == [(1, title)]


@pytest.mark.parametrize(
    "lines",
    [
        "They find:\nA ticket\nA wet coat",
        '"Who goes there?"',
        "Dear Hans,\n\nCome at once.\n\nYour Martha\n",
        "12. Oktober 1925\n",
    ],
)
def test_a_list_a_cry_a_signature_and_a_date_are_none(lines):
    assert headings(f"{PROSE}\n{lines}\n{PROSE}") == []


def test_a_drop_capital_joins_its_word():
    assert read(f"T\n{PROSE[1:]}").blocks[0].text.startswith("The tide")


def test_lines_of_figures_stay_apart_and_those_beside_a_drop_capital_do_not():
    assert "1D3  \nDodge" in as_markdown(read("Brawl 25% (12/5), damage 1D3\nDodge 25% (12/5)").blocks)
    assert "\n" not in as_markdown([Paragraph(spans=(Span(f"It is so at\nSkerry, where\n{PROSE.lower().strip()}"),))])


def test_a_running_head_may_come_only_once():
    cut = "Anyone who cares to may make a Spot\n43\nCHAPTER 3\nCOLD STORAGE\nHidden roll to see the door.\n"
    assert headings(f"Salt\n{PROSE}{cut}{PROSE * 2}44\nSalt\nThe Nave\n{PROSE}") == [(1, "Salt"), (1, "The Nave")]


def test_a_heading_over_a_stat_block():
    text = f"{PROSE}It costs 1D6 points to cast.\nStatistics\nAMOS, age 66\nSTR 11 CON 13 SIZ 10"
    assert headings(text) == [(1, "Statistics")]
