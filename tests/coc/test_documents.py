from pathlib import Path

import pytest

from foc.coc import read_stat_blocks
from foc.coc.text.blocks import blocks_in
from foc.documents.model import Document, Heading, Paragraph, Span, Table
from foc.documents.reading import read_document
from tests.files.test_packing import zipped


def said(text, **options):
    return Paragraph(spans=(Span(text),), **options)


def test_a_block_knows_its_heading_and_its_place():
    blocks = (
        Heading(text="The quay", level=1),
        said("Gulls quarrel over the nets, and nobody comes."),
        Heading(text="Wenna Tarrow, harbour pilot", level=2),
        Table(rows=(("STR", "CON", "SIZ"), ("50", "60", "70"))),
        said("Skills: Listen 45%."),
        said("The next morning there is a 30% chance of fog."),
    )
    [block] = blocks_in(Document(blocks=blocks))
    assert (block.name, block.description, block.place) == ("Wenna Tarrow", "harbour pilot", (2, 5))


def test_in_a_scenario_prose_is_no_block_and_no_part_of_one():
    document = read_document(Path(__file__).with_name("weir.md").read_bytes())
    found = [
        (block.name, block.name_in_doubt, document.blocks[block.place[1] - 1].text, block.sanity_loss, block.unread)
        for block in blocks_in(document)
    ]
    assert found == [
        ("Wenna Tarrow", False, "Skills: Listen 50%, Pilot (Boat) 80%.", None, ()),
        ("The Cellar", True, "Sanity Loss: 1/1D6", "1/1D6", ()),
        ("Constable Wren", False, "Skills: Law 35%", None, ()),
    ]


def test_prose_under_the_heading_describes_the_character_and_stays_prose():
    about = "Wenna has piloted the harbour for thirty years, and a Psychology roll shows that she is afraid."
    [block] = blocks_in(Document(blocks=(Heading(text="Wenna", level=2), said(about), said("STR 50 CON 60 SIZ 70"))))
    assert (block.name, block.heading, block.place, block.notes) == ("Wenna", 0, (2, 3), (about,))


def test_a_description_reads_alike_however_it_is_wrapped():
    about = "The owner of the company, aged 58, wears her late\nhusband's watch and consults it while others\nspeak."
    [block] = blocks_in(Document(blocks=(Heading(text="Gus", level=2), said(about), said("STR 50 CON 60 SIZ 70"))))
    assert (block.description, block.notes, block.unread) == ("", (about.replace("\n", " "),), ())


@pytest.mark.parametrize("above", ["## Room 1\n\nHere he is.", "## Appendix", "## Afterward", "## The Cellar"])
def test_a_name_over_the_figures_outweighs_a_scenes_heading(above):
    [block] = blocks_in(read_document(f"{above}\n\nAmos Thrale, age 60\nSTR 60 CON 50 SIZ 65".encode()))
    assert (block.name, block.heading) == ("Amos Thrale", block.place[0])


@pytest.mark.parametrize(("name", "read"), [("The Drinker, thing in the well.\n", "The Drinker"), ("", "The Well")])
def test_prose_in_a_narrow_column_is_no_part_of_the_block_below(name, read):
    prose = "There is a 30% chance that it\nis awake, and a 10% chance that\nit climbs. A Luck roll tells."
    blocks = (Heading(text="The Well", level=2), said(prose), said(f"{name}STR 24 CON 18 SIZ 26"))
    [block] = blocks_in(Document(blocks=blocks))
    assert (block.name, block.place, block.unread) == (read, (2, 3), ())


def test_a_word_file_is_converted():
    paragraphs = ("Abe", "STR 50 CON 60 SIZ 70", "Skills: Law 45%")
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in paragraphs)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    [block] = read_stat_blocks(zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document}))
    assert (block.name, [skill.written for skill in block.skills]) == ("Abe", ["Law 45%"])


@pytest.mark.parametrize(
    "source",
    [
        "<html><style>p {width: 50%}</style><h2>Abe</h2><p>STR 50 CON 60 SIZ 70<p><b>Skills:</b> Law 45%",
        zipped({"Abe.md": b"STR 50 CON 60 SIZ 70\n\nSkills: Law 45%", "Quay.md": b"Gulls."}),
        '{"name": "People", "pages": [{"name": "Abe", "text": {"content": "<p>STR 50 CON 60 SIZ 70<p>Law 45%"}}]}',
    ],
    ids=["HTML", "a zip of notes", "a Foundry journal"],
)
def test_a_document_of_any_format_is_converted(source):
    [block] = read_stat_blocks(source)
    assert (block.name, [skill.written for skill in block.skills], block.unread) == ("Abe", ["Law 45%"], ())
