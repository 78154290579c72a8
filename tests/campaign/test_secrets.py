"""Two campaigns are played alike, but one has secrets. No seat except the Keeper's can tell them apart."""

import os
import random

import pytest

from foc.campaign import KEEPER, SCREEN
from foc.campaign.commands.helping import topics
from foc.campaign.language.lexer import quote
from foc.campaign.language.parser import parse
from foc.campaign.plans import cuttings_within_reach
from foc.campaign.sight import Sight
from foc.campaign.table import id_mint
from foc.campaign.things import Aspect, Hit, Person, Roll, Zone
from foc.content import compendium
from foc.rules import Refusal
from foc.rules.dice import RandomDice
from tests.campaign.boards import board_and_notes
from tests.campaign.improvising import ALL_VERBS, Improviser, attempt, seats, showing_the_script, staged
from tests.campaign.leafing import read_through
from tests.campaign.playing import PARTY, Game
from tests.campaign.portraits import served
from tests.campaign.searching import searched
from tests.paper.taking_home import printed_home, taken_home

MORE = int(os.environ.get("FOC_GAMES", "0"))
# Entry numbers differ between the two campaigns, so undo is played apart.
VERBS = [verb for verb in ALL_VERBS if verb not in topics()["Undo"]]
# Names that collide with public ones, in whole or in their beginnings.
NAMES = ["Shadows", "Shadow beast", "Thomas", "Lindorm", "Marked one", "Altar", "Thick fog", "Liber Ivonis"]
SECRETS = [
    "npc add {name} main Will 2 Fight 3 --concept {name} --hidden",
    "mob add {name} 3 fair Fight 2 --hidden",
    "aspect add {name} --hidden",
    "aspect add {name} --on {who} --free 1 --hidden",
    "aspect add {name} --on {place} --hidden",
    "zone add {name} --hidden",
    "thing add {name} --to {who} --hidden",
    "clue add {name} --hidden",
    "tome add {name} --sanity 2 --hidden",
    "debt {name} --for {who}",
    "note {name}",
    "note {name} --about {who}",
    "note {name} --about {unseen}",
    "set {npc} notes {name}",
    "set {npc} true name {name}",
    "aspect add {name} --on {npc} --hidden",
    "thing add {name} --to {npc}",
    "tray add {name} 3",
    "spell add {name} --difficulty 2",
    "set {who} notes {name}",
    "conflict join {unseen} --hidden",
    "move {unseen} to {place}",
    "hit {unseen} 1",
    "track add {name} 4 --hidden",
    "event add {name} --when every 2 hours",
    "event add {name} --when day 2",
    "picture {unseen} --file {name}",
    "handout add {name} --file {name}",
    "roll {who} notice vs 2 --hidden",
    "roll {unseen} will vs 1",
    "advantage {unseen} fight {name} vs 1",
]
QUESTIONS = ("search", "recap", "log")
PROBES = [
    "search shadow",
    "recap",
    "note Odd --about Shad",
    "strike note Shad",
    "log 3",
    "invoke Shadwo",
    "roll notice vs Lind",
    "move Al",
    "give Lib to party",
    "done",
]


class Twins:
    def __init__(self, seed):
        self.plain, self.secret, self.random = staged(seed), staged(seed), random.Random(seed)
        self.kept = []  # the secret entries

    def do(self, line, seat):
        """The Keeper may be refused on account of a secret; then the line is played in neither campaign."""
        luck, latest, before = self.random.getrandbits(32), self.plain.latest, self.plain.state
        for campaign in (self.plain, self.secret):
            campaign.dice, campaign.mint = RandomDice(luck), id_mint(luck)
        if not seat.is_keeper:
            assert _heard(attempt(self.secret, line, seat)) == _heard(attempt(self.plain, line, seat))
        elif not isinstance(attempt(self.plain, line), Refusal) and self.plain.latest > latest:
            self._close_secret_rolls(before)
            self.secret.dice, self.secret.mint = RandomDice(luck), id_mint(luck)
            if isinstance(attempt(self.secret, line), Refusal):
                self.plain.do(f"rewind {latest}")

    def _close_secret_rolls(self, shared):
        """A Keeper who types `done` or `take` means the latest roll or hit, secret or not."""
        for roll in (*self.secret.state.everywhere(Roll), *self.secret.state.everywhere(Hit)):
            if roll.id not in shared.things:
                self.secret.do(f"cancel @{roll.id}")

    def keep_a_secret(self):
        pick, state = self.random.choice, self.secret.state
        self.secret.mint = id_mint(self.random.getrandbits(32))
        unseen = [person for person in state.living() if person.id not in self.plain.state.things]
        line = pick(SECRETS).format(
            name=quote(pick(NAMES)),
            who=_some_id(pick, state.investigators()),
            npc=_some_id(pick, [person for person in state.living() if person.is_npc]),
            place=_some_id(pick, state.all(Zone)),
            unseen=_some_id(pick, unseen),
        )
        if self.kept and self.random.random() < 0.2:
            line = f"undo {self.kept.pop(self.random.randrange(len(self.kept)))}"
        if not isinstance(receipt := attempt(self.secret, line), Refusal):
            self.kept.append(receipt.entry)

    def compare(self, seat, line):
        assert self.secret.view(seat) == self.plain.view(seat)
        assert self.secret.log(seat, 3) == self.plain.log(seat, 3)
        assert self.secret.complete(line, seat) == self.plain.complete(line, seat)
        assert _casebook(self.secret, seat) == _casebook(self.plain, seat)
        assert cuttings_within_reach(self.secret.state, seat) == cuttings_within_reach(self.plain.state, seat)
        assert served(self.secret, seat) == served(self.plain, seat)


