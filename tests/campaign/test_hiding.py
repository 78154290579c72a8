"""What is asked to be hidden is hidden, or refused."""

import shutil
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from foc.campaign import KEEPER, SCREEN
from foc.campaign.language.verbs import Span
from foc.campaign.things import KeptScene
from foc.rules import Refusal
from foc.rules import chapters as written
from foc.store import Campaign
from tests.campaign.desk import Desk, names
from tests.campaign.improvising import ALL_VERBS, OPENINGS, Improviser, attempt, seats, showing_the_script, staged
from tests.campaign.looking import scene
from tests.campaign.playing import Game

MARKER = "Zyzzyva"
OUT_OF_SIGHT = ("hide", "give", "bring", "curtain", "chapter end", "npc remove")


def received(game):
    """By every seat but the Keeper's."""
    campaign = getattr(game, "campaign", game)
    return msgspec.json.encode([(campaign.view(seat), campaign.log(seat, 5)) for seat in seats(campaign)[1:]]).decode()


class Marking(Improviser):
    """Every text that a verb takes is a marker."""

    def _candidates(self, verb, kind, reading):
        if kind.span is Span.TEXT and self.random.random() < 0.9:
            yield f"{MARKER} {self.random.choice('abcdefgh')}{self.mark}"
        yield from super()._candidates(verb, kind, reading)


@pytest.mark.parametrize("seed", range(len(OPENINGS)))
def test_no_verb_shows_another_seat_anything_when_it_is_hidden(seed):
    campaign, outcomes = staged(seed), Counter()
    improviser = Marking(campaign, seed)
    improviser.mark, start, before = "", campaign.latest, received(campaign)
    with showing_the_script(campaign, improviser.tried):
        for verb in ALL_VERBS:
            improviser.tried.append(f"{improviser.line(verb, KEEPER)} --hidden")
            result = attempt(campaign, improviser.tried[-1])
            outcomes[result.rule if isinstance(result, Refusal) else "done"] += 1
            if isinstance(result, Refusal) or not result.entry:
                continue
            now = received(campaign)
            assert MARKER not in now
            if now != before:
                assert verb.name in (*OUT_OF_SIGHT, "undo", "redo", "rewind")
                before = now
    assert campaign.latest > start + 20
    assert outcomes["not-secret"] > 20


@pytest.mark.parametrize("seed", range(3))
def test_no_verb_shows_another_seat_words_that_are_marked(seed):
    campaign = staged(seed)
    improviser = Marking(campaign, seed)
    improviser.mark = " (secret)"
    with showing_the_script(campaign, improviser.tried):
        for verb in ALL_VERBS:
            improviser.tried.append(improviser.line(verb, KEEPER))
            if not isinstance(receipt := attempt(campaign, improviser.tried[-1]), Refusal) and receipt.entry:
                assert MARKER not in received(campaign)
                campaign.do(f"rewind {receipt.entry - 1}")  # or a later line would reveal it on purpose


@pytest.mark.parametrize(
    "line",
    [
        "set Linda trouble Has gills",
        "set Linda description Has gills",
        "set Linda Sanity 1",
        "psychosis add Linda mild Has gills",
        "consequence add Linda mild Has gills",
        "stunt add Linda Has gills",
        "thing edit Key --text Has gills",
        "set Thomas name Has gills",
        "place Has gills",
        "title Has gills",
        "line add Has gills",
        "plan scene Has gills",
        "fate Linda -1",
        "scene end",
        "handout add Letter --text Has gills --to Linda",
    ],
)
def test_what_cannot_be_hidden_is_refused(line):
    game = scene("thing add Key\nchapter add One")
    assert game.refused(f"{line} --hidden").rule == "not-secret"
    assert game.refused(f"{line} --hidden --override").rule == "not-secret"


def test_the_refusal_says_who_would_see_it():
    game = scene("curtain")
    assert "the players would see it" in game.refused("place Innsmouth --hidden").message
    assert "Linda Marsh would see it" in game.refused("stunt add Linda Gills --hidden").message


