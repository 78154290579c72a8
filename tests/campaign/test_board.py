"""The players' board: what anyone can do with it, and what a pin tells those who were not there."""

import pytest

from foc.campaign import SCREEN
from foc.campaign.board import board
from foc.campaign.views.pictures import may_see
from tests.campaign.improvising import Shelf
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    game = Game(f"{PARTY}\nsession start\nscene start The barn --place Dunwich")
    game.play("question Who stopped the clocks?", "Linda")
    return game


def read(game, seat="Mark", line="board"):
    return [text.strip() for text in game.play(line, seat).splitlines()]


def test_anyone_writes_rewords_answers_reopens_and_takes_down(game):
    game.play("board edit clocks --text Who stopped the watches?\ntheory The porter lied", "Mark")
    assert read(game, "Linda") == ["The porter lied", "Who stopped the watches?"]
    game.play("board answer watches --with The cook", "Mark")
    assert read(game) == ["The porter lied"]
    assert read(game, line="board --answered") == ["Who stopped the watches? — The cook"]
    game.play("board reopen watches\nboard remove porter", "Linda")
    assert read(game) == read(game, "keeper") == ["Who stopped the watches?"]
    assert game.refused("board reopen watches").rule == "not-answered"


def test_the_keeper_writes_for_a_player_and_no_player_for_another(game):
    game.play("question Why salt? --for Mark\nquestion And the key?")
    assert [one.by for one in board(game.campaign.state).open] == ["", "Mark", "Linda Marsh"]
    assert game.refused("question Mine? --for Mark", "Linda").rule == "keeper-only"
    assert game.refused("question His? --for Thomas").rule == "not-an-investigator"


def test_each_kind_of_page_is_pinned_once_and_unpinned(game):
    game.play("clue add Stopped watch\nitem add Brass key --to Linda\nhandout add Telegram --text Come --to Linda")
    names = ["Stopped watch", "Thomas", "Telegram", "Dunwich", "Brass key"]
    game.play("\n".join(f"pin {name} to clocks" for name in names), "Linda")
    assert read(game)[1:] == names
    assert [pin.kind for pin in board(game.campaign.state).pins] == ["clue", "person", "handout", "place", "thing"]
    assert game.refused("pin Thomas to clocks", "Mark").rule == "pinned"
    game.play("unpin Telegram from clocks", "Mark")
    assert "Telegram" not in read(game)


def test_pinning_a_private_clue_shares_it_even_with_the_absent_and_undo_takes_both_back(game):
    game.play("clue add Wet footprints --to Linda\nabsent Mark")
    assert game.play("pin Wet to clocks", "Linda").endswith("shares a clue with the party: Wet footprints.")
    assert [item.name for item in game.view("Mark").items] == ["Wet footprints"]
    game.play("undo")
    assert (game.view("Mark").items, read(game)) == ([], ["Who stopped the clocks?"])


def test_a_pinned_handout_gives_away_neither_its_words_nor_its_picture(game):
    game.play("handout add Telegram --text Come at once --file wire.png --to Linda", shelf=Shelf())
    game.play("pin Telegram to clocks", "Linda")
    [pin] = board(game.campaign.state).pins
    assert (pin.name, pin.picture) == ("Telegram", "")
    assert game.campaign.casebook(game.campaign.seat("Mark")).page(pin.page) is None


def test_a_pinned_face_is_served_to_all_for_as_long_as_it_hangs(game):
    game.play("picture Thomas --file thomas.png", shelf=Shelf())
    game.play("pin Thomas to clocks\nscene end")
    [pin] = board(game.campaign.state).pins
    assert may_see(game.campaign.state, game.view(SCREEN), pin.picture)
    game.play("unpin Thomas from clocks")
    assert not may_see(game.campaign.state, game.view(SCREEN), pin.picture)


def test_what_a_seat_does_not_know_is_refused_as_if_it_were_not_there(game):
    lines = [f"pin {name} to clocks" for name in ("Telegram", "Wet", "Ghoul", "Vasko")]
    before = [game.refused(line, "Mark").message for line in lines]
    game.play("handout add Telegram --text Come --to Linda\nclue add Wet floor --to Linda\nnpc add Ghoul --hidden")
    assert [game.refused(line, "Mark").message for line in lines] == before


def test_the_keeper_pins_only_what_some_investigator_knows(game):
    game.play("handout add Telegram --text Come --to Linda\nnpc add Ghoul --hidden\nclue add Salt --hidden")
    for line in ("pin Ghoul to clocks", "pin Salt to clocks", "pin Vasko to clocks", "pin Tele to clocks --for Mark"):
        assert game.refused(line).rule == "unknown-name"
    game.play("pin Telegram to clocks")
    assert read(game)[1:] == ["Telegram"]


def test_a_pin_follows_a_change_only_for_those_who_saw_it(game):
    game.play("pin Thomas to clocks\nabsent Mark\nset Thomas name Brother Tomas")
    assert (read(game, "Linda")[1], read(game, "Mark")[1]) == ("Brother Tomas", "Thomas")
    game.play("scene end\nset Brother name The thing that was Tomas\nnpc remove The thing")
    assert (read(game, "Linda")[1], read(game, "Mark")[1]) == ("Brother Tomas", "Thomas")
    game.play("unpin Brother from clocks", "Linda")


@pytest.mark.parametrize(
    "line",
    [
        "question Why? --hidden",
        "question He is dead (hidden)",
        "board answer clocks --hidden",
        "board answer clocks --with The cook (hidden)",
        "pin Thomas to clocks --hidden",
        "board remove clocks --hidden",
    ],
)
def test_nothing_on_the_board_can_be_hidden(game, line):
    assert game.refused(line).rule == "not-secret"


def test_the_board_is_one_for_a_split_party(game):
    game.play("scene split The loft --with Mark --out-of-earshot\ncut barn")
    game.play("question What is in the loft?\npin Linda to clocks", "Mark")
    assert read(game, "Linda") == ["What is in the loft?", "Who stopped the clocks?", "Linda Marsh"]


def test_an_insane_investigators_player_keeps_the_board_but_shares_no_clue(game):
    game.play("clue add Wet footprints --to Linda\nhorror Carvings 8 --for Linda\ninsane Linda")
    game.play("question Am I dreaming?\npin Thomas to dreaming", "Linda")
    assert game.refused("pin Wet to dreaming", "Linda").rule == "insane"


def test_undoing_one_pin_leaves_the_later_ones(game):
    first = game.campaign.do("pin Thomas to clocks").entry
    game.play(f"pin Dunwich to clocks\nboard edit clocks --text Who?\nundo {first}")
    assert read(game) == ["Who?", "Dunwich"]


def test_too_long_a_question_is_refused_as_a_question(game):
    assert "a question may hold 200 characters" in str(game.refused(f"question {'Why? ' * 41}", "Mark"))
