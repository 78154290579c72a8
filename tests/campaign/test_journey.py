"""A seat's journey is the places where it has been. The Keeper's goes on to those that are prepared."""

import pytest

from foc.campaign.casebook.journey import journey
from foc.store.shelf import DiskShelf
from tests.campaign.leafing import book, names
from tests.campaign.playing import Game

OPENING = """
investigator add Linda
investigator add Mark
date 5 January 1923
session start
scene start The platform --place Trieste
"""
CHAPTER = """
title: The Chapel
scenes:
  - {name: The ambush, shown_as: A quiet lane, place: "Dunwich, the lane"}
  - {name: A dream}
  - {name: The crypt, place: "Dunwich, under the chapel"}
  - {name: The way out, place: "Dunwich, under the chapel"}
"""


@pytest.fixture
def game():
    return Game(OPENING)


def line(game, seat, *traits):
    return [(one.name, *(getattr(one, trait) for trait in traits)) for one in journey(book(game, seat))]


def test_scenes_running_in_one_place_are_one_station_and_a_return_is_another(game):
    game.play("scene start The buffet --place Trieste\ndate 7 January 1923\nscene start The opera --place Vienna")
    game.play("scene start Home --place Trieste")
    assert line(game, "Linda", "scenes", "day", "again", "here") == [
        ("Trieste", ("The platform", "The buffet"), "5 January 1923", False, False),
        ("Vienna", ("The opera",), "7 January", False, False),
        ("Trieste", ("Home",), "", True, True),
    ]


def test_an_arrival_gives_only_what_has_changed(game):
    for moment, place in (("5 January 1923 at 21:00", "Opicina"), ("1 January 1924 at 21:00", "Vienna")):
        game.play(f"date {moment}\nscene start Later --place {place}")
    assert line(game, "Linda", "day", "time")[1:] == [("Opicina", "", "21:00"), ("Vienna", "1 January 1924", "")]


def test_a_scene_without_a_place_is_no_station():
    assert line(Game("investigator add Linda\nscene start Somewhere"), "Linda") == []


def test_an_undone_scene_leaves_the_line(game):
    game.play("scene start The opera --place Vienna\nundo")
    assert line(game, "Linda", "here") == [("Trieste", True)]


def test_neighbours_share_the_beginning_or_the_end_of_their_names(game):
    for place in (
        "The train, at Postumia",
        "The train, in the van",
        "The opera, Vienna",
        "A café, Vienna",
        "Pest, a quay",
    ):
        game.play(f'scene start Later --place "{place}"')
    assert line(game, "Linda", "stretch") == [
        ("Trieste", ""),
        ("at Postumia", "The train"),
        ("in the van", "The train"),
        ("The opera", "Vienna"),
        ("A café", "Vienna"),
        ("Pest, a quay", ""),
    ]


def test_where_one_went_out_of_earshot_is_theirs_and_the_keepers(game):
    game.play("scene split The cellar --with Mark --place Opicina --out-of-earshot")
    assert line(game, "Linda") == line(game, "screen") == [("Trieste",)]
    for seat in ("Mark", "keeper"):
        assert [names(one.only) for one in journey(book(game, seat))] == [[], ["Mark"]]


def test_one_who_misses_an_evening_was_not_there_and_the_party_has_not_split(game):
    game.play("session end\nsession start --absent Mark\nscene start The opera --place Vienna")
    assert line(game, "Mark") == [("Trieste",)]
    assert line(game, "screen", "only") == [("Trieste", ()), ("Vienna", ())]


def test_only_the_keeper_sees_what_is_to_come_even_in_how_a_name_is_cut(game, tmp_path):
    (tmp_path / "chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    game.play("chapter load chapel.yaml\nstage", shelf=DiskShelf(tmp_path))
    assert line(game, "keeper", "stretch", "scenes", "to_come")[1:] == [
        ("the lane", "Dunwich", ("The ambush",), False),
        ("under the chapel", "Dunwich", ("The crypt", "The way out"), True),
    ]
    for seat in ("Linda", "screen"):
        assert line(game, seat, "stretch", "scenes")[1:] == [("Dunwich, the lane", "", ("A quiet lane",))]


@pytest.mark.parametrize("seat", ["Linda", "screen", "keeper"])
def test_going_back_to_a_scene_is_a_return(game, tmp_path, seat):
    (tmp_path / "chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    game.play("chapter load chapel.yaml\nstage\nstage The crypt\nstage The ambush", shelf=DiskShelf(tmp_path))
    assert line(game, seat, "again", "here")[1:4] == [
        ("the lane", False, False),
        ("under the chapel", False, False),
        ("the lane", True, True),
    ]


def test_one_who_rejoins_the_others_comes_back_to_where_they_stayed(game):
    game.play("scene split The cellar --with Mark --place Opicina\ncut The platform\nscene join The cellar")
    assert line(game, "Linda") == [("Trieste",)]
    assert line(game, "Mark") == line(game, "screen") == [("Trieste",), ("Opicina",), ("Trieste",)]
