"""What must hold however the game is played. FOC_GAMES=100 plays longer."""

import os
import sqlite3
from collections import Counter
from contextlib import closing

import msgspec
import pytest

from foc.campaign import KEEPER
from foc.campaign.commands.helping import topics
from foc.campaign.things import Compel, Fighter, FreeInvoke, Hit, Person, Roll, Side
from foc.rules import Refusal
from foc.rules.harm import box_count
from foc.store import Campaign
from foc.store import campaign as store
from tests.campaign.improvising import ALL_VERBS, OPENINGS, Improviser, attempt, seats, showing_the_script, staged

MORE = int(os.environ.get("FOC_GAMES", "0"))
SUPERB = 5
FORWARD = [verb for verb in ALL_VERBS if verb not in topics()["Undo"] and not verb.is_question]


def assert_sound(campaign, *, overridden):
    state = campaign.state
    assert min(state.scene.pool, state.game.carried) >= 0
    for person in state.all(Person):
        assert min(person.fate_points, person.sanity, person.mythos, person.skill_points, person.members) >= 0
        assert person.owed >= 0
        assert len(set(person.stress)) == len(person.stress)
        assert all(1 <= box.value <= box_count(person, box.track, state.house) for box in person.stress)
        assert overridden or person.is_npc or person.sanity <= max(0, SUPERB - person.mythos)
        assert person.zone is None or state.where(state.things[person.zone]) == person.scene
    assert all(thing.parent is None or thing.parent in state.things for thing in state.things.values())
    assert all(state.aspect(thing.aspect) for thing in (*state.all(FreeInvoke), *state.everywhere(Compel)))
    assert state.scene.running and all(map(state.is_onstage, state.investigators()))
    for part in (*state.everywhere(Side), *state.everywhere(Fighter)):
        person = state.find(Person, part.who)
        assert state.is_onstage(part) and (person is None or person.dead or person.scene == state.where(part))
    assert all(state.sides(roll) for roll in state.everywhere(Roll))
    assert all(hit.shifts > 0 and state.find(Person, hit.who) for hit in state.everywhere(Hit))


def look_around(campaign, improviser):
    for seat in (KEEPER, improviser.random.choice(seats(campaign)[1:])):
        msgspec.json.encode(campaign.view(seat))
        campaign.log(seat, 1)


def play_soundly(seed, turns, accepted=None, verbs=ALL_VERBS):
    campaign = staged(seed)
    improviser, overridden = Improviser(campaign, seed, accepted), False
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(turns, verbs):
            before, latest = dict(campaign.state.things), campaign.latest
            if improviser.random.random() < 0.1:
                campaign.complete(line[: improviser.random.randint(0, len(line))], seat)
            result = attempt(campaign, line, seat)
            if isinstance(result, Refusal) or result.preview or campaign.latest == latest:
                assert (campaign.state.things, campaign.latest) == (before, latest)
                continue
            overridden |= "--override" in line
            assert_sound(campaign, overridden=overridden)
            look_around(campaign, improviser)


def test_play_reaches_every_verb_and_stays_sound():
    accepted = Counter()
    for seed in range(len(OPENINGS)):
        play_soundly(seed, 25, accepted)
    for seed in range(8 * len(OPENINGS)):  # the verbs that need a rare state are looked for in each opening
        if unplayed := [verb for verb in ALL_VERBS if not verb.is_question and not accepted[verb.name]]:
            play_soundly(seed, min(12, 3 * len(unplayed)), accepted, unplayed)
    assert not [verb.name for verb in ALL_VERBS if not verb.is_question and not accepted[verb.name]]


@pytest.mark.parametrize("seed", range(100, 101 + MORE))
def test_a_long_game_stays_sound(seed):
    play_soundly(seed, 120)


@pytest.mark.parametrize("seed", range(200, 202 + MORE))
def test_undo_redo_and_rewind_restore_the_state(seed):
    campaign = staged(seed)
    improviser, states = Improviser(campaign, seed), {campaign.latest: campaign.state}
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(50, FORWARD):
            before, latest = campaign.state, campaign.latest
            attempt(campaign, line, seat)
            if campaign.latest > latest:
                after = campaign.state
                assert campaign.do("undo") and campaign.state == before
                assert campaign.do("redo") and campaign.state == after
                states[campaign.latest] = after
        for number in improviser.random.sample(sorted(states)[:-1], 5):
            before, log = campaign.state, campaign.log(seats(campaign)[1])
            entry = campaign.do(f"rewind {number}").entry
            assert campaign.state == states[number]
            campaign.do(f"undo {entry}")
            assert (campaign.state, campaign.log(seats(campaign)[1])) == (before, log)


@pytest.mark.parametrize("seed", range(300, 302 + MORE))
def test_an_older_entry_is_undone_soundly_or_the_refusal_shows_a_way(seed):
    campaign = staged(seed)
    improviser, outcomes = Improviser(campaign, seed), Counter()
    with showing_the_script(campaign, improviser.tried):
        for _ in range(5):
            improviser.play(12, FORWARD)
            standing = [one.entry for one in campaign.log() if not one.undone][1:]
            for number in improviser.random.sample(standing, 6):
                improviser.tried.append(f"undo {number}")
                before, result = campaign.state, attempt(campaign, f"undo {number}")
                if isinstance(result, Refusal) and result.rule == "undone":
                    continue
                if isinstance(result, Refusal):
                    assert result.rule == "undo-blocked"
                    result = campaign.do(result.remedy)
                outcomes["undone"] += 1
                assert_sound(campaign, overridden=any("--override" in one.line for one in campaign.log()))
                look_around(campaign, improviser)
                if improviser.random.random() < 0.7:
                    campaign.do(f"undo {result.entry}")
                    assert campaign.state == before
    assert outcomes["undone"] > 15


@pytest.mark.parametrize("seed", range(400, 401 + MORE // 10))
def test_reopening_gives_the_same_campaign_with_and_without_the_snapshot(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "SNAPSHOT_EVERY", 23)
    path = tmp_path / "game.foc"
    with staged(seed, Campaign.create(path, seed=seed)) as campaign:
        Improviser(campaign, seed).play(80)
        played = campaign.state, campaign.view(), campaign.log()
    with Campaign.open(path) as campaign:
        assert (campaign.state, campaign.view(), campaign.log()) == played
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute("DELETE FROM snapshot").rowcount == 1
    with Campaign.open(path) as campaign:
        assert (campaign.state, campaign.view(), campaign.log()) == played