def _casebook(campaign, seat):
    """Pages, recaps, the board and passed notes."""
    return read_through(campaign.casebook(seat)), board_and_notes(campaign, seat)


def _found_and_taken_home(campaign, seat):
    """Slower, and so compared less often."""
    words = ("shadow", "shadwo", "thomas", "lindrom", "altar", "liber", "the")
    return searched(campaign, seat, words), taken_home(campaign, seat)


def _some_id(pick, things):
    return f"@{pick(things).id}" if things else "@none"


def _heard(result):
    return (type(result), result.rule, result.message, result.remedy) if isinstance(result, Refusal) else result


@pytest.mark.parametrize("seed", range(3 + MORE))
def test_no_seat_can_tell_whether_there_are_secrets(seed):
    twins = Twins(seed)
    improviser, chance = Improviser(twins.plain, seed), twins.random
    with showing_the_script(twins.secret, improviser.tried):
        for seat, line in improviser.moves(45, VERBS):
            if "--stop" in line:  # to stop at a secret event is the Keeper's own choice to show it
                continue
            if chance.random() < 0.3:
                twins.keep_a_secret()
            watcher = chance.choice(seats(twins.plain)[1:])
            if chance.random() < 0.1:
                twins.do(chance.choice(PROBES), watcher)
            latest = twins.plain.latest
            twins.do(line, seat)
            if twins.plain.latest > latest:
                twins.compare(watcher, line[: chance.randint(0, len(line))])
        for seat in seats(twins.plain)[1:]:
            twins.compare(seat, "invoke ")
            assert twins.secret.log(seat) == twins.plain.log(seat)
            assert _found_and_taken_home(twins.secret, seat) == _found_and_taken_home(twins.plain, seat)
        assert printed_home(twins.secret, watcher) == printed_home(twins.plain, watcher)
    assert twins.secret.view(KEEPER) != twins.plain.view(KEEPER)


@pytest.mark.parametrize("seed", range(2 + MORE))
def test_no_seat_can_tell_whether_a_creature_has_a_picture(seed):
    twins = Twins(seed)
    twins.do("npc add Gug main Fight 3 --hidden", KEEPER)
    assert not isinstance(attempt(twins.secret, "picture Gug --file gug.png"), Refusal)
    for line in ("set Gug sanity value 3", "picture Linda --file linda.png", "reveal Gug", "horror Gug"):
        twins.do(line, KEEPER)
    twins.do("board add What was that? --pin Gug", twins.plain.seat("Linda"))
    improviser = Improviser(twins.plain, seed)
    with showing_the_script(twins.secret, improviser.tried):
        for seat, line in improviser.moves(15, [verb for verb in VERBS if verb not in topics()["Pictures"]]):
            twins.do(line, seat)
        for seat in seats(twins.plain)[1:]:
            twins.compare(seat, "picture ")
            assert _found_and_taken_home(twins.secret, seat) == _found_and_taken_home(twins.plain, seat)
    assert b"gug.png" in served(twins.secret, KEEPER) - served(twins.plain, KEEPER)


