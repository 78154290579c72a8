"""The forecast of a chapter that a campaign keeps."""

import random

import pytest
from msgspec.structs import replace

from foc.campaign.chapters import as_chapter
from foc.campaign.things import KeptScene
from foc.odds import Adjust, Case, Move, Pause, Skip, forecast, remarks
from foc.odds.adopting import lines_to_keep
from foc.odds.prospects import campaign_forecast, chapter_called, scene_cast, stale_scene
from foc.rules import Track
from foc.rules.chapters import Rest
from tests.campaign.playing import Game

CHAPTER = """
investigator add Linda
investigator add Mark
chapter add Salt
plan scene Nave
plan horror Ash 1
plan horror Bell 2
plan npc Ghoul --value 3
plan scene Stair
plan scene Crypt
plan horror Crow 3
plan horror Ash 2
plan scene Tower
plan horror Dust 0
"""


def ahead(game, **options):
    return [dread.name for dread in campaign_forecast(game.campaign.state, **options).dreads.values()]


def test_what_is_played_is_left_out():
    game = Game(f"{CHAPTER}stage")
    assert ahead(game) == ["Ash", "Bell", "Ghoul", "Crow", "Ash", "Dust"]
    game.play("horror Bell\ndone\nhorror Ghoul\ndone")
    assert ahead(game) == ["Ash", "Crow", "Ash", "Dust"]
    game.play("stage")
    assert ahead(game) == ["Crow", "Ash", "Dust"]
    assert str(remarks(campaign_forecast(game.campaign.state))[0]) == "Not counted, being played already: Nave."
    assert len(ahead(game, whole=True)) == 6


RETURNING = f"{CHAPTER}plan npc Ghoul --in Crypt\nstage\n"


def facing(game, name, **options):
    """Who is forecast to face it, and in which scene."""
    seen = campaign_forecast(game.campaign.state, **options)
    where = {one.id: leg.name for leg in seen.scenes for one in leg.dreads if one.name == name}
    steps = ((one.name, step.dread) for one in seen.investigators for step in one.cases[Case.KIND].steps)
    return [f"{who} {where[id]}" for who, id in steps if id in where]


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("", ["Linda Nave", "Mark Nave"]),
        ("reveal Ghoul", ["Linda Nave", "Mark Nave"]),
        ("horror Ghoul", ["Linda Nave", "Mark Nave"]),
        ("stage", ["Linda Crypt", "Mark Crypt"]),
        ("reveal Ghoul\nstage", ["Linda Crypt", "Mark Crypt"]),
        ("horror Ghoul\ncancel\nstage", ["Linda Crypt", "Mark Crypt"]),
        ("horror Ghoul except Mark\ndone\nstage", ["Mark Crypt"]),
        ("horror Ghoul\ndone\nstage\nstage", []),
        ("horror ghoul 1\ndone", []),
        ("die Ghoul\nstage", []),
    ],
)
def test_a_creature_counts_for_those_who_have_yet_to_face_it(played, expected):
    assert facing(Game(RETURNING + played), "Ghoul") == expected


def test_a_creature_comes_in_its_next_scene_if_the_first_is_skipped_or_put_off():
    game = Game(RETURNING)
    for what_if in (Skip("Nave"), Move("Nave", "Tower")):
        assert facing(game, "Ghoul", what_ifs=[what_if]) == ["Linda Crypt", "Mark Crypt"]
    assert facing(game, "Ghoul", what_ifs=[Skip("Ghoul")]) == []


def test_a_creature_is_faced_anew_in_a_new_chapter():
    game = Game(
        f"{RETURNING}horror Ghoul\ndone\nchapter add Pepper\nplan scene Quay --chapter Pepper\nplan npc Ghoul --in Quay"
    )
    game.play("stage Quay")
    assert facing(game, "Ghoul") == ["Linda Quay", "Mark Quay"]


