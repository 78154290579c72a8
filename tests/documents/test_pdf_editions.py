"""One scenario, set by three programs with and without bookmarks, against the Markdown that it was set from."""

import re
from collections import Counter
from functools import cache
from itertools import groupby, product

import pypdfium2
import pytest

from foc.documents.model import Heading, Paragraph, Picture
from foc.documents.pdf import read_contents, read_pdf
from foc.documents.reading import read_document
from tests.documents.scenario.editions import MARKDOWN, SHIPPED, edition

EDITIONS = list(product(("typst", "chromium", "latex"), (True, False)))
every_edition = pytest.mark.parametrize(("program", "bookmarks"), EDITIONS)


@cache
def read(program, bookmarks):
    return read_pdf(edition(program, bookmarks).read_bytes())


@cache
def written():
    return read_document(MARKDOWN.read_text(encoding="utf-8").replace("'", "’").encode(), MARKDOWN.name)


def told(block):
    return type(block), block.text, getattr(block, "level", 0), getattr(block, "bullet", "")


def flow(document):
    """Without the sidebars and pictures, which float to wherever there is room."""
    sidebars = {block.box for block in document.blocks if isinstance(block, Heading)} - {None}
    return [block for block in document.blocks if block.box not in sidebars and not isinstance(block, Picture)]


def boxes(document):
    """Each with the section that it is in."""
    found, section = [], ""
    for box, group in groupby(document.blocks, lambda block: block.box):
        blocks = list(group)
        if box is None:
            section = [section, *(block.text for block in blocks if isinstance(block, Heading))][-1]
        else:
            found.append((section, [told(block) for block in blocks]))
    return found


@every_edition
def test_headings_paragraphs_lists_and_tables_come_in_order(program, bookmarks):
    assert list(map(told, flow(read(program, bookmarks)))) == list(map(told, flow(written())))


@every_edition
def test_sidebars_handouts_and_what_is_read_aloud_are_boxes_in_their_sections(program, bookmarks):
    assert boxes(read(program, bookmarks)) == boxes(written())


@every_edition
def test_emphasis(program, bookmarks):
    def marked(document):
        paragraphs = [block for block in flow(document) if isinstance(block, Paragraph) and block.box is None]
        spans = [span for paragraph in paragraphs for span in paragraph.spans if span.bold or span.italic]
        return [(word, span.bold, span.italic) for span in spans for word in span.text.split()]

    assert marked(read(program, bookmarks)) == marked(written())


@every_edition
def test_pictures_have_their_captions_and_their_shapes(program, bookmarks):
    pictures = [block for block in read(program, bookmarks).blocks if isinstance(block, Picture) and block.text]
    width, height = pypdfium2.PdfDocument(edition(program, bookmarks))[0].get_size()
    shapes = {
        picture.text: width * (picture.area[2] - picture.area[0]) / height / (picture.area[3] - picture.area[1])
        for picture in pictures
    }
    drawn = {"Pellam Pond, from the company’s survey of 1919": 480 / 250, "The Listener rises": 240 / 190}
    assert shapes == pytest.approx(drawn, rel=0.02)


@every_edition
def test_a_stat_block_keeps_its_lines_and_gaps(program, bookmarks):
    [figures] = [block for block in read(program, bookmarks).blocks if block.text.startswith("STR 45")]
    assert figures.lines == [
        "STR 45\tCON 65\tSIZ 55\tDEX 50\tINT 75",
        "APP 55\tPOW 70\tEDU 70\tSAN 70\tHP 12",
        "DB: 0\tBuild: 0\tMove: 6\tMP: 14",
    ]


@every_edition
def test_no_text_is_lost(program, bookmarks):
    def characters(*texts):
        return Counter(re.sub(r"[\s\-\xad\ufffe\x02•]", "", "".join(texts)).lower())

    document = read(program, bookmarks)
    kept = [getattr(block, "bullet", "") + block.text for block in (*document.blocks, *document.furniture)]
    printed = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(edition(program, bookmarks))]
    assert characters(*kept) == characters(*printed)


@every_edition
def test_each_chapter_of_the_contents_is_whole_within_its_pages(program, bookmarks):
    data = edition(program, bookmarks).read_bytes()
    chapters = [chapter for chapter in read_contents(data) if chapter.title]
    assert [chapter.title for chapter in chapters] == re.findall(
        "^## (.*)", MARKDOWN.read_text("utf-8").replace("'", "’"), re.M
    )
    assert [part.title for part in chapters[2].parts] == ["The Doctor’s Surgery", "The Company Office"]
    for chapter, ending in ((1, "first mention of the newspapers."), (2, "still on the spike.")):
        assert any(block.text.endswith(ending) for block in read_pdf(data, chapters[chapter].pages).blocks)


def test_one_page_is_read_without_its_running_head():
    document = read_pdf(SHIPPED.read_bytes(), "7")
    assert [block.text for block in document.furniture] == ["A SCENARIO FOR THE 1920S", "7"]
    assert (document.blocks[0].text, document.title, document.pages) == ("Handouts", "What the Ice Kept", 7)
    assert {block.page for block in document.blocks} == {7}
