"""Drawing with rich. Every string goes through `ink`, so that no one's text is markup or steers the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from ..output import harmless

BRASS, NAME, QUIET, HARM, SECRET, TYPED, BOON = "yellow", "bold", "dim", "red", "magenta", "cyan", "green"
WIDEST = 100
LABEL_WIDTH = 14

Cell = str | Text
Row = Sequence[Cell]


def ink(text: Cell, style: str = "") -> Text:
    return text if isinstance(text, Text) else Text(harmless(text), style)


def joined(parts: Iterable[Cell], between: str = " · ") -> Text:
    """Empty parts are left out."""
    whole = Text()
    for part in filter(None, parts):
        whole.append(between if whole else "", QUIET).append_text(ink(part))
    return whole


def stacked(parts: Iterable[Cell]) -> Text:
    return joined(parts, "\n")


def tag(text: str, style: str = QUIET) -> Text:
    return ink(f"({text})" if text else "", style)


def secret(hidden: bool) -> Text:
    return tag("hidden" if hidden else "", SECRET)


def phrase(*parts: Cell) -> Text:
    return joined(parts, " ")


class Page:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)

    def blank(self) -> None:
        self._console.print()

    def line(self, text: Cell, style: str = "", indent: int = 0) -> None:
        self._draw(ink(text, style), indent)

    def heading(self, title: Cell) -> None:
        self.blank()
        self._draw(Rule(ink(title, f"bold {BRASS}"), align="left", style=f"dim {BRASS}"), 0)

    def section(self, title: str, rows: Iterable[Row]) -> None:
        """A heading over columns; nothing, if there are no rows."""
        if rows := list(rows):
            self.heading(title)
            self.columns(rows)

    def columns(self, rows: Iterable[Row], indent: int = 2) -> None:
        self._grid(rows, indent, None)

    def labelled(self, rows: Iterable[tuple[str, Cell]], indent: int = 2) -> None:
        """A label with nothing to show is left out."""
        self._grid(((ink(label, QUIET), value) for label, value in rows if value), indent, LABEL_WIDTH)

    def _grid(self, rows: Iterable[Row], indent: int, first_width: int | None) -> None:
        grid = Table.grid(padding=(0, 2, 0, 0))
        for row in rows:
            while len(grid.columns) < len(row):
                grid.add_column(overflow="fold", width=None if grid.columns else first_width)
            grid.add_row(*map(ink, row))
        if grid.rows:
            self._draw(grid, indent)

    def _draw(self, drawing: RenderableType, indent: int) -> None:
        """Without the spaces that rich pads lines with: they wrap when a window narrows."""
        options = self._console.options.update_width(min(self._console.width, WIDEST))
        for segments in self._console.render_lines(Padding(drawing, (0, 0, 0, indent)), options, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self._console.print(line, soft_wrap=True)
