import pytest

from foc.campaign import SCREEN
from foc.files import chapter_from_bytes
from tests.campaign.desk import Desk
from tests.campaign.playing import PARTY, Game

CHAPTER = """\
title: The Chapel
scenes: [The nave, The crypt, The belfry]
tracks:
  - Tide: 4
  - {name: Zrite, length: 3, hidden: yes}
  - {name: Zcandles, length: 20, pool: yes, scene: The crypt}
events:
  - Zship sails: day 3 at dawn
  - Zgate opens: Zrite is full
  - {name: Zdraught, after: 10 minutes, scene: The crypt, notes: Znotes}
"""


@pytest.fixture
def game():
    return Game(PARTY + "date 5 January 1923 21:00")


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.play("date 5 January 1923 21:00")
    desk.load(CHAPTER)
    return desk


def due(game):
    return [one.name for one in game.view().keeper.events if one.due]


def shown(game):
    return {track.name: track.filled for track in game.view(SCREEN).tracks}


@pytest.mark.parametrize(
    ("when", "minutes"),
    [
        ("21:30", 30),
        ("20:00", 23 * 60),
        ("midnight", 180),
        ("6 January 1923", 180),
        ("6 January 1923 at midnight", 27 * 60),
        ("day 3 at dawn", 33 * 60),
        ("in 2 days", 48 * 60),
        ("every night", 60),
        ("every 2 hours", 120),
    ],
)
def test_an_event_comes_up_at_its_minute_and_waits(game, when, minutes):
    game.play(f"event add Bell --when {when}")
    assert "Bell" not in game.play(f"time +{minutes - 1} minutes")
    assert "Bell" in game.play("time +1 minute")
    assert "Bell" not in game.play("time +1 minute")
    game.play("pass 1 year")
    assert due(game) == ["Bell"]
    game.play("event done Bell")
    assert due(game) == []


def test_six_weeks_tell_what_falls_in_them_in_order(game):
    game.play("event add Late --when 1 March 1923\nevent add Ship --when 1 February 1923 at noon")
    game.play("debt The bill --in 2 weeks\nevent add Dream --when every night")
    expected = [
        "Due 42 times, the first at 5 January 1923, 22:00: Dream",
        "Now due (19 January 1923): The bill",
        "Due (1 February 1923, 12:00): Ship",
    ]
    assert game.play("six weeks pass --preview").splitlines()[-3:] == expected
    assert game.play("six weeks pass").splitlines()[-3:] == expected
    assert due(game) == ["Dream", "Ship"]


def test_stopping_at_each_loses_no_day_of_therapy(game):
    game.play("psychosis add Mark mild Voices\nevent add Ship --when 8 January 1923 at noon")
    assert "40 days still to pass" in game.play("pass six weeks therapy Mark --stop")
    assert (game.view().date, game.view().time, due(game)) == ("1923-01-08", "12:00", ["Ship"])
    game.play("pass 40 days therapy Mark --stop")
    assert not game["Mark"].psychoses


def test_one_that_repeats_comes_again_and_keeps_its_hour_when_put_off(game):
    game.play("event add Dream --when every night\ntime 22:10\nevent put off Dream 30 minutes\ntime 22:39")
    assert due(game) == []
    assert "Dream" in game.play("time 22:40")
    assert "6 January 1923, 22:00" in game.play("event done Dream")
    game.play("pass 1 week --stop")
    assert (game.view().date, game.view().time) == ("1923-01-06", "22:00")


def test_a_track_brings_its_event_up_each_time_that_it_gets_there(game):
    game.play("track add Oil 10 --pool\nevent add Gutters --when oil reaches 2\nevent add Dark --when Oil is spent")
    assert "Gutters" not in game.play("track spend Oil 7")
    assert "Gutters" in game.play("track spend Oil")
    game.play("event done Gutters\ntrack edit Oil --name Paraffin\ntrack spend Paraffin 2")
    assert due(game) == ["Dark"]
    game.play("track refill Paraffin 10\ntrack spend Paraffin 8")
    assert due(game) == ["Gutters"]
    assert "Dark" in game.play("track remove Paraffin")
    assert game.view().keeper.events == []


def test_events_are_counted_without_a_date_or_an_hour():
    game = Game("event add Police --when in 2 hours\nevent add Ship --when day 3 at dawn")
    assert "until the story has a date" in game.play("event add Letter --when 1923-01-05")
    game.play("pass 1 hour\ntime 23:30\ndate 1923-01-01")
    assert [one.falls for one in game.view().keeper.events] == [
        "2 January 1923, 00:30",
        "3 January 1923, 06:00",
        "5 January 1923, 00:00",
    ]


