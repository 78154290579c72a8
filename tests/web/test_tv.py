"""What the shared screen shows."""

import re

import pytest
from PIL import Image

from foc.campaign.events import CATALOGUE
from foc.campaign.outcomes import OUTCOMES, SCENE_CHANGES, SEQUELS
from foc.campaign.seats import KEEPER, SCREEN
from tests.web.visiting import hosting


@pytest.fixture
def table(tmp_path):
    lines = ["investigator add Linda", "investigator add Bo", "set Linda trouble Cannot say no", "scene start The quay"]
    with hosting(tmp_path, lines=lines) as table:
        yield table


def play(table, *lines):
    for line in lines:
        table.campaign.do(line)


def words(table, region):
    return " ".join(re.sub(r"<[^>]*>", "", table.regions(SCREEN)[region]).split())


def test_it_shows_whom_they_face_but_no_sheet_or_true_name(table):
    play(table, "npc add The porter supporting Burglary 3 --true-name Anton Kos", "roll porter Burglary vs 2", "done")
    play(table, "roll porter Burglary vs Linda", "roll porter Burglary vs 1")
    shown = table.html(SCREEN)
    assert "The porter" in shown
    assert not any(word in shown for word in ("Burglary", "Anton"))


def test_it_shows_all_that_waits_for_a_decision(table):
    play(table, "hit Linda 2", "compel Linda Cannot say no", "roll Linda notice vs 2", "roll Bo Will --ask")
    assert "Linda must absorb 2 shifts." in words(table, "waiting")
    assert "Cannot say no" in words(table, "waiting")
    assert "Linda · Notice" in words(table, "rolls")
    assert "Bo · Will Waiting for Bo" in words(table, "rolls")


def test_an_opposed_roll_has_both_sides_and_waits_first_for_the_dice(table):
    play(table, "roll Linda Stealth vs Bo dice +2")
    assert words(table, "rolls").endswith("Waiting for Bo")
    play(table, "defend Bo Notice dice -1")
    assert "Linda: succeeds with style, by 3 Waiting for Linda and Bo" in words(table, "rolls")


def test_what_has_the_screen_leaves_a_line_on_who_must_decide(table):
    play(table, "screen board")
    assert {name for name, html in table.regions(SCREEN).items() if html} == {"over"}
    play(table, "hit Bo 1")
    assert words(table, "cue") == "Waiting for Bo"


def test_behind_the_curtain_it_shows_the_title_alone(table):
    play(table, "roll Linda Notice vs 2", "done", "screen board", "curtain on")
    assert [name for name, html in table.regions(SCREEN).items() if html] == ["curtain"]


def test_an_outcome_stays_until_the_next_or_the_end_of_the_scene(table):
    for lines, expected in [
        (["roll Linda Notice vs 2 dice +1"], ""),
        (["done"], "Last outcome Linda: fails by 1"),
        (["aspect add Fog", "roll Bo Notice vs 0 dice +2"], "Last outcome Linda: fails by 1"),
        (["done"], "Last outcome Bo: succeeds by 2"),
        (["undo"], "Last outcome Linda: fails by 1"),
        (["cancel", "scene end"], ""),
        (["undo"], "Last outcome Linda: fails by 1"),
        (["compel Linda Cannot say no", "accept"], "Last outcome Linda gives in to “Cannot say no”."),
    ]:
        play(table, *lines)
        shown = words(table, "outcome")
        assert shown.startswith(expected) if expected else not shown, lines


def test_a_secret_roll_changes_nothing(table):
    play(table, "roll Linda Notice vs 2 dice +1", "done")
    before = table.regions(SCREEN)
    for line in ("roll Bo Notice vs 0 dice +3 --hidden", "done", "undo"):
        play(table, line)
        assert table.regions(SCREEN) == before


def test_outcomes_are_known_by_codes_that_exist():
    assert CATALOGUE.keys() >= OUTCOMES | SEQUELS | SCENE_CHANGES


def test_an_npc_has_a_side_only_in_a_conflict_on_every_screen(table):
    play(table, "zone add Pier", "npc add Reporter average --zone Pier", "npc add Ghoul average --zone Pier")
    screens = [(SCREEN,), (KEEPER,), (table.campaign.seat("Linda"), "", "tab=scene")]

    def sides():
        return {card.name: card.side for card in table.campaign.view(SCREEN).npcs}

    assert sides() == {"Reporter": "", "Ghoul": ""}
    assert not any(re.search(r'stance|warning">\s*(Reporter|Ghoul)', table.html(*where)) for where in screens)
    play(table, "conflict start Linda Ghoul")
    assert sides() == {"Reporter": "", "Ghoul": "foe"}
    play(table, "conflict join Reporter --side investigators")
    assert all(">foe<" in table.html(*where) and ">ally<" in table.html(*where) for where in screens)
    play(table, "conflict end")
    assert sides() == {"Reporter": "", "Ghoul": ""}


def test_any_seat_mirrors_it_exactly(table):
    play(table, "handout add Letter --text Come --to Linda", "npc add Ghoul --hidden", "roll Linda Notice vs 2")
    for line in ("aspect add Fog", "screen recap", "scene split Roof --with Linda --out-of-earshot", "curtain"):
        play(table, line)
        table.host.table.paused = line == "curtain"
        for seat in (KEEPER, table.campaign.seat("Linda")):
            assert table.regions(seat, "tv", "panel=person&tab=sheet") == table.regions(SCREEN)


def test_no_players_mirror_has_the_join_code(table):
    table.host.table.show_join = True
    assert table.host.join_url in table.html(SCREEN)
    assert table.host.join_url not in table.html(table.campaign.seat("Linda"), "tv")


def test_a_mirror_is_served_a_picture_only_while_the_tv_is(table, tmp_path):
    Image.new("RGB", (8, 8), "navy").save(tmp_path / "map.png")
    table.campaign.do("handout add Map --file map.png", folder=tmp_path)
    digest, linda = table.campaign.view(KEEPER).handouts[0].picture, table.campaign.seat("Linda")
    assert table.visit(linda).picture(digest) is None
    play(table, "handout show Map")
    assert table.visit(linda).picture(digest)
