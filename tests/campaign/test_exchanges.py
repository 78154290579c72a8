"""One exchange of a contest, from the first roll to its score; and a failure bought at a serious cost."""

import pytest

from tests.campaign.half_played import half_played
from tests.campaign.playing import Game

CHASE = """
investigator add Amos Athletics 3 --concept Ship's boy
investigator add Bea Athletics 1 --concept Reporter
npc add Winter main Notice 3
scene start
aspect add Steam
"""
AMOS = "contest roll Amos athletics dice 0"  # +3
WINTER = "contest roll Winter notice dice +1"  # +4


def chase(script="", sides="Amos vs Winter"):
    return Game(f"{CHASE}\ncontest start {sides}\n{script}")


def score(game):
    return [team.victories for team in game.view().contest.teams]


def board(game, seat="keeper"):
    return [(team.total, team.obstacle, team.leads) for team in game.view(seat).contest.teams]


@pytest.mark.parametrize(
    "script",
    [
        f"{AMOS}\n{WINTER} vs 2\ndone",
        f"{WINTER} vs 2\n{AMOS}\ndone",
        f"{AMOS} --done\n{WINTER} vs 2 --done",
        f"{WINTER} vs 2\ndone\n{AMOS}\ndone",
        f"{AMOS}\ndone Amos\n{WINTER} vs 2\ndone Winter",
        f"{AMOS}\n{WINTER} vs 2\ndone Winter\ndone Amos",
        f"{AMOS}\n{WINTER}\ndifficulty 2\ndone",
        f"{AMOS}\n{WINTER}\ndifficulty 2 for Winter\ndone",
    ],
)
def test_an_obstacle_holds_for_a_side_that_has_none(script):
    assert score(chase(script)) == [0, 1]  # one shift against two


def test_a_side_keeps_its_own_obstacle_and_the_first_named_holds_for_the_rest():
    game = chase(f"{WINTER} vs 4\n{AMOS} vs 0\ncontest roll Bea athletics dice 0", "Amos Bea Winter")
    assert board(game) == [(3, 0, True), (1, 4, False), (4, 4, False)]
    game.play("done")
    assert score(game) == [2, 0, 0]  # three shifts are style, and nobody else has it


def test_an_obstacle_is_put_right_for_all_that_share_it_and_ends_with_its_exchange():
    game = chase(f"{AMOS}\n{WINTER} vs 2\ndifficulty 1 for Winter")
    assert board(game) == [(3, 1, False), (4, 1, True)]
    game.play(f"done\n{AMOS}\n{WINTER}")
    assert (score(game), board(game)) == ([0, 2], [(3, None, False), (4, None, True)])


@pytest.mark.parametrize("seat", ["keeper", "screen", "Amos", "Bea"])
def test_every_seat_sees_both_totals_and_who_leads(seat):
    game = chase(AMOS)
    assert board(game, seat) == [(3, None, False), (None, None, False)]
    game.play(WINTER)
    assert board(game, seat) == [(3, None, False), (4, None, True)]
    assert "Amos +3; Winter +4. In the lead: Winter." in game.play("log 1", "Bea")
    game.play("bonus Amos +1")
    assert [(team.leads, team.tied) for team in game.view(seat).contest.teams] == [(False, True)] * 2


def test_a_player_who_was_done_first_can_still_invoke():
    game = chase()
    game.play(f"{AMOS}\ndone", "Amos")
    game.play(f"ready\n{WINTER}\nready")
    assert score(game) == [0, 0]
    game.play("invoke Steam\ndone", "Amos")
    assert (board(game), score(game)) == ([(5, None, True), (4, None, False)], [0, 0])  # the Keeper may answer it
    game.play("ready")
    assert score(game) == [1, 0]


def test_a_players_roll_reopens_what_the_keeper_had_closed():
    game = chase(f"{WINTER} --done")
    game.play(f"{AMOS} --done", "Amos")
    assert score(game) == [0, 0]
    game.play("done Winter")
    assert score(game) == [0, 1]


def test_two_players_settle_their_own_race():
    game = chase(sides="Amos vs Bea")
    game.play(f"{AMOS} --done", "Amos")
    game.play("contest roll athletics dice +3 --done", "Bea")
    assert score(game) == [0, 0]
    game.play("done", "Amos")
    assert score(game) == [0, 1]


