"""A Keeper's desk: a campaign, and a folder for its chapter files."""

import io

import msgspec
from PIL import Image

from foc.campaign.chapters import as_chapter
from foc.campaign.things import KeptChapter
from foc.store.shelf import DiskShelf
from tests.campaign.playing import PARTY, Game

CHAPEL = """\
title: The Salt Chapel
notes: The tide has not gone out since Easter.
scenes:
  - name: The nave
    key: first
    place: Skerry Sands
    notes: Let them hear the sea first.
    aspects: [Salt on every surface, Something drips (hidden)]
    zones:
      - {name: Aisle, borders: [Gallery]}
      - {name: Gallery, aspects: [High up, Rotten boards (hidden)]}
    npcs:
      - {name: The verger, zone: Gallery, true_name: Brother Eel, skills: {Fight: 2, Physique: 1}}
      - {name: The ringer, zone: Gallery, sanity_value: 1/1d8}
    horrors:
      - {name: The carvings, key: wall, sanity_value: 4, notes: The saints have gills.}
      - {name: The face in the font, sanity_value: 2, seen_by: [Mark]}
    clues: [A child's boot]
    handouts:
      - {name: The register, text: Buried this day}
    rest: none
  - name: The crypt
    zones: [Stair]
    npcs: [{name: The verger, zone: Stair}]
    shocks: [{name: The sexton, shock_value: 2}]
    rest: full
  - name: The belfry
"""


class Desk(Game):
    """A campaign with a folder of files."""

    def __init__(self, folder):
        self.folder = folder
        super().__init__(PARTY)

    def play(self, script, *seat):
        return super().play(script, *seat, shelf=DiskShelf(self.folder))

    def load(self, text=CHAPEL, name="chapel.yaml"):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.play(f"chapter load {name}")

    @property
    def chapter(self):
        state = self.campaign.state
        return as_chapter(state, state.all(KeptChapter)[-1])

    @property
    def tray(self):
        view = self.view()
        npcs = [card for card in view.npcs if card.id not in view.keeper.offstage]
        aspects = [*view.aspects, *(one for zone in view.zones for one in zone.aspects)]
        waiting = [*view.keeper.horrors, *view.handouts, *(one for one in (*npcs, *view.items) if one.hidden)]
        waiting = [one for one in waiting if one.id not in view.keeper.put_away]
        return sorted([one.name for one in waiting] + [one.text for one in aspects if one.hidden])

    def sent_to(self, name):
        seat = self.campaign.seat(name)
        return msgspec.json.encode([self.campaign.view(seat), self.campaign.log(seat)]).decode()


def names(things):
    return [thing.name for thing in things]


def draw(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (3, 2), colour).save(path)


def colour_of(game, handout):
    [digest] = [one.picture for one in game.view().handouts if one.name == handout]
    return Image.open(io.BytesIO(game.campaign.picture(digest))).getpixel((0, 0))
