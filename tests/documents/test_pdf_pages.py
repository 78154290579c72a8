"""Bad files, progress, and what else a PDF offers: contents, words, fields and pictures of its pages."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from foc.documents.pdf import PDFIUM, cut_out, read_contents, read_pdf, read_sheets, render_page
from foc.rules import BadInput
from tests.coc.pdfs import pdf, two_pages


def by_hand(content, *more, page="", root="", font=""):
    """One page of 200 by 100 points. Further objects are numbered from 5."""
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{root}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R"
        f"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica{font}>>>>>>{page}>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        *more,
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def locked():
    head, root, tail = two_pages().rpartition(b"/Root")
    return head + b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>" % (b"ab" * 32, b"cd" * 32) + root + tail


def without_encoding():
    names = "".join(f"/g{number}" for number in range(60))
    return by_hand("BT/F 9 Tf 9 50 Td(7KH#WLGH#JRHV#RXW)Tj ET", font=f"/Encoding<</Differences[33{names}]>>")


@pytest.mark.parametrize(
    ("make", "code", "cause"),
    [
        (lambda: pdf("#rect(width: 5cm, height: 5cm, fill: gray)"), "pdf-scanned", "scanned"),
        (lambda: pdf(*["#rect()"] * 3, setup="#set page(footer: [Sold to A. Keeper])"), "pdf-scanned", "scanned"),
        (locked, "pdf-encrypted", "encrypted"),
        (lambda: two_pages()[:200], "pdf-damaged", "damaged"),
        (lambda: b"", "pdf-damaged", "damaged"),
        (without_encoding, "pdf-encoding", "which letters"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(make, code, cause):
    with pytest.raises(BadInput, match=cause) as refused:
        read_pdf(make())
    assert refused.value.rule == code


def test_progress_may_cancel_and_others_may_use_pdfium_meanwhile():
    told = []

    def is_free():
        return PDFIUM.acquire(blocking=False) and PDFIUM.release() is None

    def progress(done, total):
        with ThreadPoolExecutor() as other:
            told.append((done, total, other.submit(is_free).result()))
        if done == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_pdf(pdf("One", "Two", "Three"), progress=progress)
    assert told == [(1, 3, True), (2, 3, True)]


@pytest.mark.parametrize("setup", ["", "#set heading(bookmarked: false)"])
def test_contents(setup):
    pages = (
        "A cover",
        "= One\nThe tide goes out a long way.",
        "== Part\nThe boats lie in the mud.",
        "= Two\nA bell hangs in the chapel.",
        "It has no clapper.\n#v(9cm)\n= Three\nThe nets are mended.",
        "Nobody pays for them.",
    )
    chapters = read_contents(pdf(*(f"\n{page}\n" for page in pages), setup=setup))
    assert [(chapter.title, chapter.pages) for chapter in chapters] == [
        ("", "1-1"),
        ("One", "2-3"),
        ("Two", "4-5"),
        ("Three", "5-6"),
    ]
    assert [(part.title, part.pages) for part in chapters[1].parts] == [("Part", "3-3")]


def test_a_book_without_headings_is_one_chapter():
    assert [(chapter.title, chapter.pages) for chapter in read_contents(pdf("So it goes.", "And on."))] == [("", "1-2")]


def test_words_and_filled_fields_have_their_places():
    widget = "<</Type/Annot/Subtype/Widget/P 3 0 R/Rect[100 50 150 75]{}>>"
    fields = (
        "/FT/Tx/T(STR)/V(65)",
        "/FT/Tx/T(CON)",
        "/FT/Btn/T(Insane)/V/Off/AS/Off",
        "/FT/Tx/T(Name)/V<FEFF00C50073>",
    )
    listed = "[5 0 R 6 0 R 7 0 R 8 0 R]"
    text = "BT/F 10 Tf 20 50 Td(Hit points)Tj ET"
    [sheet] = read_sheets(
        by_hand(text, *map(widget.format, fields), page=f"/Annots{listed}", root=f"/AcroForm<</Fields{listed}>>")
    )
    assert [(field.name, field.value) for field in sheet.fields] == [("STR", "65"), ("Name", "Ås")]
    assert sheet.fields[0].area == (0.5, 0.25, 0.75, 0.5)
    assert [word.text for word in sheet.words] == ["Hit", "points"]
    # In Helvetica, "Hit" is 1.222 ems wide.
    assert sheet.words[0].area == pytest.approx((0.1, 0.43, 0.161, 0.51), abs=0.005)


def test_a_page_or_a_part_of_it_as_a_picture():
    data = by_hand("1 0 0 rg 100 50 100 50 re f")  # the upper right quarter
    whole, part = render_page(data, 1, longest=400), render_page(data, 1, (0.6, 0.1, 0.7, 0.4), longest=300)
    assert (whole.size, whole.getpixel((300, 50)), whole.getpixel((100, 50))) == ((400, 200), (255, 0, 0), (255,) * 3)
    assert (part.size, part.getcolors()) == ((200, 300), [(60_000, (255, 0, 0))])
    assert render_page(data, 1, (0, 0, 1, 0.01), longest=10**6).size == (4000, 20)
    assert Image.open(io.BytesIO(cut_out(data, 1, (0.6, 0.1, 0.7, 0.4)))).getcolors()[0][1] == (255, 0, 0)


@pytest.mark.parametrize(
    ("page", "area", "cause"),
    [(2, (0, 0, 1, 1), "has 1 page"), (1, (0.5, 0, 0.5, 1), "too small"), (1, (2, 2, 3, 3), "too small")],
)
def test_a_part_that_is_not_there(page, area, cause):
    with pytest.raises(BadInput, match=cause):
        render_page(by_hand(""), page, area)


def test_a_scan_with_recognised_text_of_uneven_size_and_a_little_askew():
    lines = (
        (8, "The tide goes out a long way, and"),
        (9, "Mary walks out to the stranded"),
        (8, "boats every evening."),
    )
    unseen = (f"/F {size} Tf 1 .012 -.012 1 9 {70 - 10 * n} Tm({text})Tj" for n, (size, text) in enumerate(lines))
    [paragraph] = read_pdf(by_hand(f"BT 3 Tr {' '.join(unseen)} ET")).blocks
    assert (paragraph.lines, paragraph.box) == ([text for _, text in lines], None)


def test_a_chapter_keeps_its_last_page_when_the_next_ones_bookmark_points_at_that_pages_top():
    mark = "#place(top, hide[= {0}])"
    pages = (
        f"{mark.format('Tide')}\n#text(18pt)[Tide]\n\n#lorem(40)",
        f"{mark.format('Bell')}\n#lorem(50)\n\n#text(18pt)[Bell]",
    )
    assert [(chapter.title, chapter.pages) for chapter in read_contents(pdf(*pages))] == [
        ("Tide", "1-2"),
        ("Bell", "2-2"),
    ]


@pytest.mark.parametrize("drawn", ["0 0 9 9 re S", "0 0 m 9 0 l S", "BT /F 9 Tf (Far) Tj ET"])
def test_what_is_drawn_beyond_all_measure_is_passed_over(drawn):
    overflowing = "2000000000 2000000000 -2000000000 2000000000 0 0 cm " * 6
    page = by_hand(f"BT /F 9 Tf 9 70 Td (The tide goes out.) Tj ET {overflowing} {drawn}")
    assert [block.text for block in read_pdf(page).blocks] == ["The tide goes out."]
