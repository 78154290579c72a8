import pytest

from foc.campaign import SCREEN
from tests.campaign.playing import PARTY, Game

TOME = "tome add Liber Noctis --language German --study 3 weeks --sanity 2 --mythos 3 --spells Agony Curse"


@pytest.fixture
def game():
    return Game(PARTY + "date 5 January 1923")


@pytest.mark.parametrize(("severity", "weeks"), [("mild", 6), ("moderate", 12), ("severe", 18)])
def test_therapy_takes_three_weeks_a_point_and_is_banked(game, severity, weeks):
    game.play(f"psychosis add Mark {severity} Voices\npass {weeks - 1} weeks therapy Mark\npass 1 year")
    game.play("pass 6 days therapy all")
    assert game["Mark"].psychoses
    game.play("pass 1 day therapy Mark")
    assert not game["Mark"].psychoses


def test_therapy_treats_one_psychosis_at_a_time(game):
    game.play("psychosis add Mark moderate Voices\npsychosis add Mark mild Shadows\npass 8 weeks therapy Mark")
    assert [(one.text, one.therapy_days) for one in game["Mark"].psychoses] == [("Voices", 14)]


def test_a_named_psychosis_comes_first(game):
    game.play("psychosis add Mark moderate Voices\npsychosis add Mark mild Shadows\npass 8 weeks therapy Voices")
    assert [one.therapy_days for one in game["Mark"].psychoses] == [56, 0]


def test_a_psychosis_that_is_not_named_takes_no_weeks(game):
    game.play(f"{TOME}\npsychosis add Linda moderate Voices\npsychosis add Linda mild Shadows")
    game.play("pass 8 weeks therapy Shadows study Linda")
    assert [(one.text, one.therapy_days) for one in game["Linda"].psychoses] == [("Voices", 0)]
    assert game["Linda"].studies == {"Liber Noctis": 14}


@pytest.mark.parametrize(("time", "left"), [("23 hours", ["Cut", "Bruise", "Gash"]), ("1 day", ["Bruise", "Gash"])])
@pytest.mark.parametrize("scene", ["", "scene start"])
def test_a_day_of_downtime_is_a_whole_scene_of_recovery(game, scene, time, left):
    game.play(f"{scene}\nconsequence add Mark mild Cut\nconsequence add Linda mild Bruise")
    game.play(f"consequence add Linda moderate Gash\nrecover Mark Cut\nrecover Linda Gash\npass {time}")
    assert [wound.text for name in ("Mark", "Linda") for wound in game[name].consequences] == left


def test_a_psychiatrist_treats_the_body_with_plain_medicine(game):
    game.play("field Linda Medicine/Psychiatry 3\nconsequence add Mark mild Cut")
    assert game.refused("treat Linda Mark Cut Psychiatry").rule == "treatment-skill"
    assert "Medicine +1" in game.play("treat Linda Mark Cut dice 0")


def test_therapy_reaches_one_whose_scene_it_ends(game):
    game.play("scene start\npsychosis add Mark mild Voices\nstress Mark mental 1\npass 6 weeks therapy Mark")
    assert (game["Mark"].psychoses, game["Mark"].stress) == ((), ())


def test_a_preview_tells_and_changes_nothing(game):
    game.play("psychosis add Mark mild Voices")
    assert "rid of “Voices”" in game.play("pass six weeks therapy all --preview")
    assert (len(game["Mark"].psychoses), game.view().date) == (1, "1923-01-05")


@pytest.mark.parametrize("later", ["pass 3 hours", "pass a few hours", "pass an hour", "pass a day"])
def test_the_shortest_bout_outlasts_the_scene_by_some_hours(game, later):
    assert "some hours yet" in game.play("scene start\ninsane Mark\nscene end")
    assert game["Mark"].is_insane
    game.play(later)
    assert not game["Mark"].is_insane


def test_hours_do_not_end_a_longer_bout_or_turn_the_calendar(game):
    game.play("insane Mark for a day\npass 5 hours")
    assert (game["Mark"].insane_days, game.view().date) == (1, "1923-01-05")


def test_setting_a_later_date_runs_insanity_out(game):
    game.play("insane Mark for a week\ndate 1923-01-08")
    assert game["Mark"].insane_days == 4


def test_a_tome_is_studied_faced_and_learnt(game):
    game.play(f"{TOME} --to Linda\npass 2 weeks study Linda")
    assert game.refused("read Linda Liber").rule == "study"
    assert game.refused("learn Linda Liber").rule == "tome-unread"
    assert "Mythos Good (+3), with Sanity Fair (+2)" in game.play("pass 1 week study Linda\nread Linda Liber")
    assert game.refused("learn Linda Liber").rule == "test-open"
    game.play("done\nlearn Linda Liber --spells Agony")
    assert (game["Linda"].mythos, game["Linda"].sanity) == (3, 2)
    assert game.view().items[0].readers == ["Linda Marsh"]


