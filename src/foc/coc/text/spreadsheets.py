"""Tables that were saved with commas or semicolons between their cells."""

import csv
import re
from collections.abc import Iterator

_LABELS = re.compile(r'\b[A-Z]{3}"?([,;])"?[A-Z]{3}"?\1"?[A-Z]{3}\b')
_WIDEST = 2000  # characters; `csv` refuses a very long cell


def with_tabs(lines: list[str]) -> Iterator[str]:
    """A table runs from its row of labels for as long as the rows have as many cells."""
    delimiter, width = ",", 0
    for line in lines:
        labels = _LABELS.search(line)
        delimiter = labels[1] if labels else delimiter
        cells = next(csv.reader([line], delimiter=delimiter)) if (labels or width) and len(line) < _WIDEST else []
        width = len(cells) if labels or len(cells) == width else 0
        yield "\t".join(cell or "-" for cell in cells).removeprefix("-\t") if width else line
