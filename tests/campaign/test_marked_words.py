"""What the Keeper writes in a mark is neither lost nor shown."""

import shutil
from pathlib import Path

import pytest

from foc.campaign import SCREEN
from foc.rules import Refusal
from foc.store import Campaign
from foc.store.shelf import DiskShelf
from tests.campaign.desk import Desk, names
from tests.campaign.playing import Game

CAST = "investigator add Linda\nnpc add Winter main"


@pytest.mark.parametrize(
    "line",
    [
        "note The key (hidden under the mat)",
        "debt She has the key (hidden under the mat)",
        "set Winter notes Wants the key (hidden under the mat)",
        "set Winter description Has gills (hidden, under the mat)",
        "consequence add Winter mild Limp (hidden, under the mat)",
    ],
)
def test_what_a_mark_says_can_be_found_again_by_the_keeper_alone(line):
    game = Game(f"{CAST}\n{line}")
    assert "Nothing is found" not in game.play("search under the mat")
    assert "under the mat" not in str([game.view(SCREEN), game.campaign.log(SCREEN)])


def test_notes_keep_what_looks_like_a_mark():
    game = Game(f"{CAST}\nset Winter notes Wants the key (hidden, under the mat)")
    assert game["Winter"].notes == "Wants the key\nunder the mat"
    game.play("set Winter notes Wants the key (hidden under the mat)")
    assert game["Winter"].notes == "Wants the key (hidden under the mat)"


@pytest.mark.parametrize("line", ["give Key to Linda", "reveal Key", "handout give Memo", "handout show Memo"])
def test_marked_words_that_have_waited_in_the_tray_reach_nobody(line):
    game = Game(
        f"{CAST}\nthing add Key --text Opens the crypt (hidden) --hidden\nhandout add Memo --text A forgery (GM only)"
    )
    assert game.refused(line).rule == "not-secret"


@pytest.mark.parametrize(
    "written",
    ["text: A forgery (GM only), language: Greek", r'text: "Dear sir,\n\nCome at once.\n\nA forgery (GM only)\n"'],
)
def test_nor_do_they_in_a_chapters_foreign_or_long_handout(tmp_path, written):
    game = Desk(tmp_path)
    game.load(f"title: One\nscenes:\n  - name: Hall\n    handouts: [{{name: Memo, {written}}}]")
    game.play("stage")
    assert "“A forgery (GM only)” is marked" in game.refused("handout give Memo").message


def test_a_document_in_the_story_may_open_with_a_stamp():
    game = Game(f"{CAST}\nhandout add Memo --text [SECRET] Burn this\nhandout give Memo\nhandout show Memo")
    game.play("handout add Wire --text [SECRET] Come now --to Linda\nthing add File --text [SECRET] Empty --to Linda")
    assert all(f"[SECRET] {words}" in str(game.view("Linda")) for words in ("Burn this", "Come now", "Empty"))


def test_loose_marks_on_an_investigators_sheet_are_plain_words(tmp_path):
    (tmp_path / "ann.yaml").write_text(
        "name: Ann\nhigh_concept: Courier (secret service)\npossessions: [Derringer (concealed)]\n"
        "stunts: [{name: Keen, text: 'Finds what is tucked away (hidden doors, traps)'}]",
        encoding="utf-8",
    )
    game = Desk(tmp_path)
    assert "marked" not in game.play("import ann.yaml")
    seen = str(game.view("Ann"))
    assert all(one in seen for one in ("Courier (secret service)", "Derringer (concealed)", "(hidden doors, traps)"))


@pytest.mark.parametrize(
    "lines",
    [
        "chapter add One\nplan scene Vault (secret entrance)\nstage",
        "scene start Vault (secret entrance)",
        "thing add Vault (secret entrance) --to Linda",
        "advantage Linda Notice Vault (secret entrance) dice +3\ndone",
    ],
)
def test_so_they_are_wherever_nothing_can_wait_in_the_tray(lines):
    assert "Vault (secret entrance)" in str(Game(f"{CAST}\n{lines}").view("Linda"))


