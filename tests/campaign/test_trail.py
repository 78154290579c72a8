"""The trail keeps a state of its own, with only some traits. Random play holds it to the views, and to undo."""

import pytest

from foc.campaign.things import Person
from foc.rules import Refusal
from tests.campaign.improvising import ALL_VERBS, Improviser, attempt, seats, showing_the_script, staged
from tests.campaign.leafing import read_through, told
from tests.campaign.playing import PARTY, Game
from tests.campaign.test_secrets import MORE


def _casebooks(campaign):
    return [read_through(campaign.casebook(seat)) for seat in seats(campaign)]


@pytest.mark.parametrize("seed", range(2 + MORE))
def test_whoever_is_in_the_scene_has_a_page_that_agrees_with_their_card(seed):
    campaign, compared = staged(seed), 0
    improviser = Improviser(campaign, seed)
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(60, ALL_VERBS):
            if isinstance(attempt(campaign, line, seat), Refusal):
                continue
            state = campaign.state
            for one in state.party()[:1]:
                book = campaign.casebook(campaign.seat(f"@{one.id}"))
                for card in (card for card in book.view.npcs if state.get(Person, card.id).scene == one.scene):
                    page, compared = book.page(card.id), compared + 1
                    assert (page.name, page.text, page.link.picture) == (card.name, card.description, card.picture)
                    assert sorted(page.aspects) == sorted(aspect.text for aspect in card.aspects if not aspect.unnamed)
    assert compared


@pytest.mark.parametrize("seed", range(2 + MORE))
def test_a_rewind_leaves_every_casebook_as_it_was_and_can_be_undone(seed):
    campaign = staged(seed)
    improviser, start, before = Improviser(campaign, seed), campaign.latest, _casebooks(campaign)
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(50, [verb for verb in ALL_VERBS if verb.name != "rewind"]):
            attempt(campaign, line, seat)
        after = _casebooks(campaign)
        rewound = campaign.do(f"rewind {start}").entry
        assert _casebooks(campaign) == before != after
        campaign.do(f"undo {rewound}")
        assert _casebooks(campaign) == after


@pytest.mark.parametrize("touch", ["thing edit Ticket --text Punched at Trieste", "thing remove Ticket\nundo"])
def test_a_latecomer_does_not_find_a_clue_that_the_party_had_already(touch):
    game = Game(f"{PARTY}session start\nscene start The nave\nclue add Ticket\ninvestigator add Åsa\n{touch}")
    [line] = (
        line
        for one in game.campaign.casebook(game.campaign.seat("Åsa")).recap().sections
        for line in one.lines
        if line.lead == "Ticket"
    )
    assert line.missed
    assert len(told(game, "Linda")["found"]) == 1
