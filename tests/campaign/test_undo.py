import pytest

from foc.campaign import SCREEN
from foc.campaign.things import Aspect, Roll
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY + "set Linda fate points 3")


def entry(game, line):
    return game.campaign.do(line).entry


def texts(game):
    return [aspect.text for aspect in game.campaign.state.all(Aspect)]


def test_an_invoke_is_undone_while_its_closed_roll_and_a_later_one_stand(game):
    game.play("roll Linda notice vs 3 dice 0")
    invoke = entry(game, "invoke Linda Trained in Vienna")
    game.play("done\nroll Linda influence vs 1 dice 0\ninvoke Linda Alienist\ndone")
    assert game["Linda"].fate_points == 1
    game.play(f"undo {invoke}")
    assert game["Linda"].fate_points == 2
    assert [one.entry for one in game.campaign.log() if one.undone] == [invoke]
    assert not game.campaign.state.all(Roll)


def test_an_invoke_undone_on_an_open_roll_takes_its_bonus_along(game):
    game.play("roll Linda notice vs 3 dice 0")
    first = entry(game, "invoke Linda Trained in Vienna")
    game.play(f"invoke Linda Alienist\nundo {first}")
    assert (game.view().rolls[0].actor.total, game["Linda"].fate_points) == (2 + 2, 2)


def test_a_reopened_roll_has_lost_the_invoke_that_was_undone_meanwhile(game):
    before = game.campaign.state
    game.play("roll Linda notice vs 3 dice 0")
    invoke = entry(game, "invoke Linda Trained in Vienna")
    game.play(f"done\nundo {invoke}\nundo")
    assert (game.view().rolls[0].actor.total, game["Linda"].fate_points) == (2, 3)
    game.play("undo")
    assert game.campaign.state == before


def test_the_entries_in_the_way_are_named_and_can_go_too(game):
    added = entry(game, "aspect add Fog")
    renamed = entry(game, "aspect rename Fog to Mist")
    game.play("aspect add Rain")
    invoked = entry(game, "free add Mist for Linda")
    refusal = game.refused(f"undo {added}")
    assert f"{renamed} (aspect rename Fog to Mist); {invoked} (free add Mist for Linda)" in refusal.message
    assert refusal.remedy == f"undo {added} --also"
    game.play(refusal.remedy)
    assert texts(game) == ["Rain"]


def test_a_point_that_is_spent_cannot_be_taken_back_alone(game):
    given = entry(game, "fate Linda +1")
    spent = entry(game, "fate Linda -4")
    refusal = game.refused(f"undo {given} --override")
    assert "below 0" in refusal.message
    assert f"In the way: {spent} " in refusal.message


def test_only_as_many_entries_as_needed_are_in_the_way(game):
    given = entry(game, "fate Linda +2")
    spent = entry(game, "fate Linda -5")
    game.play("fate Linda +1")
    game.play(f"undo {given} --also")
    assert [one.entry for one in game.campaign.log() if one.undone] == [given, spent]
    assert game["Linda"].fate_points == 4


def test_what_removed_an_aspects_holder_is_in_the_way_of_its_return(game):
    game.play("aspect add Limping --on Thomas")
    removed = entry(game, "aspect remove Limping")
    gone = entry(game, "npc remove Thomas")
    assert f"In the way: {gone} " in game.refused(f"undo {removed}").message


def test_an_ended_conflict_does_not_return_beside_a_new_one(game):
    game.play("conflict start")
    ended = entry(game, "conflict end")
    again = entry(game, "conflict start")
    assert f"In the way: {again} " in game.refused(f"undo {ended}").message


def test_the_last_standing_entry_is_still_checked_after_an_older_one_is_undone(game):
    given = entry(game, "fate Linda +2")
    game.play(f"fate Linda -5\nfate Linda +2\nundo {given}")
    assert game["Linda"].fate_points == 0
    refusal = game.refused("undo")
    assert refusal.rule == "undo-blocked"
    game.play(refusal.remedy)
    assert game["Linda"].fate_points == 0


def test_an_undo_that_passes_the_sanity_cap_needs_an_override(game):
    lowered = entry(game, "set Linda sanity 1")
    game.play("set Linda mythos 4")
    assert game.refused(f"undo {lowered}").rule == "undo-blocked"
    assert "overrides a rule: Sanity " in game.play(f"undo {lowered} --override")
    assert game["Linda"].sanity == 3


def test_an_undo_can_be_undone(game):
    added = entry(game, "aspect add Fog")
    undone = entry(game, "undo")
    assert game.refused(f"undo {added}").rule == "undone"
    assert game.play(f"undo {undone}") == f"Entry {added} stands again: aspect add Fog"
    assert texts(game) == ["Fog"]
    assert game.refused(f"undo {undone}").rule == "undone"


def test_a_bare_undo_walks_back_and_redo_walks_forward(game):
    game.play("aspect add One\naspect add Two\naspect add Three\nundo\nundo")
    assert texts(game) == ["One"]
    game.play("redo")
    assert texts(game) == ["One", "Two"]
    game.play("redo")
    assert texts(game) == ["One", "Two", "Three"]
    assert game.refused("redo").rule == "nothing-to-undo"


def test_a_bare_undo_stops_at_the_start():
    assert Game("aspect add Fog\nundo").refused("undo").rule == "nothing-to-undo"


def test_a_thing_that_returns_finds_its_old_place(game):
    game.play("aspect add One\naspect add Two\naspect add Three\naspect remove Two")
    removed = entry(game, "aspect remove Three")
    game.play(f"aspect add Four\nundo {removed}")
    assert texts(game) == ["One", "Three", "Four"]


def test_a_rewind_is_one_entry_and_can_be_undone(game):
    point, before = entry(game, "aspect add Fog"), game.campaign.state
    game.play(f"undo {point}\nconflict start\nhit Mark 2\ntake Mark box 2\nfate Linda -1\nundo")
    after = game.campaign.state
    rewind = entry(game, f"rewind {point}")
    assert game.campaign.state == before
    assert [one.entry for one in game.campaign.log() if one.entry >= point and not one.undone] == [point, rewind]
    game.play(f"undo {rewind}")
    assert game.campaign.state == after


def test_for_the_players_what_is_undone_never_happened(game):
    before = game.campaign.log(SCREEN)
    game.play("aspect add Fog\nundo")
    assert game.campaign.log(SCREEN) == before


def test_a_line_of_ids_is_told_by_what_came_of_it(game):
    game.play(f"aspect add Limping --on @{game['Mark'].id}")
    assert game.play("undo").endswith("is undone: New aspect on Mark: “Limping”.")


@pytest.mark.parametrize("line", ["undo 9999", "undo 0", "rewind 9999"])
def test_an_entry_that_is_not_there(game, line):
    assert game.refused(line).rule == "no-entry"


@pytest.mark.parametrize("who", ["@{}", '--who "@{}"'])
def test_an_undone_line_of_ids_is_told_by_what_came_of_it(who):
    game = Game(PARTY)
    game.play(f"absent {who.format(game['Mark'].id)}")
    assert game.play("undo").endswith("is undone: Mark is not here tonight.")
