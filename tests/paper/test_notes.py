import pypdfium2

from foc.paper.chapter import chapter_notes
from foc.paper.press import Press
from foc.rules.chapters import Chapter, Scene


def test_the_conversions_stand_in_the_margin():
    notes = "### Cellar\n\nA Hard **Spot Hidden** roll finds it, for 1/1d6 SAN.\n\n| a | |\n|-|-|\n| b |\n\n-\n\n#"
    pdf = Press().print(chapter_notes(Chapter(title="Salt", scenes=(Scene(name="Nave", notes=notes),)))).pdf
    page = pypdfium2.PdfDocument(pdf)[0]
    text, edge = page.get_textpage(), 0.75 * page.get_width()
    assert "A Hard Spot Hidden roll finds it, for 1/1d6 SAN." in text.get_text_bounded(right=edge)
    assert " ".join(text.get_text_bounded(left=edge).split()) == "Notice, Great (+4) Sanity, Great (+4)"
