import re

import pytest
from msgspec.structs import replace

from foc.campaign import SCREEN
from foc.campaign.clerk.sheets import as_character
from foc.rules.character import Role
from foc.store.shelf import DiskShelf
from tests.campaign.playing import PARTY, Game


@pytest.fixture
def game():
    return Game(PARTY)


@pytest.mark.parametrize(("tier", "out_on"), [("average", 1), ("fair", 2), ("good", 3)])
def test_a_nameless_npc_is_out_on_its_tier_and_takes_no_consequence(game, tier, out_on):
    game.play(f"npc add Guard {tier}\nnpc add Sentry {tier}\nhit Guard {out_on} mental")
    assert game["Guard"].members == 0
    if out_on > 1:
        game.play(f"hit Sentry {out_on - 1}")
        assert game["Sentry"].members == 1


def test_a_nameless_npc_has_one_track_for_both_kinds_of_harm(game):
    game.play("npc add Guard fair\nhit Guard 1 mental\nhit Guard 1 physical")
    assert game["Guard"].members == 0


def test_a_mobs_bonus_shrinks_as_surplus_shifts_spill_over(game):
    assert "mob +3" in game.play("mob add Dockers 4 Fight 2\nroll Dockers fight dice 0 vs 0 --done")
    assert game["Dockers"].role is Role.FAIR
    assert "mob +1" in game.play("hit Dockers 4\nroll Dockers fight dice 0 vs 0 --done")
    assert "mob" not in game.play("roll Dockers notice dice 0 vs 0")


def test_a_lone_survivor_joins_another_mob(game):
    game.play("mob add Dockers 2\nmob add Sailors 3\nhit Dockers 1\nmob merge Dockers into Sailors")
    assert [(card.name, card.members) for card in game.view().npcs] == [("Thomas", 1), ("Sailors", 4)]


def test_a_supporting_npc_has_a_mild_slot_and_a_main_one_all_three(game):
    game.play("npc add Porter")
    assert [card.sheet.open_consequences for card in game.view().npcs] == [["mild", "moderate", "severe"], ["mild"]]


def test_mistyped_npcs_are_refused(game):
    assert game.refused("mob add 4 Cultists Fight 1").rule == "usage"
    assert game.refused("npc add Priests main --members 3").rule == "mob"
    assert game.refused("npc add thomas").rule == "name-taken"


def test_an_investigator_who_has_played_is_archived_and_never_deleted(game):
    game.play("session start\nthing add Brass key --to Linda")
    assert game.refused("npc remove Linda").rule == "investigator"
    told = game.play("die Linda")
    assert "speaks English, French or German" in told
    assert "knows Medicine" in told
    assert "leaves behind Brass key" in told
    assert [card.name for card in game.view(SCREEN).archive] == ["Linda Marsh"]
    game.play("revive Linda")
    assert len(game.view().investigators) == 2


def test_a_dead_investigators_seat_is_taken_over_once(game):
    assert game.refused("promote Thomas replacing Mark").rule == "seat-taken"
    game.play("die Mark\ninvestigator add Åsa --replacing Mark")
    assert game["Åsa"].succeeds == game["Mark"].id
    assert game.refused("promote Thomas replacing Mark").rule == "seat-taken"


def test_promotion_leaves_no_secret_in_any_view_log_search_or_recap(game):
    game.play("""
        session start
        set Thomas trouble Limps
        reveal Limps
        set Thomas notes SECRET notes
        set Thomas aspect SECRET aspect
        psychosis add Thomas mild SECRET madness
        clue add SECRET letter --to Thomas
        tome add SECRET book --to Thomas
        read Thomas SECRET book
        learn Thomas SECRET book
        debt SECRET debt --for Thomas
    """)
    told = game.play("promote Thomas --name Tom Vasey")
    assert all(word in told for word in ("Vasko", "Cult leader", "SECRET notes", "SECRET madness", "SECRET letter"))
    seats = [SCREEN, *map(game.campaign.seat, ("Tom", "Linda"))]
    seen = repr([(game.view(seat), game.campaign.log(seat)) for seat in seats])
    assert not re.search("SECRET|Vasko|Cult leader", seen + game.play("search Tom\nrecap", "Tom"))
    assert (game["Tom"].trouble, game["Tom"].fate_points, game["Tom"].already_insane) == ("Limps", 3, False)


@pytest.mark.parametrize("file", ["out.yaml", "out.json"])
@pytest.mark.parametrize("name", ["Linda", "Thomas"])
def test_a_character_goes_out_to_a_file_and_comes_back_whole(game, tmp_path, name, file):
    game.play(f"""
        session start
        milestone major
        raise Linda Education
        fate Linda +2
        reveal Cult leader
        tome add Liber Noctis --study 3 weeks --mythos 1 --sanity 0 --spells Agony --notes A copy --to {name}
        tome add Almanac --mythos 1
        read {name} Almanac
        learn {name} Almanac
        spell teach {name} Curse
        psychosis add {name} moderate
        consequence add {name} severe Broken leg
        recover {name}
        pass 2 weeks study {name}
        pass 3 weeks therapy {name}
        insane {name} for a week
        stress {name} mental 2
        weapon rate {name} Sabre 2
        set {name} notes Knows too much
    """)
    shelf, other = DiskShelf(tmp_path), Game()
    game.play(f"export {name} to {file}", shelf=shelf)
    other.play(f"import {file}", shelf=shelf)
    sent, back = (as_character(one.campaign.state, one[name]) for one in (game, other))
    assert back == sent
    assert (back.studies, back.psychoses[0].therapy_days, back.insane_days) == ({"Liber Noctis": 14}, 21, 7)
    unplaced = {"id": "", "order": 0, "scene": None, "hidden": False, "waiting": False}
    assert replace(other[name], **unplaced) == replace(game[name], **unplaced)
    assert other[name].hidden == (name == "Thomas")


def test_only_one_who_is_hidden_can_die_in_secret(game):
    assert game.refused("die Thomas --hidden").rule == "not-secret"
    game.play("hide Thomas\ndie Thomas --hidden")
    assert game.view(SCREEN).archive == []


@pytest.mark.parametrize(
    "lines",
    [
        "npc add Byakhee --sanity-value 1/1d6",
        "mob add Byakhee 3 --sanity-value 1/1d6",
        "npc add Byakhee\nset Byakhee sanity-value 1/1d6",
    ],
)
def test_a_creatures_sanity_value_may_be_a_printed_loss(game, lines):
    game.play(f"{lines}\nhorror Byakhee")
    assert game.view().tests[0].value == 4  # Table 2: 1d6 is +3, and one more for the loss on a success
