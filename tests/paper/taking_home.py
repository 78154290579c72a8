"""A seat's casebook, as it is taken home."""

from functools import partial
from unittest.mock import patch

import typst
from PIL import Image

from foc.paper import Press
from foc.paper.casebook.book import Article
from foc.paper.casebook.compiling import compile_book
from foc.paper.casebook.markdown import as_folder
from foc.paper.casebook.pdf import pocket_book
from tests.campaign.playing import PARTY, Game

CHAPTER = """
title: The Salt Chapel
notes: The verger did it.
revelations:
  - {name: The tide rings the bell}
scenes:
  - name: The crypt
    place: Under the nave
    notes: "## Below\\n\\nThe **drowned choir** waits. See [[nowhere]] #now\\n\\n| a | b |\\n| - | - |\\n| 1 | 2 |"
    horrors: [{name: The choir, sanity_value: 2}]
    npcs: [{name: The Abbot}]
    possessions: [{name: Wet rope, kind: clue, reveals: [The tide rings the bell]}]
"""
TWO_EVENINGS = f"""
title Orient
date 1923-01-05
{PARTY}
investigator add Åsa
session start
chapter load chapel.yaml
scene start The nave --place Venice
set Thomas description A stooping man
set Thomas notes Serves the tide
picture Thomas --file face.png
clue add Salt on the stair --text It leads down --from Thomas
clue add A whispered name --text It was Ysolde --to Linda
thing add Lantern --text Smells of brine --to Mark
handout add Telegram --text Kommen Sie sofort --language German
handout give Telegram
note You know that face --to Linda
board add Who rang the bell?
pin Thomas to Who rang
session end
session start
date 1923-01-06
scene start The quay --place Trieste
die Mark
session end
"""
KEEPERS = ("Tomas Vasko", "Serves the tide", "The verger did it", "drowned choir", "The Abbot", "Wet rope", "The crypt")
LINDAS = ("It was Ysolde", "A whispered name", "You know that face", "I distrust him")


def two_evenings(folder, campaign=None):
    (folder / "chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    Image.new("RGB", (30, 40), "teal").save(folder / "face.png")
    game = Game(campaign=campaign)
    game.play(TWO_EVENINGS, folder=folder)
    game.play("note I distrust him --about Thomas", "Linda")
    return game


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
    """All that the PDF and the Markdown are made from. The milestones are slow, so their inputs stand in."""
    with patch("foc.paper.casebook.compiling.milestones", lambda *inputs: [Article(key="", kind="", title=inputs)]):
        return compile_book(campaign.casebook(seat))


def printed_home(campaign, seat):
    """The PDF's own bytes, but for when it was made."""
    with patch("typst.compile", partial(typst.compile, timestamp=0)):
        return pdf(campaign, seat).pdf