@pytest.mark.parametrize(
    ("seat", "line", "totals"),
    [
        ("Amos", "invoke Steam", [5, 4]),
        ("Amos", "invoke Steam against Winter", [5, 4]),
        ("Bea", "invoke Steam", [5, 4]),
        ("Bea", "invoke Steam against Winter", [5, 4]),
        ("keeper", "invoke keeper Steam", [3, 6]),
        ("keeper", "invoke keeper Steam against Amos", [3, 6]),
    ],
)
def test_an_invoke_helps_ones_own_side(seat, line, totals):
    game = chase(f"{AMOS}\n{WINTER}")
    game.play(line, seat)
    assert [total for total, _, _ in board(game)] == totals


def test_an_invoke_against_a_side_raises_its_own_obstacle_alone():
    game = chase(f"{AMOS}\n{WINTER} vs 2")
    game.play("invoke Steam against Winter", "Amos")
    assert board(game) == [(3, 2, True), (4, 4, False)]


def test_a_rival_is_never_helped_unasked():
    game = chase(AMOS, "Amos vs Bea")
    assert game.refused("invoke Steam", "Bea").rule == "no-opposition"
    assert game.refused("assist", "Bea").rule == "no-roll"
    assert game.refused("assist for Amos", "Bea").rule == "teamwork"


def test_a_rivals_aspect_is_on_offer_and_pays_them():
    game = chase(f"{AMOS}\ncontest roll Bea athletics dice 0", "Amos vs Bea")
    assert "Reporter" in [offer.text for offer in game.view("Amos").rolls[1].actor.offers.invokes]
    game.play("invoke Reporter", "Amos")
    assert (board(game)[0], game["Bea"].owed) == ((5, None, True), 1)


def test_a_skipped_side_lets_the_other_close():
    game = chase(f"{AMOS} --done\ncontest skip Winter")
    assert (score(game), game.view().rolls) == ([1, 0], [])


@pytest.mark.parametrize(
    ("until", "script"),
    [
        (10, f"{WINTER}\ndone"),  # Amos had closed at +3, head to head
        (10, f"{WINTER} vs 2\ndone"),
        (11, "done"),  # and Winter had then rolled against an obstacle
        (14, f"{WINTER} vs 2\ndone"),  # Amos had closed with one shift
        (18, "done"),  # both were open, and only Winter had an obstacle
    ],
)
def test_an_exchange_that_was_half_rolled_in_format_1(tmp_path, until, script):
    with half_played(tmp_path, until) as game:
        game.play(script)
        assert score(game) == [0, 1]


def test_an_obstacle_that_format_1_only_told_of_holds_for_the_other_side(tmp_path):
    with half_played(tmp_path, 14) as game:
        game.play("contest roll Winter notice dice -1\ndone")
        assert score(game) == [1, 0]


def failed_task():
    game = Game(f"{CHASE}\nchallenge start Escape\ntask add Leap the gap athletics 6")
    told = game.play("task roll Leap dice 0\ndone --anyway", "Amos")
    assert "Amos would succeed at a serious cost." in told
    assert game.view().rolls[0].buying_off
    return game


@pytest.mark.parametrize("closing", ["", "done", "ready"])
def test_a_task_bought_at_a_serious_cost_is_achieved(closing):
    told = failed_task().play(f"{closing}\nchallenge end")
    assert "Achieved: “Leap the gap”.\nAt a serious cost: “Leap the gap”." in told
    assert "Failed" not in told


@pytest.mark.parametrize(
    ("seat", "line"), [("Amos", "done"), ("Amos", "invoke Steam"), ("keeper", "bonus -1"), ("keeper", "done --plain")]
)
def test_the_choice_of_a_serious_cost_does_not_outlive_a_second_thought(seat, line):
    game = failed_task()
    told = game.play(line, seat) + game.play("challenge end")
    assert ("all the same, at a serious cost" in told, "Failed, unless" in told) == (False, True)


def test_a_traded_shift_is_seen_and_can_be_taken_back():
    game = Game(f"{CHASE}\nattack Amos Bea fight dice +3\ndefend Bea athletics dice -1")
    game.play("done --boost", "Amos")
    assert game.view().rolls[0].trading
    game.play("done", "Amos")
    game.play("done", "Bea")
    assert [hit.shifts for hit in game.view().hits] == [3]


def test_a_side_that_is_struck_out_is_not_waited_for():
    game = chase(f"{AMOS}\ncontest roll Bea athletics dice +1\nnpc remove Winter\ndone", sides="Amos Bea Winter")
    assert score(game) == [1, 0, 0]  # +3 against +2
