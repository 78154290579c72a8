"""Short ways to read rolls, hits and marks off a game."""

from foc.campaign import KEEPER
from foc.campaign.things import AspectKind, Hit, Person
from tests.campaign.playing import PARTY, Game


def scene(script=""):
    """The usual party in a scene: three fate points each, and two in the Keeper's pool."""
    return Game(f"{PARTY}\nscene start\n{script}")


def latest(game, seat=KEEPER):
    return game.view(seat).rolls[0]


def total(game):
    return latest(game).actor.total


def margins(game):
    return [side.shifts for side in latest(game).opposition]


def rows(game):
    """The margin of each witness in the latest test."""
    return {row.actor.name.split()[0]: row.opposition[0].shifts for row in game.view().tests[0].rows}


def hits(game):
    state = game.campaign.state
    return [(state.get(Person, hit.who).name.split()[0], hit.track, hit.shifts) for hit in state.all(Hit)]


def boxes(game, name):
    return sorted((box.track, box.value) for box in game[name].stress)


def boosts(game):
    """Who holds each boost; the Keeper is None."""
    state = game.campaign.state
    held = [token for one in state.aspects() if one.kind is AspectKind.BOOST for token in state.free_invokes(one)]
    return [token.owner and state.get(Person, token.owner).name.split()[0] for token in held]


def aspects(game, seat=KEEPER):
    return [aspect.text for aspect in game.view(seat).aspects]


def pool(game):
    return game.campaign.state.scene.pool


def all_seen(game, seat):
    """Everything that a seat has been given: its view and its log."""
    return repr(game.view(seat)) + game.play("log 200", seat)
