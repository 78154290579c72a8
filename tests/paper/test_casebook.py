"""The casebook as a PDF for a phone, read back with another program."""

import ctypes
import random

import pypdfium2
import pytest
from PIL import Image
from pypdfium2 import raw

from foc.campaign import KEEPER, SCREEN
from tests.campaign.playing import Game
from tests.paper.reading import LONG, MARKUP, Text, squeezed, strays
from tests.paper.taking_home import KEEPERS, LINDAS, TWO_EVENINGS, pdf, two_evenings


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return two_evenings(tmp_path_factory.mktemp("evenings"))


@pytest.fixture(scope="module")
def lindas(game):
    return read(game, "Linda")


def read(game, seat, language="en"):
    made = pdf(game.campaign, game.campaign.seat(seat) if isinstance(seat, str) else seat, language)
    assert not made.missing
    return Text(made.pdf)


def bookmarks(text):
    """Each title's level and page."""
    marks = pypdfium2.PdfDocument(text.pdf).get_toc()
    return {one.get_title(): (one.level, one.get_dest().get_index()) for one in marks}


def part(text, title):
    """The pages of a section."""
    starts = [page for level, page in bookmarks(text).values() if level == 0] + [len(text.pages)]
    first = bookmarks(text)[title][1]
    return range(first, starts[starts.index(first) + 1])


def words_of(text, title):
    return squeezed("".join(text.pages[n] for n in part(text, title)))


def led_to(text, pages):
    whole, found = pypdfium2.PdfDocument(text.pdf), set()
    for page in (whole[n] for n in pages):
        position, link = ctypes.c_int(0), raw.FPDF_LINK()
        while raw.FPDFLink_Enumerate(page, position, link):
            found.add(raw.FPDFDest_GetDestPageIndex(whole, raw.FPDFLink_GetDest(whole, link)))
    return found


def test_its_pages_are_a_phones_and_its_type_needs_no_zooming(lindas):
    whole = pypdfium2.PdfDocument(lindas.pdf)
    [(width, height)] = {page.get_size() for page in whole}
    assert height / width == 2
    text = whole[bookmarks(lindas)["Thomas"][1]].get_textpage()
    index, _ = text.search("A stooping man").get_next()
    _, bottom, _, top = text.get_charbox(index)
    assert (top - bottom) * 390 / width > 11  # a capital's height in pixels, as in a web page's 16 px type
    assert not strays(lindas.pdf, margin=3)


def test_the_cover_names_the_campaign_and_its_reader(lindas):
    assert all(squeezed(words) in squeezed(lindas.pages[0]) for words in ("Orient", "Linda Marsh", "Game session 2"))
    assert pypdfium2.PdfDocument(lindas.pdf).get_metadata_value("Title") == "Orient: the casebook of Linda Marsh"


def test_the_contents_lead_to_each_section_and_each_page_leads_back(lindas):
    sections = {title: page for title, (level, page) in bookmarks(lindas).items() if level == 0}
    assert list(sections) == [
        *("Contents", "Sheet", "Next milestone", "The board", "The journey", "The chronicle", "The party", "People"),
        *("Places", "Clues", "Things", "Handouts", "Notes", "Passed notes"),
    ]
    assert led_to(lindas, [1]) == set(sections.values()) - {1} | {bookmarks(lindas)["Game session 2"][1]}
    assert all(1 in led_to(lindas, [n]) for n in range(2, len(lindas.pages)))


@pytest.mark.parametrize(
    ("one", "other"), [("People", "Clues"), ("People", "Places"), ("People", "The board"), ("Clues", "The chronicle")]
)
def test_links_go_both_ways(lindas, one, other):
    assert led_to(lindas, part(lindas, one)) & set(part(lindas, other))
    assert led_to(lindas, part(lindas, other)) & set(part(lindas, one))


def test_it_holds_what_its_reader_knows(lindas):
    for words in (*LINDAS, "Alienist with a doubt", "Bedside Manner", "Who rang the bell?", "Kommen Sie sofort"):
        assert words in lindas


