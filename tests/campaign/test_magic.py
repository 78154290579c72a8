"""Casting, its costs, and resisting it (chapter 7)."""

import asyncio

import pytest

from foc.campaign.things import Casting, KeptSpell
from foc.store.shelf import DiskShelf
from foc.web.live.uploads import File, Uploads
from tests.campaign.looking import all_seen, aspects, boosts, boxes, hits, latest, margins, rows, scene, total
from tests.campaign.playing import PARTY, Game

BLESSING = "teach Linda Blessing\ncast Linda Blessing dice {}\ndone\n"  # Magic +0 against +3
WORD = """
spell add The Drowning Word --kind resisted --sanity 2 --cost 5 --witnesses 1
teach Thomas The Drowning Word
cast Thomas Drowning at Linda dice +3
"""


def test_a_spell_is_known_or_read_from_a_text():
    game = scene()
    assert game.refused("cast Linda Blessing").rule == "spell-unknown"
    game.play("cast Linda Blessing --from-text dice +1")
    assert total(game) == 1


def test_a_spell_costs_no_refresh():
    game = scene("teach Linda Blessing\nteach Linda Agony\nteach Linda Curse\nteach Linda Viper\nscenario start Next")
    assert game["Linda"].fate_points == 3


def test_the_blessing_makes_an_aspect_and_costs_sanity_then_power():
    game = scene("set Linda Magic 1\n" + BLESSING.format("+3"))
    assert game.free_invokes("Nyarlathotep frowns on magic here") == {"Linda Marsh": 1}
    assert rows(game) == {"Linda": 3 - 1}
    game.play("done")
    game.play("dice -3", "Linda")
    game.play("done")
    assert hits(game) == [("Linda", "mental", 2)]
    assert game.campaign.state.all(Casting) == []


@pytest.mark.parametrize(("house", "costs"), [("on", 1), ("off", 0)])
def test_a_failed_spell_costs_unless_the_house_says_not(house, costs):
    view = scene(f"house failed_spells_cost {house}\n" + BLESSING.format("0")).view()
    assert (len(view.tests), len(view.rolls), view.aspects) == (costs, costs, [])


def test_a_spell_takes_effect_though_its_cost_fells_the_caster():
    game = scene("teach Linda Curse\nset Linda sanity 1\ncast Linda Curse dice +2\ndone\ninsane Linda")
    assert (game["Linda"].is_insane, aspects(game)) == (True, ["Snakes underfoot"])


def test_the_curse_tests_its_witnesses_and_an_insane_caster_still_pays_power():
    game = scene("teach Thomas Curse\ncast Thomas Curse dice +1\ndone")
    assert rows(game) == {"Linda": 2, "Mark": 2}
    assert (len(game.view().tests), latest(game).kind, latest(game).opposition[0].total) == (1, "drain", 2)
    assert game.view("Mark").rolls == []


def test_agony_is_a_ranged_attack_on_will_that_does_physical_harm():
    game = scene("teach Thomas Agony\nzone add A, B, C, D\nmove Thomas A\nmove Mark D")
    assert game.refused("cast Thomas Agony at Mark").rule == "out-of-reach"
    game.play("move Mark C\ncast Thomas Agony at Mark dice +3")
    assert game.refused("defend athletics", "Mark").rule == game.refused("defend magic", "Mark").rule == "defence"
    assert game.refused("resist Mark box 1").rule == "no-roll"
    game.play("defend Mark dice 0 --done")
    assert hits(game) == [("Mark", "physical", 2)]


def test_taking_the_victim_out_does_not_spare_the_caster():
    game = scene("teach Linda Agony\ncast Linda Agony at Thomas dice +3\ndefend dice -3\nout Thomas")
    assert (game["Thomas"].out, hits(game), latest(game).kind) == ("taken out", [], "drain")


def test_the_viper_is_followed_by_an_unarmed_attack_only_if_it_works():
    cast = "teach Thomas Viper\ncast Thomas Viper at Mark --free dice {}\ndone"
    assert scene(cast.format("+1")).view().rolls == []
    game = scene(cast.format("+3") + "\ndice Thomas +3\ndefend Mark fight dice 0\ndone")
    assert hits(game) == [("Mark", "physical", 1)]
    assert game.view().conflict


