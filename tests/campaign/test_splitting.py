"""A party in several scenes."""

import msgspec
import pytest

from foc.campaign import KEEPER, SCREEN
from foc.campaign.things import Horror
from foc.odds.prospects import campaign_forecast
from tests.campaign.desk import Desk, names
from tests.campaign.playing import PARTY, Game

THREE = f"{PARTY}\ninvestigator add Ellen Will 2 Notice 3 Fight 1\nsession start\n"
HALL = "scene start The hall --place Arkham\nzone add Stairs, Landing\naspect add Gaslight\nmove Linda Stairs\n"
CELLAR = "scene split The cellar --with Mark\nzone add Coal hole\naspect add Damp\nnpc add Ghoul main Fight 2\n"


@pytest.fixture
def game():
    return Game(THREE + HALL + CELLAR)


def scenery(view):
    return view.scene, names(view.zones), [aspect.text for aspect in view.aspects]


def who_is_where(game):
    view = game.view()
    first_names = {card.id: card.name.split()[0] for card in view.investigators}
    return {scene.name: [first_names[id] for id in scene.investigators] for scene in view.scenes}


def marked(game, name):
    return [box.value for box in game[name].stress]


def received(game, seat):
    seat = game.campaign.seat(seat)
    recap = game.play("recap", seat) if seat.character else ""
    return msgspec.json.encode([game.view(seat), game.campaign.log(seat), recap]).decode()


# Each in their own scene


def test_each_phone_shows_its_own_scene_and_the_screen_follows_the_keeper(game):
    hall, cellar = ("The hall", ["Stairs", "Landing"], ["Gaslight"]), ("The cellar", ["Coal hole"], ["Damp"])
    assert [scenery(game.view(seat)) for seat in ("Linda", "Mark", SCREEN, KEEPER)] == [hall, cellar, cellar, cellar]
    assert (names(game.view("Linda").npcs), names(game.view("Mark").npcs)) == (["Thomas"], ["Ghoul"])
    game.play("cut hall")
    assert [scenery(game.view(seat)) for seat in ("Linda", "Mark", SCREEN, KEEPER)] == [hall, cellar, hall, hall]


def test_each_scene_has_a_pool_of_one_for_each_investigator_and_they_add_up(game):
    assert [scene.pool for scene in game.view().scenes] == [2, 1]
    game.play("fate keeper +2\nscene join hall")
    assert (game.view().keeper.pool, game.view().scenes) == (5, [])


def test_the_keeper_sees_who_has_waited_longest_and_a_bare_cut_goes_there(game):
    game.play("scene split The roof --with Ellen")
    assert who_is_where(game) == {"The hall": ["Linda"], "The cellar": ["Mark"], "The roof": ["Ellen"]}
    assert [scene.name for scene in game.view().scenes if scene.waited_longest] == ["The hall"]
    assert [game.play("cut") for _ in range(3)] == ["Cut to The hall.", "Cut to The cellar.", "Cut to The roof."]
    assert game.play("cut to Mark") == "Cut to The cellar."


def test_a_horror_a_handout_and_a_conflict_go_to_those_who_are_there(game):
    game.play("handout add Note --text Run\nhandout give Note\nhorror Bones 2\nconflict start")
    view = game.view()
    assert [row.actor.name for row in view.tests[0].rows] == ["Mark"]
    assert sorted(turn.name for turn in view.conflict.order) == ["Ghoul", "Mark"]
    linda = game.view("Linda")
    assert (linda.handouts, linda.tests, linda.conflict) == ([], [], None)


def test_a_player_acts_in_their_own_scene_wherever_the_keeper_is(game):
    game.play("aspect add Creaking\nroll notice vs 2 dice 0\ninvoke Gaslight", "Linda")
    assert (game.view().rolls, len(game.view("Ellen").rolls)) == ([], 1)
    assert game.refused("invoke Damp", "Linda").rule == "unknown-name"
    assert game.refused("attack Mark fight", "Linda").rule == "apart"


def test_the_keepers_line_acts_where_those_it_names_are(game):
    game.play("roll Linda notice vs 2 dice 0\ninvoke Linda Gaslight")
    [roll] = game.view("Linda").rolls
    assert (roll.actor.total, game.view().scene) == (4, "The cellar")
    game.play(f"done @{roll.id}")
    assert game.view("Linda").rolls == []


