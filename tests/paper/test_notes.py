import pypdfium2

from foc.paper.cards import card_deck
from foc.paper.chapter import chapter_notes
from foc.paper.press import Press
from foc.rules import Character
from foc.rules.chapters import Chapter, Scene


def test_the_conversions_stand_in_the_margin():
    notes = "### Cellar\n\nA Hard **Spot Hidden** roll finds it, for 1/1d6 SAN.\n\n| a | |\n|-|-|\n| b |\n\n-\n\n#"
    pdf = Press().print(chapter_notes(Chapter(title="Salt", scenes=(Scene(name="Nave", notes=notes),)))).pdf
    page = pypdfium2.PdfDocument(pdf)[0]
    text, edge = page.get_textpage(), 0.75 * page.get_width()
    assert "A Hard Spot Hidden roll finds it, for 1/1d6 SAN." in text.get_text_bounded(right=edge)
    assert " ".join(text.get_text_bounded(left=edge).split()) == "Notice, Great (+4) Sanity, Great (+4)"


def test_the_notes_on_a_card_are_markdown():
    pdf = Press().print(card_deck([Character(name="Rizzi", notes="A **young** man.\n\n- A Hard Listen roll")])).pdf
    text = " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded().split())
    assert "A young man. • A Hard Listen roll Notice, Great (+4)" in text