@pytest.mark.parametrize("how", ["--hidden", "(hidden)"])
def test_an_npcs_hidden_description_leaves_the_known_one_until_it_is_revealed(how):
    game = scene("set Thomas description A tired man")
    before = received(game)
    game.play(f"set Thomas description has gills {how}")
    assert (received(game), game.view().npcs[0].hidden_description) == (before, "has gills")
    assert "has gills" in game.play("search gills")
    game.play("reveal Thomas --description")
    assert game.view(SCREEN).npcs[0].description == "has gills"
    game.play("hide Thomas --description")
    assert (game.view(SCREEN).npcs[0].description, game["Thomas"].hidden_description) == ("", "has gills")


def test_a_secret_aspect_on_an_investigator_outlasts_the_scene_and_joins_the_sheet_when_revealed():
    game = scene()
    before = received(game)
    game.play("set Linda aspect Has Innsmouth blood --hidden\nfree add Innsmouth")
    assert received(game) == before
    game.play("scene end\nsession end")
    assert "Innsmouth" not in received(game) + game.play("check Linda\nmoves Linda", "Linda")
    game.play("reveal Innsmouth")
    assert game["Linda"].aspects == ("Trained in Vienna", "Has Innsmouth blood")
    assert game.free_invokes("Has Innsmouth blood") == {None: 1}
    game.play("hide Innsmouth")
    assert (game["Linda"].aspects, game.free_invokes("Has Innsmouth blood")) == (("Trained in Vienna",), {None: 1})
    assert "Innsmouth" not in repr(game.view("Linda"))


def test_what_a_power_drain_does_to_an_npc_is_as_secret_as_the_drain():
    game = scene("spell teach Thomas Curse of Yig\ncast Thomas Curse --unwitnessed dice +3\ndone\ndice Thomas -3")
    game.play("take Thomas mild Bleeding eyes")  # Will 3 - 3 against a drain of 2
    assert game["Thomas"].consequences[0].text == "Bleeding eyes"
    assert "Bleeding" not in received(game)
    assert game.refused("invoke Bleeding eyes", "Linda").rule == "unknown-name"
    game.play("reveal Bleeding")
    assert [one.text for one in game.view(SCREEN).npcs[0].aspects] == ["Bleeding eyes"]
    game.play("hide Bleeding")
    assert game.view(SCREEN).npcs[0].aspects == []


@pytest.mark.parametrize(
    "wound", ["consequence add Thomas severe", "consequence add Thomas extreme", "psychosis add Thomas mild"]
)
def test_an_npcs_hidden_wound_does_not_come_out_when_he_is_promoted(wound):
    game = scene(f"{wound} Webbed hands --hidden")
    assert "Webbed" not in received(game)
    assert "Webbed hands" in game.play("promote Thomas")
    assert "Webbed" not in received(game)


def test_a_wound_dealt_in_plain_sight_is_seen():
    game = scene("hit Thomas 2\ntake Thomas mild Cut cheek")
    assert "Cut cheek" in repr(game.view(SCREEN))


@pytest.mark.parametrize(
    "words", ["Trapdoor (hidden)", "Trapdoor -- hidden", '--text "Trapdoor (dold)"', "Trapdoor (secret, Notice 2)"]
)
def test_a_typed_mark_hides_an_aspect(words):
    game = scene(f"aspect add {words}")
    [aspect] = game.view().aspects
    assert (aspect.text, aspect.hidden, aspect.notes) == ("Trapdoor", True, "Notice 2" if "Notice" in words else "")
    game.play("reveal Trapdoor")
    assert [(one.text, one.notes) for one in game.view("Mark").aspects] == [("Trapdoor", "")]


def test_a_mark_hides_only_the_zone_or_the_aspect_that_has_it():
    game = scene("zone add Yard, Crypt (hidden, Notice 2), Porch\nnpc add Cook --aspects Poisoner (secret)")
    assert (names(game.view(SCREEN).zones), names(game.view(SCREEN).npcs)) == (["Yard", "Porch"], ["Thomas", "Cook"])
    assert (game.view().zones[1].notes, game["Cook"].aspects) == ("Notice 2", ("Poisoner",))


