"""Which card hangs where: a grid, on which threads are short. The same cards always hang the same way."""

import random
from collections.abc import Sequence
from math import exp, gcd

Cell = tuple[int, int]  # column and row

_GRIDS = ((1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (7, 5), (7, 6))
MOST_CARDS = _GRIDS[-1][0] * _GRIDS[-1][1]
_SWAPS_A_CELL = 400
_BEHIND_A_CARD = 4  # what it costs that a thread runs through the middle of a cell
_OFF_CENTRE = 0.05


def arranged(cards: int, threads: Sequence[tuple[int, int]]) -> list[Cell]:
    """A cell for each card, by simulated annealing. A thread joins two cards, which are counted from 0."""
    columns, rows = next(grid for grid in _GRIDS if grid[0] * grid[1] >= cards)
    cells = [(column, row) for row in range(rows) for column in range(columns)]  # those past `cards` are empty
    tied = [[b if a == card else a for a, b in threads if card in (a, b)] for card in range(len(cells))]
    lengths = {(x, y): _cost(x, y) for x in range(1 - columns, columns) for y in range(1 - rows, rows)}

    def strain(card: int) -> float:
        x, y = cells[card]
        off_centre = abs(2 * x + 1 - columns) + abs(2 * y + 1 - rows) if card < cards else 0
        return _OFF_CENTRE * off_centre + sum(lengths[x - cells[to][0], y - cells[to][1]] for to in tied[card])

    chance, swaps = random.Random(0), _SWAPS_A_CELL * len(cells) if threads else 0
    for left in range(swaps, 0, -1):
        a, b = chance.randrange(cards), chance.randrange(len(cells))
        before = strain(a) + strain(b)
        cells[a], cells[b] = cells[b], cells[a]
        worse = strain(a) + strain(b) - before
        if worse > 0 and chance.random() > exp(-worse / (4 * (left / swaps) ** 2)):
            cells[a], cells[b] = cells[b], cells[a]
    left_edge, top_edge = (min((cell[axis] for cell in cells[:cards]), default=0) for axis in (0, 1))
    return [(x - left_edge, y - top_edge) for x, y in cells[:cards]]


def _cost(across: int, down: int) -> int:
    """A thread from corner to corner is as good as a straight one, and shows more of itself."""
    return max(2, across**2 + down**2) + _BEHIND_A_CARD * max(0, gcd(across, down) - 1)
