"""What was stored in the first format opens whole. The files in format-1 are never written again.

The campaign is examples/evening.txt, and then the middle of a second evening, with one of every kind of thing in play.
Its export has each line as it was typed.
"""

import base64

import pytest

from foc.campaign import KEEPER, SCREEN, player
from foc.campaign.chapters import for_another_table
from foc.campaign.things import KeptChapter
from foc.content import compendium
from foc.files import read_chapter, read_character
from tests.promises.released import FILES, opened, received, released, things

STORED, WRITTEN = released(1)


@pytest.fixture(params=FILES)
def campaign(request, tmp_path):
    with opened(STORED / request.param, tmp_path) as campaign:
        yield campaign


def written(kind):
    return [thing for thing in WRITTEN["things"] if thing["is"] == kind]


def test_every_thing_is_as_it_was(campaign):
    """Format 2 adds where each is. The three tests below follow what it keeps in another place."""
    moved = {
        "game": ("scene", "place", "pool"),
        "handout": ("picture", "fragments_key"),
        "chapter": ("cast",),
        "scene": ("npcs", "possessions", "handouts"),
    }
    today = things(campaign)
    for thing in (one for one in WRITTEN["things"] if one["is"] != "staging"):
        was, now = (
            {key: value for key, value in one.items() if key not in ("scene", "waiting", *moved.get(one["is"], ()))}
            for one in (thing, today[thing["id"]])
        )
        assert was == now


def test_the_running_scene_and_those_that_were_played(campaign):
    [game], seen = written("game"), campaign.view()
    assert (seen.scene, seen.place, seen.keeper.pool) == (game["scene"], game["place"], game["pool"])
    played = [scene.name for scene in seen.keeper.chapters[0].scenes if scene.played]
    assert played == [staging["name"] for staging in written("staging")]


def test_the_chapter_is_what_its_file_said(campaign):
    kept = for_another_table(campaign.state, campaign.state.first(KeptChapter))
    assert kept == read_chapter(STORED / "chapter.yaml")


def test_the_picture_is_its_handouts(campaign):
    [(digest, picture)] = WRITTEN["pictures"].items()
    assert [one.name for one in campaign.view().handouts if one.picture == digest] == ["Map of the line"]
    assert campaign.picture(digest) == base64.b64decode(picture)


def test_the_secrets_are_still_secret(campaign):
    players = {card.name: player(card.id) for card in campaign.view().investigators}
    for secret in ("Something drips", "owes the verger a mass", "The bell"):
        assert secret in received(campaign, KEEPER)
        assert not any(secret in received(campaign, seat) for seat in (SCREEN, *players.values()))
    readers = [name for name, seat in players.items() if "It has been read before" in received(campaign, seat)]
    assert readers == ["Linda Marsh"]


def test_the_casebook_remembers_where_they_were_and_where_six_weeks_passed(campaign):
    places = [link.name for link in campaign.casebook(campaign.seat("Linda")).index("place")]
    assert places == ["Trieste", "Vienna", "Skerry Sands, at low water", "The chapel"]


def test_the_hit_that_was_waiting_can_be_paid(campaign):
    campaign.do("take Henrik box 2")
    assert campaign.view().hits == []


def test_the_character_file():
    linda = read_character(STORED / "character.yaml", compendium=compendium())
    assert (linda.name, linda.skills["Education"], linda.mythos, linda.skill_points) == ("Linda Marsh", 3, 1, 1)
    assert linda.specialities == {"Language": ("Latin", "German")}
    assert [(one.severity, one.text) for one in linda.psychoses] == [("severe", "Counts every door")]
    assert [spell.name for spell in linda.spells] == ["Blessing of the Black Pharaoh"]


def test_the_chapter_file():
    chapter = read_chapter(STORED / "chapter.yaml")
    assert chapter.title == "The Salt Chapel"
    assert [horror.sanity_value for horror in chapter.scenes[1].horrors] == [1, 4]
