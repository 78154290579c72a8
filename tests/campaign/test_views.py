"""The views of one state, whole and in brief."""

import pytest
from msgspec.structs import replace

from foc.campaign import KEEPER, SCREEN
from foc.campaign.views.building import Views
from foc.content import compendium
from tests.campaign.playing import PARTY, Game

TWO_SCENES = """
chapter add The Salt Chapel
plan scene The nave
plan zone Aisle
plan npc Verger --zone Aisle --skills Fight 2
plan scene The crypt
plan npc Sexton --skills Will 1
stage nave
stage crypt
"""


@pytest.fixture
def game():
    game = Game(PARTY)
    game.play(TWO_SCENES)
    return game


def test_a_brief_view_only_names_who_is_offstage_and_judges_no_sheet(game):
    views = Views(game.campaign.state, compendium())
    brief, whole = views.of(KEEPER, brief=True), views.of(KEEPER)
    sheets = [{card.name: card.sheet and card.sheet.skills for card in view.npcs} for view in (brief, whole)]
    assert [(one["Verger"], one["Sexton"]) for one in sheets] == [(None, {"Will": 1}), ({"Fight": 2}, {"Will": 1})]
    assert replace(brief, npcs=[], investigators=[]) == replace(whole, npcs=[], investigators=[])
    for short, full in zip(brief.investigators, whole.investigators, strict=True):
        assert short == replace(full, sheet=replace(full.sheet, problems=[], blanks=[]))


def test_what_one_seat_was_shown_is_not_shown_to_the_next(game):
    game.play("clue add Letter --text Come alone --to Linda")
    views = Views(game.campaign.state, compendium())
    linda, mark = game.campaign.seat("Linda"), game.campaign.seat("Mark")
    read = ["Come alone" in repr(views.of(seat)) for seat in (KEEPER, linda, mark, SCREEN)]
    assert read == [True, True, False, False]
