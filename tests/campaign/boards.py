"""All that a seat receives of the board, of passed notes and of what is unread."""

from msgspec.structs import replace

from foc.campaign.board import board
from foc.campaign.passed_notes import threads
from foc.campaign.pinning import as_known, pinnable, unshared_clue
from foc.campaign.sight import Sight
from foc.campaign.unread import unread


def board_and_notes(campaign, seat):
    book, sight = campaign.casebook(seat), Sight(campaign.state, seat)
    return (
        [replace(as_known(one, book), order=0) for one in board(sight).questions],  # no page shows the order
        [(pin, bool(unshared_clue(sight, pin))) for pin in pinnable([book]).values()],
        {who: list(thread.values()) for who, thread in threads(book.memory).items()},
        unread(book, campaign.read_marks(seat)),
    )
