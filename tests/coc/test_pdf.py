import pytest

from foc.coc import read_stat_blocks
from foc.rules import BadInput
from tests.coc.pdfs import BLOCKS, lines, pdf, two_pages

FENNS = {
    "ALDOUS FENN": (45, {"Brawl": 25, "History": 55, "Psychoanalysis": 40, "Locksmith": 30}),
    "MARY FENN": (40, {"Brawl": 30, "First Aid": 60, "Listen": 70, "Psychology": 50, "Swim": 35}),
}


def read(data, **options):
    return {
        block.name: (block.characteristics["STR"], {skill.name: skill.percent for skill in block.skills})
        for block in read_stat_blocks(data, **options)
    }


def test_two_columns():
    assert read(pdf(f"#columns(2)[{lines(BLOCKS[0])} #colbreak() {lines(BLOCKS[1])}]")) == FENNS


def test_two_columns_that_the_file_stores_a_row_at_a_time():
    cells = ", ".join(f'"{text}"' for row in zip(*BLOCKS, strict=True) for text in row)
    assert read(pdf(f"= People of the parish\n#grid(columns: (1fr, 1fr), gutter: 8pt, {cells})")) == FENNS


def test_a_table_across_the_page_is_not_taken_for_columns():
    rows = ["Name STR CON SIZ DEX POW", "Abe 70 60 75 45 50", "Zeke 55 65 60 70 45", "Eli 40 45 50 55 60"]
    cells = ", ".join(f'"{cell}"' for row in rows for cell in row.split())
    data = pdf(f"#table(columns: (1fr,) * 6, {cells})\nSkills: Track 50%")
    assert read(data) == {"Abe": (70, {"Track": 50}), "Zeke": (55, {"Track": 50}), "Eli": (40, {"Track": 50})}


def test_a_block_goes_on_past_running_heads():
    pages = lines(BLOCKS[0][:2]), lines(BLOCKS[0][2:] + BLOCKS[1][:5]), lines(BLOCKS[1][5:])
    data = pdf(*pages, setup='#set page(header: [Low water at the fen], numbering: "1")')
    assert read(data) == FENNS
    assert [block.unread for block in read_stat_blocks(data)] == [(), ()]


def test_chosen_pages_and_progress():
    told = []
    assert list(read(two_pages(), pages="2")) == ["MARY FENN"]
    assert read(two_pages(), pages="2, 1-", progress=lambda *news: told.append(news)) == FENNS
    assert told == [(1, 2), (2, 2)]


@pytest.mark.parametrize(("pages", "cause"), [("3", "has 2 pages"), ("0", "has 2 pages"), ("ii", "no page or range")])
def test_pages_that_are_not_there(pages, cause):
    with pytest.raises(BadInput, match=cause):
        read(two_pages(), pages=pages)


def test_a_scan_is_named_as_the_cause():
    with pytest.raises(BadInput, match="scanned"):
        read(pdf("#rect(width: 5cm, height: 5cm, fill: gray)"))


def test_encryption_is_named_as_the_cause():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>" % (b"ab" * 32, b"cd" * 32)
    head, root, tail = two_pages().rpartition(b"/Root")
    with pytest.raises(BadInput, match="encrypted"):
        read(head + lock + root + tail)


def test_damage_is_named_as_the_cause():
    with pytest.raises(BadInput, match="damaged"):
        read(two_pages()[:200])
