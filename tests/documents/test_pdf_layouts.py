"""The ways of publishers' books, each on a page or a few."""

import io

import pypdfium2
import pytest

from foc.documents.model import Heading, Paragraph, Picture, Table
from foc.documents.pdf import read_pdf
from tests.coc.pdfs import pdf

BOOK = "#set text(10pt)\n#set par(justify: true)\n"
TIDE = (
    "The tide goes out a long way at this season, and leaves the boats lying on their sides in the mud. Nobody in the "
    "village will walk out to them after dark, although the path is well marked and the lamp is always lit."
)
BELL = (
    "A bell hangs in the ruined chapel on the point, and it has had no clapper since the great storm. It rings all the "
    "same whenever somebody is about to drown, and the sexton keeps a list of the days in the back of his Bible."
)
NETS = (
    "Behind the inn there is a shed where the nets are mended by three old women who are said to be sisters. They "
    "answer any question with another, and they will take no money from a person who has been born inland."
)


def read(*pages, setup=""):
    return read_pdf(pdf(*(f"\n{page}\n" for page in pages), setup=BOOK + setup))


def texts(document):
    return [block.text for block in document.blocks if not isinstance(block, Picture)]


def headings(document):
    return [(block.text, block.level) for block in document.blocks if isinstance(block, Heading)]


def broken(text, word):
    """With its line ended before the word, as where a column ends."""
    head, tail = text.split(f" {word} ", 1)
    return f"{head} #linebreak(justify: true)", f"{word} {tail}"


def test_three_columns_under_a_heading_across_two_of_them():
    side = f"[= The Point and the Ruined Chapel on It\n#columns(2)[{BELL} #colbreak() {NETS}]]"
    document = read(f"#grid(columns: (1fr, 2fr), gutter: 18pt, [{TIDE}], {side})")
    assert texts(document) == [TIDE, "The Point and the Ruined Chapel on It", BELL, NETS]


def test_columns_that_the_file_has_in_the_wrong_order():
    document = read(f"#place(right, block(width: 47%, align(left)[{BELL}]))\n#block(width: 47%)[{TIDE}]")
    assert texts(document) == [TIDE, BELL]


def test_columns_run_on_past_a_picture_in_the_middle_of_the_page():
    (one, two), (three, four) = broken(TIDE, "village"), broken(BELL, "same")
    art = "#place(dy: 70pt, ellipse(width: 100%, height: 90pt, fill: gray, circle(radius: 20pt, fill: red)))"
    columns = f"[{one} #place(top, dy: 180pt)[{two}]], [{three} #place(top, dy: 180pt)[{four}]]"
    document = read(f"{art}\n#grid(columns: (1fr, 1fr), gutter: 18pt, {columns})")
    assert texts(document) == [TIDE, BELL]


@pytest.mark.parametrize(
    "sidebar",
    [
        "#block(fill: silver, inset: 8pt)[{}]",
        "#block(stroke: 1pt, radius: 6pt, inset: 8pt)[{}]",
        '#text(8pt, font: "DejaVu Sans Mono")[{}]',
    ],
    ids=["shaded", "framed", "only in another type"],
)
def test_a_sidebar_comes_after_the_paragraph_that_it_cuts(sidebar):
    head, tail = broken(TIDE, "although")
    document = read(f"{NETS}\n\n{head}\n\n{sidebar.format(BELL)}\n\n{tail}", setup="#set page(width: 11cm)")
    assert [(block.text, block.box) for block in document.blocks] == [(NETS, None), (TIDE, None), (BELL, 1)]


def test_a_sidebar_runs_on_to_the_next_page():
    head, tail = broken(BELL, "about")
    box = "#block(fill: silver, inset: 8pt)"
    document = read(f"{TIDE}\n{box}[{head}]", f"{box}[{tail}]\n{NETS}")
    assert [(block.text, block.box) for block in document.blocks] == [(TIDE, None), (BELL, 1), (NETS, None)]


def test_a_handout_that_is_pasted_in_askew():
    document = read(f"{TIDE}\n#v(2cm)\n#rotate(-4deg, block(width: 8cm, stroke: 1pt, inset: 8pt)[{BELL}])")
    assert [(block.text, block.box) for block in document.blocks] == [(TIDE, None), (BELL, 1)]


def test_a_page_that_is_turned_and_cropped():
    sideways = f"#place(rotate(-90deg, reflow: true, block(width: 12cm)[{TIDE}\n\n{BELL}]))\n#place(bottom)[Slug]"
    book = pypdfium2.PdfDocument(pdf(sideways, setup=BOOK))
    book[0].set_rotation(90)
    book[0].set_cropbox(30, 300, 500, 800)
    book.save(saved := io.BytesIO())
    assert [(block.text, block.box) for block in read_pdf(saved.getvalue()).blocks] == [(TIDE, None), (BELL, None)]


