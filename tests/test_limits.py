"""Each limit in docs/limits.md is the one that holds. Those on requests are in tests/web."""

import io
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from foc.coc import read_stat_blocks, sanity_value
from foc.documents.pdf import opening
from foc.files import character_from_bytes
from foc.files.disk import decode
from foc.files.packing import Archive
from foc.files.parsing import parse
from foc.files.pictures import clean_picture
from foc.rules import BadInput
from foc.store import Campaign
from foc.store.exporting import MOST_BYTES
from foc.store.lifting import MOST_LEFT
from tests.coc.pdfs import pdf
from tests.files.test_packing import zipped

ROWS = (Path(__file__).parents[1] / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()


def is_stated(what, most):
    return any(row.startswith(f"| {what}") and f" {most:,}" in row for row in ROWS)


def do(*lines):
    with Campaign.in_memory() as campaign:
        campaign.do("investigator add Linda")
        for line in lines:
            campaign.do(line)


@cache
def png(width, height):
    Image.new("1", (width, height)).save(drawn := io.BytesIO(), "PNG")
    return drawn.getvalue()


def claiming(size):
    """A zip whose directory says that its one member is so large."""
    data = zipped({"a": b""})
    at = data.index(b"PK\1\2") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


def aliases(values):
    """A list that holds so many values, itself included, nearly all by way of one alias."""
    hundreds, rest = divmod(values - 1, 100)
    return f"[&a [{'x, ' * 99}], {'*a, ' * (hundreds - 1)}{'x, ' * rest}]".encode()


@pytest.mark.parametrize(
    ("what", "most", "give"),
    [
        ("a command's line", 20_000, lambda n: do("note ".ljust(n, "a"))),
        ("a name or an aspect", 200, lambda n: do("aspect add " + "a" * n)),
        ("a number", 999, lambda n: do(f"fate Linda +{n}")),
        ("free invokes", 20, lambda n: do(f"aspect add Fog --free {n}")),
        ("free invokes", 20, lambda n: do("aspect add Fog", f"free add Fog {n}")),
        ("dice in one term", 999, lambda n: sanity_value(f"0/{n}d6")),
        ("sides of a die", 999, lambda n: sanity_value(f"0/1d{n}")),
        ("terms", 6, lambda n: sanity_value("0/" + "+".join(["1d6"] * n))),
        ("a plain term", 9_999, lambda n: sanity_value(f"0/1d6+{n}")),
        ("a factor", 99, lambda n: sanity_value(f"0/1d6x{n}")),
        ("a character, spell or chapter file", 1_000_000, lambda n: decode(b"a" * n)),
        ("nesting", 32, lambda n: parse(b"[" * n + b"x" + b"]" * n)),
        ("values", 50_000, lambda n: parse(aliases(n))),
        ("a picture's file", 12_000_000, lambda n: clean_picture(png(1, 1).ljust(n, b"\0"), "map")),
        ("a chapter's zip", 100_000_000, lambda n: Archive(zipped({}).rjust(n), "")),
        ("that zip, unpacked", 200_000_000, lambda n: Archive(claiming(n), "")),
        ("files and folders", 2_000, lambda n: Archive(zipped({str(one): b"" for one in range(n)}), "")),
    ],
)
def test_the_limit_is_taken_and_one_more_is_refused(what, most, give):
    assert is_stated(what, most)
    give(most)
    with pytest.raises(BadInput):
        give(most + 1)


@pytest.mark.parametrize(
    ("what", "most", "give"),
    [
        ("a character, spell or chapter file", 1_000_000, lambda: character_from_bytes(b"a" * 1_000_001)),
        ("a text of stat blocks", 1_000_000, lambda: read_stat_blocks("a" * 1_000_001)),
        ("pages of a PDF", 1_000, lambda: read_stat_blocks(pdf(*[""] * 1_001))),
        ("a picture's pixels", 64_000_000, lambda: clean_picture(png(8_001, 8_000)[:100], "map")),
    ],
)
def test_what_is_too_large_is_refused_by_its_limit_before_it_is_read(what, most, give):
    assert is_stated(what, most)
    with pytest.raises(BadInput, match=f"{most:,}"):
        give()


def test_a_pdf_has_a_largest_size(monkeypatch):
    assert is_stated("a PDF's file", opening.MOST_PDF_BYTES)
    monkeypatch.setattr(opening, "MOST_PDF_BYTES", 10)
    with pytest.raises(BadInput, match="larger than 10 bytes"):
        read_stat_blocks(b"%PDF-".ljust(11))


def test_the_largest_import_is_stated():
    assert is_stated("an export or a backup", MOST_BYTES)
    assert is_stated("an export, apart", MOST_LEFT)