@pytest.mark.parametrize(
    "line",
    [
        "attack Ghoul Linda fight",
        "roll Mark notice vs Thomas",
        "conflict start Mark Linda",
        "contest start Mark vs Linda",
        "horror Bones 2 for Mark Linda",
        "move Linda Coal hole",
        "compel Linda Damp",
    ],
)
def test_nothing_reaches_across_two_scenes(game, line):
    assert game.refused(line).rule in ("apart", "unknown-name")


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("scene split The roof --with Linda Mark Ellen", "nobody"),
        ("scene split The roof --with Ghoul", "nobody"),
        ("scene split The hall --with Ellen", "scene-running"),
        ("scene start The hall", "scene-running"),
        ("cut cellar", "this-scene"),
        ("bring Mark", "this-scene"),
    ],
)
def test_what_makes_no_sense_is_refused(game, line, rule):
    assert game.refused(line).rule == rule


# Going across


def test_whoever_is_brought_takes_what_is_theirs_and_leaves_their_fight(game):
    game.play("conflict start\ncut hall\nconflict start\naspect add Winded --on Linda\nboost Linda Head start")
    game.play("hit Linda 1\nroll Linda notice vs 2\ncut cellar\nbring Linda")
    view, left = game.view("Linda"), game.view("Ellen")
    assert ([one.text for one in view.aspects], len(view.hits), len(view.rolls)) == (["Damp", "Head start"], 1, 1)
    assert "Winded" in [aspect.text for aspect in view.investigators[0].aspects]
    assert sorted(turn.name for turn in view.conflict.order) == ["Ghoul", "Linda Marsh", "Mark"]
    assert (sorted(turn.name for turn in left.conflict.order), left.hits, left.rolls) == (["Ellen", "Thomas"], [], [])
    assert (game["Linda"].zone, [scene.pool for scene in game.view().scenes]) == (None, [1, 2])


def test_only_an_npc_is_brought_unseen(game):
    assert game.refused("bring Linda --hidden").rule == "not-secret"
    game.play("bring Thomas --hidden")
    assert (names(game.view("Linda").npcs), names(game.view("Mark").npcs)) == ([], ["Ghoul"])


def test_nobody_walks_out_of_an_open_attack(game):
    game.play("attack Thomas Linda fight")
    assert game.refused("bring Linda").rule == "open-roll"
    game.play("bring Linda --override")
    assert game.view("Ellen").rolls == game.view("Linda").rolls == []


def test_a_scene_that_its_last_investigator_leaves_is_left_as_it_stands(game):
    game.play("stress Mark physical 1\ncut hall\nbring Mark")
    assert (scenery(game.view("Mark"))[0], game.view().scenes, marked(game, "Mark")) == ("The hall", [], [1])
    game.play("scene split The cellar --with Ellen")
    assert (scenery(game.view()), names(game.view("Ellen").npcs)) == (
        ("The cellar", ["Coal hole"], ["Damp"]),
        ["Ghoul"],
    )


def test_whoever_is_absent_goes_along_with_the_last_to_leave(game):
    game.play("absent Ellen\nbring Linda")
    assert (game.view().scenes, game.view("Ellen").scene) == ([], "The cellar")


def test_who_speaks_says_who_is_not_there(game):
    assert game.play("who speaks German").startswith("Linda Marsh (in another scene): speaks it")


def test_two_contests_become_one_and_every_side_keeps_its_victories(game):
    game.play("contest start Mark vs Ghoul\ncontest start Linda vs Thomas\ncut hall")
    game.play("contest roll Linda will dice +1\ncontest roll Thomas will dice 0\ndone\nscene join")
    assert [team.victories for team in game.view().contest.teams] == [0, 0, 1, 0]


def test_two_challenges_become_one(game):
    game.play("challenge start Dig\ntask add Shovel physique 2\ncut\nchallenge start Bar\ntask add Nail crafts 1")
    game.play("scene join")
    assert names(game.view().challenge.tasks) == ["Shovel", "Nail"]


# Endings


def test_a_scenes_end_clears_and_pays_only_those_in_it_who_then_go_on_by_themselves(game):
    game.play("stress Mark physical 1\nstress Linda physical 1\nscene end")
    assert (marked(game, "Mark"), marked(game, "Linda")) == ([], [1])
    assert who_is_where(game) == {"The hall": ["Linda", "Ellen"], None: ["Mark"]}
    game.play("scene start The tunnel")
    assert who_is_where(game) == {"The hall": ["Linda", "Ellen"], "The tunnel": ["Mark"]}


def test_where_two_scenes_end_at_once_each_is_named(game):
    told = " ".join(game.play("session end").splitlines())
    assert "In The hall: The scene ends." in told and "In The cellar: The scene ends." in told


