"""What was stored in the first format opens whole. Once released, the files in format-1 are never written again.

The campaign is examples/evening.txt, and then the middle of a second evening, with one of every kind of thing in play.
Its export has each line as it was typed.
"""

import base64
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from foc.campaign import KEEPER, SCREEN, player
from foc.content import compendium
from foc.files import read_chapter, read_character
from foc.store import Campaign
from foc.store.exporting import import_
from foc.store.verifying import verify

STORED = Path(__file__).with_name("format-1")
WRITTEN = json.loads((STORED / "export.json").read_bytes())


@pytest.fixture(params=["campaign.foc", "export.json"])
def campaign(request, tmp_path):
    bring = shutil.copyfile if request.param.endswith(".foc") else import_
    bring(STORED / request.param, tmp_path / "old.foc")
    with Campaign.open(tmp_path / "old.foc") as opened:
        yield opened


def things(campaign):
    return {id: json.loads(msgspec.json.encode(thing)) for id, thing in campaign.state.things.items()}


def test_every_thing_and_picture_is_as_it_was(campaign):
    assert verify(campaign.path).problems == []
    assert things(campaign) == {thing["id"]: thing for thing in WRITTEN["things"]}
    [(digest, picture)] = WRITTEN["pictures"].items()
    assert campaign.picture(digest) == base64.b64decode(picture)


def test_every_entry_can_still_be_told(campaign):
    log = campaign.log()
    assert [line.line for line in log] == [kept["entry"]["line"] for kept in WRITTEN["entries"]]
    assert [len(line.told) for line in log] == [len(kept["told"]) for kept in WRITTEN["entries"]]
    codes = {f"({event['code']})" for kept in WRITTEN["entries"] for event in kept["entry"].get("events", ())}
    assert not codes & {told for line in log for told in line.told}  # how an unknown event is shown


def test_the_secrets_are_still_secret(campaign):
    def seen(seat):
        return msgspec.json.encode([campaign.view(seat), campaign.log(seat)]).decode()

    players = {card.name: player(card.id) for card in campaign.view().investigators}
    for secret in ("Something drips", "owes the verger a mass", "The bell"):
        assert secret in seen(KEEPER)
        assert not any(secret in seen(seat) for seat in (SCREEN, *players.values()))
    assert [name for name, seat in players.items() if "It has been read before" in seen(seat)] == ["Linda Marsh"]


def test_play_goes_on_and_can_go_all_the_way_back(campaign):
    before, latest = things(campaign), campaign.latest
    campaign.do("note I heard it too", campaign.seat("Linda"), id="from-a-phone")
    assert campaign.latest == latest  # the same id again
    campaign.do("rewind 1")
    assert campaign.view().investigators == []
    campaign.do("redo")
    assert things(campaign) == before
    campaign.do("take Henrik box 2")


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
