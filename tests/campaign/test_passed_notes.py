"""Notes between the Keeper and one player, and what is unread."""

import pytest

from foc.campaign.passed_notes import thread
from foc.campaign.unread import FINDS, notes_topic, unread
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(f"{PARTY}\nsession start")


def passed(game, seat, who="Linda"):
    memory = game.campaign.casebook(game.campaign.seat(seat)).memory
    return [(note.from_keeper, note.text) for note in thread(memory, game[who].id)]


def new(game, name):
    seat = game.campaign.seat(name)
    return unread(game.campaign.casebook(seat), game.campaign.read_marks(seat))


def read(game, name, topic):
    game.campaign.mark_read(game.campaign.seat(name), topic)


def test_a_note_and_its_reply_are_between_two(game):
    game.play("note He is lying --to Linda\nnote For all --to Linda --public\nnote Not yet --to Linda --hidden")
    game.play("note To myself\nreply I follow him", "Linda")
    assert passed(game, "Linda") == passed(game, "keeper") == [(True, "He is lying"), (False, "I follow him")]
    assert passed(game, "Mark") == passed(game, "screen") == []
    assert "I follow him" not in game.play("log", "Mark")
    assert game.refused("note Psst --to Mark", "Linda").rule == "keeper-only"
    assert game.refused("reply Psst").rule == "players-only"


def test_each_side_has_the_others_notes_unread_until_it_reads_them(game):
    linda, latest = game["Linda"].id, game.campaign.latest
    game.play("note One --to Linda\nnote Two --to Linda")
    game.play("reply Three", "Linda")
    assert [new(game, seat).notes for seat in ("Linda", "keeper", "Mark")] == [{linda: 2}, {linda: 1}, {}]
    read(game, "Linda", notes_topic(linda))
    read(game, "Mark", notes_topic(linda))
    assert [new(game, seat).count for seat in ("Linda", "keeper")] == [0, 1]
    assert game.campaign.latest == latest + 3
    game.play("note Four --to Linda")
    assert new(game, "Linda").count == 1


def test_an_undone_note_was_never_passed_and_the_next_is_unread(game):
    game.play("note For Mark, really --to Linda\nundo")
    assert (passed(game, "Linda"), new(game, "Linda").count) == ([], 0)
    game.play("redo")
    read(game, "Linda", notes_topic(game["Linda"].id))
    game.play("undo\nnote For you --to Linda")
    assert new(game, "Linda").count == 1


def test_handouts_and_clues_are_unread_one_by_one(game):
    game.play("handout add Telegram --text Come --to Linda\nclue add Salt\nclue add Ash\nitem add Rope --to Linda")
    assert [new(game, seat).count for seat in ("Linda", "Mark", "keeper")] == [3, 2, 0]
    read(game, "Linda", game.view("Linda").handouts[0].id)
    game.play("note Psst --to Linda")
    assert len(new(game, "Linda").pages) == 2
    read(game, "Linda", FINDS)
    assert (new(game, "Linda").pages, new(game, "Linda").count, new(game, "Mark").count) == (set(), 1, 2)


def test_a_line_slipped_into_a_handout_is_not_marked(game):
    game.play("psychosis add Linda mild Voices\nconsent Linda on\nhandout add Letter --text Come --to Linda")
    read(game, "Linda", FINDS)
    game.play("handout insert Letter Linda Voices --text They know")
    assert new(game, "Linda").count == 0


def test_a_find_stops_counting_when_it_is_taken_back_or_old_but_a_note_never(game):
    game.play("handout add Telegram --text Come --to Linda\nhandout withdraw Telegram from Linda")
    game.play("clue add Salt\nnote Psst --to Linda\nsession end\nsession start")
    assert new(game, "Linda").count == 2
    game.play("session end\nsession start")
    assert (new(game, "Linda").pages, new(game, "Linda").count) == (set(), 1)


def test_the_player_of_an_insane_investigator_still_replies(game):
    game.play("horror Carvings 8 --for Linda\ninsane Linda")
    game.play("reply May I scream?", "Linda")
    assert passed(game, "keeper") == [(False, "May I scream?")]