def test_marked_words_that_cannot_be_hidden_are_refused():
    game = scene("aspect add Fog")
    assert game.refused("thing add Key --text Opens the crypt (secret)").rule == "not-secret"
    assert game.refused("aspect rename Fog to Poison gas (hidden)").rule == "not-secret"
    assert game.refused("aspect add I am the thief (secret)", "Linda").rule == "not-secret"
    assert "(secret)" in game.play("note I am the thief (secret)", "Linda")


MARKED = """\
title: Marks
scenes:
  - name: Chapel
    aspects: [Fog, Lever (secret), Lönndörr (dold), Trapdoor (hidden, Notice 2), {text: Draught (hidden)}]
    zones:
      - {name: Crypt (hidden), aspects: [Damp]}
      - {name: Nave, borders: [Crypt]}
      - {name: Loft, hidden: yes}
    npcs:
      - {name: Assassin (hidden), zone: Nave}
      - {name: Ghoul, zone: Crypt}
      - {name: Spy, zone: Nave, hidden: true}
      - {name: Verger, zone: Nave, description: Has gills (hidden), aspects: [Cultist (secret)]}
  - name: Yard
    zones: [Gate]
    npcs: [{name: Assassin, zone: Gate}]
"""
SECRETS = ["Lever", "Lönndörr", "Trapdoor", "Notice 2", "Draught", "Crypt", "Damp", "Loft", "Assassin", "Ghoul", "Spy"]


def test_marks_in_a_chapter(tmp_path):
    game = Desk(tmp_path)
    game.load(MARKED)
    game.play("stage")
    assert [word for word in (*SECRETS, "gills", "Cultist", "(hidden") if word in received(game)] == []
    screen = game.view(SCREEN)
    assert (names(screen.zones), names(screen.npcs)) == (["Nave"], ["Thomas", "Verger"])
    assert {card.zone for card in screen.investigators} == {screen.zones[0].id}
    game.play("reveal Crypt\nreveal Assassin")
    crypt, nave = game.view(SCREEN).zones
    assert ([one.text for one in crypt.aspects], crypt.borders) == (["Damp"], [nave.id])
    assert game["Assassin"].zone == nave.id
    game.play("stage\nchapter export to again.yaml")
    assert names(game.view(SCREEN).npcs) == ["Assassin"]  # the same one
    kept = game.chapter
    game.play("chapter load again.yaml")
    assert game.chapter == kept


def test_marks_and_options_when_a_chapter_is_written_by_hand():
    game = scene(
        "chapter add Marks\nplan scene Chapel\nplan zone Crypt (hidden)\nplan zone Nave\nplan zone Loft --hidden"
    )
    game.play("plan npc Assassin (hidden, Notice 2) --zone Nave\nplan npc Spy --zone Nave\nplan edit Spy --hidden")
    game.play("plan aspect Draught\nplan edit Draught --name Trapdoor (secret)\nplan edit Nave --aspects Lever (dold)")
    game.play("stage")
    assert [word for word in SECRETS if word in received(game)] == []
    assert game["Assassin"].notes == "Notice 2"


def test_marks_in_a_chapter_that_was_kept_before_they_were_read(tmp_path):
    shutil.copyfile(Path(__file__).with_name("marks-in-format-1.foc"), tmp_path / "old.foc")
    with Campaign.open(tmp_path / "old.foc") as campaign:
        assert written.Zone(name="Crypt", hidden=True) in campaign.state.all(KeptScene)[0].zones
        Game("stage", campaign=campaign)
        assert [word for word in SECRETS if word in received(campaign)] == []
        assert names(campaign.view().zones) == ["Crypt", "Nave"]


def test_a_marked_aspect_in_an_investigators_file_is_kept_from_the_player(tmp_path):
    (tmp_path / "ann.yaml").write_text("name: Ann\naspects: [Brave, Has gills (secret)]", encoding="utf-8")
    game = Desk(tmp_path)
    game.play("import ann.yaml")
    assert (game["Ann"].aspects, "gills" in received(game)) == (("Brave",), False)
    assert "Has gills" in game.play("reveal gills")