@pytest.mark.parametrize("line", ["session end", "scenario end", "pass 1 day", "session start"])
def test_what_ends_for_the_whole_table_ends_every_scene_and_reunites_the_party(game, line):
    game.play(f"stress Mark physical 1\nstress Linda physical 1\n{line}")
    assert (game.view().scenes, game.view("Linda").scene, marked(game, "Mark"), marked(game, "Linda")) == (
        [],
        None,
        [],
        [],
    )
    assert game.view().keeper.pool == 3


def test_unpaid_harm_in_another_scene_holds_up_the_end_of_the_evening(game):
    game.play("hit Linda 2")
    assert game.refused("session end").rule == "unsettled"


def test_a_cliffhanger_keeps_the_party_split(game):
    game.play("session end --cliffhanger\nsession start")
    assert who_is_where(game) == {"The hall": ["Linda", "Ellen"], "The cellar": ["Mark"]}


def test_a_newcomer_joins_the_keepers_scene_and_the_promoted_stay_in_theirs(game):
    game.play("investigator add Edmund\npromote Thomas")
    assert who_is_where(game) == {"The hall": ["Linda", "Thomas", "Ellen"], "The cellar": ["Mark", "Edmund"]}


@pytest.mark.parametrize("since", ["earshot off", "scene start The tunnel"])
def test_an_npc_who_lives_after_all_is_seen_to(game, since):
    game.play(f"die Ghoul\n{since}\nrevive Ghoul")
    assert names(game.view("Mark").npcs) == ["Ghoul"]


def test_the_scene_of_the_dead_ends_without_a_successor(game):
    game.play("die Mark\nscene end")
    assert (game.view().scene, game.view().scenes, game.view("Mark").scene) == ("The hall", [], "The hall")


# Coming back


def test_an_improvised_scene_is_as_it_was_left():
    game = Game(THREE + HALL + "scene edit --notes The porter listens\ntray add Portrait 2\nboost Mark Edge")
    game.play("consequence add Thomas mild Cut lip\nstress Thomas physical 1\naspect add Dazed --on Mark")
    game.play("scene start The street")
    view = game.view()
    assert (scenery(view), game.view(SCREEN).npcs) == (("The street", [], []), [])
    assert names(view.keeper.horrors) == ["Portrait"]
    assert names(view.keeper.left) == ["The hall"]
    game.play("scene start the hall")
    view = game.view()
    assert scenery(view) == ("The hall", ["Stairs", "Landing"], ["Gaslight"])
    assert (names(view.keeper.horrors), view.keeper.notes) == (["Portrait"], "The porter listens")
    assert (names(game.view(SCREEN).npcs), marked(game, "Thomas"), len(game["Thomas"].consequences)) == (
        ["Thomas"],
        [],
        1,
    )
    assert "Dazed" not in [aspect.text for aspect in view.investigators[1].aspects]
    assert game.play("scene notes") == "The hall · Arkham\nThe porter listens"


@pytest.mark.parametrize("option", ["--anew", "--place Boston"])
def test_another_scene_may_have_the_same_name(option):
    assert Game(f"{THREE}{HALL}scene start The hall {option}").view().zones == []


@pytest.mark.parametrize(
    "lines",
    [
        "scene start The street --with Thomas",
        "scene start The street\nbring Thomas",
        "scene start The street\nreveal Thomas",
        "scene start The street\nattack Thomas Mark fight",
    ],
)
def test_an_npc_is_taken_along_or_comes_on_later(lines):
    assert names(Game(THREE + HALL + lines).view(SCREEN).npcs) == ["Thomas"]


def test_what_is_put_in_the_tray_between_scenes_is_at_hand_in_each():
    game = Game(THREE + "tray add Portrait 2\naspect add Trapdoor --hidden\n" + HALL + CELLAR + "reveal Trapdoor")
    assert names(game.view().keeper.horrors) == ["Portrait"]
    assert (scenery(game.view("Mark"))[2], scenery(game.view("Linda"))[2]) == (["Trapdoor", "Damp"], ["Gaslight"])


def test_a_prepared_scene_is_split_into_and_is_as_it_was_left(tmp_path):
    game = Desk(tmp_path)
    game.load()
    game.play("scene start The road\nscene split nave --with Mark\naspect remove Salt\nzone add Vestry")
    nave = ("The nave", ["Aisle", "Gallery", "Vestry"], [])
    assert (scenery(game.view("Mark")), names(game.view("Mark").npcs)) == (nave, ["The verger"])
    game.play("cut road\nbring Mark\nstage nave")
    assert (scenery(game.view("Linda")), names(game.view("Linda").npcs)) == (nave, ["The verger"])
    assert names(game.view().keeper.horrors) == ["The carvings", "The face in the font"]