@pytest.mark.parametrize(("box", "words"), [(1, "takes effect"), (2, "comes to nothing")])
def test_a_mental_box_is_added_after_the_dice_and_a_tie_blocks(box, words):
    game = scene(WORD)
    assert game.refused("resist box 2", "Linda").rule == "resist-before-dice"
    game.play(f"defend dice -1\nresist box {box}", "Linda")
    assert (margins(game), boxes(game, "Linda")) == ([4 - 2 - box], [("mental", box)])
    assert game.refused("resist 3", "Linda").rule == "resist-twice"
    assert game.refused("take mild Dazed", "Linda").rule == "no-hit"
    assert words in game.play("done")
    assert (hits(game), boosts(game)) == ([], [])


def test_magic_may_defend_for_those_who_have_it():
    game = scene("set Linda Magic 1" + WORD + "defend Linda magic dice 0")
    assert margins(game) == [3]


def test_the_drain_is_half_the_cost_rounded_up():
    assert latest(scene(WORD + "defend dice 0\ndone")).opposition[0].total == 3


def test_a_variable_drain_is_named_at_casting():
    game = scene("spell add Open the Way --variable\nteach Linda Open the Way")
    assert game.refused("cast Open the Way", "Linda").rule == "usage"
    game.play("cast Linda Open the Way --power 4\ndone")
    assert latest(game).opposition[0].total == 4


def test_an_npcs_spell_and_what_it_costs_him_do_not_show():
    game = scene(WORD)
    assert "Drowning" not in all_seen(game, "Linda")
    game.play("defend Linda dice -3\ndone\ndice Thomas -3\ntake Thomas box 3")
    seen = all_seen(game, "Linda")
    assert "Thomas's spell takes effect" in seen
    assert not [word for word in ("Drowning", "Magic +1", "drain", "marks") if word in seen]


def test_reactions_use_no_action():
    game = scene("teach Thomas Viper\nconflict start\ncast Thomas Viper --ask\nrecognise Linda dice 0")
    assert margins(game) == [-4]
    game.play("done\ndisrupt Linda Broken chant dice +3 --done")
    assert game.free_invokes("Broken chant") == {"Linda Marsh": 1}
    assert [turn.name for turn in game.view().conflict.order if turn.acted] == ["Thomas"]


@pytest.mark.parametrize(("cost", "drain"), [("5", 3), ("1d6", 2), ("2d6+1 magic points", 4), ("15 POW", 2)])
def test_a_spell_is_written_from_its_printed_cost(cost, drain):
    game = Game(f"{PARTY}\nspell add Gate --cost {cost} --sanity 1d4\nteach Linda Gate")
    assert [(spell.power, spell.sanity_value) for spell in game["Linda"].spells] == [(drain, 2)]
    assert game.refused("spell add Gate --cost plenty").rule == "cost"


def test_the_spells_are_listed_and_a_player_is_told_only_their_own():
    game = Game(f"{PARTY}\nspell add Gate --power 3\nteach Thomas Gate\nteach Linda Blessing")
    assert "Gate (overcome): Power drain Good (+3)." in game.play("spells")
    assert game.play("spells", "Linda") == (
        "Blessing of the Black Pharaoh (advantage): Sanity value Average (+1), Power drain Fair (+2)."
    )
    assert game.play("spells", "Mark") == "There is no spell on the sheet."


def test_what_a_resisted_spell_brings_is_on_those_who_failed_to_resist():
    game = Game(f"{PARTY}\nspell add Sleep --kind resisted --aspect Asleep\nteach Thomas Sleep")
    game.play("cast Thomas Sleep at Mark Linda dice +3\ndefend Mark dice -3\ndefend Linda dice +3\ndone")
    assert [one.parent for one in game.campaign.state.aspects() if one.text == "Asleep"] == [game["Mark"].id]


@pytest.mark.parametrize("sent", [False, True])
def test_a_spell_file_may_name_one_of_the_campaigns_extra_skills(tmp_path, sent):
    data = b"name: Ruin\nkind: attack\ndefence: Resources\n"
    (tmp_path / "ruin.yaml").write_bytes(data)
    game = Game("house extra_skills Resources")
    uploads = Uploads(File("ruin.yaml", data))

    async def load():
        game.play("spell load ruin.yaml", shelf=uploads if sent else DiskShelf(tmp_path))

    asyncio.run(uploads.serve(load))
    assert [kept.spell.defence for kept in game.campaign.state.all(KeptSpell)] == [("Resources",)]
