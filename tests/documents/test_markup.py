"""Markdown and HTML, as their dialects write them."""

import json

import pytest

from foc.documents.markdown import as_markdown
from foc.documents.model import Heading, Paragraph, Picture, Span, Table
from foc.documents.reading import is_typed, read_document
from foc.rules import BadInput

BODY = "The tide has not gone out since Easter, and nobody in the village will say why."


def read(text, name="a.md"):
    return read_document(text.encode(), name)


def texts(text, name="a.md"):
    return [block.text for block in read(text, name).blocks]


def headings(text, name="a.html"):
    return [(block.level, block.text) for block in read(text, name).blocks if isinstance(block, Heading)]


def test_emphasis_line_ends_and_gaps_are_kept():
    (paragraph,) = read("A **Hard** *Listen* roll\nSTR 60    CON 50").blocks
    assert paragraph.spans[1:3] == (Span(" Hard", bold=True), Span(" Listen", italic=True))
    assert paragraph.lines == ["A Hard Listen roll", "STR 60\tCON 50"]


def test_lists_and_tables():
    *items, table = read("3. one\n   - two\n4. three\n\n| a | b |\n|---|---|\n| | 2 |").blocks
    assert [(item.bullet, item.depth) for item in items] == [("3.", 0), ("-", 1), ("4.", 0)]
    assert table == Table(rows=(("a", "b"), ("", "2")))


def test_disordered_levels_are_put_in_order():
    assert headings("### A\n\n###### B\n\n#### C\n\n## D", "a.md") == [(1, "A"), (2, "B"), (2, "C"), (1, "D")]


def test_front_matter_gives_the_title_and_is_text_only_if_it_has_figures():
    document = read("---\ntitle: 'Salt'\ntags: [x]\n---\nWet.")
    assert (document.title, len(document.blocks), len(document.furniture)) == ("Salt", 1, 1)
    assert read("---\nstr: 55\ncon: 60\nsiz: 65\n---\nWet.").blocks[0].lines == ["str: 55", "con: 60", "siz: 65"]


def test_homebrewery():
    document = read(
        "{{toc\n- ### [{{ Hall}}{{ 1}}](#p1)\n}}\n# Hall\n{{descriptive\nYou sit.\n}}\n\\column\n"
        "{{pageNumber,auto}}\n{{footnote PART 1}}\n\\page\n{{note\n##### Psst\nHe {{color:red lies}}.\n}}\n"
        "{{wide\n**HP** :: 12\n}}\n![map](https://example.invalid/a.png){position:absolute,top:0}"
    )
    hall, aloud, psst, note, wide, picture = document.blocks
    assert (hall.page, aloud.quoted, psst.page, note.text, note.quoted) == (1, True, 2, "He lies.", False)
    assert psst.box == note.box != wide.box
    assert (wide.text, picture.text, picture.data) == ("HP 12", "map", b"")
    assert [one.text for one in document.furniture] == ["Hall 1", "PART 1"]


def test_older_homebrewery():
    text = "<style>\n.phb{color:red}\n</style>\n##Hall\n<div class='descriptive'>\nYou **sit**.\n</div>\n\n```\n```\n"
    hall, aloud, _, secret = read(text + "___\n> ## Ghoul\n> It lies.").blocks
    assert (hall.text, aloud.text, aloud.quoted) == ("Hall", "You sit.", True)
    assert secret.box and not secret.quoted


def test_obsidians_links_and_callouts():
    link, title, secret, aloud = read(
        "[[People/Holm|Birger]] at [[Depot#Yard]] ==waits==\n\n> [!warning]- Psst\n> He lies.\n\n> [!quote]\n> You sit."
    ).blocks
    assert (link.text, title.text) == ("Birger at Depot: Yard waits", "Psst")
    assert (secret.quoted, aloud.quoted) == (False, True)
    assert as_markdown([title, secret, aloud]) == "---\n\n**Psst**\n\nHe lies.\n\n---\n\n> You sit."


def test_what_is_indented_is_a_quotation():
    assert read("It says:\n\n    Come at once.").blocks[1].quoted
    assert read('<p style="margin-left:36pt">Come at once.</p>', "a.html").blocks[0].quoted


def test_scripts_and_styles_go_and_markup_stays_text():
    source = "<p>A &lt;script&gt; *b* [c](d)<script>evil()</script><style>p{}</style></p>"
    assert texts(source, "a.html") == ["A <script> *b* [c](d)"]
    assert as_markdown(read(source, "a.html").blocks) == r"A \<script> \*b\* [c\](d)"
    assert texts("Dear <name of investigator>, 1 < 2") == ["Dear <name of investigator>, 1 < 2"]


