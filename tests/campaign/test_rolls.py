"""Overcoming, creating advantages, teamwork, and how an open roll is closed."""

import pytest

from tests.campaign.looking import aspects, boosts, latest, margins, scene, total

LINDA = "Linda Marsh"


@pytest.mark.parametrize(
    ("dice", "words", "held"),
    [("-1", "fails by 1", []), ("0", "minor cost", []), ("+2", "succeeds by 2", []), ("+3", "with style", ["Linda"])],
)
def test_the_outcomes_of_an_overcome(dice, words, held):
    game = scene()
    assert words in game.play(f"roll Linda notice vs fair dice {dice} --done")
    assert (boosts(game), game.view().rolls) == (held, [])


def test_only_a_failure_can_be_bought_off():
    game = scene("roll Linda notice vs 2 dice +1")
    assert game.refused("done --anyway").rule == game.refused("done --boost").rule == "no-choice"
    assert "serious cost" in game.play("difficulty great\ndone --anyway")


@pytest.mark.parametrize(
    ("dice", "invokes", "held"), [("-1", None, []), ("0", None, ["Linda"]), ("+1", 1, []), ("+3", 2, [])]
)
def test_the_outcomes_of_a_new_advantage(dice, invokes, held):
    game = scene(f"advantage Linda notice A way in dice {dice} --done")
    assert boosts(game) == held
    if invokes:
        assert game.free_invokes("A way in") == {LINDA: invokes}
    elif not held:
        assert aspects(game) == []


@pytest.mark.parametrize(
    ("dice", "held"), [("-1", {None: 1}), ("0", {LINDA: 1}), ("+2", {LINDA: 1}), ("+3", {LINDA: 2})]
)
def test_the_outcomes_on_an_existing_aspect(dice, held):
    game = scene(f"aspect add Fog\nadvantage Linda notice fog dice {dice} --done")
    assert game.free_invokes("Fog") == held


def test_a_failed_advantage_may_appear_for_the_foe():
    assert scene("advantage Linda notice Noise dice -1\ndone --anyway").free_invokes("Noise") == {None: 1}


def test_the_same_words_on_someone_else_make_a_new_aspect():
    game = scene("aspect add Winded --on Linda\nadvantage Mark fight Winded vs Thomas dice 0\ndefend dice 0 --done")
    assert [aspect.parent for aspect in game.campaign.state.aspects() if aspect.text == "Winded"] == [
        game["Linda"].id,
        game["Thomas"].id,
    ]


@pytest.mark.parametrize(("dice", "revealed"), [("-1", False), ("0", True)])
def test_a_tie_reveals_a_hidden_aspect(dice, revealed):
    game = scene(f"aspect add Trapdoor --hidden\nadvantage Linda notice --aspect Trapdoor dice {dice} --done")
    assert ("Trapdoor" in repr(game.view("Linda")) + game.play("log", "Linda")) is revealed


@pytest.mark.parametrize(
    ("line", "held"), [("advantage Linda influence Rattled", [None]), ("roll Linda influence", [])]
)
def test_style_in_defence_counts_against_an_advantage_but_not_an_overcome(line, held):
    assert boosts(scene(f"{line} vs Thomas dice -2\ndefend Thomas will dice 0 --done")) == held


def test_totals_may_leave_the_ladder():
    assert "= -4 against" in scene().play("roll Linda burglary dice -3 plus -1")


def test_the_house_may_throw_four_dice():
    assert len(latest(scene("roll Linda notice")).actor.faces) == 3
    assert scene().refused("roll Linda notice dice ++++").rule == "dice"
    assert total(scene("house dice 4\nroll Linda notice dice ++++")) == 6


def test_the_house_may_add_skills():
    assert total(scene("house extra_skills Contacts\nset Linda Contacts 2\nroll Linda contacts dice 0")) == 2


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("roll Linda mythos", "mythos-unrated"),
        ("roll Linda education", "education-not-rolled"),
        ("roll Linda language with English", "native-tongue"),
        ("roll Linda language with Turkish", "unrelated-speciality"),
        ("attack Linda Thomas notice", "skill-action"),
    ],
)
def test_what_cannot_be_rolled(line, rule):
    assert scene().refused(line).rule == rule


