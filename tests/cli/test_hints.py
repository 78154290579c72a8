"""A hint is worth having only if its words work."""

import re

import pytest

from foc.campaign import KEEPER, SCREEN, player
from foc.cli.terminal.hints import hints
from foc.rules import Refusal
from foc.store import Campaign
from tests.cli.running import CAST, ROOT


def after(script):
    campaign = Campaign.in_memory(seed=1)
    for line in filter(None, (CAST + script).splitlines()):
        campaign.do(line)
    return campaign


def steps(campaign, seat=KEEPER):
    return [step.words for hint in hints(campaign.view(seat)) for step in hint.steps]


def refused(campaign, seat):
    for words in steps(campaign, seat):
        if words != "show" and not re.search(r"\b(WHO|SKILL|ASPECT)\b", words):
            try:
                campaign.do(f"{words} --preview", seat)
            except Refusal as refusal:
                if refusal.rule != "preview":
                    yield words, refusal.message


@pytest.mark.parametrize("script", sorted((ROOT / "examples").glob("*.txt")), ids=lambda path: path.name)
def test_every_hint_of_an_example_is_accepted(script):
    campaign = Campaign.in_memory(seed=1)
    for line in script.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith(("#", "show")):
            campaign.do(line)
            seats = [KEEPER, *(player(card.id) for card in campaign.view().investigators[:2])]
            assert [found for seat in seats for found in refused(campaign, seat)] == [], line


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("roll Linda notice --ask", "dice Linda"),
        ("roll Linda notice vs 5 dice 0", "done --anyway"),
        ("attack Åsa Thomas fight dice +3\ndefend dice -1", "done --boost"),
        ("aspect add Fog --free 1 --for Linda\nroll Linda notice", "invoke Linda Fog"),
        ("stunt add Linda Eyes --text +2 to Notice when it is dark\nroll Linda notice", "use Linda Eyes"),
        ("psychosis add Linda mild Stairs\nhorror 3", "psychosis apply Linda Stairs"),
        ("horror 5 for Linda", "take Linda box 2"),
        ("hit Linda 30 sanity", "insane Linda"),
        ("compel Linda Alienist She follows", "refuse Linda"),
        ("conflict start\nout Thomas", "conflict end"),
        ("investigator add Linda Berg\nhit Linda Berg 1", "take Linda Berg box 1"),
        ('npc add "Mild for 2" main\nhit "Mild for 2" 1', 'take "Mild for 2" box 1'),
    ],
)
def test_what_is_hinted(script, expected):
    campaign = after(script)
    assert expected in steps(campaign)
    assert list(refused(campaign, KEEPER)) == []


def test_others_are_not_told_how_to_pay():
    campaign = after("hit Linda 2\nhit Thomas 1")
    assert steps(campaign, campaign.seat("Linda")) == ["take Linda box 2", "yield Linda"]
    assert steps(campaign, campaign.seat("Åsa")) == steps(campaign, SCREEN) == []


def test_a_player_who_is_done_is_left_in_peace():
    campaign = after("roll Linda notice")
    linda = campaign.seat("Linda")
    assert "done" in steps(campaign, linda)
    campaign.do("done", linda)
    assert steps(campaign, linda) == []


def advice(campaign, seat):
    return [step.note for hint in hints(campaign.view(seat)) for step in hint.steps if "--reroll" in step.words]


def test_the_bonus_is_weighed_against_a_reroll():
    campaign = after("aspect add Fog\nset Linda Drive 3\nroll Linda drive vs 2 dice -3")
    # 17 of the 27 throws show 0 or more, and 4 show -2 or less.
    weighed = ["With +2: tie. A reroll beats that 63% of the time, and is worse 15%."]
    assert advice(campaign, KEEPER) == advice(campaign, campaign.seat("Linda")) == weighed
    assert advice(campaign, campaign.seat("Åsa")) == advice(campaign, SCREEN) == []


def test_in_an_attack_every_shift_counts():
    campaign = after("aspect add Fog\nattack Linda Thomas fight dice -1\ndefend Thomas dice 0")
    [told] = advice(campaign, campaign.seat("Linda"))
    assert told.endswith("A reroll beats that 15% of the time.")  # +2 or +3: 4 throws of 27


def test_the_advice_tells_nothing_of_a_hidden_sheet():
    def told(rank, *lines):
        campaign = after("\n".join(("aspect add Fog", f"set Thomas Athletics {rank} --override", *lines)))
        return advice(campaign, campaign.seat("Linda"))

    attack = "attack Linda Thomas fight dice -1"
    assert told(1, attack) == []
    assert (
        told(1, attack, "defend Thomas athletics dice +1") == told(3, attack, "defend Thomas athletics dice -1") != []
    )
