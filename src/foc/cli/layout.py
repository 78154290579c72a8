"""Plain lines for a terminal: columns, bullets and labelled sections."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from foc.rules import Rank, on_ladder
from foc.rules.pyramid import rows

from .output import harmless


def columns(table: Iterable[Sequence[object]], right: Sequence[int] = ()) -> Iterator[str]:
    """Indented lines, with the cells under each other. Columns numbered in `right` are set to the right."""
    cells = [[" ".join(harmless(str(cell)).split()) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = ((cell.rjust if n in right else cell.ljust)(widths[n]) for n, cell in enumerate(row))
        yield f"  {'  '.join(padded)}".rstrip()


def bullets(sentences: Iterable[object]) -> Iterator[str]:
    return (f"  - {' '.join(str(sentence).split())}" for sentence in sentences)


def sections(labelled: Mapping[str, Iterable[str]], width: int) -> Iterator[str]:
    """Each label stands before its first line. One with no lines is left out."""
    for label, lines in labelled.items():
        for number, line in enumerate(lines):
            yield f"  {'' if number else label:<{width}}{line}"


def pyramid_lines(ranks: Mapping[str, Rank]) -> list[str]:
    return [f"{on_ladder(rank)}: {', '.join(names)}" for rank, names in rows(ranks).items()]