def test_a_flashback_leaves_events_where_they_were(game):
    game.play("event add Ship --when day 3\ntime 22:00\ndate 1 May 1917\npass 3 days\ndate 6 January 1923")
    assert (due(game), game.view().keeper.events[0].falls) == ([], "7 January 1923, 00:00")


def test_undoing_the_time_takes_the_event_back(game):
    game.play("event add Bell --when 22:00\ntime 23:00\nundo")
    assert due(game) == []


def test_an_unplayed_chapter_does_not_nag_and_counts_from_its_beginning(desk):
    assert "Z" not in desk.play("pass 1 week")
    assert (desk.view().tracks, desk.view().keeper.events) == ([], [])
    desk.play("stage")
    assert [one.falls for one in desk.view().keeper.events] == ["14 January 1923, 06:00", ""]
    desk.play("date 1 March 1924\nchapter begin")
    assert desk.view().keeper.events[0].falls == "3 March 1924, 06:00"


def test_nothing_reaches_a_player_before_it_is_brought_on(desk):
    desk.play("stage\ntrack mark Zrite 3\ntrack mark Zcandles\npass 3 days\nevent done Zship\nevent put off Zgate")
    assert (shown(desk), "Z" in desk.sent_to("Linda")) == ({"Tide": 0}, False)
    desk.play("stage")
    assert shown(desk) == {"Tide": 0, "Zcandles": 19}
    assert "Znotes" in desk.play("time +10 minutes")


@pytest.mark.parametrize("end", ["stage The belfry\nscene end", "chapter end", "stage Elsewhere"])
def test_they_leave_when_the_chapter_is_done(desk, end):
    desk.load("title: Next\nscenes: [Elsewhere]", "next.yaml")
    desk.play("stage The nave\nscene end\nscene start A walk\nscene end")
    assert shown(desk) == {"Tide": 0}
    desk.play(end)
    assert (desk.view().tracks, desk.view().keeper.events) == ([], [])
    assert "Z" not in desk.sent_to("Linda")


def test_a_chapter_that_is_taken_up_again_shows_nothing_by_itself(desk):
    desk.play("stage\ntrack mark Tide\nhide Tide\nchapter end\nchapter begin")
    assert (shown(desk), desk.view().tracks[0].marked) == ({}, 1)


def test_a_track_whose_scene_is_struck_out_comes_hidden(desk):
    desk.play("plan remove The crypt\nstage")
    assert "Z" not in desk.sent_to("Linda")


def test_loading_again_keeps_progress_and_tells_what_goes(desk):
    desk.play("stage\ntrack mark Tide 3\ntrack edit Tide --name Water\npass 2 days\nevent done Zship")
    told = desk.load(CHAPTER.replace("Tide: 4", "Tide: 6").replace("Zgate opens: Zrite is full", "Bell: day 2"))
    assert (shown(desk), due(desk)) == ({"Tide": 3}, ["Bell"])
    assert "lacks them: Zgate opens" in told


def test_a_chapter_is_kept_as_it_was_written_whatever_is_played(desk):
    desk.play("stage\ntrack mark Tide\nreveal Zrite\nevent done Zship")
    assert desk.chapter == chapter_from_bytes(CHAPTER.encode())


def test_what_is_in_play_outlasts_its_chapters_removal(desk):
    desk.play("stage\nchapter remove Chapel")
    assert [track.name for track in desk.view().tracks] == ["Tide", "Zrite"]
    assert desk.refused("track mark Zcandles").rule == "unknown-name"


def test_a_scene_out_of_earshot_brings_its_track_on_hidden_and_the_clock_is_heard_by_all(desk):
    desk.play("stage\nscene split The crypt --with Mark --out-of-earshot\ntime 21:05")
    assert "Z" not in desk.sent_to("Linda")
    assert "The time is 21:05" in desk.sent_to("Linda")
    desk.play("reveal Zcandles")
    assert shown(desk) == {"Tide": 0, "Zcandles": 20}


def test_a_chapter_is_not_done_while_one_of_its_scenes_runs(desk):
    desk.play("stage\nscene split The belfry --with Mark\nscene end")
    assert shown(desk) == {"Tide": 0}


def test_the_date_that_is_set_in_the_opening_scene_is_the_chapters_first_day(desk):
    desk.play("stage\nevent add Rent --when day 3")
    assert "The Chapel begins: today is its day 1." in desk.play("date 1 March 1924")
    assert due(desk) == ["Rent"]
    assert "3 March 1924, 06:00" in [one.falls for one in desk.view().keeper.events]


@pytest.mark.parametrize("play", ["time +10 minutes", "stage", "scene end"])
def test_once_the_chapter_is_under_way_a_later_date_is_time_gone_by(desk, play):
    desk.play(f"stage\n{play}\ndate 8 January 1923")
    assert "Zship sails" in due(desk)
