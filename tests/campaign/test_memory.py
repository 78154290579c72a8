import pytest

from foc.store.shelf import DiskShelf
from tests.campaign.playing import PARTY, Game

ROLL = "roll {} notice vs 0 dice 0 --done"


@pytest.fixture
def game():
    return Game(PARTY + "sheet done Linda\nsheet done Mark\ndate 1923-01-05\nsession start")


@pytest.mark.parametrize("noted", ["debt The Pharaoh waits --for Linda", "debt The Pharaoh waits for Linda"])
def test_a_debt_comes_back_once_in_each_later_scene_where_its_person_rolls(game, noted):
    game.play(f"{noted}\nscene start")
    assert ["Pharaoh" in game.play(ROLL.format(name)) for name in ("Mark", "Linda", "Linda")] == [False, True, False]
    game.play("scene start")
    assert "Pharaoh" not in game.play("roll notice", "Linda")
    assert "Pharaoh" in repr(game.campaign.log(count=1))


def test_a_debt_with_a_date_waits_for_it_until_it_is_settled(game):
    game.play("debt The telegram --in 2 weeks --for Mark\nscene start")
    assert "telegram" not in game.play(f"{ROLL.format('Mark')}\npass 13 days")
    assert "Now due (19 January 1923): Mark: The telegram" in game.play("pass 1 day")
    assert "telegram" in game.play(ROLL.format("Mark"))
    game.play("debt settle Mark")
    assert "telegram" not in game.play("pass 1 day\ndebts")


def test_an_unnamed_psychosis_is_brought_up_until_it_has_words(game):
    game.play("psychosis add Mark mild")
    assert "unnamed mild Psychosis" in game.play(ROLL.format("Mark"))
    assert "unnamed mild Psychosis" in game.play("session end")
    game.play("psychosis rename mild to Voices")
    assert game.play("debts") == "There are no debts and no loose ends."


def test_a_debt_keeps_the_name_of_an_npc_that_is_struck_out(game):
    assert game.play("debt Will be back --for Thomas\nnpc remove Thomas\ndebts").endswith("\nThomas: Will be back")


def test_search_finds_for_each_seat_only_what_it_may_know(game):
    game.play("""
        clue add Ticket --text Punched at Triëste --to Linda
        set Thomas notes Born in Trieste
        debt The Trieste police know
        note They left Trieste at dawn --public
    """)
    words = ("Punched", "Born", "police", "dawn")
    found = {seat: game.play("search TRIESTE", game.campaign.seat(seat)) for seat in ("keeper", "Linda", "Mark")}
    assert {seat: [word for word in words if word in text] for seat, text in found.items()} == {
        "keeper": list(words),
        "Linda": ["Punched", "dawn"],
        "Mark": ["dawn"],
    }


def test_searching_for_a_name_gives_what_is_written_under_it(game):
    assert game.play("search thomas").splitlines()[:2] == ["People:", "- Thomas: Tomas Vasko; Cult leader"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who speaks English", "Linda Marsh: native tongue, no roll."),
        ("who speaks german?", "Linda Marsh: speaks it, at Fair (+2)."),
        ("who speaks Italian", "Linda Marsh: through French, at Mediocre (+0) after the -2."),
        ("who speaks Turkish", "Nobody speaks Turkish, or anything near it."),
        ("who knows Surgery", "Linda Marsh: Medicine at Average (+1)."),
        ("who knows knives", "Mark: Knives at Good (+3)."),
        ("who knows Shoot", "Mark: Shoot at Fair (+2)."),
        ("who knows Botany", "Nobody knows Botany. A field that nobody has is rolled at +0."),
    ],
)
def test_who_speaks_and_who_knows(game, question, answer):
    assert game.play(question) == answer


@pytest.mark.parametrize("boundary", ["session end\nsession start", "session start", "session end"])
def test_each_game_session_has_its_own_recap_whatever_was_typed(game, boundary):
    game.play(f"clue add Ticket\ndebt Old cost\n{boundary}\ndebt settle Old\nclue add Letter\nsession end")
    first, second = game.play("recap 1"), game.play("recap 2")
    assert [word in first for word in ("Ticket", "Old cost", "Letter")] == [True, True, False]
    assert [word in second for word in ("Ticket", "Old cost", "Letter")] == [False, False, True]


def test_a_recap_is_written_to_a_file(game, tmp_path):
    game.play("clue add Åsa's letter\nrecap --players to one.md", shelf=DiskShelf(tmp_path))
    assert "Åsa's letter" in (tmp_path / "one.md").read_text(encoding="utf-8")
