"""“Previously…” is assembled for each seat from what it was there for."""

import pytest

from tests.campaign.leafing import book, told
from tests.campaign.playing import Game

EVENING = """
investigator add Linda Will 3
investigator add Mark Fight 3
investigator add Olga Notice 3
date 5 January 1923
session start --absent Olga
scene start The *barn* --place Dunwich
npc add The farmer main Will 1 --true-name Noah Whateley
set farmer description Smells of tar
clue add Torn ticket --text Punched at Trieste
clue add A whispered name --to Linda
note He saw them
debt The cost
"""
SHARED = {
    "scenes": ["The *barn* — Dunwich"],
    "people": ["The farmer: Smells of tar"],
    "found": ["Torn ticket: Punched at Trieste"],
}


@pytest.fixture
def game():
    return Game(EVENING)


def test_each_seat_has_what_all_share_and_its_own(game):
    assert told(game, "screen") == told(game, "Mark") == SHARED
    assert told(game, "Linda") == SHARED | {"found": [*SHARED["found"], "A whispered name"]}


def test_whoever_was_away_is_told_what_the_others_share(game):
    game.play("session start")
    assert told(game, "Olga", 1) == SHARED
    assert [book(game, seat).recap(1).away for seat in ("Olga", "Mark", "screen")] == [True, False, False]
    assert book(game, "Olga").recap(1).sections[1].lines[0].link is None


def test_one_who_plays_alone_keeps_what_is_theirs(game):
    game.play("""
        session start --absent Olga Mark
        clue add The sigil --to Linda
        handout add Letter --text Come at once
        handout give Letter to Linda
    """)
    assert told(game, "Linda")["found"] == ["The sigil", "Letter"]
    assert "found" not in told(game, "Olga")


@pytest.mark.parametrize(("how", "heard"), [("", True), ("--out-of-earshot", False)])
def test_another_scene_is_told_only_if_it_was_in_earshot(game, how, heard):
    game.play(f"scene split The loft --with Linda {how}\nnpc add Ghoul supporting\nsession end")
    people = book(game, "Mark").recap().sections[1].lines
    assert [(line.lead, line.missed) for line in people] == [("The farmer", False), ("Ghoul", True)][: 1 + heard]


def test_a_clue_that_is_taken_back_has_no_line_and_no_page(game):
    game.play("clue take A whispered\nclue remove Torn")
    assert ("found" in told(game, "Linda"), book(game, "Linda").index("clue")) == (False, [])


def test_wounds_go_by_their_present_names(game):
    game.play("""
        psychosis add Linda mild
        consequence add Mark mild Cut hand
        session start
        psychosis rename mild Psychosis to Counts the rafters
        consequence rename Cut hand to Bandaged hand
        consequence remove Bandaged
        consequence add Mark mild Cut hand
        consequence rename Cut hand to Split knuckles
    """)
    assert told(game, "screen", 1)["wounds"] == [
        "Linda takes a mild Psychosis: “Counts the rafters”.",
        "Mark takes a mild consequence: “Bandaged hand”.",
    ]
    assert told(game, "screen", 2)["wounds"] == ["Mark takes a mild consequence: “Split knuckles”."]


def test_a_tome_has_one_line_which_says_how_far_it_was_studied(game):
    game.play("tome add De Umbris --study 2 weeks --to Linda\nsession end\npass 1 week --study Linda")
    assert told(game, "Mark")["tomes"] == ["Linda has 1 week of study left on De Umbris."]
    game.play("pass 1 week --study Linda\nread Linda Umbris")
    assert told(game, "Mark")["tomes"] == ["Linda reads De Umbris."]


def test_the_questions_are_those_that_were_open_then(game):
    game.play("question Who lit it?\nquestion Whose tar?\nboard answer Whose\nsession start")
    game.play("board answer Who lit\nquestion Where next?")
    assert [told(game, "screen", n)["questions"] for n in (1, 2)] == [["Who lit it?"], ["Where next?"]]


def test_the_markdown_marks_what_is_the_keepers_alone(game):
    game.play("note A slip of the pen --public\nundo\nsession end\npass 2 days")
    shared = r"""# Fate of Cthulhu: game session 1

## Where you were

- The \*barn\* — Dunwich

## Whom you met

- The farmer: Smells of tar

## What you found

- Torn ticket: Punched at Trieste
{}
## What befell

- Time passes: 2 days."""
    assert game.play("recap --players") == game.play("recap", "Mark") == shared.format("")
    own = "\n\n## What was noted\n\n- *(secret)* Note: He saw them\n\n## Loose ends\n\n- *(secret)* The cost"
    assert game.play("recap").startswith(shared.format("- *(secret)* A whispered name\n") + own)


