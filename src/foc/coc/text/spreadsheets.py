"""Tables that were saved with commas or semicolons between their cells."""

import csv
from itertools import groupby

from ..vocabulary import COLUMNS, LABELS, words

_WIDEST = 2000  # characters; `csv` refuses a very long cell


def with_tabs(lines: list[str]) -> list[str]:
    """A table is a run of lines with as many cells each, some of which are labels or the headings of columns."""
    for delimiter in ";," if len(lines) > 1 else "":
        rows = ((line, _cells(line, delimiter)) for line in lines)
        runs = [list(run) for _, run in groupby(rows, lambda row: len(row[1]))]
        lines = [line for run in runs for line in _as_table(run)]
    return lines


def _cells(line: str, delimiter: str) -> list[str]:
    readable = delimiter in line and len(line) < _WIDEST and "\t" not in line and "|" not in line
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if readable else []


def _as_table(run: list[tuple[str, list[str]]]) -> list[str]:
    labels = sum(len(cell) < 20 and cell in LABELS for _, cells in run for cell in cells)
    headed = any(cells and all(cell in COLUMNS for cell in cells) for _, cells in run[:2])
    is_form = any(len(cells) == 2 and cells[0] in words("name") for _, cells in run)
    is_table = len(run) > 1 and (labels > 2 or headed or is_form)
    return [f"| {' | '.join(cells)} |" if is_table else line for line, cells in run]