@pytest.mark.parametrize("name", ["Ghoul (hidden)", "Ghoul (hidden under the rug)", "Hidden: Ghoul"])
@pytest.mark.parametrize(
    "line",
    [
        "aspect add {}",
        "zone add Yard, {}",
        "npc add {}",
        "mob add {} 3",
        "tray add {} 2",
        "thing add {}",
        "clue add {} --to Winter",
        "handout add {} --text Run",
        "plan aspect {}",
        "plan zone {}",
        "plan npc {} --zone Nave",
        "plan edit Nave --aspects {}",
    ],
)
def test_any_mark_hides_what_can_wait_in_the_tray_and_the_receipt_says_so(line, name):
    game = Game(f"{CAST}\nchapter add One\nplan scene Chapel\nplan zone Nave")
    assert game.play(line.format(name)).count(f"“{name}” is marked as a secret") == 1
    game.play("stage")
    assert "Ghoul" not in str([game.view("Linda"), game.view(SCREEN), game.campaign.log(SCREEN)])


def test_loose_marks_in_a_chapter(tmp_path):
    game = Desk(tmp_path)
    game.load(
        "title: One\nscenes:\n  - name: The vault (secret entrance)\n    zones: [Hall, Crypt (concealed)]\n"
        "    npcs: [{name: Spy (hidden behind the door), zone: Hall}]\n"
        "    aspects:\n      - Hidden: Trapdoor\n      - Lever (hidden under the rug)\n"
    )
    game.play("stage")
    assert names(game.view().zones) == ["Hall", "Crypt"]
    assert {"Trapdoor", "Lever"} <= {one.text for one in game.view().aspects}
    assert [word for word in ("Crypt", "Spy", "Trapdoor", "Lever") if word in str(game.view(SCREEN))] == []


def test_a_key_that_has_strayed_is_not_taken_for_a_label(tmp_path):
    with pytest.raises(Refusal):
        Desk(tmp_path).load("title: One\nscenes:\n  - name: Hall\n    aspects:\n      - Trapdoor\n      - hidden: yes")


@pytest.mark.parametrize("written", ["text: Opens the crypt (hidden)", "text: 'Brass.\n\n\n  Opens it (hidden)'"])
def test_a_chapters_thing_with_marked_text_is_not_handed_over(tmp_path, written):
    game = Desk(tmp_path)
    game.load(f"title: One\nscenes: [{{name: Hall, things: [{{name: Key, {written}}}]}}]")
    game.play("stage")
    assert game.refused("give Key to Linda").rule == game.refused("reveal Key").rule == "not-secret"


KEPT_IN_FORMAT_1 = """\
title: Marks
scenes:
  - name: Chapel
    aspects: [Lever (secret), "Trapdoor (hidden, Notice 2)"]
    zones: [Crypt (hidden), {name: Nave, borders: [Crypt (hidden)]}]
    npcs: [{name: Assassin (hidden), zone: Nave}, {name: Ghoul, zone: Crypt (hidden)}]
"""


def test_a_chapter_that_was_kept_with_its_marks_loses_nothing_when_it_is_loaded_again(tmp_path):
    shutil.copyfile(Path(__file__).with_name("marks-in-format-1.foc"), tmp_path / "old.foc")
    (tmp_path / "marks.yaml").write_text(KEPT_IN_FORMAT_1, encoding="utf-8")
    with Campaign.open(tmp_path / "old.foc") as campaign:
        game = Game("stage", campaign=campaign)
        assert "Lost" not in game.play("chapter load marks.yaml", shelf=DiskShelf(tmp_path))
        game.play("stage Chapel")
        assert names(game.view().npcs) == ["Assassin", "Ghoul"]
        assert sorted(names(game.view().zones)) == ["Crypt", "Nave"]
