"""Whatever has become of someone out of earshot, the others play on as if nothing had."""

import random

import pytest

from foc.campaign import SCREEN
from foc.campaign.table import id_mint
from foc.rules import Refusal
from foc.rules.dice import RandomDice
from tests.campaign.improvising import STAGE, Improviser, attempt, showing_the_script
from tests.campaign.playing import Game
from tests.campaign.test_random_play import MORE

APART = f"{STAGE}\nsession start\nscene start Hall\nscene split Van --with Mark --out-of-earshot\n"
FATES = ("die Mark", "consequence add Mark mild Bitten\nthing add Razor --to Mark\ninsane Mark for a day")


def is_still_apart(campaign):
    return any(scene.name == "Van" and scene.out_of_earshot for scene in campaign.state.running_scenes())


@pytest.mark.parametrize("seed", range(13, 15 + MORE))
def test_no_other_seat_can_tell_what_has_become_of_him(seed):
    games = [Game(f"{APART}{fate}\ncut Hall", seed=seed) for fate in ("", FATES[seed % 2])]
    both = spared, struck = [game.campaign for game in games]
    mark, chance, compared = games[0]["Mark"].id, random.Random(seed), 0
    improviser, watchers = Improviser(spared, seed), (spared.seat("Linda"), SCREEN)
    with showing_the_script(struck, improviser.tried):
        for seat, line in improviser.moves(60):
            if seat.character == mark or mark in line or "Mark" in line or line.startswith(("undo", "redo", "rewind")):
                continue
            luck, latest = chance.getrandbits(32), [campaign.latest for campaign in both]
            for campaign in both:
                campaign.dice, campaign.mint = RandomDice(luck), id_mint(luck)
            is_alike = len({isinstance(attempt(campaign, line, seat), Refusal) for campaign in both}) == 1
            assert is_alike or seat.is_keeper
            if is_alike and all(is_still_apart(one) and one.state.scene.name != "Van" for one in both):
                compared += 1
                for one in watchers:
                    assert (struck.view(one), struck.log(one, 3)) == (spared.view(one), spared.log(one, 3))
                continue
            for campaign, entry in zip(both, latest, strict=True):
                if campaign.latest > entry:
                    campaign.do(f"rewind {entry}")
    assert compared > 30
