"""Lines that a Keeper would guess, and slips that must not pass for something else."""

import pytest

from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY)


def test_the_verb_may_come_first(game):
    game.play("start scene The hall\nadd aspect Fog")
    assert (game.view().scene, [aspect.text for aspect in game.view().aspects]) == ("The hall", ["Fog"])


def test_against_stands_for_vs_but_never_cuts_a_text(game):
    assert game.play("roll Linda notice against 2 dice 000").endswith("against Fair (+2): ties")
    assert "“Back against the wall”" in game.play("advantage Linda notice Back against the wall vs 2")


def test_a_horror_takes_a_call_of_cthulhu_loss(game):
    game.play("horror The thing 1/1d6")
    assert [(test.name, test.value) for test in game.view().tests] == [("The thing", 4)]  # Table 2, and one more


def test_setting_sanity_by_a_wrong_guess_opens_no_test(game):
    assert game.refused("sanity Linda 3").rule == "unknown-command"


def test_a_misspelt_rating_does_not_become_a_name(game):
    assert "Did you mean Will?" in game.refused("npc add Tom Wlil 2").message
    game.play("npc add Dock hand 2")
    assert game["Dock"].name == "Dock hand 2"


def test_a_new_investigators_name_tells_nothing_of_the_tray(game):
    game.play("npc add Ketil --hidden\ninvestigator add Ketil")
    assert "Ketil" in [card.name for card in game.view("screen").investigators]


@pytest.mark.parametrize(
    ("guess", "meant"),
    [
        ("roll Linda French vs 2 dice 0", "roll Linda language with French vs 2 dice 0"),
        ("roll Linda language Italian vs 2 dice 0", "roll Linda language with Italian vs 2 dice 0"),
        ("roll Linda language using French against 2 dice 0", "roll Linda language with French vs 2 dice 0"),
        ("roll Linda notice difficulty good dice 0", "roll Linda notice vs 3 dice 0"),
        ("attack Mark at Thomas knife dice 0", "attack Mark Thomas fight with knife dice 0"),
        ("cast Thomas Agony on Mark --from-text dice 0", "cast Thomas Agony at Mark --from-text dice 0"),
        ("compel Linda with trouble", "compel Linda trouble"),
        ("compel Linda with a doubt", "compel Linda concept"),
        ("advantage Mark at High ground dice 0", "advantage Mark athletics High ground dice 0"),
        ("damage party for 2", "hit Linda Mark 2"),
        ("horror 3 for everyone", "horror 3"),
        ("eighteen weeks pass", "pass 126 days"),
        ("wait 2 weeks and 3 days", "pass 17 days"),
        ("next scene The hall", "scene start The hall"),
        ("start combat", "conflict start"),
        ("stunt add Mark dont look at it", "stunt add Mark Don't look at it!"),
    ],
)
def test_other_words_for_the_same(guess, meant):
    assert Game(PARTY).play(guess) == Game(PARTY).play(meant)


@pytest.mark.parametrize(
    ("slip", "help"),
    [
        ("roll Linda notice good", "Did you mean “vs good”?"),
        ("roll Linda notice vs 2 +0-", "Did you mean “dice +0-”?"),
        ("roll Linda notice 2", "Did you mean “vs 2” or “dice 2”?"),
        ("Mark attacks Thomas", "The command comes first, as in “attack Mark"),
        ("roll Linda sanity vs 3", "“horror”"),
        ("invoke keeper Cannot leave", "Typed: “scene start”"),
    ],
)
def test_a_wrong_guess_is_shown_the_way(game, slip, help):
    assert help in game.refused(slip).message


def test_somebody_called_party_is_not_the_party(game):
    assert game.play("npc add Party guest\nhit party 1").endswith("A physical hit of 1 shift lands on Party guest.")
    assert "Mark" not in game.play("hit party 1")


def test_the_party_rolls_one_by_one(game):
    game.play("investigator add Edmund\nabsent Edmund\nroll party notice vs 2 --ask")
    game.play("dice 0", "Linda")
    assert game.play("dice Mark 0\ndone all").splitlines()[1:] == [
        "Settled for Linda Marsh: ties.",
        "It succeeds all the same, at a minor cost.",
        "Settled for Mark: fails by 1.",
    ]


@pytest.mark.parametrize(
    ("weapon", "sum"),
    [
        ("a knife", "Fight +3, dice 0 = Good (+3)"),
        ("his rusty dagger", "Fight +3, dice 0 = Good (+3)"),
        ("his fists", "Fight +3, dice 0 = Good (+3)"),
        ("a throwing knife", "Shoot +2, dice 0, untrained with a throwing knife -2"),
        ("the service revolver", "Shoot +2, dice 0, untrained with the service revolver -2"),
    ],
)
def test_a_weapon_is_known_by_its_last_words(game, weapon, sum):
    assert sum in game.play(f"attack Mark Thomas with {weapon} dice 0")


def test_a_weapons_own_rating_comes_before_that_of_its_kind(game):
    game.play("house weapon_ratings on\nweapon rate Mark Ritual dagger 3")
    for weapon, shifts in (("the ritual dagger", "6 shifts"), ("a bread knife", "4 shifts")):
        assert shifts in game.play(f"attack Mark Thomas with {weapon} dice 0\ndefend --waive\ndone")


def test_a_loss_needs_no_name_and_a_witness_is_no_horror(game):
    assert "“for”" in game.refused("horror Linda 3").message
    assert "summonings +3 or +4" in game.refused("horror").message
    game.play("horror 1d3/1d10 for Linda")
    assert [(test.value, len(test.rows)) for test in game.view().tests] == [(7, 1)]


def test_a_form_names_the_skill_as_an_option(game):
    assert "Notice +2" in game.play("roll --who Linda --skill Notice")
    assert "Shoot +2" in game.play("attack --who Mark --targets Thomas --skill Shoot")


def test_one_investigators_trouble_is_not_taken_for_everybodys(game):
    assert game.refused("compel party trouble").rule == "ambiguous-name"


@pytest.mark.parametrize("line", ["attack Mark Thomas fight", "attack Thomas fight"])
def test_a_player_may_name_their_own_attacker(game, line):
    game.play(line, "Mark")
    [roll] = game.view().rolls
    assert (roll.actor.name, [side.name for side in roll.opposition]) == ("Mark", ["Thomas"])
