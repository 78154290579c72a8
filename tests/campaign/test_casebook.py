"""Each seat's pages hold what its investigator was there for."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from foc.campaign import KEEPER
from foc.store import Campaign, backups, restoring
from foc.store.shelf import DiskShelf
from tests.campaign.improvising import ALL_VERBS, Improviser, attempt, seats, showing_the_script, staged
from tests.campaign.leafing import book, names, page, read_through
from tests.campaign.playing import Game

OPENING = """
investigator add Linda Will 3
investigator add Mark Fight 3
date 5 January 1923
session start
scene start The platform --place Trieste
npc add The porter main Will 1 --concept Cult spy --true-name Karl Novak
set porter description A stooped man
"""
CHAPTER = """
title: The Chapel
scenes:
  - {name: The ambush, shown_as: A quiet lane, place: Dunwich, npcs: [{name: Verger, notes: He drowned, zone: Lane}],
     zones: [{name: Lane}]}
  - {name: The crypt, place: Under the chapel, npcs: [{name: Verger}, {name: Ghoul}]}
"""


@pytest.fixture
def game():
    return Game(OPENING)


@pytest.fixture
def staging(game, tmp_path):
    (tmp_path / "chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    game.play("chapter load chapel.yaml\nstage", shelf=DiskShelf(tmp_path))
    return game


def test_a_person_and_a_place_are_linked_both_ways(game):
    game.play("npc add Greta supporting\nclue add Torn ticket --from porter\nscene start The hotel --place Vienna")
    porter, trieste = page(game, "The porter", "Linda"), page(game, "Trieste", "Linda")
    [stay] = porter.stays
    assert (stay.name, stay.place, stay.session, stay.date) == ("The platform", trieste.link, 1, "1923-01-05")
    assert (porter.text, names(porter.company), names(stay.party)) == ("A stooped man", ["Greta"], ["Linda", "Mark"])
    assert names(porter.learnt) == names(trieste.learnt) == ["Torn ticket"]
    assert names(trieste.company) == ["The porter", "Greta"]
    assert page(game, "Torn ticket", "Linda").source == porter.link


def test_a_place_is_one_page_however_it_is_typed(game):
    game.play("scene start The hotel --place Vienna\nscene start The quay --place TRIESTE")
    assert names(book(game, "Mark").index("place")) == ["Trieste", "Vienna"]
    assert [stay.name for stay in page(game, "Trieste", "Mark").stays] == ["The platform", "The quay"]


def test_a_player_has_none_of_a_persons_secrets_until_they_are_revealed(game):
    game.play("thing add Dagger --to porter")
    seen, secrets = page(game, "The porter", "Mark"), page(game, "The porter")
    assert (seen.aspects, seen.holds, seen.keeper) == ((), (), None)
    assert (secrets.keeper.true_name, secrets.keeper.hidden_aspects) == ("Karl Novak", ("Cult spy",))
    assert names(secrets.holds) == ["Dagger"]
    game.play("reveal Cult spy")
    assert page(game, "The porter", "Mark").aspects == ("Cult spy",)


def test_nothing_changes_behind_a_players_back(game):
    game.play("scene start The hotel\nset porter description Shaved, and in a good suit\nset porter name Herr Novak")
    assert page(game, "The porter", "Mark").text == "A stooped man"
    game.play("bring Herr Novak")
    met_again = page(game, "Herr Novak", "Mark")
    assert (met_again.text, met_again.formerly) == ("Shaved, and in a good suit", ("The porter",))
    assert [stay.name for stay in met_again.stays] == ["The platform", "The hotel"]


@pytest.mark.parametrize(("end", "dead"), [("hide porter", False), ("die porter", True), ("npc remove porter", False)])
def test_a_page_outlives_its_person(game, end, dead):
    game.play(f"{end}\nscene start The hotel")
    porter = page(game, "The porter", "Linda")
    assert (porter.text, porter.dead, porter.gone, len(porter.stays)) == ("A stooped man", dead, False, 1)
    assert page(game, "The porter").gone is (end == "npc remove porter")


@pytest.mark.parametrize(
    "parting",
    [
        "session start --absent Mark\nscene start The crypt --place Below",
        "scene split The crypt --place Below --with Linda",
        "scene split The crypt --place Below --with Linda --out-of-earshot",
        "die Mark\nscene start The crypt --place Below",
    ],
)
def test_whoever_is_not_there_meets_nobody(game, parting):
    game.play(f"{parting}\nnpc add Ghoul supporting\nsession end\nsession start\nscene start Inn --place Split")
    assert [page(game, "Ghoul", seat) is not None for seat in ("Linda", "Mark")] == [True, False]
    assert page(game, "Below", "Mark") is None
    assert names(page(game, "Ghoul").keeper.known_by) == ["Linda"]


def test_a_player_keeps_the_portrait_that_they_saw_and_is_served_no_later_one(game, tmp_path):
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(tmp_path / f"{colour}.png")
    game.play("picture porter --file red.png\nscene start The hotel", shelf=DiskShelf(tmp_path))
    seen = page(game, "The porter").link.picture
    game.play("picture porter --file blue.png", shelf=DiskShelf(tmp_path))
    assert page(game, "The porter", "Mark").link.picture == seen
    assert [book(game, "Mark").may_see(one) for one in (seen, page(game, "The porter").link.picture)] == [True, False]


def test_a_successor_knows_only_whom_they_meet_themselves(game):
    game.play("npc add Greta supporting\nscene start The hotel --with porter\ndie Mark\npromote porter replacing Mark")
    assert names(book(game, "The porter").index("person")) == ["Linda", "The porter", "Mark"]
    assert page(game, "The porter", "Linda").investigator
    assert "Novak" not in str(read_through(book(game, "The porter")))


def test_only_its_holder_has_a_things_text_and_keeps_it_when_it_is_lost(game):
    game.play("thing add Brass key --text Number 7 --to Linda")
    assert [page(game, "Brass key", seat).text for seat in ("Linda", "Mark")] == ["Number 7", ""]
    assert names(page(game, "Linda", "Mark").holds) == ["Brass key"]
    game.play("give Brass to porter\nthing edit Brass --text Filed smooth")
    lost = page(game, "Brass key", "Linda")
    assert (lost.text, lost.gone, lost.holder, lost.stays[0].name) == ("Number 7", True, None, "The platform")


def test_a_clue_is_come_by_where_it_is_shared(game):
    game.play("clue add Torn ticket --to Linda\nscene start The hotel")
    assert page(game, "Torn ticket", "Mark") is None
    game.play("share Torn", "Linda")
    found = [page(game, "Torn ticket", seat).stays[0].name for seat in ("Linda", "Mark")]
    assert found == ["The platform", "The hotel"]


def test_the_keeper_has_the_scenes_to_come_and_the_players_no_spoiling_name(staging):
    verger, ghoul = page(staging, "Verger"), page(staging, "Ghoul").keeper
    assert [stay.name for stay in verger.stays] == ["The ambush"]
    assert [stay.name for stay in page(staging, "Verger", "Mark").stays] == ["A quiet lane"]
    assert [(one.name, one.place.name) for one in verger.keeper.to_come] == [("The crypt", "Under the chapel")]
    assert (verger.keeper.met, verger.keeper.may_bring, verger.keeper.notes) == (True, False, "He drowned")
    assert (ghoul.met, ghoul.may_bring) == (False, True)
    assert [(one.title, one.finished) for one in ghoul.chapters] == [("The Chapel", False)]
    assert not any(word in str(read_through(book(staging, "Mark"))) for word in ("ambush", "Ghoul", "crypt", "drowned"))
    staging.play("scene end\nchapter end")
    assert page(staging, "Ghoul").keeper.chapters[0].finished


def test_what_is_undone_was_never_seen_and_comes_back_when_it_is_redone(game):
    game.play("npc add Ghoul supporting --hidden")
    before = read_through(book(game, "Mark"))
    game.play("reveal Ghoul\nhide Ghoul\nundo\nundo")
    assert read_through(book(game, "Mark")) == before
    game.play("redo")
    assert page(game, "Ghoul", "Mark")


def test_a_rewind_takes_the_pages_back(game):
    before, entry = [read_through(book(game, seat)) for seat in ("Mark", "keeper")], game.campaign.latest
    game.play(f"note Odd\nsession start\nscene start Inn --place Split\nnpc add Greta supporting\nrewind {entry}")
    assert [read_through(book(game, seat)) for seat in ("Mark", "keeper")] == before


def test_a_note_is_on_its_page_and_on_those_that_it_names(game):
    game.play("npc add Greta Lind supporting")
    game.play("note He limps --about porter\nnote Did Greta see the porter in Trieste?\nnote A gretaceous rock", "Mark")
    asked = "Did Greta see the porter in Trieste?"
    notes = {name: [one.text for one in page(game, name, "Mark").notes] for name in ("The porter", "Greta Lind")}
    assert notes == {"The porter": ["He limps", asked], "Greta Lind": [asked]}
    assert page(game, "The porter", "Linda").notes == ()
    assert [(one.by, one.own) for one in page(game, "Trieste").notes] == [("Mark", False)]


def test_a_note_is_reworded_and_struck_only_by_its_writer(game):
    game.play("note He limps --about porter --public", "Mark")
    assert game.refused("strike note He limps", "Linda").rule == game.refused("strike note He limps").rule
    game.play("reword note He limps to He shams a limp", "Mark")
    assert [one.text for one in page(game, "The porter", "Linda").notes] == ["He shams a limp"]
    game.play(f"strike note @{book(game, 'Mark').notes[0].id}", "Mark")
    assert book(game, "Linda").notes == []
    game.play("undo")
    assert [one.text for one in book(game, "Mark").notes] == ["He shams a limp"]


def test_a_note_names_only_pages_that_its_writer_and_its_readers_have(game):
    game.play("npc add Ghoul supporting --hidden\nscene start The hotel\nset porter name Herr Novak")
    assert game.refused("note Odd --about Ghoul", "Mark").rule == "unknown-name"
    assert game.refused("note Odd --about Ghoul --public").rule == "not-known"
    assert game.refused("note Odd --about Ghoul --to Mark").rule == "not-known"
    assert game.play("note Odd --about Herr Novak --public") == "Note on The porter: Odd"


def test_another_process_and_a_restore_are_followed(tmp_path):
    with Campaign.create(path := tmp_path / "one.foc") as ours, Campaign.open(path) as theirs:
        game = Game(OPENING, campaign=ours)
        assert page(game, "Greta", "Mark") is None
        backup = backups.back_up(path, backups.Occasion.SESSION_END)
        theirs.do("npc add Greta supporting")
        assert page(game, "Greta", "Mark")
        restoring.restore(path, backup.path)
        theirs.do("npc add Olga supporting")
        assert names(book(game, "Mark").index("person")) == ["The porter", "Olga", "Linda", "Mark"]


def test_a_campaign_from_the_first_release_has_its_pages(tmp_path):
    old = Path(__file__).parent.parent / "store" / "mid-fight-format-1.foc"
    with Campaign.open(shutil.copyfile(old, tmp_path / "old.foc")) as campaign:
        game = Game(campaign=campaign)
        assert names(book(game, "Mark").index("person")) == ["The ferryman", "The verger", "Wreckers", "Linda", "Mark"]
        assert [(stay.name, names(stay.found)) for stay in page(game, "The ferryman", "Mark").stays] == [
            ("The causeway", ["Tide table"])
        ]
        assert names(page(game, "The chapel", "Linda").company) == ["The verger", "Wreckers"]
        assert [stay.name for stay in book(game).stays] == ["The causeway", "The nave"]
        assert [one.name for one in page(game, "Ghoul").keeper.to_come] == ["The belfry"]


@pytest.mark.parametrize("seed", range(2 + int(os.environ.get("FOC_GAMES", "0"))))
def test_whoever_is_before_a_players_eyes_has_a_page_that_agrees_with_their_card(seed):
    campaign = staged(seed)
    improviser = Improviser(campaign, seed)
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(30, ALL_VERBS):
            attempt(campaign, line, seat)
            for watcher in (one for one in seats(campaign) if one.character):
                casebook = campaign.casebook(watcher)
                if any(one.id == watcher.id and not one.absent for one in casebook.view.investigators):
                    for card in casebook.view.npcs:
                        seen, aspects = casebook.page(card.id), [one.text for one in card.aspects if not one.unnamed]
                        assert (seen.name, seen.link.picture, seen.text) == (card.name, card.picture, card.description)
                        assert list(seen.aspects) == aspects
        assert read_through(campaign.casebook(KEEPER))[0]
