"""Foresight must agree with what then happens at the table, command by command."""

import json
import random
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
    return {
        "name": f"Part {number}",
        "horrors": horrors,
        "tomes": tomes,
        "rest": draw.choice(["breather", "none", "full"]),
    }


def state_of(person):
    stress = tuple(sorted(box.value for box in person.stress if box.track is Track.SANITY))
    return person.sanity, person.mythos, stress, sorted(one.severity for one in person.psychoses), person.is_insane


def play_out(game, scenes, applying):
    """Stage each scene, and face what it puts in the tray. Gives each one's state after each thing that they face."""
    states = {name: [] for name in NAMES}

    def face(opening, witnesses, closing=""):
        if sane := [name for name in witnesses if not game[name].is_insane]:
            game.play(opening)
            for name in sane:
                for psychosis in game[name].psychoses[:applying]:
                    game.play(f"psychosis apply {name} {psychosis.severity}")
            game.play("done")
            pay_for_hits(game, "insane")
            game.play(closing)
            for name in sane:
                states[name].append(state_of(game[name]))

    for scene in scenes:
        for horror in scene["horrors"]:
            face(f'horror "{horror["name"]}"', [horror["seen_by"]] if horror["seen_by"] else NAMES)
        for tome in scene["tomes"]:
            book = f'{tome["reader"]} "{tome["name"]}"'
            face(f"read {book}", [tome["reader"]], f"learn {book}")
        game.play("" if scene is scenes[-1] else "stage")
    return states


@pytest.mark.parametrize(("case", "applying"), [(Case.KIND, 0), (Case.CRUEL, 1), (Case.ALL_APPLY, 3)])
def test_random_chapters_go_as_forecast(case, applying, tmp_path):
    endings, file = set(), tmp_path / "chapter.json"
    for seed in range(12):
        draw = random.Random(f"{case} {seed}")
        game, scenes = random_game(draw), [random_scene(draw, n) for n in range(4)]
        file.write_text(json.dumps({"scenes": scenes}), encoding="utf-8")
        game.play(f'chapter load "{file}"\nstage', shelf=DiskShelf())
        for name in NAMES:
            game.play(draw.choice(["", f"stress {name} sanity 2"]))
        party = [game[name] for name in NAMES]
        seen = campaign_forecast(game.campaign.state, all_apply=True)
        played = play_out(game, scenes, applying)
        for sheet, outlook in zip(party, seen.investigators, strict=True):
            descent, now = outlook.cases[case], game[sheet.name]
            after = [step.after for step in descent.steps]
            assert [(s.sanity, s.mythos, s.stress, sorted(s.psychoses), s.insane) for s in after] == played[sheet.name]
            new = now.psychoses[len(sheet.psychoses) :]
            assert descent.therapy_weeks == sum(3 * psychosis.severity.shifts for psychosis in new)
            assert (descent.insane_at is not None) == now.is_insane
            endings.add(now.is_insane)
    assert endings == {True, False}
