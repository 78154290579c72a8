"""A seat's casebook, as it is taken home."""

from functools import partial
from unittest.mock import patch

import typst

from foc.paper import Press
from foc.paper.casebook.book import Article
from foc.paper.casebook.compiling import compile_book
from foc.paper.casebook.markdown import as_folder
from foc.paper.casebook.pdf import pocket_book


def _gathered(campaign, seat, press):
    book = compile_book(campaign.casebook(seat, press.translate))
    return book, {digest: data for digest in book.pictures if (data := campaign.picture(digest))}


def document(campaign, seat, language="en"):
    press = Press(language=language)
    return pocket_book(*_gathered(campaign, seat, press), press.translate)


def pdf(campaign, seat, language="en"):
    return Press(language=language).print(document(campaign, seat, language))


def folder(campaign, seat, language="en"):
    press = Press(language=language)
    return as_folder(*_gathered(campaign, seat, press), press.translate)


def taken_home(campaign, seat):
    """All that the PDF and the Markdown are made from. What a milestone buys is slow to list, so its inputs stand in."""
    with patch("foc.paper.casebook.compiling.milestones", lambda *inputs: [Article(key="", kind="", title=inputs)]):
        return compile_book(campaign.casebook(seat))


def printed_home(campaign, seat):
    """The PDF's own bytes, but for when it was made."""
    with patch("typst.compile", partial(typst.compile, timestamp=0)):
        return pdf(campaign, seat).pdf
