"""Whatever is put together from kept pieces is what a fresh start would give."""

from itertools import islice
from random import Random

import pytest

from benchmarks.fight import PHONES, Fight, set_the_scene
from foc.campaign.state import State
from foc.campaign.views.building import view
from foc.campaign.views.viewer import Memo
from foc.content import compendium
from foc.store import Campaign
from foc.web.live.visit import Knock
from foc.web.screens import regions
from foc.web.screens.names import TABS
from tests.campaign.improvising import Improviser, attempt, seats, showing_the_script, staged
from tests.web.visiting import visit_of


def _require_fresh(campaign, memo, seat, chance):
    kept = view(campaign.state, seat, compendium(), memo=memo)
    assert kept == view(State(campaign.state.things), seat, compendium())
    visit = visit_of(
        campaign,
        seat,
        view=kept,
        language=chance.choice(("en", "en", "sv")),
        query={"tab": chance.choice(TABS)},
        paused=chance.random() < 0.2,
        knocks=[Knock("k", "<b>Linda</b>")] if chance.random() < 0.2 else (),
    )
    assert _in_ascii(regions(visit)) == _in_ascii(regions(visit, afresh=True))


def _in_ascii(found):
    return {name: html.encode("ascii", "xmlcharrefreplace") for name, html in found.items()}


@pytest.mark.parametrize("seed", range(4))
def test_over_random_play_every_seat_gets_what_a_fresh_start_would_give(seed):
    campaign, memo = staged(seed), Memo()
    player, seen = Improviser(campaign, seed), None
    with showing_the_script(campaign, player.tried):
        for seat, line in player.moves(40):
            attempt(campaign, line, seat)
            for looking in seats(campaign) if campaign.state is not seen else ():
                _require_fresh(campaign, memo, looking, player.random)
            seen = campaign.state


def test_and_so_it_does_in_a_crowded_fight_with_undos():
    campaign, memo, chance = Campaign.in_memory(seed=1), Memo(), Random(1)
    set_the_scene(campaign)
    for move in islice(Fight(campaign), 20):
        attempt(campaign, move.line, campaign.seat(move.seat))
        for line in ("undo", "redo") if chance.random() < 0.2 else ("",):
            if line:
                campaign.do(line)
            for name in ("keeper", "screen", *PHONES[:2]):
                _require_fresh(campaign, memo, campaign.seat(name), chance)
