"""Handouts as they are set: their kinds, their gaps, what is slipped into them, and their pages on the TV."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foc.campaign.handout_pages import pages_of
from foc.campaign.things import Handout, Insertion
from foc.campaign.views.handouts import as_read
from foc.rules.handouts import HandoutKind, Run
from foc.rules.reading import Grasp
from tests.campaign.playing import Game

WORDS = "grandmother buried seventeen lanterns beneath cathedral ferrymen whisper bishops forbade digging nearby"
TABLE = "| Name | Berth |\n|---|---|\n| Furlan | 4 |\n| Balog | 7 |"
LONG = " ".join(f"This is sentence No. {n} of many." for n in range(90))


def read(text, grasp=Grasp.WHOLE, kind="plain", slipped=()):
    handout = Handout(name="It", kind=HandoutKind(kind), text=text, language="Slovene")
    return as_read(handout, grasp, [Insertion(who="", aspect="", text=words, after=n) for n, words in slipped])


def made_out(text):
    return set(re.findall(r"[a-z]+", msgspec.json.encode(read(text, Grasp.FRAGMENTS)).decode())) & set(WORDS.split())


def test_a_kind_is_suggested_until_the_keeper_says():
    game = Game("handout add The telegram --text Come.\nhandout add A letter --kind tome --text Come.")
    assert [one.kind for one in game.view().handouts] == ["tome", "telegram"]
    game.play("handout edit telegram --kind plain\nhandout edit telegram --text Go.")
    assert game.view().handouts[1].kind == "plain"


@pytest.mark.parametrize("setting", ["**{}**", "# {}", "- {}", "|{}|", "~~{}~~", "> *{}*"])
def test_a_word_is_made_out_or_not_however_it_is_set(setting):
    known = made_out(WORDS)
    assert set() < known < set(WORDS.split())
    assert made_out("\n".join(map(setting.format, WORDS.split()))) == known


def test_a_gap_tells_nothing_of_what_it_hides():
    first, second, *_ = sorted(set(WORDS.split()) - made_out(WORDS))
    one, many = (read(f"| {words} |", Grasp.FRAGMENTS) for words in (first, f"**{second}** *{first}* {second}"))
    assert one == many
    assert one.lines[0].cells == ((Run("…", gap=True),),)


def test_a_newspapers_first_line_is_its_headline_unless_it_is_a_sentence():
    assert read("Train lost\nIt was night.", kind="newspaper").lines[0].style == "heading"
    assert read("A train was lost.\nIt was night.", kind="newspaper").lines[0].style == "text"


@pytest.mark.parametrize(
    ("text", "after", "words", "as_if"),
    [
        ("One.\nTwo.", 1, "Run.", "One.\nRun.\nTwo."),
        ("One.\n\nTwo.", 1, "*Run.*", "One.\n\n*Run.*\n\nTwo."),
        ("One.\n\nTwo.", 0, "Run.", "Run.\n\nOne.\n\nTwo."),
        ("One.\n\nTwo.", 9, "Run.", "One.\n\nTwo.\n\nRun."),
        ("One.\nTwo.\n\nThree.", 1, "Run.", "One.\nRun.\nTwo.\n\nThree."),
        ("- a\n- b", 1, "- Run", "- a\n- Run\n- b"),
        ("- a\n- b", 1, "Run.", "- a\n- b\nRun."),
        (TABLE, 1, "| You | 9 |", TABLE.replace("| Furlan", "| You | 9 |\n| Furlan")),
        (TABLE, 1, "Run.", f"{TABLE}\nRun."),
        ("| Name |\n|---|", 1, "Run.", "| Name |\n|---|\nRun."),
    ],
)
def test_a_slipped_line_reads_as_if_it_had_been_written(text, after, words, as_if):
    assert read(text, slipped=[(after, words)]) == read(as_if)


def test_a_marked_ending_is_refused_whatever_its_emphasis():
    game = Game('investigator add Tom\nhandout add Note --text "He *is* the killer (hidden)"')
    assert game.refused("handout give Note").rule == "not-secret"


def test_the_keeper_turns_the_pages_of_the_tv():
    game = Game(f"handout add Report --text {LONG}")
    assert game.refused("handout page").rule == "handout"
    game.play("handout show Report\nhandout page")
    [shown], [keepers] = game.view("screen").handouts, game.view().handouts
    assert (shown.page, keepers.page, keepers.pages) == (2, 2, shown.pages)
    game.play(f"handout page {shown.pages}")
    assert f"has {shown.pages} pages" in game.refused("handout page").message
    game.play("handout edit Report --text Short.")
    assert game.view("screen").handouts[0].page == 1


def test_a_handout_leaves_the_tv_with_its_scene_and_comes_back_on_its_first_page():
    game = Game(f"scene start Nave\nhandout add Report --text {LONG}\nhandout show Report\nhandout page")
    game.play("scene start Crypt")
    assert game.view("screen").handouts == []
    game.play("screen board\nhandout show Report")
    assert (game.view("screen").handouts[0].page, game.view("screen").showing) == (1, "")


def test_a_long_paragraph_is_cut_after_a_sentence():
    pages = pages_of(read(LONG))
    assert len(pages) > 3 and all(page.lines[-1].words.endswith("many.") for page in pages)


def test_a_script_without_spaces_is_cut_and_gains_none():
    pages = pages_of(read(text := "夜行列車は止まった" * 200))
    assert len(pages) > 4 and "".join(page.lines[0].words for page in pages) == text


def test_a_long_table_has_its_head_on_every_page():
    pages = pages_of(read(TABLE + "\n| Weisz | 1 |" * 30))
    assert len(pages) > 2 and {page.lines[0].words for page in pages} == {"Name | Berth"}
    assert sum(len(page.lines) - 1 for page in pages) == 32


def test_a_table_that_a_page_can_hold_is_not_parted():
    for filler in range(12):
        pages = pages_of(read("A line.\n" * filler + f"\n{TABLE}"))
        assert [line.words for line in pages[-1].lines[-3:]] == ["Name | Berth", "Furlan | 4", "Balog | 7"]


TOKENS = ["word ", "W" * 70, "\n", "\n\n", "| ", "\n|---|\n", "# ", "- ", "*", "word word. " * 40, "漢", "---"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TOKENS), max_size=30).map("".join), st.sampled_from(HandoutKind))
def test_no_letter_is_lost_between_pages(text, kind):
    handout = read(text, kind=kind)
    shown = iter("".join(line.words for page in pages_of(handout) for line in page.lines))
    # A table's head may come again, or beside its cells.
    written = "".join(line.words for line in handout.lines if line.style != "head")
    assert all(letter in shown for letter in written if letter.isalpha())