@pytest.mark.parametrize("line", ["stage", "scene split ambush --with Mark"])
def test_a_name_that_would_spoil_a_scene_is_the_keepers_alone(tmp_path, line):
    game = Desk(tmp_path)
    game.load("title: Night\nscenes: [{name: The ambush, shown_as: A quiet lane}]")
    assert "The ambush" in game.play(line)
    assert (game.view().scene, game.view("Mark").scene) == ("The ambush", "A quiet lane")
    assert "ambush" not in "".join(received(game, seat) for seat in ("Mark", "Linda", "screen"))


def test_the_keeper_is_always_told_a_scene_by_its_own_name(tmp_path):
    desk = Desk(tmp_path)
    desk.load("scenes: [{name: The ambush, shown_as: A quiet lane}]")
    desk.play("scene start The hall\nscene split ambush --with Mark\ncut")
    assert all("The ambush" in desk.play(line) for line in ("scene end", "cut", "recap"))
    assert "Cut to A quiet lane" in received(desk, "Linda")
    assert "ambush" not in received(desk, "Linda") + received(desk, "Mark")


@pytest.mark.parametrize("taken", ["scene split crypt --with Mark\ncut\nscene join", "fetch sexton"])
def test_what_was_carried_off_unused_is_in_its_own_scenes_tray_again(tmp_path, taken):
    desk = Desk(tmp_path)
    desk.load()
    desk.play(f"stage nave\n{taken}\nstage crypt")
    assert desk.tray == ["The sexton"]
    desk.play("scene split nave --with Linda")
    waiting = desk.tray
    assert "The sexton" not in waiting
    desk.play("cut\nscene join\nscene start The road\nstage nave")
    assert desk.tray == waiting
    assert len(desk.campaign.state.everywhere(Horror)) == 3


def test_a_scene_that_runs_elsewhere_is_not_behind_the_party(tmp_path):
    desk = Desk(tmp_path)
    desk.load()
    desk.play("stage nave\nscene split crypt --with Mark")
    assert desk.play("chapters").count("(running)") == 2
    seen = campaign_forecast(desk.campaign.state)
    assert (seen.behind, names(seen.dreads.values())) == ((), ["The carvings", "The face in the font", "The ringer"])


def test_the_keeper_searches_the_cast_and_the_scenes_notes(tmp_path):
    desk = Desk(tmp_path)
    desk.load()
    desk.play("scene start The road --notes The porter knows")
    assert desk.play("search verger").startswith("People:\n- The verger: Brother Eel")
    assert desk.play("search porter") == "Chapters and scenes:\n- The road: The porter knows"
    assert all("Nothing is found" in desk.play(f"search {word}", "Linda") for word in ("verger", "porter"))


def test_an_entry_that_would_strand_a_roll_is_not_undone_alone(game):
    brought = game.campaign.do("bring Linda").entry
    game.play("attack Ghoul Linda fight")
    assert game.refused(f"undo {brought}").rule == "undo-blocked"
    game.play(f"undo {brought} --also")
    assert (who_is_where(game)["The hall"], game.view().rolls) == (["Linda", "Ellen"], [])


def test_an_evening_with_two_fights_and_a_reunion(game):
    game.play("attack Ghoul Mark fight dice +3\ndefend Mark fight dice 0")  # 5 against 3, and it stays open
    game.play("cut hall\nattack Thomas Linda fight dice +2")
    game.play("defend athletics dice +1", "Linda")  # 3 against 2
    game.play("done\ntake Linda box 1")
    assert [scene.fighting for scene in game.view().scenes] == [True, True]
    game.play("cut cellar\ndone\ntake Mark box 2\nscene join hall")
    view = game.view("Linda")
    assert scenery(view) == ("The cellar", ["Stairs", "Landing", "Coal hole"], ["Gaslight", "Damp"])
    assert sorted(turn.name for turn in view.conflict.order) == ["Ellen", "Ghoul", "Linda Marsh", "Mark", "Thomas"]
    assert (marked(game, "Linda"), marked(game, "Mark"), game.view().keeper.pool) == ([1], [2], 3)
    game.play("scene end")
    assert (marked(game, "Linda"), marked(game, "Mark"), game.view("Mark").conflict) == ([], [], None)
