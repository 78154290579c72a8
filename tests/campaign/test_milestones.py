import pytest

from foc.rules.tracks import Recovery
from tests.campaign.playing import PARTY, Game

FIELDS = """
field Linda Psychology 2
field Linda Psychoanalysis 3
field Linda Medicine/Psychiatry 2
field Linda Mathematics 1
field Linda Mathematics/Statistics 1
"""  # Example VII


@pytest.fixture
def game():
    return Game(PARTY + FIELDS + "session start")


def sheet(game, name):
    return next(card.sheet for card in game.view().investigators if card.name.startswith(name))


def test_a_minor_milestone_allows_exactly_one_change_and_no_point(game):
    game.play("milestone minor")
    assert game.refused("raise Burglary", "Mark").rule == "skill-points"
    game.play("swap Fight and Will", "Mark")
    assert (game["Mark"].rank("Fight"), game["Mark"].rank("Will")) == (2, 3)
    assert game.refused("replace Drive with Burglary", "Mark").rule == "minor-change"


@pytest.mark.parametrize("skill", ["Notice", "Will"])
def test_from_the_first_pyramid_one_point_reaches_neither_fair_nor_good(game, skill):
    game.play("milestone significant")
    assert "column" in game.refused(f"raise Mark {skill}").rule


def test_banked_points_are_judged_after_the_whole_purchase(game):
    game.play("milestone significant\nmilestone significant\nraise Mark Notice Burglary")
    assert (game["Mark"].rank("Notice"), game["Mark"].rank("Burglary"), game["Mark"].skill_points) == (2, 1, 0)


def test_only_a_major_milestone_passes_the_cap(game):
    game.play("set Mark skill points 9\nraise Mark Burglary Notice Will Fight Athletics --override")
    game.play("set Mark Will 3\nset Mark Shoot 3\nset Mark Stealth 2\nset Mark Magic 1")
    assert game.refused("raise Mark Fight").rule == "skill-cap"
    game.play("milestone major\nraise Mark Fight")
    assert game["Mark"].rank("Fight") == 5


def test_house_rule_skill_cap(game):
    game.play("milestone significant\nraise Mark Fight\nhouse skill_cap 3")
    assert game.refused("raise Linda Will").rule == "skill-cap"


def test_a_major_milestone_brings_a_refresh_and_a_new_high_concept(game):
    game.play("milestone significant")
    assert game.refused("reword Mark high concept to Deserter").rule == "high-concept"
    game.play("milestone major\nreword Mark high concept to Deserter")
    assert (game["Mark"].high_concept, sheet(game, "Mark").refresh) == ("Deserter", 4)


def test_mythos_is_never_for_sale(game):
    game.play("milestone major")
    assert game.refused("raise Mark Mythos --override").rule == "mythos-not-for-sale"
    assert "Mythos" not in game.play("moves Mark")


@pytest.mark.parametrize(("size", "severe"), [("minor", Recovery.UNTREATED), ("significant", Recovery.TREATED)])
def test_milestones_start_recovery_without_a_roll(game, size, severe):
    game.play(f"consequence add Mark moderate Cut\nconsequence add Mark severe Broken leg\nmilestone {size}")
    assert [one.recovery for one in game["Mark"].consequences] == [Recovery.TREATED, severe]


def test_boxes_follow_a_purchase(game):
    assert "3 boxes of physical" in game.play("milestone significant\nraise Linda Physique")


def test_a_rise_refunds_a_paid_speciality(game):
    game.play("milestone significant\nspeciality buy Mark Language Dutch")
    assert sheet(game, "Mark").refresh == 2
    game.play("raise Mark Language")
    assert sheet(game, "Mark").refresh == 3


def test_house_rule_a_speciality_may_take_a_free_stunt(game):
    game.play("speciality add Mark Language Dutch")
    assert "Mark's refresh is now 3" in game.play("house extra_speciality stunt")


def test_a_speciality_is_not_bought_twice(game):
    game.play("milestone minor")
    assert game.refused("speciality buy Linda Language french").rule == "repeated"


def test_education_is_the_ceiling_of_the_fields(game):
    game.play("milestone significant\nmilestone significant")
    assert game.refused("raise Linda Psychoanalysis").rule == "education-ceiling"
    game.play("raise Linda Education")
    assert not [blank for blank in sheet(game, "Linda").blanks if "field" in blank]  # it only lifts the ceiling
    game.play("set Linda skill points 1\nfield Linda Medicine/Psychiatry 3\nfield Linda Medicine 2")
    game.play("field Linda Botany 1\nraise Linda Psychoanalysis")
    assert game["Linda"].rank("Psychology/Psychoanalysis") == 4


def test_house_rule_discipline_cap(game):
    game.play("milestone minor")
    assert game.refused("swap Linda Psychology with Psychoanalysis").rule == "discipline-cap"
    game.play("house discipline_cap none\nswap Linda Psychology with Psychoanalysis")
    assert game["Linda"].rank("Psychology") == 3


def test_house_rule_extra_skills(game):
    game.play("milestone significant")
    assert game.refused("raise Mark Contacts").rule == "unknown-name"
    game.play("house extra_skills Contacts, Resources\nraise Mark Contacts")
    assert game["Mark"].skills["Contacts"] == 1


def test_moves_is_a_short_menu(game):
    assert game.play("milestone significant\nmoves Mark").splitlines()[3:9] == [
        "Mark has 1 skill point and 1 minor change to spend.",
        "raise to Great (+4): Athletics or Fight",
        "raise to Average (+1): Burglary, Education, Influence, Investigate, Language or Magic",
        "swap: Athletics or Fight with Physique, Shoot, Will, Crafts, Drive, Notice or Stealth",
        "swap: Physique, Shoot or Will with Crafts, Drive, Notice or Stealth",
        "replace: Crafts, Drive, Notice or Stealth with Burglary, Education, Influence, Investigate, Language or Magic",
    ]


def test_an_extreme_consequence_is_not_renamed_back():
    game = Game(f"{PARTY}\nconsequence add Linda extreme One eye --replacing Vienna\nmilestone major")
    assert game.refused("reword Linda One eye to trained in Vienna").rule == "extreme"
    game.play("reword Linda One eye to A glass eye")
    assert (game["Linda"].aspects, game["Linda"].extreme_replaced) == (("A glass eye",), "")


def test_a_field_named_in_place_of_a_skill_has_a_names_limit():
    game = Game("investigator add Ann Education 1")
    game.play("field Ann Law 1\nfield Ann History 1\nfield Ann Art 1")
    game.play(f"raise Ann Law/{'a' * 196} --override")
    assert game.refused(f"raise Ann Law/{'b' * 197} --override").rule == "too-long"


def test_an_aspect_that_is_reworded_keeps_its_free_invokes():
    game = Game("""
        investigator add Ann Will 3
        set Ann aspect Trained in Vienna
        set Ann aspect Keeps bees
        sheet done Ann
        free add Vienna for Ann
        milestone minor
        reword Ann Vienna to Trained in Graz
    """)
    [ann] = game.campaign.view().investigators
    assert {one.text: len(one.free_invokes) for one in ann.aspects} == {"Trained in Graz": 1, "Keeps bees": 0}
