"""Swedish pages, read back from their PDFs."""

import pytest

from foc.paper.sheets import blank_sheet, filled_sheets
from foc.paper.summary import rules_summary
from foc.rules.house import BY_THE_BOOK
from tests.paper.reading import VETERAN, character, printed, strays


def test_a_sheet_is_swedish_but_for_the_players_own_words():
    sheet = printed(filled_sheets([character(**VETERAN)]), language="sv")
    of_table_4 = ["Vilja", "Utbildning", "Språk", "Upptäcka", "Påverka", "Köra fordon", "Närstrid", "Lönndom"]
    shipped = ["Psykoanalys", "Franska", "Pistol och revolver", "Lugnande röst", "Lengs vånda", "5 av 12 veckor"]
    own = ["Cannot leave a question alone", "Cracked ribs from the belfry stair"]
    assert [words for words in (*of_table_4, "Utmärkt", "Förstånd", *shipped, *own) if words not in sheet] == []
    assert [word for word in ("Influence", "Sanity", "French", "Bedside", "weeks") if word in sheet] == []
    assert (len(sheet.pages), strays(sheet.pdf)) == (1, "")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_blank_sheet_and_the_summary_keep_to_their_pages(paper):
    blank, summary = (printed(one, paper, "sv") for one in (blank_sheet(), rules_summary(BY_THE_BOOK)))
    assert (len(blank.pages), len(summary.pages), strays(blank.pdf) + strays(summary.pdf)) == (1, 2, "")
    assert "Reglerna i korthet" in summary