def test_watermarks_tabs_and_running_heads_are_furniture():
    setup = """#set page(
      header: context if here().page() < 4 [Low Water] else [The Last Chapter],
      footer: context [#here().page() #h(1fr) A. Keeper (Order 1234)],
      background: rotate(-45deg, text(50pt, silver)[SAMPLE]) + place(right + horizon, rotate(90deg)[Part One]))"""
    document = read(TIDE, BELL, NETS, f"= Handout 1\n{TIDE}", setup=setup)
    assert texts(document) == [TIDE, BELL, NETS, "Handout 1", TIDE]
    last = {block.text for block in document.furniture if block.page == 4}
    assert last == {"The Last Chapter", "4", "A. Keeper (Order 1234)", "SAMPLE", "Part One"}


def test_numbered_headings_at_the_top_of_each_page_are_not_running_heads():
    document = read(*(f"= Handout {n}\n#v(1cm)\n{text}" for n, text in enumerate((TIDE, BELL, NETS), 1)))
    assert headings(document) == [("Handout 1", 1), ("Handout 2", 1), ("Handout 3", 1)]


def test_a_list_of_contents_is_furniture():
    document = read("#outline()", f"= The Tide\n{TIDE}", f"= The Bell\n{BELL}", f"= The Nets\n{NETS}")
    assert texts(document) == ["The Tide", TIDE, "The Bell", BELL, "The Nets", NETS]
    assert document.furniture[0].text == "Contents"


def test_skills_with_dots_to_their_figures_are_no_list_of_contents():
    skills = "\\\n".join(
        f"{skill} #box(width: 1fr, repeat[.]) {n}" for skill, n in (("Climb", 20), ("Jump", 35), ("Swim", 50))
    )
    assert "Swim" in texts(read(f"{TIDE}\n\n{skills}"))[1]


@pytest.mark.parametrize(
    "heading",
    [
        "#text(18pt, tracking: 5pt)[The Hollow Bell]",
        "#text(18pt)[T#text(14pt)[HE] H#text(14pt)[OLLOW] B#text(14pt)[ELL]]",
        "#for n in range(3) { place(dx: n * 0.9pt, dy: n * 0.9pt, text(18pt)[The Hollow Bell]) } #v(24pt)",
        "*The Hollow Bell*",
        "#block(fill: silver, width: 100%, inset: 8pt, text(14pt)[The Hollow Bell])",
        "#align(center, text(18pt)[The Hollow \\ Bell])",
    ],
    ids=["spaced", "small capitals", "shadowed", "only bold", "on a banner", "on two lines"],
)
def test_ornate_headings(heading):
    document = read(f"{TIDE}\n\n{heading}\n\n{BELL}")
    assert document.blocks[1] == Heading(text="The Hollow Bell", level=1, page=1)
    assert texts(document) == [TIDE, "The Hollow Bell", BELL]


def test_bookmarks_tell_apart_levels_that_look_alike():
    setup = "#show heading: it => block(text(13pt, it.body))"
    document = read(f"= The Coast\n{TIDE}\n== The Bell\n{BELL}\n= The Inn\n{NETS}", setup=setup)
    assert headings(document) == [("The Coast", 1), ("The Bell", 2), ("The Inn", 1)]


@pytest.mark.parametrize(
    ("capital", "rest", "whole"), [("A", "bell rang", "A bell rang"), ("A", "fter dark", "After dark")]
)
def test_a_drop_capital_may_be_a_word(capital, rest, whole):
    opening = f"#grid(columns: 2, gutter: 3pt, text(32pt)[{capital}], [{rest}. {NETS}])"
    assert texts(read(f"{BELL}\n\n{TIDE}\n\n{opening}"))[2] == f"{whole}. {NETS}"


@pytest.mark.parametrize(
    ("lines", "whole"),
    [
        ("a Psycho-\\ logy roll", "a Psychology roll"),
        ("the sea-\\ wall, and again the sea-wall", "the sea-wall, and again the sea-wall"),
        ("a half-\\ drowned man", "a half-drowned man"),
        ("the Innsmouth-\\ Arkham bus", "the Innsmouth-Arkham bus"),
        ("his brother-in-\\ law", "his brother-in-law"),
        ("it costs 1/\\ 1D6 points", "it costs 1/1D6 points"),
        ("the ﬁrst oﬃcer", "the first officer"),
    ],
)
def test_words_at_a_lines_end(lines, whole):
    assert texts(read(lines)) == [whole]


def test_lists_within_lists():
    document = read(f"{TIDE}\n+ {BELL}\n  - Rope\n  - Tar\n+ Go home.\n\n{NETS}")
    items = [(block.bullet, block.depth, block.text) for block in document.blocks]
    assert items == [
        ("", 0, TIDE),
        ("1.", 0, BELL),
        ("-", 1, "Rope"),
        ("-", 1, "Tar"),
        ("2.", 0, "Go home."),
        ("", 0, NETS),
    ]


@pytest.mark.parametrize("quotation", ["#pad(x: 2em)[{}]", "#emph[{}]"])
def test_quotations(quotation):
    document = read(f"{TIDE}\n\n{quotation.format(BELL)}\n\n{NETS}")
    assert [(block.text, block.quoted) for block in document.blocks] == [(TIDE, False), (BELL, True), (NETS, False)]