@pytest.mark.parametrize("seed", range(2 + MORE))
def test_no_seat_can_tell_whether_a_plan_has_covered_rooms(seed):
    twins = Twins(seed)
    chance = twins.random  # a second generator with its seed would mint the same ids
    for line in (
        "scene start Vault --override",
        "earshot on",
        "zone add Crypt",
        "floor plan --file vault.png",
        "room mark Crypt --box 0,0,500,500",
    ):
        twins.do(line, KEEPER)
    assert cuttings_within_reach(twins.plain.state, SCREEN)
    improviser = Improviser(twins.plain, seed)
    with showing_the_script(twins.secret, improviser.tried):
        # A room that was marked over a covered one would show a notch, as the manual says.
        for seat, line in improviser.moves(15, [verb for verb in VERBS if verb not in topics()["Rooms on a plan"]]):
            twins.secret.mint, edge = id_mint(chance.getrandbits(32)), chance.randrange(500, 900)
            attempt(twins.secret, f"room add {quote(chance.choice(NAMES))} --box {edge},0,1000,{edge} --beside Crypt")
            if "--stop" not in line:
                twins.do(line, seat)
            twins.compare(chance.choice(seats(twins.plain)[1:]), "move ")
        for seat in seats(twins.plain)[1:]:
            assert _found_and_taken_home(twins.secret, seat) == _found_and_taken_home(twins.plain, seat)
    assert len(twins.secret.state.everywhere(Zone)) > len(twins.plain.state.everywhere(Zone))


# These bring people together or part them, or put something before the whole table on purpose.
ALOUD = {
    "bring",
    "scene join",
    "scene split",
    "earshot",
    "investigator add",
    "import",
    "npc remove",
    "promote",
}


def _is_said_in(scene, campaign, line, seat):
    try:
        command = parse(line, Sight(campaign.state, seat), compendium())
    except Refusal:
        return False
    return command.scene == scene and command.verb.name not in ALOUD


@pytest.mark.parametrize("seed", range(2 + MORE))
def test_nothing_that_is_done_out_of_earshot_reaches_the_others(seed):
    campaign = Game(
        f"{PARTY}mob add Cultists 3 fair Fight 2\nscene start The barn\naspect add Shadows", seed=seed
    ).campaign
    campaign.do("roll Mark notice vs 2")
    campaign.do("scene split The crypt --with Linda Thomas --out-of-earshot")
    improviser, mark, linda = Improviser(campaign, seed), campaign.seat("Mark"), campaign.seat("Linda")

    def received():
        probes = [
            _heard(attempt(campaign, line if line.startswith(QUESTIONS) else f"{line} --preview", mark))
            for line in PROBES[:-1]
        ]
        return [
            (campaign.view(seat), campaign.log(seat), campaign.complete("invoke ", seat), _casebook(campaign, seat))
            for seat in (mark, SCREEN)
        ], probes

    before, start = received(), campaign.latest
    with showing_the_script(campaign, improviser.tried):
        for seat, line in improviser.moves(70, [verb for verb in VERBS if verb.reach != "table"]):
            crypt = campaign.state.get(Person, linda.character)
            if not crypt.dead and _is_said_in(crypt.scene, campaign, line, seat):
                latest = campaign.latest
                attempt(campaign, line, seat)
                if not campaign.state.is_split:  # a scene was started --with the other
                    break
                if campaign.state.get(Person, crypt.id).name != crypt.name:  # the one thing that is known of her
                    before = received()
                assert campaign.latest == latest or received() == before
    assert campaign.latest > start


def test_a_hidden_name_makes_no_players_name_ambiguous():
    game = Game(PARTY + "aspect add Shadows\naspect add Shadow beast --hidden\nroll Linda notice vs 2")
    assert game.refused("invoke Linda Shad").rule == "ambiguous-name"
    assert "Shadows" in game.play("invoke Shad", "Linda")


def test_a_hidden_things_id_is_as_good_as_none():
    game = Game(PARTY + "aspect add Trapdoor --hidden\nroll Linda notice vs 2")
    [trapdoor] = game.campaign.state.all(Aspect)
    assert game.refused(f"invoke @{trapdoor.id}", "Linda").message == game.refused("invoke @zzzz", "Linda").message


def test_entry_numbers_and_typed_lines_are_the_keepers_alone():
    game = Game(PARTY)
    linda = game.campaign.seat("Linda")
    assert game.campaign.do("aspect add Fog", linda).entry is None
    assert {(one.entry, one.line, one.time) for one in game.campaign.log(linda)} == {(None, "", "")}


def test_a_seat_whose_investigator_is_an_npc_again_reads_no_sheet():
    game = Game(PARTY + "promote Thomas")
    seat = game.campaign.seat("Thomas")
    game.play("undo\nroll Thomas will vs 2")
    assert game.campaign.state.get(Person, seat.character).is_npc
    view = game.campaign.view(seat)
    assert (view.character, view.npcs[0].sheet, view.rolls[0].actor.offers) == (None, None, None)
    assert game.refused("done", seat).rule == "read-only"
