"""What the builder's pages offer to each seat, without a browser."""

import re
from html import unescape

import pytest

from foc.campaign import KEEPER
from foc.campaign.commands.editing import _TRAITS
from foc.rules import Refusal
from tests.web.controls import controls_in
from tests.web.visiting import hosting

LINES = [
    "investigator add Ada Education 3 Shoot 1",
    "investigator add Bo Education 3 Shoot 1",
    "field Bo History 1",
    "speciality add Bo Shoot Bow",
    "set Bo notes Doomed in Trieste",
    "set Bo aspect Born at Innsmouth --hidden",
    "set Bo in-play on",
    "npc add Stranger main Will 3 --hidden",
]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=LINES) as hosted:
        yield hosted


def id_of(table, name):
    view = table.visit().view
    return next(card.id for card in (*view.investigators, *view.npcs) if card.name == name)


def offers(table, name, query):
    """The lines of the panel's buttons that can be pressed."""
    seat = table.campaign.seat(name) if name else KEEPER
    panel = table.regions(seat, "build", query)["panel"]
    return [unescape(line) for line in re.findall(r'<button[^>]* data-do="([^"]*)"(?! disabled)', panel)]


def test_the_keeper_can_edit_every_trait(table):
    pages = (table.html(KEEPER, "build", f"who={id_of(table, name)}") for name in ("Bo", "Stranger"))
    assert set(re.findall(r'--trait "?([\w ]+)', unescape("".join(pages)).replace(" --hidden", ""))) == set(_TRAITS)


@pytest.mark.parametrize("name", ["Ada", "Bo", "Stranger"])
def test_every_control_of_the_keepers_is_understood(table, name):
    page = table.regions(KEEPER, "build", f"who={id_of(table, name)}")["main"]
    lines = [control.line for control in controls_in(page).controls if not control.is_guessed]
    assert len(lines) > 20
    for line in lines:
        table.campaign.do(f"{line} --preview --override")


def test_a_player_gets_only_their_own_sheet(table):
    for other in ("Ada", "Stranger"):
        regions = table.regions(table.campaign.seat("Bo"), "build", f"who={id_of(table, other)}&panel=build-stunt")
        html = regions["main"] + regions["panel"]
        assert f'id="build-{id_of(table, "Bo")}"' in html
        assert not re.search(r"\bAda\b|Stranger|Doomed|Innsmouth", html)


def test_a_secret_aspect_stands_among_the_keepers_secrets_and_takes_no_blank(table):
    page = table.regions(KEEPER, "build", f"who={id_of(table, 'Bo')}")["main"]
    public, _, secrets = page.partition('id="secrets"')
    assert ("Innsmouth" in public, "Innsmouth" in secrets) == (False, True)
    assert table.html(table.campaign.seat("Bo"), "build").count("Another aspect") == 3


def test_only_subdisciplines_are_offered_at_good(table):
    draft, played = (offers(table, name, "panel=build-fields&panel.rank=3") for name in ("Ada", "Bo"))
    assert len(draft) > 100
    assert all("/" in line for line in draft)
    assert played
    assert all("History/" in line for line in played)


@pytest.mark.parametrize("panel", ["build-skills&panel.rank=2", "build-fields&panel.rank=2", "build-stunt"])
def test_nothing_offered_in_play_is_refused(table, panel):
    lines = offers(table, "Bo", f"panel={panel}")
    assert len(lines) > 10
    for line in lines:
        table.campaign.do(f"{line} --preview", table.campaign.seat("Bo"))


def test_what_would_be_refused_in_play_has_no_panel(table):
    with pytest.raises(Refusal):
        table.campaign.do("speciality add Bo Shoot Rifle --preview", table.campaign.seat("Bo"))
    for panel in ("build-speciality&panel.skill=Shoot", "build-rank&panel.name=Shoot"):
        assert offers(table, "Ada", f"panel={panel}")
        assert not offers(table, "Bo", f"panel={panel}")


@pytest.mark.parametrize(
    "query",
    [
        "who=nobody&panel=build-stunt",
        "panel=build-skills",
        "who={stranger}&panel=build-rank&panel.name=y",
        "who={stranger}&panel=build-speciality&panel.skill=Will",
        "who={stranger}&panel=build-fields",
    ],
)
def test_a_stale_address_opens_no_panel(table, query):
    assert not table.regions(KEEPER, "build", query.format(stranger=id_of(table, "Stranger")))["panel"]


def test_the_sheet_of_the_dead_is_only_read(table):
    who = id_of(table, "Bo")
    table.campaign.do("die Bo")
    page = table.regions(KEEPER, "build", f"who={who}")["main"]
    assert "Bow" in page
    assert controls_in(page).controls == []


def test_weapons_are_said_not_to_count_while_their_house_rule_is_off(table):
    query = f"who={id_of(table, 'Bo')}"
    assert "a house rule that is off" in table.html(KEEPER, "build", query)
    table.campaign.do("house weapon_ratings on")
    assert "a house rule that is off" not in table.html(KEEPER, "build", query)
