"""Every shape of stunt, with costs and limits, and the two of Mythos."""

import pytest

from tests.campaign.looking import all_seen, aspects, boosts, latest, rows, scene, total


def offered(game):
    return [stunt.name for stunt in latest(game).actor.offers.stunts]


def test_a_bonus_is_offered_where_it_fits_and_never_applied_unasked():
    game = scene("roll Linda notice dice 0")
    assert (offered(game), game.refused("use Bedside", "Linda").rule) == ([], "stunt-fit")
    game.play("cancel\nroll Linda influence dice 0")
    assert (offered(game), total(game)) == (["Bedside Manner"], 2)
    game.play("use Bedside", "Linda")
    assert (offered(game), total(game)) == ([], 4)
    assert game.refused("use Linda Bedside").rule == "stunt-twice"


def test_a_bonus_in_plain_words_works():
    game = scene("stunt add Mark Night Eyes --text +2 to Notice when the lamps are out")
    game.play("roll notice stunt Night Eyes dice 0", "Mark")
    assert total(game) == 3


@pytest.mark.parametrize(
    "lines",
    [
        "roll Mark influence dice 0\nuse Mark Loom",
        "roll Mark physique stunt Loom dice 0",
        "attack Mark Thomas influence stunt Loom dice 0",
    ],
)
def test_a_swap_rolls_the_other_skill_and_is_paid_once(lines):
    game = scene(f"stunt add Mark Loom --skill Physique --replaces Influence --cost 1\n{lines}")
    assert (total(game), game["Mark"].fate_points) == (2, 2)


@pytest.mark.parametrize("named", ["", "stunt Tough"])
def test_a_new_action_for_a_skill_is_paid_once(named):
    game = scene("attack Thomas Mark dice 0")
    assert game.refused("defend Mark physique").rule == "defence"
    game.play("stunt add Mark Tough --effect action --skill Physique --actions defend --cost 1")
    game.play(f"defend physique {named} dice 0", "Mark")
    assert (latest(game).opposition[0].total, game["Mark"].fate_points) == (2, 2)


def test_another_skill_sets_the_turn_order():
    game = scene("stunt add Mark Quick --effect order --skill Athletics\nconflict start\nuse Mark Quick")
    assert game.view().conflict.order[0].name == "Mark"


def test_a_boost_becomes_an_aspect():
    game = scene("stunt add Mark Press --effect upgrade\nboost Linda")
    assert game.refused("use Press", "Mark").rule == "no-boost"
    game.play("boost Mark\nuse Mark Press --as Cornered")
    assert (game.free_invokes("Cornered"), boosts(game)) == ({"Mark": 1}, ["Linda"])


def test_an_extra_aspect_boost_or_invoke():
    game = scene("""
        stunt add Mark Ready --aspect A Way Out
        stunt add Mark Keen --effect boost
        stunt add Mark Thorough --effect invoke
    """)
    game.play("use Ready\nuse Keen\nuse Thorough on A Way Out", "Mark")
    assert (game.free_invokes("A Way Out"), boosts(game)) == ({"Mark": 2}, ["Mark"])


def test_a_consequence_eases_a_step_and_a_mild_one_goes():
    game = scene("stunt add Mark Hardy --effect ease\nconsequence add Mark moderate Gash")
    game.play("use Hardy on Gash", "Mark")
    assert ([one.severity for one in game["Mark"].consequences], game.free_invokes("Gash")) == (["mild"], {None: 1})
    game.play("use Hardy on Gash", "Mark")
    assert game["Mark"].consequences == ()


def test_a_consequence_worsens_only_into_an_open_slot():
    game = scene(
        "stunt add Mark Cruel --effect worsen\nconsequence add Thomas mild Cut\nconsequence add Thomas severe Burn"
    )
    assert game.refused("use Cruel on Cut", "Mark").rule == "keeper-only"
    game.play("use Mark Cruel on Cut")
    assert [one.severity for one in game["Thomas"].consequences] == ["moderate", "severe"]
    assert game.refused("use Mark Cruel on Cut").rule == "slot-not-open"


def test_a_text_stunt_only_takes_its_cost():
    game = scene("stunt add Mark Lucky --text Find a cab --cost 2\nuse Mark Lucky")
    assert (game["Mark"].fate_points, game.refused("use Mark Lucky").rule) == (1, "no-fate-point")


@pytest.mark.parametrize(
    ("limit", "too_soon", "renewal"),
    [
        ("conflict", "exchange", "conflict end"),
        ("scene", "conflict end", "scene end"),
        ("session", "scene end", "session end"),
    ],
)
def test_a_limit_holds_for_its_span(limit, too_soon, renewal):
    game = scene(f"stunt add Mark Lucky --limit {limit}\nsession start\nconflict start\nuse Mark Lucky\n{too_soon}")
    assert game.refused("use Mark Lucky").rule == "stunt-limit"
    game.play(renewal)
    assert "uses Lucky" in game.play("use Mark Lucky")


def test_an_npcs_stunt_does_not_show():
    game = scene("""
        stunt add Thomas Slippery --skill Fight --bonus 2
        stunt add Thomas Omen --effect aspect
        attack Mark Thomas dice 0
        defend Thomas fight stunt Slippery dice 0
    """)
    assert latest(game, "Mark").opposition[0].total == 3
    assert game.refused("use Thomas Omen").rule == "usage"
    game.play("use Thomas Omen --as Guttering candles")
    assert aspects(game, "Mark") == ["Guttering candles"]
    assert not [word for word in ("Slippery", "Omen") if word in all_seen(game, "Mark")]


def test_mythos_shields_another_only_through_dont_look_at_it():
    game, line = scene("mythos Linda 1"), "prepare mythos Eyes on me --for Mark dice +2"
    assert game.refused(line, "Linda").rule == "dont-look"
    game.play("stunt add Linda Don't look at it!")
    assert "prepare" in game.refused("use Don't look", "Linda").message
    game.play(line, "Linda")
    game.play("done\nhorror The idol 5 for Mark")
    game.play("invoke Eyes on me", "Mark")
    assert (rows(game), game["Linda"].fate_points, game["Mark"].fate_points) == ({"Mark": 0}, 2, 3)


def test_an_elder_sign_lets_mythos_defend_where_it_is_drawn():
    game = scene("mythos Linda 2\nstunt add Linda Elder Sign\nzone add Nave, Crypt\nmove Linda Nave")
    game.play("attack Thomas Linda dice 0")
    assert game.refused("defend mythos", "Linda").rule == "defence"
    game.play("use Elder Sign on Crypt", "Linda")
    assert (game["Linda"].fate_points, game.refused("defend mythos", "Linda").rule) == (2, "defence")
    game.play("move Linda Crypt")
    assert "Mythos" in latest(game).opposition[0].offers.defences
    game.play("defend mythos dice 0", "Linda")
    assert latest(game).opposition[0].total == 2
    game.play("done\nscene end")
    assert aspects(game) == ["Elder Sign"]
