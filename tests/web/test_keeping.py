"""Whatever is put together from kept pieces is what a fresh start would give."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from jinja2 import DictLoader, StrictUndefined

from benchmarks.fight import PHONES, Fight, set_the_scene
from foc.campaign import KEEPER
from foc.campaign.memo import Answers, Inquiry, Memo
from foc.campaign.state import State
from foc.campaign.views.building import view
from foc.content import compendium
from foc.store import Campaign
from foc.web.screens import regions
from foc.web.screens.keeping import Keeping
from foc.web.screens.names import TABS
from foc.web.screens.standins import Pass
from foc.web.visit import Knock, Visit
from tests.campaign.improvising import Improviser, attempt, seats, showing_the_script, staged


def _require_fresh(campaign, memo, seat, chance):
    kept = view(campaign.state, seat, compendium(), memo=memo)
    assert kept == view(State(campaign.state.things), seat, compendium())
    assert campaign.log(seat, 60) == campaign.log(seat, 60, before=campaign.latest + 1)
    visit = Visit(
        seat=seat,
        campaign=campaign,
        view=kept,
        base="/here",
        query={"tab": chance.choice(TABS)},
        paused=chance.random() < 0.2,
        knocks=[Knock("k", "Linda")] if chance.random() < 0.2 else (),
    )
    assert regions(visit) == regions(visit, afresh=True)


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


def test_a_piece_is_made_again_only_when_an_answer_within_it_has_changed():
    memo, made = Memo(), []

    def read(**source):
        inquiry = Inquiry(Answers(source), memo)

        def inner():
            made.append("inner")
            return inquiry.ask(dict.get, "fog")

        def outer():
            made.append("outer")
            return inquiry.ask(dict.get, "door"), inquiry.piece("inner", inner)

        made.clear()
        return inquiry.piece("outer", outer), list(made)

    assert read(fog=1, door=1) == ((1, 1), ["outer", "inner"])
    assert read(fog=1, door=1, other=2) == ((1, 1), [])
    assert read(fog=1, door=2) == ((2, 1), ["outer"])
    assert read(door=2) == ((2, None), ["outer", "inner"])


def test_a_memo_forgets_what_was_least_lately_used():
    inquiry = Inquiry(Answers(None), memo := Memo(size=2))
    for key in "abac":
        inquiry.piece(key, str)
    assert list(memo.kept) == ["a", "c"]


def _renderings(templates, changes):
    """`region.html` for a visit as each change leaves it, all with one memo."""
    campaign, memo = Campaign.in_memory(), Memo()
    template = Keeping(loader=DictLoader(templates), undefined=StrictUndefined).get_template("region.html")
    visit = Visit(seat=KEEPER, campaign=campaign, view=campaign.view(), base="")
    return [Pass(replace(visit, **change), memo).render(template) for change in changes]


@pytest.mark.parametrize(
    ("region", "expected"),
    [
        ("{% for n in (1, 1) %}{{ n }}{{ ',' if loop.first }}{% endfor %}{{ base }}", ["1,1a", "1,1b"]),
        ("{% set outer = base %}{% for n in (1,) %}{{ outer }}{% endfor %}", ["a", "b"]),
        ("{% set outer = base %}{% for n in (1,) %}{% include 'inner.html' %}{% endfor %}", ["a", "b"]),
        ("{% set outer = base %}{% set listed = outer|map('upper')|list %}{{ listed[0] }}", ["A", "B"]),
        ("{% macro own() %}{{ base }}{% endmacro %}{% for n in (1,) %}{{ own() }}{% endfor %}", ["a", "b"]),
        ("{% import 'parts/p.html' as p with context %}{% call p.around() %}{{ base }}{% endcall %}", ["(a)", "(b)"]),
        ("{% import 'parts/p.html' as p with context %}{{ p.show(1) }}{{ p.show(true) }}", ["1aTruea", "1bTrueb"]),
    ],
)
def test_no_way_round_leaves_a_piece_stale(region, expected):
    part = (
        "{% macro around() %}({{ caller() }}){% endmacro %}{% macro show(it) %}{{ it }}{{ visit.base }}{% endmacro %}"
    )
    templates = {"region.html": region, "inner.html": "{{ outer }}", "parts/p.html": part}
    assert _renderings(templates, [{"base": "a"}, {"base": "b"}]) == expected


def test_a_part_cannot_read_the_visit_outside_its_macros():
    templates = {"region.html": "{% import 'parts/p.html' as p %}{{ p.held }}", "parts/p.html": "{% set held = base %}"}
    with pytest.raises(LookupError):
        _renderings(templates, [{}])
