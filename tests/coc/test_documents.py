from foc.coc.reading import blocks_in
from foc.documents.model import Document, Heading, Paragraph, Span, Table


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