def test_the_keepers_edits_reach_each_seat_that_has_the_line_and_can_be_taken_back(game):
    game.play("recap strike Torn\nrecap reword The farmer to A man in a hurry\nrecap reword A whispered to Yog")
    game.play("recap foreword It had snowed.")
    edited = {"scenes": SHARED["scenes"], "people": ["A man in a hurry"]}
    assert (told(game, "Mark"), told(game, "Linda")) == (edited, edited | {"found": ["Yog"]})
    assert book(game, "screen").recap().foreword == "It had snowed."
    game.play("recap restore Torn")
    assert told(game, "Mark") == edited | {"found": SHARED["found"]}
    game.play("recap restore")
    assert (told(game, "Mark"), book(game, "Mark").recap().foreword) == (SHARED, "")
    game.play("undo\nundo")
    assert told(game, "Mark") == edited


def test_an_edit_belongs_to_its_game_session(game):
    game.play("session start\nscene start The lane --with farmer\nrecap strike The farmer --session 1")
    assert ("people" in told(game, "Mark", 1), told(game, "Mark", 2)["people"]) == (False, ["The farmer"])


@pytest.mark.parametrize("line", ["recap foreword He did it --hidden", "recap reword Torn to Forged (hidden)"])
def test_an_edit_cannot_be_a_secret(game, line):
    assert game.refused(line).rule == "not-secret"


def test_there_is_no_recap_of_a_game_session_to_come(game):
    assert game.refused("recap 2").rule == game.refused("recap strike Torn --session 2").rule == "no-session"


def test_an_npc_who_joins_the_party_has_not_met_himself(game):
    game.play("promote farmer")
    assert "people" not in told(game, "The farmer")
    assert told(game, "Mark")["people"] == SHARED["people"]


def test_whoever_was_away_is_not_told_that_they_were_there(game):
    headings = {seat: book(game, seat).recap().sections[0].heading for seat in ("Mark", "Olga")}
    assert headings == {"Mark": "Where you were", "Olga": "Where they were"}


def test_a_fight_is_told_with_who_fell_in_it(game):
    game.play("npc add Lurker fair Fight 1 --hidden\nconflict start\nout farmer\nout Lurker")
    assert told(game, "Mark")["events"] == ["A physical conflict begins.", "Taken out: The farmer."]


def test_what_befalls_twice_is_told_twice_and_struck_apart(game):
    game.play("conflict start\nout Mark\nout Mark --back\nout Mark\nconflict end\nscene start Yard\nconflict start")
    begins, falls, rises = "A physical conflict begins.", "Taken out: Mark.", "Back on their feet: Mark."
    assert told(game, "Linda")["events"] == [begins, falls, rises, falls, begins]
    [events] = [part.lines for part in book(game).recap(1).sections if part.topic == "events"]
    game.play(f"recap strike @{events[1].id}")
    assert told(game, "Linda")["events"] == [begins, rises, falls, begins]


def test_downtime_is_not_where_the_evening_was_played_and_madness_is_a_cost(game):
    game.play("hit Linda 2 sanity\ninsane Linda for a day\nsession end\npass six weeks --place Boston")
    recap = told(game, "Mark")
    assert recap["scenes"] == ["The *barn* — Dunwich", "Boston, afterwards"]
    assert recap["wounds"] == ["Linda is temporarily insane, for 1 day. Sanity falls to Fair (+2)."]


def test_nameless_scenes_in_one_place_are_one_line_and_one_visit(game, tmp_path):
    scenes = ", ".join(f"{{name: Spoiler {n}, shown_as: '', place: Arkham}}" for n in range(3))
    (tmp_path / "c.yaml").write_text(f"title: T\nscenes: [{scenes}]")
    game.campaign.do("chapter load c.yaml", folder=tmp_path)
    game.play("stage\nclue add He came by car --text He came by car, at night.\nstage\nclue add Mud\nstage")
    assert told(game, "Mark")["scenes"] == ["The *barn* — Dunwich", "Arkham"]
    assert told(game, "Mark")["found"][1:] == ["He came by car, at night.", "Mud"]
    marks, keepers = (one.page(one.place("Arkham").id).stays for one in (book(game, "Mark"), book(game, "keeper")))
    assert [[link.name for link in stay.found] for stay in marks] == [["He came by car", "Mud"]]
    assert len(keepers) == 3