def test_an_embedded_picture_is_kept():
    assert read('<p>Map<img alt="A map" src="data:image/png;base64,YWJjZA=="></p>', "").blocks[1] == Picture(
        text="A map", data=b"abcd"
    )
    assert read("Map\n\n![][1]\n\n[1]: <data:image/png;base64,YWJj>").blocks[1].data == b"abc"


def test_headings_by_the_size_that_a_class_gives():
    style = (
        "<style>@import url(x);.c1{font-size:11pt}.c2{font-size:20pt}.c3{font-size:14pt}.c4{font-weight:700}</style>"
    )
    lines = [("c2", "Salt"), ("c3", "The nave"), ("c1", BODY), ("c1 c4", "If they run"), ("c1", BODY)]
    source = style + "".join(f'<p><span class="{look}">{text}</span></p>' for look, text in lines)
    assert headings(source) == [(1, "Salt"), (2, "The nave")]


def test_headings_by_bold_and_underlining_where_there_is_nothing_better():
    source = f"<p><b>Salt</b></p><p>{BODY}<p><u>The nave</u><p>{BODY}<p><b>Verger</b><p>STR 60 CON 50 SIZ 65"
    assert headings(source) == [(1, "Salt"), (2, "The nave")]


def test_a_list_of_contents_is_set_aside():
    document = read("- One\n- Two\n- Three\n\n# One\n\n# Two\n\n# Three")
    assert (len(document.blocks), len(document.furniture)) == (3, 3)


def test_a_table_of_one_cell_is_a_box():
    first, second = read("<table><tr><td><p>One<p>Two</table>", "a.html").blocks
    assert isinstance(first, Paragraph) and first.box == second.box == 1


def test_foundrys_links_leave_their_labels_and_its_checks_stay():
    check = "@coc7.check[type:skill,name:Listen,difficulty:+]{Listen}"
    journal = {
        "name": "Salt",
        "pages": [{"name": "Nave", "text": {"content": f"<p>@UUID[Actor.x]{{Wu}} [[/r 1d6]] {check}"}}],
    }
    assert texts(json.dumps(journal), "a.json") == ["Salt", "Nave", f"Wu 1d6 {check}"]


@pytest.mark.parametrize("tail", ["<a " * 30_000, "<!--" * 30_000, "<div>" * 5_000, "<![x " * 9_000])
def test_endless_tags_lose_nothing_before_them(tail):
    assert texts(f"<p>Wet.</p>{tail}", "a.html")[0] == "Wet."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no text"),
        (b" \n\n", "no text"),
        (b"<html><script>x</script></html>", "no text"),
        (b"{\\rtf1 Wet}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or a locked Word"),
        (b"\x89PNG\r\n", "a picture"),
        (bytes(range(256)) * 4, "not plain text"),
        (b'{"name": 1}', "not a Foundry journal"),
        (b"PK\x03\x04 cut", "damaged"),
        (b"a" * 5_000_001, "5,000,000"),
    ],
    ids=range(10),
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_document(data)


def test_only_a_pdf_has_pages_to_choose():
    with pytest.raises(BadInput, match="only in a PDF"):
        read_document(b"Wet.", pages="1")


def test_what_could_have_been_typed():
    assert [is_typed(data) for data in (b"STR 60", b"{}", b"<p>Wet", b"%PDF-1.4")] == [True, True, False, False]


def test_a_bold_line_may_have_only_a_line_end_after_it():
    assert headings(f"<b>Barn</b><br>{BODY}<br><br><b>Do not tell them!</b><br>{BODY}") == [(1, "Barn")]


def test_a_rule_under_a_sentence_makes_no_heading_of_it():
    assert headings(f"Inn {{#inn}}\n---\n{BODY}\n---\n", "a.md") == [(1, "Inn")]


def test_a_no_break_space_is_a_space():
    assert headings("#\xa0The\xa0Inn\n\nShut.", "") == [(1, "The Inn")]


def test_bold_capitals_are_a_level_above_bold():
    text = "".join(f"<p><b>{title}</b></p><p>It is wet.</p>" for title in ("THE HOUSE", "The Study", "THE QUAY"))
    assert [block.level for block in read_document(text.encode(), "salt.html").blocks[::2]] == [1, 2, 1]


def test_brackets_that_open_no_link_are_text():
    (block,) = read_document(b"# " + b"![" * 500 + b" see [the [old] map](map.md)", "salt.md").blocks
    assert block.text == "![" * 500 + " see the [old] map"
