"""Over random play, every control on every page and panel parses, and is its seat's to use."""

import os
import random
from urllib.parse import parse_qsl, urlencode

import pytest

from foc.campaign import Forbidden
from foc.campaign.language.verbs import VERBS
from foc.rules import Refusal
from foc.web.pages.sites import SITES
from tests.campaign.improvising import OPENINGS, Improviser, Shelf, attempt, seats, showing_the_script, staged
from tests.web.controls import controls_in
from tests.web.visiting import hosting

MORE = int(os.environ.get("FOC_GAMES", "0"))
NOT_UNDERSTOOD = ("unknown-command", "unknown-option", "unknown-name", "ambiguous-name", "gone", "quote")
OF_A_SPLIT = {"cut", "bring", "earshot", "scene split", "scene join", "scene start", "scene edit", "scene end"}
MOST_LINKS = 25  # followed from each page


def offered(table, seat, page, chance):
    """The lines of a page's controls, and of those behind a sample of its links, two steps deep."""
    waiting, seen = [("", 0)], set()
    while waiting and len(seen) < MOST_LINKS:
        query, depth = waiting.pop(chance.randrange(len(waiting)))
        found = controls_in(table.html(seat, page, query))
        yield from ((query, control) for control in found.controls)
        for manner, link in found.links if depth < 2 else ():
            kept = {key: value for key, value in parse_qsl(query) if manner == "amend" or not key.startswith("panel")}
            following = urlencode((kept if manner != "page" else {}) | dict(parse_qsl(link[1:])))
            if "term=" not in link and following not in seen and (following, depth + 1) not in waiting:
                waiting.append((following, depth + 1))
        seen.add(query)


def check(campaign, seat, control):
    result = attempt(campaign, f"{control.line} --preview", seat)
    if isinstance(result, Refusal):
        assert not isinstance(result, Forbidden), result.message
        if not control.is_guessed:
            assert result.rule not in NOT_UNDERSTOOD, result.message
            assert "Usage:" not in result.message


@pytest.mark.parametrize("seed", range(len(OPENINGS) + MORE))
def test_every_control_parses_and_is_its_seats_to_use(seed, tmp_path):
    chance, tried, verbs = random.Random(seed), set(), set()
    with hosting(tmp_path) as table:
        campaign = staged(seed, table.campaign)
        improviser = Improviser(campaign, seed)
        for _ in range(2):
            keeper, *others = seats(campaign)
            for seat in (keeper, *chance.sample(others, 2)):
                for page in ("", *chance.sample(sorted(SITES[seat.role].pages), 1)):
                    for query, control in offered(table, seat, page, chance):
                        if (key := (campaign.latest, seat, control)) not in tried:
                            tried.add(key)
                            verbs.add(control.line.partition(" --")[0])
                            with showing_the_script(campaign, [(seat, page, query, control.line)]):
                                check(campaign, seat, control)
            improviser.play(12)
    assert len(verbs & VERBS.keys()) > 15


def test_the_controls_of_a_split_party_are_carried_out(tmp_path):
    """Chance seldom opens these panels, and never ticks anyone in them."""
    with hosting(tmp_path) as table:
        campaign = staged(0, table.campaign)
        for line in ("cancel", "chapter load chapel.yaml", "investigator add Edmund", "scene start The yard"):
            campaign.do(line, shelf=Shelf())
        campaign.do("scene split The loft --with Mark Edmund")
        tick = f'value="@{campaign.seat("Edmund").character}"'
        verbs = set()
        for panel in ("scene", "scenes", "scenes&panel.to=split", "scene-notes"):
            regions = table.regions(query=f"panel={panel}")
            for control in controls_in(regions["where"] + regions["panel"].replace(tick, f"{tick} checked")).controls:
                if (verb := control.line.partition(" --")[0].strip()) in OF_A_SPLIT:
                    assert campaign.do(f"{control.line} --preview").told
                    verbs.add(verb)
    assert verbs == OF_A_SPLIT