def test_each_seat_has_only_its_own(game, lindas):
    keepers, others = read(game, KEEPER), [read(game, "Mark"), read(game, SCREEN)]
    assert all(words in keepers for words in (*KEEPERS, *LINDAS))
    for text, unknown in [(lindas, KEEPERS), *((text, (*KEEPERS, *LINDAS, "Kommen Sie")) for text in others)]:
        assert [
            words for words in unknown if words in text or words in bookmarks(text) or words.encode() in text.pdf
        ] == []
        assert [id for id in game.campaign.state.things if len(id) == 8 and id.encode() in text.pdf] == []


def test_the_chronicle_runs_from_the_first_evening_and_tells_of_the_dead(game):
    text = read(game, SCREEN)
    story, party = words_of(text, "The chronicle"), words_of(text, "The party")
    assert story.index("thenave") < story.index("gamesession2") < story.index("thequay") < story.index("markisdead")
    assert squeezed("Died Session 2 · 6 January 1923 Last seen The quay, Trieste") in party


def test_the_dead_have_their_sheet_and_no_milestone(game):
    marks = read(game, "Mark")
    assert "oldsoldier" in words_of(marks, "Sheet")
    assert "Next milestone" not in bookmarks(marks)


def test_each_milestone_lists_what_it_newly_buys(lindas):
    _, minor, significant, major = words_of(lindas, "Next milestone").replace("atamajor", "ata").split("ata", 3)
    assert "“trainedinvienna”" in minor
    assert "raise" not in minor
    # Of her two Good skills, either can rise and still have the other under it.
    assert squeezed("Great (+4) Education or Will") in significant
    assert "trainedinvienna" not in significant
    assert "“alienistwithadoubt”" in major
    assert "alienist" not in minor + significant


def test_a_long_index_stands_after_the_latest():
    text = read(Game("\n".join(f"clue add Clue {letter}x" for letter in "abcdefghijklmnopq")), SCREEN)
    pages = part(text, "Clues")
    assert "Clue qx" in text.pages[pages[0]]
    assert "Clue ax" not in text.pages[pages[0]]
    assert squeezed(text.pages[pages[-1]]).startswith("indexclueax")
    assert pages[-1] in led_to(text, pages[:1])


def test_what_is_banked_comes_first():
    game = Game(f"{TWO_EVENINGS.split('session start')[0]}milestone significant")
    words = words_of(read(game, "Linda"), "Next milestone")
    assert words.index(squeezed("To spend now 1 skill point, 1 minor change Raise")) < words.index("ataminor")


def test_it_is_in_its_readers_language(game):
    assert "Vilja" in read(game, "Linda", "sv")


def test_a_campaign_in_which_nothing_has_happened_has_a_book():
    assert "The Keeper" in read(Game(), KEEPER)


def test_users_text_stays_text_and_none_is_cut():
    game = Game("investigator add Linda")
    quoted = "'" + MARKUP + "'"
    game.play(f"title {quoted}\nnote {quoted}\nnote {LONG}\nboard add {quoted}\nnpc add {'W' * 60} main", "keeper")
    text = read(game, KEEPER)
    assert squeezed(MARKUP) in words_of(text, "Notes")
    assert squeezed(MARKUP) in words_of(text, "The board")
    assert all(word in text for word in LONG.split())
    assert not strays(text.pdf, margin=3)


def test_a_letter_that_no_font_has_is_named():
    made = pdf(Game("npc add Old \U00016b00 main").campaign, KEEPER)
    assert made.missing == "\U00016b00"
    assert "U+16B00" in Text(made.pdf)


def test_pictures_are_scaled_down(tmp_path):
    Image.frombytes("L", (2400, 1200), random.Random(1).randbytes(2400 * 1200)).save(tmp_path / "large.jpg")
    game = Game("investigator add Linda")
    game.play("picture Linda --file large.jpg\nhandout add Map --file large.jpg\nhandout give Map", folder=tmp_path)
    whole = pypdfium2.PdfDocument(read(game, "Linda").pdf)
    shown = (one for page in whole for one in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    assert sorted(one.get_px_size() for one in shown) == [(400, 400), (400, 400), (1200, 600)]
