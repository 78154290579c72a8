"""A draft stays a draft until its player or the Keeper says that it is done."""

import json

import pytest
from click.testing import CliRunner

from foc.cli import main
from foc.store import Campaign
from foc.store.demo import set_up
from foc.store.shelf import DiskShelf
from tests.campaign.playing import Game

ADA = "investigator add Ada Will 3 Notice 3 Fight 2 Shoot 2 Drive 2 Stealth 1 Crafts 1 Physique 1 Athletics 1\n"
HALF = "investigator add Bo Will 3 Notice 3 Fight 3\n"  # one Good too many, and seven empty places
PLAY = [
    "session start",
    "session end",
    "stress Ada mental 1",
    "consequence add Ada mild Bruised",
    "psychosis add Ada mild Whispers",
    "psychosis slot Ada mild",
    "insane Ada for a week",
    "mythos Ada +4",
    "tome add Almanac --mythos 1\nread Ada Almanac\nlearn Ada Almanac",
    "milestone major",
    "set Ada minor changes 1",
    "milestone significant\nraise Ada Will",
]


def sheet(game, name="Ada"):
    return next(card.sheet for card in game.view(name).investigators if card.name == name)


def faults(game, name="Ada"):
    return [problem.rule for problem in sheet(game, name).problems]


@pytest.mark.parametrize("play", PLAY)
def test_play_leaves_a_draft_open_and_legal_until_its_player_finishes_it(play):
    game = Game(f"{ADA}{play}")
    if game["Ada"].is_insane:
        game.play("sane Ada")
    assert (sheet(game).in_play, faults(game)) == (False, [])
    assert game.refused("npc remove Ada").rule == "investigator"
    game.play("set Stealth 0\nset Burglary 1\nset trouble Drinks\nset trouble Gambles\nsheet done", "Ada")
    assert (sheet(game).in_play, faults(game)) == (True, [])
    assert game.refused("set trouble Drinks", "Ada").rule == "no-blank"


def test_a_game_session_does_not_make_three_good_skills_legal():
    game = Game(f"{ADA}set Ada Magic 3\nsession start")
    assert faults(game) == ["pyramid"]
    assert "3 skills are Good (+3)" in str(game.refused("sheet done", "Ada"))
    assert "accepted although it is not legal" in game.play("sheet done Ada")
    assert sheet(game).in_play


def test_a_half_built_sheet_keeps_its_empty_places():
    game = Game(f"{HALF}session start")
    assert {"3 skills at Fair (+2)", "4 skills at Average (+1)"} <= set(sheet(game, "Bo").blanks)
    assert "set at Fair (+2), for free" in game.play("set Fight 2\nmoves", "Bo").replace("Set", "set")
    game.play("sheet done\nset Shoot 2\nset Stealth 1", "Bo")
    assert {"1 skill at Fair (+2)", "3 skills at Average (+1)"} <= set(sheet(game, "Bo").blanks)


def test_the_keeper_is_told_what_accepting_an_overfull_pyramid_loses():
    assert "loses 7 empty places" in Game(HALF).play("sheet done Bo")


def test_only_ones_own_draft_is_finished_and_only_once():
    game = Game(f"{ADA}{HALF}npc add Porter")
    game.refused("sheet done Ada", "Bo")
    game.play("sheet done Ada")
    assert [game.refused(f"sheet done {name}").rule for name in ("Ada", "Porter")] == ["not-a-draft"] * 2


def test_finishing_is_undone_alone_and_the_keeper_can_reopen_a_sheet():
    game = Game(f"{ADA}sheet done Ada")
    entry = game.campaign.latest
    game.play(f"mythos Ada +1\nundo {entry}")
    assert not sheet(game).in_play
    game.play("sheet done Ada\nset Ada in play off")
    assert (sheet(game).in_play, faults(game)) == (False, [])


def test_drafts_are_loose_ends():
    game = Game(f"{ADA}{HALF}sheet done Ada")
    for line in ("session start", "session end"):
        told = game.play(line)
        assert "Bo's sheet is still a draft" in told
        assert "Ada's sheet" not in told


def test_a_false_start_can_be_struck_out_but_a_finished_sheet_never():
    game = Game(f"{ADA}{HALF}investigator add Cy\nnpc remove Cy\nsession start\nsheet done Ada")
    game.play("npc remove Bo --override")
    assert game.refused("npc remove Ada --override").rule == "investigator"
    assert [card.name for card in game.view().investigators] == ["Ada"]


def test_a_player_cannot_edit_wounds_off_a_draft():
    game = Game(f"""{ADA}set Ada trouble Drinks
        consequence add Ada mild Bruised
        psychosis add Ada mild Whispers
        consequence add Ada extreme One eye --replacing Drinks""")
    lines = ("aspect remove Bruised", "aspect remove Whispers", "aspect remove One eye", "set trouble Drinks")
    assert {game.refused(line, "Ada").rule for line in lines} == {"keeper-only"}


def test_fate_points_follow_a_played_drafts_refresh_and_none_are_made_by_it():
    game = Game(f"{ADA}session start")
    game.play("stunt add A1\nstunt add A2\nstunt add A3\nstunt add A4", "Ada")
    assert game["Ada"].fate_points == 2
    game.play("fate Ada -2")
    assert game.refused("stunt add A5", "Ada").rule == "no-fate-point"
    game.play("milestone major")
    assert (sheet(game).refresh, game["Ada"].fate_points) == (3, 0)


