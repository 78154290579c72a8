import pytest

from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY)


@pytest.mark.parametrize(
    ("words", "told", "rolled", "against"),
    [
        ("spot hidden vs hard", "Spot Hidden is rolled as Notice.", "Notice +2", "Great (+4)"),
        ("POW vs extreme", "POW is rolled as Will.", "Will +3", "Superb (+5)"),
        ("int vs regular", "INT is rolled as Investigate.", "Investigate +1", "Fair (+2)"),
        ("Horchen vs schwierig", "Listen is rolled as Notice.", "Notice +2", "Great (+4)"),
        ("urok osobisty vs trudny", "Charm is rolled as Influence.", "Influence +2", "Great (+4)"),
        ("luck vs regular", "", "Luck +0", "Mediocre (+0)"),
        ("psychology vs 2", "", "Psychology +0", "Fair (+2)"),  # this game's own field
    ],
)
def test_an_old_name_is_rolled_and_the_receipt_says_as_what(game, words, told, rolled, against):
    receipt = game.play(f"roll Linda {words}")
    assert receipt.startswith(told or "Linda")
    assert rolled in receipt
    assert f"against {against}" in receipt


def test_the_party_and_a_later_difficulty_take_them_too(game):
    assert game.play("roll party listen vs hard").count("against Great (+4)") == 2
    game.play("cancel all\nroll Linda listen")
    assert "Superb (+5)" in game.play("difficulty extreme")


def test_which_field_fits_is_left_to_the_keeper(game):
    assert "Linda Marsh has Medicine" in str(game.refused("roll Linda know"))


def test_luck_is_no_skill_to_raise(game):
    assert game.refused("raise Linda luck").rule == "unknown-name"


def test_a_hidden_roll_does_not_tell_its_old_name(game):
    before = game.campaign.log(game.campaign.seat("Linda"))
    game.play("roll Thomas sneak vs hard --hidden")
    assert game.campaign.log(game.campaign.seat("Linda")) == before


def test_who_knows_lists_the_best_first(game):
    assert game.play("who knows Dodge").splitlines() == [
        "Dodge is rolled as Athletics.",
        "Mark: Athletics at Good (+3).",
        "Linda Marsh: Athletics at Average (+1).",
    ]
