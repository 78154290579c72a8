"""Two campaigns are played alike, but in one Linda is told things in confidence. No other seat can tell them apart."""

import pytest

from foc.campaign import KEEPER
from foc.campaign.commands.helping import topics
from foc.campaign.table import id_mint
from tests.campaign.improvising import Improviser, attempt, seats, showing_the_script
from tests.campaign.leafing import told
from tests.campaign.playing import PARTY, Game
from tests.campaign.test_secrets import MORE, NAMES, PROBES, VERBS, Twins, _found_and_taken_home

BY_THE_KEEPER = [
    "clue add {name} --text {name} --to {linda}",
    "clue add {name} --to {linda} --from Thomas",
    "handout add {name} --text {name}\nhandout give {name} to {linda}",
    "note {name} --to {linda}",
    "note {name} --to {linda} --about Thomas",
]
BY_LINDA = ["reply {name}", "note {name}", "note {name} --about Thomas", "reword note {name} to Altar"]
# The screen, and whoever is caught up, is rightly told what everyone else at the table knows.
FEWER_AT_THE_TABLE = {"absent", "die", "catch up", "retire"}


@pytest.mark.parametrize("seed", range(1 + MORE))
def test_what_one_player_is_told_reaches_no_other(seed):
    twins = Twins(seed)
    improviser, chance, linda = Improviser(twins.plain, seed), twins.random, twins.plain.seat("Linda")
    verbs = [verb for verb in VERBS if verb.name not in FEWER_AT_THE_TABLE and verb not in topics()["Handouts"]]
    with showing_the_script(twins.secret, improviser.tried):
        for seat, line in improviser.moves(30, verbs):
            others = [one for one in seats(twins.plain)[1:] if one != linda]
            who, lines = chance.choice([(KEEPER, BY_THE_KEEPER), (linda, BY_LINDA)])
            twins.secret.mint = id_mint(chance.getrandbits(32))
            for one in chance.choice(lines).format(name=chance.choice(NAMES), linda=f"@{linda.id}").split("\n"):
                attempt(twins.secret, one, who)
            twins.do(chance.choice(PROBES), watcher := chance.choice(others))
            if seat != linda:
                twins.do(line, seat)
            twins.compare(watcher, "share ")
        for seat in others:
            assert _found_and_taken_home(twins.secret, seat) == _found_and_taken_home(twins.plain, seat)
    assert twins.secret.view(linda) != twins.plain.view(linda)


@pytest.mark.parametrize(
    ("given", "taken_back", "given_again"),
    [
        ("clue add Ticket", "clue take Ticket from Mark", "give Ticket to Mark"),
        (
            "handout add Ticket --text Hi\nhandout give Ticket",
            "handout withdraw Ticket from Mark",
            "handout give Ticket to Mark",
        ),
    ],
)
def test_a_find_that_is_taken_back_from_one_player_leaves_the_recap_that_all_share(given, taken_back, given_again):
    game = Game(f"{PARTY}session start\nscene start The nave\n{given}")

    def readers():
        return [seat for seat in ("keeper", "Linda", "Mark", "screen") if told(game, seat).get("found") == ["Ticket"]]

    game.play(taken_back)
    assert readers() == ["keeper", "Linda"]
    game.play(given_again)
    assert readers() == ["keeper", "Linda", "Mark", "screen"]
