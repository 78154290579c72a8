"""Short ways to read a casebook."""

from foc.campaign.casebook.journey import journey


def book(game, seat="keeper"):
    return game.campaign.casebook(game.campaign.seat(seat))


def names(links):
    return [link.name for link in links]


def page(game, name, seat="keeper"):
    """None if that seat has no page of this name."""
    casebook = book(game, seat)
    return next((casebook.page(link.id) for link in casebook.index() if link.name == name), None)


def told(game, seat, session=None):
    """A recap's lines, by topic."""
    return {one.topic: [line.text for line in one.lines] for one in book(game, seat).recap(session).sections}


def read_through(casebook):
    """All that it holds."""
    pages = [casebook.page(link.id) for link in casebook.index()]
    return pages, casebook.stays, journey(casebook), casebook.notes, [casebook.recap(n) for n in casebook.sessions]