@pytest.mark.parametrize(
    "dodge",
    [
        "",
        "read Linda Liber\ncancel",
        "tome edit Liber --sanity 6\nread Linda Liber\nscene end --override\ntome edit Liber --sanity 2",
        "read Linda Liber\nwitness Mark\nwitness Linda off\ndone",
        "read Linda Liber\ndone\nundo\ncancel",
        "read Mark Liber --skim --related\ndone",
        "shock Liber Noctis -5 for Linda --roll\ndone",
    ],
)
def test_a_tome_teaches_nothing_until_its_test_is_faced(game, dodge):
    game.play(f"{TOME} --to Linda\npass 3 weeks study Linda\n{dodge}")
    assert game.refused("learn Linda Liber").rule == "tome-unread"
    game.play("read Linda Liber\ndone\nlearn Linda Liber")
    assert game["Linda"].mythos == 3


def test_a_tomes_test_is_paid_for_before_the_cap_takes_a_box(game):
    game.play(f"{TOME}\ntome edit Liber --sanity 6\nread Linda Liber --skim\ndone")
    assert game.refused("learn Linda Liber").rule == "test-open"
    game.play("take Linda box 3\nlearn Linda Liber")
    assert game["Linda"].sanity == 2


def test_no_test_is_awaited_where_none_is_due(game):
    game.play(f"{TOME}\ntome add Almanac --study 1 week --mythos 1\npass 1 week study Linda Almanac")
    game.play("learn Linda Almanac\nread Thomas Liber --skim --related\nlearn Thomas Liber")
    assert (game["Linda"].mythos, game["Thomas"].mythos) == (1, 3)


SHELF = """
tome add Codex --study 14 days --to Linda
tome add Diary --study 7 days --to Linda
tome add Atlas --study 10 days
tome add Sutra --study 1 day --language Chinese
"""


@pytest.mark.parametrize(
    ("line", "linda", "mark"),
    [
        ("6 weeks study Codex Diary", {"Codex": 14, "Diary": 7}, {}),
        ("16 days study Linda Codex Diary", {"Codex": 14, "Diary": 2}, {}),
        ("16 days study Linda Diary Codex", {"Diary": 7, "Codex": 9}, {}),
        ("6 weeks study Linda", {"Codex": 14, "Diary": 7, "Atlas": 10}, {}),
        ("9 days study Mark Atlas Linda Atlas", {"Atlas": 9}, {"Atlas": 9}),
        ("9 days study Linda Diary Mark Atlas Linda Atlas", {"Diary": 7, "Atlas": 2}, {"Atlas": 9}),
    ],
)
def test_tomes_are_studied_in_order_within_the_time(game, line, linda, mark):
    game.play(f"{SHELF}pass {line}")
    assert (game["Linda"].studies, game["Mark"].studies) == (linda, mark)


def test_a_tome_gives_its_mythos_once_and_its_spells_later(game):
    game.play(f"{TOME}\nread Linda Liber --skim\ndone\nlearn Linda Liber\nlearn Linda Liber --spells Curse")
    assert (game["Linda"].mythos, len(game["Linda"].spells)) == (3, 1)
    assert game.refused("read Linda Liber").rule == "tome-read"
    assert game.refused("learn Linda Liber --spells Blessing").rule == "not-in-tome"


def test_study_needs_the_language_from_the_first_day(game):
    game.play(TOME)
    assert game.refused("pass 1 week study Mark").rule == "unrelated-speciality"
    game.play("pass 1 week study Mark Liber Linda Liber --related")
    assert game["Mark"].studies == game["Linda"].studies == {"Liber Noctis": 7}


def test_days_go_to_insanity_then_therapy_then_study(game):
    game.play(f"{TOME}\npsychosis add Linda mild Voices\ninsane Linda for a week")
    game.play("pass 8 weeks therapy Linda study Linda")
    assert (game["Linda"].psychoses, game["Linda"].studies) == ((), {"Liber Noctis": 7})


def test_a_hidden_tome_is_studied_only_when_named_and_then_comes_to_light(game):
    game.play(f"{TOME} --hidden")
    assert game.refused("pass 1 week study Linda").rule == "no-tome"
    game.play("pass 1 week study Linda Liber")
    assert [item.holder for item in game.view(SCREEN).items] == [game["Linda"].id]


def test_a_renamed_tome_keeps_its_readers_progress(game):
    game.play(f"{TOME}\npass 1 week study Linda\ntome edit Liber --name The Night Book")
    assert game["Linda"].studies == {"The Night Book": 7}
