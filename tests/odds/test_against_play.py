"""Foresight must agree with what then happens at the table, command by command."""

import json
import random
from functools import partial
from math import sqrt
from statistics import mean, stdev

import pytest

from foc.campaign.things import Hit
from foc.odds import Case, duel
from foc.odds.prospects import campaign_forecast
from foc.rules import Severity, Track, ways_to_absorb
from foc.store.shelf import DiskShelf
from tests.campaign.playing import Game


def pay_for_hits(game, unpayable):
    """The least lasting harm, then the smallest box, then the fewest slots."""
    for hit in game.campaign.state.all(Hit):
        victim = game.campaign.state.things[hit.who]
        ways = ways_to_absorb(victim, hit.track, hit.shifts, game.campaign.state.house)
        if way := next((way for way in ways if Severity.EXTREME not in way.slots), None):
            slots = (f'{slot} "{slot} harm"' for slot in way.slots)
            game.play(f"take {victim.name} {f'box {way.box}' if way.box else ''} {' '.join(slots)}")
        else:
            game.play(f"{unpayable} {victim.name}")


FIGHTERS = """
investigator add Mark Fight 1 Notice 1
consequence add Mark severe Broken ribs
npc add Thug supporting Fight 1 Shoot 3
"""


def fight(seed):
    """Who won, in how many exchanges, and Mark's new consequences."""
    game = Game(FIGHTERS, seed=seed)
    for exchange in range(1, 100):
        for attacker, target, skill in (("Mark", "Thug", "fight"), ("Thug", "Mark", "shoot")):
            game.play(f"attack {attacker} {target} {skill}\ndefend {target}\ndone")
            pay_for_hits(game, "out")
            if game[target].out:
                return attacker == "Mark", exchange, len(game["Mark"].consequences) - 1
    raise AssertionError("The fight never ended.")


def test_a_duel_goes_as_its_odds_say():
    game, runs = Game(FIGHTERS), 150
    exact = duel(game["Mark"], game["Thug"])
    expected = exact.sides[0].wins, exact.exchanges, exact.sides[0].consequences
    for figure, played in zip(expected, zip(*map(fight, range(runs)), strict=True), strict=True):
        assert abs(mean(played) - figure) < 3 * stdev(played) / sqrt(runs)


NAMES = ("Linda", "Mark")
CREATURES = {"Ghoul": 4, "Shambler": 5}


def random_game(draw):
    game = Game()
    game.play(f"house sanity_boxes {draw.choice(['table', 'two'])}")
    game.play(f"house sanity_stress_clears {draw.choice(['scene', 'scene', 'session'])}")
    for name in NAMES:
        game.play(f"investigator add {name}\nset {name} sanity {draw.randint(2, 4)}")
        game.play(draw.choice(["", "", f'psychosis add {name} moderate "moderate harm"']))
    return game


def random_scene(draw, number):
    horrors = [
        {"name": f"Horror {number}{letter}", "sanity_value": draw.randint(0, 7), "seen_by": draw.choice([[], [], seen])}
        for letter, seen in zip("abc"[: draw.randint(0, 3)], draw.choices(NAMES, k=3), strict=False)
    ]
    tome = {"name": f"Tome {number}", "reader": draw.choice(NAMES), "sanity_value": 4, "mythos": draw.randint(0, 2)}
    tomes = draw.choice([[], [tome]])
    npcs = [{"name": name, "sanity_value": value} for name, value in CREATURES.items() if draw.random() < 0.4]
    return {
        "name": f"Part {number}",
        "horrors": horrors,
        "npcs": npcs,
        "tomes": tomes,
        "rest": draw.choice(["breather", "none", "full"]),
    }


def state_of(person):
    stress = tuple(sorted(box.value for box in person.stress if box.track is Track.SANITY))
    return person.sanity, person.mythos, stress, sorted(one.severity for one in person.psychoses), person.is_insane