def test_a_stunt_bought_at_once_on_a_draft_takes_one_point():
    game = Game(ADA)
    game.play("stunt add A1\nstunt add A2\nstunt add A3\nstunt buy A4 --now", "Ada")
    assert game["Ada"].fate_points == 2


def test_a_draft_outgrows_its_pyramid_only_by_the_steps_paid_for():
    game = Game(f"{ADA}milestone significant")
    game.play("raise Burglary", "Ada")
    assert (faults(game), game["Ada"].skill_points) == ([], 0)
    game.play("set Magic 1", "Ada")
    assert faults(game) == ["pyramid"]
    assert game.refused("sheet done", "Ada").rule == "not-legal"


def test_a_promoted_npc_is_a_draft_whether_or_not_it_was_hurt():
    game = Game("npc add Ada main Will 3 Mythos 1\nstress Ada mental 1\npromote Ada")
    assert (sheet(game).in_play, faults(game)) == (False, [])


def test_the_starters_investigators_are_done():
    campaign = Campaign.in_memory()
    set_up(campaign)
    assert [card.sheet.in_play for card in Game(campaign=campaign).view().investigators] == [True] * 6


def checked(path):
    return json.loads(CliRunner().invoke(main, ["check", str(path), "--json"]).stdout)


@pytest.mark.parametrize(("more", "rules"), [("", []), ("set Ada Magic 3", ["pyramid"])])
def test_a_played_draft_goes_through_a_file_as_a_draft(tmp_path, more, rules):
    game, other, shelf = (
        Game(f"{ADA}{more}\nfate Ada -1\nmythos Ada +3\nstress Ada mental 1"),
        Game(),
        DiskShelf(tmp_path),
    )
    game.play("export Ada to ada.yaml", shelf=shelf)
    other.play("import ada.yaml", shelf=shelf)
    assert (sheet(other).in_play, faults(other), other["Ada"].fate_points) == (False, rules, 2)
    assert [problem["rule"] for problem in checked(tmp_path / "ada.yaml")["problems"]] == rules


@pytest.mark.parametrize(
    ("line", "done"), [("", False), ("played: yes", False), ("in_play: yes", True), ("fate_points: 1", True)]
)
def test_an_import_is_done_only_if_its_file_says_so_or_records_play(tmp_path, line, done):
    (tmp_path / "ada.yaml").write_text(f"name: Ada\n{line}", encoding="utf-8")
    game = Game()
    game.play("import ada.yaml", shelf=DiskShelf(tmp_path))
    assert sheet(game).in_play is done


@pytest.mark.parametrize("line", ["raise Education", "replace Stealth with Education"])
def test_the_first_rank_of_education_says_that_it_brings_three_fields(line):
    game = Game(f"{ADA}sheet done Ada\nmilestone significant")
    assert "Education brings Ada 3 fields" in game.play(line, "Ada")
    game.play("field Botany 1\nfield Law 1\nfield History 1", "Ada")
    assert game.refused("field Physics 1", "Ada").rule == "no-blank"


@pytest.mark.parametrize("done", ["", "sheet done Ada"])
def test_a_later_rank_of_education_brings_none_and_a_field_can_be_bought_with_it(done):
    game = Game(f"{ADA}set Ada Stealth 0\nset Ada Education 1\nfield Ada Law 1\nfield Ada Botany 1\nfield Ada Art 1")
    game.play(f"{done}\nset Ada skill points 3")
    assert "brings" not in game.play("raise Magic Education Law", "Ada")
    assert (game["Ada"].education["Law"], faults(game)) == (2, [])
    assert not [blank for blank in sheet(game).blanks if "field" in blank]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("stunt buy dodge --instead-of Dodge", "cannot be exchanged for itself"),
        ("stunt buy Night eyes --instead-of Night Eyes", "cannot be exchanged for itself"),
        ("speciality buy Fight knives --instead-of Knives", "cannot be exchanged for itself"),
        ("replace Law --field law", "cannot be exchanged for itself"),
        ("reword trouble to drinks", "is worded so already"),
        ("speciality buy Crafts Clubs --instead-of Knives", "within its own skill, Fight"),
    ],
)
def test_a_minor_change_is_not_wasted(line, said):
    game = Game(f"""{ADA}set Ada Stealth 0
        set Ada Education 1
        field Ada Law 1
        set Ada trouble Drinks
        stunt add Ada Dodge
        stunt add Ada Night Eyes --text +2 to Notice when it is dark
        speciality add Ada Fight Knives
        sheet done Ada
        milestone minor""")
    assert said in str(game.refused(line, "Ada"))


def test_a_speciality_that_two_skills_have_is_exchanged_in_the_one_named():
    game = Game(f"{ADA}speciality add Ada Fight Harpoon\nspeciality add Ada Shoot Harpoon\nmilestone minor")
    game.play("speciality buy Shoot Rifle --instead-of Harpoon", "Ada")
    assert game["Ada"].specialities == {"Fight": ("Harpoon",), "Shoot": ("Rifle",)}


def test_a_player_cannot_shed_stress_with_the_box_that_holds_it():
    game = Game("investigator add Ada\nset Ada Physique 3\nhit Ada 4\ntake Ada box 4")
    assert game.refused("set Physique 0", "Ada").rule == "keeper-only"
    assert [box.value for box in game["Ada"].stress] == [4]
    game.play("set Ada Physique 0\nhit Ada 1\ntake Ada box 1")  # the Keeper may
    game.play("set Physique 3\nset Physique 0", "Ada")  # and so may she, where no mark goes
    assert [box.value for box in game["Ada"].stress] == [1]