@pytest.mark.parametrize(
    "look",
    ["stroke: none", "stroke: 0.5pt", "fill: (_, y) => if calc.odd(y) { silver }, stroke: none", "align: horizon"],
)
def test_a_table_with_long_cells(look):
    rows = (
        ("Roll", "Place", "What is found"),
        ("1–2", "The shore", TIDE),
        ("3–5", "The chapel", BELL),
        ("6", "The inn", "Ale"),
    )
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    document = read(f"{NETS}\n#table(columns: 3, {look}, {cells})\n{NETS}")
    assert [type(block) for block in document.blocks] == [Paragraph, Table, Paragraph]
    assert document.blocks[1].rows == rows


def test_a_table_runs_on_under_its_repeated_header():
    rows = [(str(n), f"A crate of {n * 3} bottles") for n in range(1, 13)]
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    document = read(f"#table(columns: 2, table.header[*Roll*][*Cargo*], {cells})", setup="#set page(height: 6cm)")
    assert [block.rows for block in document.blocks] == [(("Roll", "Cargo"), *rows)]
    assert "Roll Cargo" in [block.text for block in document.furniture]


def test_a_stat_block_in_a_shaded_box_stays_whole():
    figures = "#grid(columns: (1fr,) * 3, row-gutter: 6pt, [STR 60], [CON 50], [SIZ 65], [DEX 45], [INT 70], [POW 55])"
    document = read(f"{TIDE}\n#block(fill: silver, inset: 8pt)[*Old Tom*\n{figures}\nBrawl 40% (20/8), damage 1D3]")
    assert [(type(block), block.box) for block in document.blocks[1:]] == [(Heading, 1), (Paragraph, 1), (Paragraph, 1)]
    assert document.blocks[2].lines == ["STR 60\tCON 50\tSIZ 65", "DEX 45\tINT 70\tPOW 55"]


def test_backgrounds_and_ornaments_are_no_pictures():
    star = "circle(radius: 30pt, fill: gray, circle(radius: 15pt, fill: red))"
    setup = f"#set page(width: 400pt, height: 500pt, fill: yellow, background: place(bottom + right, {star}))"
    art = "#place(dx: 0pt, dy: 200pt, block(width: 100pt, height: 50pt, clip: true, place(scale(400%, " + star + "))))"
    document = read(TIDE, BELL + art, NETS, setup=setup + "\n#set page(margin: 50pt)")
    [picture] = [block for block in document.blocks if isinstance(block, Picture)]
    assert (picture.page, picture.area[0], picture.area[2]) == pytest.approx((2, 50 / 400, 150 / 400), abs=0.005)


def test_numbered_rooms_in_the_size_of_the_text_are_headings():
    document = read(f"{TIDE}\n\n*#[1]. The Chapel* \\ {BELL}\n\n*2.1 #h(1em) The Shed*\n\n{NETS}")
    assert headings(document) == [("1. The Chapel", 1), ("2.1 The Shed", 1)]


def test_a_panel_behind_all_the_text_is_no_box():
    document = read(f"#block(width: 100%, height: 100%, fill: silver, inset: 1cm)[= The Tide\n{TIDE}]")
    assert [block.box for block in document.blocks] == [None, None]


def test_text_that_flows_round_a_picture_stays_in_its_paragraph():
    art = "#place(right, dy: 20pt, polygon.regular(size: 110pt, vertices: 30, fill: gray))"
    document = read(f"{art}\n#block(width: 85%)[{TIDE}\n\n{BELL}\n\n{NETS}]")
    assert texts(document) == [TIDE, BELL, NETS]
    assert sum(isinstance(block, Picture) for block in document.blocks) == 1


def test_a_table_across_two_columns_with_a_gap_where_their_gutter_is():
    rows = (("Name", "STR", "CON", "SIZ"), ("Abe", "70", "60", "75"), ("Zeke", "55", "65", "60"))
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    document = read(f"#table(columns: (1fr,) * 4, inset: 9pt, {cells})\n#columns(2)[{TIDE} #colbreak() {BELL}]")
    assert (document.blocks[0].rows, texts(document)[1:]) == (rows, [TIDE, BELL])


def test_a_chapters_number_and_its_name_are_one_heading():
    motto = "In which the investigators are asked to dinner, and wish that they had declined."
    document = read(f"#align(center)[#text(14pt)[Chapter One] \\ #text(30pt)[The Salt House] \\ _{motto}_]\n\n{TIDE}")
    assert texts(document) == ["Chapter One The Salt House", motto, TIDE]
    assert headings(document) == [("Chapter One The Salt House", 1)]


def test_the_same_labels_at_the_top_of_each_page_are_not_running_heads():
    def row(*cells):
        return f"#grid(columns: (1fr,) * 5, {', '.join(f'[{cell}]' for cell in cells)})#v(8pt)"

    pages = [row("STR", "CON", "SIZ", "DEX", "POW") + row(40, 50, 55, 60, 65) + text for text in (TIDE, BELL, NETS)]
    assert read(*pages).furniture == ()
