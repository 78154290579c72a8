"""The shared screen"""

from ..clerk.showing import clear_screen, take_screen
from ..events import event
from ..language.verbs import verb
from ..table import Table

BOARD = event("screen.board", "The screen shows the board.")
RECAP = event("screen.recap", "The screen shows the recap.")
JOURNEY = event("screen.journey", "The screen shows the journey.")
SCENE = event("screen.scene", "The screen shows the scene.")


@verb("screen board", reach="table", examples=["screen board"])
def board(table: Table) -> None:
    """Put the players' board on the shared screen, until something else is shown or the scene changes."""
    take_screen(table, showing="board")
    table.whisper(BOARD)


@verb("screen recap", reach="table", examples=["screen recap"])
def recap(table: Table) -> None:
    """Put the recap of the last game session on the shared screen."""
    take_screen(table, showing="recap")
    table.whisper(RECAP)


@verb("screen journey", reach="table", examples=["screen journey"])
def journey(table: Table) -> None:
    """Put the places where the party has been on the shared screen, as a railway's line."""
    take_screen(table, showing="journey")
    table.whisper(JOURNEY)


@verb("screen scene", reach="table", examples=["screen scene"])
def scene(table: Table) -> None:
    """Take the handout, the board, the recap or the journey off the shared screen."""
    clear_screen(table)
    table.whisper(SCENE)