@pytest.mark.parametrize(
    ("what", "rank"),
    [
        ("language with French", 2),
        ("language with Italian", 0),
        ("language with Turkish --related", 0),
        ("medicine", 1),
        ("magic", 0),
    ],
)
def test_specialities_and_fields(what, rank):
    assert total(scene(f"roll Linda {what} dice 0")) == rank


def test_each_helper_adds_one_without_a_cap():
    names = ["Ada", "Bo", "Cy", "Di"]
    game = scene("\n".join(f"investigator add {name} Notice 1" for name in names))
    game.play(f"roll Linda notice helpers {' '.join(names)} dice 0")
    game.play("assist", "Mark")
    assert total(game) == 2 + 5
    assert game.refused("assist Mark").rule == "teamwork"


@pytest.mark.parametrize(
    ("line", "words"), [("Linda influence helpers Mark", "Average"), ("Mark notice helpers Linda", "lead")]
)
def test_a_helper_has_the_skill_and_the_best_leads(line, words):
    assert words in scene().refused(f"roll {line}").message


def test_helping_in_a_conflict_is_the_helpers_action():
    game = scene("conflict start\nroll Linda notice dice 0\nassist Mark")
    assert {turn.name for turn in game.view().conflict.order if turn.acted} == {LINDA, "Mark"}


def test_an_asked_roll_waits_for_the_players_dice():
    game = scene("roll Linda notice vs 2 --ask")
    assert game.refused("done").rule == game.refused("done", "Linda").rule == "dice-missing"
    assert game.refused("dice ++0", "Mark").rule == "no-roll"
    game.play("dice ++0", "Linda")
    assert margins(game) == [2]


def test_only_the_keeper_puts_dice_right():
    game = scene("roll Linda notice dice -2")
    assert game.refused("dice +2", "Linda").rule == "no-roll"
    game.play("dice Linda +2")
    assert total(game) == 4


def test_dice_from_a_defender_use_the_best_defence():
    game = scene("attack Thomas Mark dice 0\ndice -1")
    assert (total(game), latest(game).opposition[0].total) == (1, 3 - 1)


def test_a_roll_stays_open_until_both_sides_are_done():
    game = scene("aspect add Fog\nroll Linda notice vs 2 dice +1")
    game.play("done", "Linda")
    game.play("invoke keeper Fog against Linda\nready")
    assert margins(game) == [-1]  # the invoke gave her the chance to answer
    game.play("invoke Trained in Vienna\ndone", "Linda")
    assert "Linda Marsh: succeeds by 1" in game.play("ready")
    assert game.view().rolls == []


def test_the_keepers_word_on_a_test_is_said_once_and_each_player_closes_a_row():
    game = scene("horror The idol 3")
    assert game.play("ready").count("nothing to add") == 1
    game.play("done", "Mark")
    assert [row.actor.name for row in game.view().tests[0].rows] == [LINDA]


def test_a_cancelled_roll_brings_nothing():
    game = scene("roll Linda notice dice +3\ncancel")
    assert (game.view().rolls, boosts(game)) == ([], [])


def test_a_secret_roll_shows_nothing():
    game = scene()
    before = game.view("Linda"), game.play("log", "Linda")
    game.play("roll Linda notice vs 0 dice +3 --hidden\ndone")
    assert (game.view("Linda"), game.play("log", "Linda")) == before


def test_a_plain_roll_answers_the_roll_that_waits_for_it():
    game = scene("roll Linda notice vs 3 --ask\nattack Thomas Mark dice +1")
    game.play("roll notice dice 0", "Linda")
    game.play("roll athletics dice 0", "Mark")
    assert [one.opposition[0].shifts for one in game.view().rolls] == [2 - 3, 2 - 3]


def test_a_helper_may_say_whom_they_help():
    game = scene("investigator add Ada Notice 1\nroll Linda notice dice 0\nroll Ada notice dice 0")
    game.play("assist Linda", "Mark")
    assert [one.actor.total for one in game.view().rolls] == [1, 3]
