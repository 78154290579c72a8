import pytest

from foc.campaign import SCREEN
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY + "date 31 December 1923 at 11 pm")


def clock(game):
    return game.view(SCREEN).date, game.view(SCREEN).time


@pytest.mark.parametrize(
    ("line", "date", "time"),
    [
        ("time 23:30", "1923-12-31", "23:30"),
        ("time midnight", "1924-01-01", "00:00"),
        ("time 9 am", "1924-01-01", "09:00"),
        ("time 9.30 pm", "1923-12-31", "21:30"),
        ("time 23:00", "1923-12-31", "23:00"),
        ("time +90 minutes", "1924-01-01", "00:30"),
        ("time off", "1923-12-31", ""),
        ("2 hours pass", "1924-01-01", "01:00"),
        ("half an hour passes", "1923-12-31", "23:30"),
        ("pass until dawn", "1924-01-01", "06:00"),
        ("pass a week and 2 hours", "1924-01-08", "01:00"),
        ("date 5 May 1917", "1917-05-05", "23:00"),
        ("date 5 May 1924 midnight", "1924-05-06", "00:00"),
        ("time 0:30\ntime 23:45", "1923-12-31", "23:45"),
    ],
)
def test_the_clock_moves(game, line, date, time):
    assert game.play(line)
    assert clock(game) == (date, time)


def test_the_hour_needs_no_date_and_the_date_no_hour():
    game = Game("time 22:00\npass 5 hours")
    assert clock(game) == ("", "03:00")
    game = Game("date 1923-01-05\npass 47 hours")
    assert clock(game) == ("1923-01-06", "")
    assert game.refused("pass until dawn").rule == "no-time"


def test_the_calendar_has_an_end(game):
    game.play("date 9999-12-31")
    assert game.refused("time +2 hours").rule == "date"


@pytest.mark.parametrize(
    ("line", "ends"), [("pass 59 minutes", False), ("time +5 hours", False), ("pass 1 hour", True)]
)
def test_only_passing_an_hour_or_more_ends_the_scene_and_the_shortest_bout(game, line, ends):
    game.play(f"scene start Barn\nstress Linda physical 1\ninsane Mark\n{line}")
    assert (game.view().scene is None, not game["Linda"].stress, not game["Mark"].is_insane) == (ends,) * 3


def test_a_day_of_insanity_is_twenty_four_hours_however_they_pass(game):
    game.play("insane Mark for a day\npass 2 hours\ntime 12:00\npass 10 hours and 59 minutes")
    assert game["Mark"].is_insane
    game.play("time +1 minute")
    assert not game["Mark"].is_insane


def test_the_hours_of_one_bout_do_not_shorten_the_next(game):
    game.play("insane Mark for a day\npass 20 hours\nsane Mark\ninsane Mark for a day\npass 20 hours")
    assert game["Mark"].is_insane


def test_a_midnight_is_no_day_of_therapy(game):
    game.play("psychosis add Mark mild Voices\npass 2 hours therapy Mark\npass 47 hours therapy Mark")
    assert game["Mark"].psychoses[0].therapy_days == 1


def test_an_undo_leaves_later_days_and_names_later_hours(game):
    game.play("time 20:00")
    first = game.campaign.do("time +1 hour").entry
    game.play(f"pass 2 days\nundo {first}")
    assert clock(game) == ("1924-01-02", "20:00")
    first = game.campaign.do("time +1 hour").entry
    game.play("time 22:15")
    assert game.refused(f"undo {first}").rule == "undo-blocked"
