import pytest

from foc.campaign import SCREEN
from foc.rules.tracks import Box, Track
from foc.store import Campaign
from foc.store.demo import make_demo
from tests.campaign.playing import PARTY, Game

ROLL = "roll Mark notice vs 0 dice 0 --done"
HOSTILE = "roll Mark notice vs 0 dice 0\ninvoke keeper Sleeps badly against Mark\ndone"


@pytest.fixture
def game():
    return Game(PARTY)


def pool(game):
    return game.view().keeper.pool


def aspects(game):
    return [aspect.text for aspect in game.view().aspects]


def test_a_game_session_raises_fate_points_and_never_lowers_them(game):
    game.play("fate Linda +2\nfate Mark -2\nsession start")
    assert (game["Linda"].fate_points, game["Mark"].fate_points) == (5, 3)


def test_a_scenario_sets_fate_points_to_exactly_refresh(game):
    game.play("fate Linda +2\nfate Mark -2\nscenario start The Salt Chapel")
    assert (game["Linda"].fate_points, game["Mark"].fate_points) == (3, 3)


def test_the_pool_is_one_for_each_investigator_present_and_resets_each_scene(game):
    game.play("session start\nscene start One\nfate keeper +4\nscene start Two")
    assert pool(game) == 2
    game.play("absent Mark\nscene start Three")
    assert pool(game) == 1


def test_the_pool_follows_attendance_between_scenes(game):
    game.play("session start --absent Mark")
    assert pool(game) == 1
    game.play("present Mark")
    assert pool(game) == 2


def test_a_compel_is_not_paid_from_the_pool(game):
    game.play("scene start\ncompel Linda trouble --accepted")
    assert (pool(game), game["Linda"].fate_points) == (2, 4)


def test_a_concession_carries_over_to_one_scene_only(game):
    game.play("scene start\nconflict start\nconcede Thomas\nscene start Next")
    assert pool(game) == 3
    game.play("scene start After that")
    assert pool(game) == 2


def test_carried_points_wait_through_a_quiet_scene_and_a_week_off(game):
    game.play("session start\nconflict start\nconcede Thomas\nscene start Tea --quiet")
    assert pool(game) == 2
    game.play("scene end\nsession end\nsession start\nscene start The barn")
    assert pool(game) == 3


@pytest.mark.parametrize("end", ["scene end", "scene start Next", "session end", "session start", "pass 2 days"])
def test_a_scene_that_was_never_started_still_pays_and_clears(game, end):
    game.play(f"session start\naspect add Fog\nstress Linda mental 1\n{HOSTILE}")
    assert game["Mark"].fate_points == 3
    game.play(end)
    assert (game["Mark"].fate_points, game["Linda"].stress, aspects(game)) == (4, (), [])


def test_what_is_set_out_before_a_scene_starts_stays(game):
    game.play(f"scene start\n{ROLL}\nscene end\naspect add Fog\nscene start The yard")
    assert aspects(game) == ["Fog"]


def test_a_secret_roll_does_not_make_a_scene_for_the_players_to_see_end(game):
    game.play("roll Thomas notice vs 0 dice 0 --hidden --done\naspect add Fog\nscene start")
    assert aspects(game) == ["Fog"]


def test_kept_aspects_go_along_and_hidden_ones_stay_behind_unspoken(game):
    game.play("scene start\naspect add Fog\naspect add Rain\naspect add Trapdoor --hidden\nscene start --keep Rain")
    assert aspects(game) == ["Rain"]
    assert "Trapdoor" not in repr(game.campaign.log(SCREEN))


@pytest.mark.parametrize(
    "ending",
    [
        "scene end --no-breather\nscene start",
        "scene start --no-breather",
        "scene end --no-breather\nsession end",
        "session end --no-breather",
        "session end --cliffhanger\nsession start",
    ],
)
def test_without_a_breather_stress_stays(game, ending):  # Example IV
    game.play(f"session start\nscene start\nstress Linda sanity 1\n{ending}")
    assert game["Linda"].stress == (Box(Track.SANITY, 1),)


def test_a_missed_breather_counts_for_that_evening_only(game):
    game.play("session start\nstress Linda sanity 1\nscene end --no-breather\nsession end\nsession start\nsession end")
    assert game["Linda"].stress == ()


def test_house_rule_sanity_stress_clears_with_the_game_session(game):
    game.play("house sanity_stress_clears session\nsession start\nstress Linda sanity 1\nstress Linda mental 1")
    game.play("scene end")
    assert game["Linda"].stress == (Box(Track.SANITY, 1),)
    game.play("session end")
    assert game["Linda"].stress == ()


def test_a_keeper_who_types_only_starts_carries_a_fight_over(game):
    game.play("session start\nconflict start\nstress Mark physical 2\nsession start")
    assert (game.view().session, game["Mark"].stress) == (2, (Box(Track.PHYSICAL, 2),))
    assert game.view().conflict


def test_a_keeper_who_types_only_ends_still_counts_game_sessions(game):
    game.play("session end\nsession end")
    assert game.view().session == 2


@pytest.mark.parametrize("end", ["scene end", "session end", "pass 1 day"])
def test_an_unpaid_hit_holds_the_clock(game, end):
    game.play("scene start\nhit Mark 2")
    assert game.refused(end).rule == "unsettled"


def test_time_cannot_pass_in_secret(game):
    game.play("scene start The quay")
    assert game.refused("scene end --hidden").rule == "not-secret"


def test_the_pool_has_a_point_for_whoever_comes_in_mid_scene():
    game, pools = Game("scene start The nave"), []
    for line in ("investigator add Ann", "investigator add Bo", "absent Bo", "absent Bo", "present Bo"):
        game.play(line)
        pools.append(game.campaign.state.scene.pool)
    for line in ("die Bo", "npc add Cy\npromote Cy replacing Bo", "revive Bo", "npc remove Ann"):
        game.play(line)
        pools.append(game.campaign.state.scene.pool)
    assert pools == [1, 2, 1, 1, 2, 1, 2, 3, 2]


def test_a_pool_that_has_lapsed_stands_in_the_way_of_no_undo():
    game = Game(PARTY + "session start --absent Mark\nscene start The nave\npresent Mark")
    arrival = game.campaign.latest
    game.play(f"scene end\nscene start The crypt\nundo {arrival}")
    assert game["Mark"].absent


def test_a_loose_end_is_told_once_when_its_scene_ends_with_the_game_session(tmp_path):
    make_demo(path := tmp_path / "demo.foc")
    with Campaign.open(path) as campaign:
        campaign.do("scene split The luggage van --with Bruno")
        ends = [line for line in campaign.do("session end").told if line.startswith("Loose end")]
    assert ends and len(ends) == len(set(ends))