class Keeper:
    """Plays a chapter, and keeps their own notes of what has been done."""

    def __init__(self, game, scenes, applying):
        self.game, self.scenes, self.applying = game, scenes, applying
        self.staged, self.faced, self.learnt = [], set(), set()
        self.states = {name: [] for name in NAMES}  # each one's, after each thing that befalls them

    @property
    def scene(self):
        return self.scenes[self.staged[-1]]

    def stage(self, number):
        self.game.play(f'stage "{self.scenes[number]["name"]}"')
        self.staged.append(number)

    def sane(self, names):
        return [name for name in names if not self.game[name].is_insane]

    def face(self, what, opening, witnesses):
        """Gives those who had yet to."""
        if witnesses := [name for name in self.sane(witnesses) if (name, what) not in self.faced]:
            self.game.play(opening.format(" ".join(witnesses)))
            for name in witnesses:
                for psychosis in self.game[name].psychoses[: self.applying]:
                    self.game.play(f"psychosis apply {name} {psychosis.severity}")
            self.game.play("done")
            pay_for_hits(self.game, "insane")
            self.faced |= {(name, what) for name in witnesses}
        return witnesses

    def note(self, names):
        for name in names:
            self.states[name].append(state_of(self.game[name]))

    def horror(self, horror):
        witnesses = [horror["seen_by"]] if horror["seen_by"] else NAMES
        self.note(self.face(horror["name"], f'horror "{horror["name"]}"', witnesses))

    def creature(self, npc, witnesses=NAMES):
        self.note(self.face(npc["name"], f"horror {npc['name']} for {{}}", witnesses))

    def read(self, tome):
        self.face(tome["name"], f'read {{}} "{tome["name"]}"', [tome["reader"]])

    def learn(self, tome):
        if tome["name"] not in self.learnt and self.sane([tome["reader"]]):
            self.read(tome)
            self.game.play(f'learn {tome["reader"]} "{tome["name"]}"')
            self.learnt.add(tome["name"])
            self.note([tome["reader"]])

    def wander(self, draw):
        """Some of the scenes in any order, and some of each in any order."""
        for number in draw.sample(range(len(self.scenes)), draw.randint(1, 3)):
            self.stage(number)
            deeds = [partial(self.horror, horror) for horror in self.scene["horrors"]]
            for npc in self.scene["npcs"]:
                deeds.append(partial(self.creature, npc, draw.sample(NAMES, draw.randint(1, 2))))
                deeds.append(partial(self.reveal, npc))
            deeds += (
                partial(deed, tome) for tome in self.scene["tomes"] for deed in (self.read, self.read, self.learn)
            )
            for deed in draw.sample(deeds, draw.randint(0, len(deeds)) * 2 // 3):
                deed()

    def reveal(self, npc):
        if self.game[npc["name"]].hidden:
            self.game.play(f"reveal {npc['name']}")

    def play_out(self):
        """The rest of this scene, then the later ones, then those passed over. Gives the states from here on."""
        self.states, here = {name: [] for name in NAMES}, self.staged[-1]
        for number in (*range(here, len(self.scenes)), *range(here)):
            if number not in self.staged:
                self.stage(number)
            elif number != here:
                continue
            for deed, listed in ((self.horror, "horrors"), (self.creature, "npcs"), (self.learn, "tomes")):
                for one in self.scene[listed]:
                    deed(one)
        return self.states


@pytest.mark.parametrize("half_played", [False, True])
@pytest.mark.parametrize(("case", "applying"), [(Case.KIND, 0), (Case.CRUEL, 1), (Case.ALL_APPLY, 3)])
def test_random_chapters_go_as_forecast(case, applying, half_played, tmp_path):
    endings, file = set(), tmp_path / "chapter.json"
    for seed in range(20 if half_played else 8):
        draw = random.Random(f"{case} {seed}")
        game, scenes = random_game(draw), [random_scene(draw, n) for n in range(4)]
        file.write_text(json.dumps({"scenes": scenes}), encoding="utf-8")
        game.play(f'chapter load "{file}"', shelf=DiskShelf())
        keeper = Keeper(game, scenes, applying)
        if half_played:
            keeper.wander(draw)
        else:
            keeper.stage(0)
            for name in NAMES:
                game.play(draw.choice(["", f"stress {name} sanity 2"]))
        party = [game[name] for name in NAMES]
        seen = campaign_forecast(game.campaign.state, all_apply=True)
        played = keeper.play_out()
        for sheet, outlook in zip(party, seen.investigators, strict=True):
            descent, now = outlook.cases[case], game[sheet.name]
            after = [step.after for step in descent.steps]
            assert [(s.sanity, s.mythos, s.stress, sorted(s.psychoses), s.insane) for s in after] == played[sheet.name]
            new = now.psychoses[len(sheet.psychoses) :]
            assert descent.therapy_weeks == sum(3 * psychosis.severity.shifts for psychosis in new)
            assert (descent.insane_at is not None) == (now.is_insane and not sheet.is_insane)
            endings.add(now.is_insane)
    assert endings == {True, False}
