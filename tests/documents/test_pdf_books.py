"""What a purchased book has besides its story: pull quotes, plans, labels and ornamental fonts."""

import pytest

from foc.documents.markdown import as_markdown
from foc.documents.model import Paragraph, Picture, Span, Table
from foc.documents.pdf import read_pdf
from tests.documents.test_pdf_layouts import BELL, NETS, TIDE, headings, read, texts
from tests.documents.test_pdf_pages import by_hand

MONO = 'font: "DejaVu Sans Mono"'


@pytest.mark.parametrize("quote", ["“The sea keeps its accounts.”", "“Nobody walks out” — the sexton"])
def test_a_pull_quote_is_no_heading_and_is_not_read_aloud(quote):
    document = read(f"{TIDE}\n\n#text(17pt)[_{quote}_]\n\n{BELL}\n\n= “The Drowned Man”\n{NETS}")
    assert headings(document) == [("“The Drowned Man”", 1)]
    assert (document.blocks[1].box, document.blocks[1].quoted) == (1, False)


def test_a_name_in_bold_with_its_epithet_in_italics_is_a_heading():
    document = read(
        f"{TIDE}\n\n*Agnes Pell,* _age 44, grieving sister_ \\\n{BELL}\n\n*Spells:* _Call the Brine_\n\n{NETS}"
    )
    assert headings(document) == [("Agnes Pell, age 44, grieving sister", 1)]


def test_a_label_at_the_right_of_a_box_is_apart_from_its_text():
    box = f"#block(stroke: 1pt, inset: 8pt)[#h(1fr) *Handout: Salt 1* \\\n#text({MONO})[{BELL}]]"
    assert texts(read(f"{TIDE}\n{box}\n{NETS}")) == [TIDE, "Handout: Salt 1", BELL, NETS]


def test_a_sidebar_with_no_frame_is_not_read_aloud():
    sidebar = f"#pad(x: 12pt, text(9pt, {MONO})[*TIDES* \\\n{BELL}])"
    document = read(
        f"{TIDE}\n\n{TIDE}\n{sidebar}\n{NETS}\n#pad(x: 12pt)[{BELL}]\n{NETS}", setup="#set page(width: 11cm)"
    )
    assert [block.quoted for block in document.blocks if block.text == BELL] == [False, True]


def test_a_list_ends_where_text_begins_at_the_margin():
    assert texts(read(f"#set par(spacing: 0.65em)\n- Casting time: 2 rounds\n{TIDE}")) == [
        "Casting time: 2 rounds",
        TIDE,
    ]


@pytest.mark.parametrize(
    "rooms",
    [
        [(0, 0, 80, 70), (0, 70, 80, 70), (80, 0, 60, 140), (140, 0, 90, 40), (140, 40, 90, 100)],
        [(0, 0, 100, 70), (100, 0, 100, 70), (0, 70, 100, 70), (100, 70, 100, 70)],
    ],
)
def test_a_floor_plan_of_rectangles_is_a_picture(rooms):
    drawn = "".join(
        f"#place(dx: {x}pt, dy: {y}pt, rect(width: {wide}pt, height: {high}pt, align(center + horizon)[{name}]))"
        for (x, y, wide, high), name in zip(rooms, ("Study", "Parlour", "Hall", "Attic", "Kitchen"), strict=False)
    )
    document = read(f"{TIDE}\n#block(width: 230pt, height: 140pt)[{drawn}]\n{BELL}")
    assert [type(block) for block in document.blocks] == [Paragraph, Picture, Paragraph]
    assert "Parlour" in [label.text for label in document.furniture]


def test_a_table_of_single_words_is_no_floor_plan():
    table = "#table(columns: (1fr, 1fr), inset: 9pt, [Room], [Who], [Study], [Pell], [Hall], [Dunn], [Attic], [Nobody])"
    assert [type(block) for block in read(f"{TIDE}\n{table}").blocks] == [Paragraph, Table]


def test_text_in_a_font_without_its_letters_is_kept_as_a_picture():
    names = "".join(f"/g{number}" for number in range(60))
    other = f">>/G<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding<</Differences[33{names}]>>"
    content = "BT/F 9 Tf 9 80 Td(The sexton hands them a torn letter.)Tj/G 9 Tf 0 -40 Td(7KH#WLGH#JRHV#RXW)Tj ET"
    said, letter = read_pdf(by_hand(content, font=other)).blocks
    assert (said.text, letter.illegible) == ("The sexton hands them a torn letter.", True)
    assert letter.area[1] < 0.55 < 0.6 < letter.area[3]


@pytest.mark.parametrize(
    ("given", "title"),
    [("Salt_v3.indd", ""), ("Microsoft Word - salt.docx", ""), ("Untitled-1", ""), ("Mr. Pell",) * 2],
)
def test_the_name_of_a_file_is_no_title(given, title):
    assert read(TIDE, setup=f'#set document(title: "{given}")').title == title


@pytest.mark.parametrize(
    "text",
    [
        "They each receive a letter from Agnes Pell\n(Handout: Salt 1).",
        "The nurse will slip her tally to anybody\nwho seems kind (Handout:\nSalt 2).",
        "Seeing the Bellringer costs 1/1D8 Sanity.\nThe bell is frozen fast: it takes an hour to free.",
        "Skills: Accounting 65%, Law 70%, History\n50%, Persuade 55%, Psychology 40%, Swim 5%,\nTrack 30%.",
    ],
)
def test_a_line_that_only_wrapped_runs_on(text):
    assert "\n" not in as_markdown([Paragraph(spans=(Span(text),))])
