from importlib.resources import files

import msgspec
import pytest

from foc.campaign import SCREEN
from foc.content import starter
from foc.store import Campaign
from foc.store.demo import set_up


@pytest.fixture
def demo():
    with Campaign.in_memory(seed=1) as campaign:
        set_up(campaign)
        yield campaign


def test_it_opens_at_the_first_scene(demo):
    view = demo.view(SCREEN)
    assert (view.title, view.scene, view.in_session) == ("The Long Minute", "The last compartment", True)
    assert "1923" in view.date
    assert "night train" in view.place
    assert [zone.name for zone in view.zones] == ["Compartment", "Corridor", "End platform"]
    assert [card.name for card in view.npcs] == ["Militiaman Rizzi", "Jera", "Herr Pichler"]


def test_four_are_present_and_two_are_spare(demo):
    view = demo.view()
    assert [(card.absent, card.fate_points) for card in view.investigators if card.zone] == [(False, 3)] * 4
    assert [card.name for card in view.investigators if card.absent] == ["Elias Navarro", "Shirin Wadia"]
    assert view.keeper.pool == 4


@pytest.mark.parametrize("seat", ["screen", "Bruno"])
def test_the_tray_is_the_keepers_secret(demo, seat):
    def sent_to(seat):
        return msgspec.json.encode([demo.view(demo.seat(seat)), demo.log(demo.seat(seat))]).decode()

    secrets = ["The faces in the glass", "The Molk tunnel", "keeps pace", "My brother"]
    assert [secret for secret in secrets if secret in sent_to("keeper")] == secrets
    assert [secret for secret in secrets if secret in sent_to(seat)] == []


def test_what_waits_can_be_played(demo):
    for line in (
        "stage",
        "horror The hour is drawn",
        *(f"take {who} box 1" for who in ("Hedwig", "Bruno", "Zinaida", "Amos")),
    ):
        demo.do(line)
    assert [card.stress["sanity"][0].marked for card in demo.view().investigators[:4]] == [True] * 4
    for line in ("stage The Molk tunnel", "cast Milena Lights Out at Amos"):
        demo.do(line)
    assert [card.members for card in demo.view(SCREEN).npcs if card.name == "Sleepers"] == [4]
    assert demo.view().rolls


def test_the_two_spares_can_join(demo):
    demo.do("present Elias Shirin")
    assert not any(card.absent for card in demo.view().investigators)


def test_everyone_has_a_face_and_every_scene_a_backdrop_of_its_own(demo):
    faces, backdrops = {}, set()
    for scene in range(7):
        view = demo.view(SCREEN)
        faces |= {card.name: card.picture for card in (*view.investigators, *view.npcs)}
        backdrops.add(view.backdrop)
        if scene < 6:
            demo.do("stage")
    assert (len(faces), len(set(faces.values()) - {""}), len(backdrops - {""})) == (11, 11, 7)


def test_its_pictures_are_small():
    assert sum(len(file.read_bytes()) for file in (files(starter) / "art").iterdir()) < 600_000