def test_a_horror_whose_test_is_open_counts_for_the_open_rows():
    assert facing(Game(f"{CHAPTER}stage\nhorror Bell\ndone Linda"), "Bell") == ["Mark Nave"]


def test_a_tome_that_is_faced_has_only_its_mythos_left():
    game = Game(f"{CHAPTER}plan tome Psalter --in Nave --value 6 --mythos 1 --reader Linda\nstage")
    game.play("read Linda Psalter\ndone\ntake Linda box 3")
    step = campaign_forecast(game.campaign.state).investigators[0].cases[Case.KIND].steps[3]
    assert (step.dread, step.hit, step.before.mythos, step.after.mythos) == ("1.4", 0, 0, 1)
    game.play("tome edit Psalter --name Hymnal\nlearn Linda Hymnal")
    assert facing(game, "Psalter") == []


def test_scenes_come_in_the_order_that_they_would_be_staged():
    game = Game(f"{CHAPTER}stage Crypt")
    foreseen, staged = [scene.name for scene in campaign_forecast(game.campaign.state).scenes], []
    for line in ("", "stage", "stage", "stage"):
        game.play(line)
        staged.append(game.campaign.state.scene.name)
    assert foreseen == staged == ["Crypt", "Tower", "Nave", "Stair"]


def test_a_granted_box_is_one_investigators_alone():
    state = Game(CHAPTER).campaign.state
    linda, mark = state.party()
    party = [linda, replace(mark, extra_boxes={Track.SANITY: 1})]
    seen = forecast(as_chapter(state, chapter_called(state)), party)
    assert [one.start.reserve for one in seen.investigators] == [1 + 2 + 3 + 12, 1 + 2 + 3 + 4 + 12]


def test_the_absent_are_left_out():
    game = Game(f"{CHAPTER}session start --absent Mark")
    assert [one.name for one in campaign_forecast(game.campaign.state).investigators] == ["Linda"]


def test_a_scenes_cast_is_as_play_has_left_it():
    game = Game(f"{CHAPTER}stage\nhit Ghoul 1\ntake Ghoul box 1")
    [ghoul] = scene_cast(game.campaign.state, game.campaign.state.all(KeptScene)[0])
    assert len(ghoul.stress) == 1


@pytest.mark.parametrize("line", ["plan edit Bell --value 5", "plan move Bell to Stair", "plan move Dust to Nave"])
def test_a_tray_that_lags_behind_the_chapter_is_noticed(line):
    game, stale = Game(f"{CHAPTER}stage\nhorror Ash\ndone"), []
    for lines in ("", line, "stage Nave"):
        game.play(lines)
        stale.append(stale_scene(game.campaign.state, chapter_called(game.campaign.state)) is not None)
    assert stale == [False, True, False]


def outline(seen):
    """Creatures follow the horrors in a chapter, wherever a what-if has put them."""
    return [
        (leg.name, leg.rest, [(one.name, one.value) for one in sorted(leg.dreads, key=lambda one: one.name == "Ghoul")])
        for leg in seen.scenes
    ]


@pytest.mark.parametrize("seed", range(20))
def test_a_chapter_keeps_what_was_tried(seed):
    draw, game = random.Random(seed), Game(CHAPTER)
    scenes, horrors = list("1234"), ["1.1", "1.2", "3.1", "3.2", "4.1"]
    what_ifs = [
        *(Move(draw.choice(horrors), draw.choice(scenes + horrors)) for _ in range(draw.randint(0, 5))),
        *(Move(*draw.sample(scenes, 2)) for _ in range(draw.randint(0, 2))),
        Adjust(draw.choice([*horrors, "1.3"]), draw.choice([-3, 2])),
        Pause(draw.choice(scenes), draw.choice(list(Rest))),
    ]
    state = game.campaign.state
    tried = campaign_forecast(state, what_ifs=what_ifs)
    game.play("\n".join(lines_to_keep(state, chapter_called(state), what_ifs)))
    assert outline(campaign_forecast(game.campaign.state)) == outline(tried) != outline(campaign_forecast(state))
