"""A file that takes the place of written work says what would go, and whoever is there is asked."""

import pytest

from foc.store.shelf import DiskShelf
from tests.campaign.desk import CHAPEL, Desk, draw


@pytest.fixture
def desk(tmp_path):
    game = Desk(tmp_path)
    game.load()
    return game


def asking(desk, line="chapter load chapel.yaml"):
    return desk.campaign.do(line, shelf=DiskShelf(desk.folder), ask=True)


def test_all_that_was_added_since_is_listed_and_nothing_goes_unasked(desk):
    draw(desk.folder / "map.png", "red")
    desk.play("""
        chapter edit Salt --notes The vicar did it
        plan edit The crypt --notes Mind the third step --place Below
        plan clue A wet glove --in The nave
        plan edit The carvings --value 6
        plan scene The marsh --notes Will-o'-the-wisps
        plan handout A map --file map.png
        picture The nave --file map.png
    """)
    kept, receipt = desk.chapter, asking(desk)
    assert (receipt.preview, desk.chapter) == (True, kept)
    assert [told for told in receipt.told if told.startswith(("Lost", "Gone"))] == [
        "Gone, since the file lacks them: The marsh.",
        "Lost: the pictures map.png.",
        "Lost: the chapter's notes, “The vicar did it”",
        "Lost from The nave: the present wording of The carvings; A wet glove.",
        "Lost from The crypt: its notes, “Mind the third step”; its place, Below.",
        "Lost from The marsh: its notes, “Will-o'-the-wisps”; A map.",
    ]


def test_a_file_that_only_adds_is_loaded_at_once(desk):
    longer = CHAPEL.replace("the sea first.", "the sea first. Then the bell.") + "  - name: The marsh\n"
    (desk.folder / "chapel.yaml").write_text(longer, encoding="utf-8")
    assert asking(desk).entry
    assert len(desk.chapter.scenes) == 4


def test_under_another_title_both_are_kept(desk):
    desk.play("plan scene The marsh")
    assert asking(desk, "chapter load chapel.yaml --title The other chapel").entry
    assert [len(one.scenes) for one in desk.view().keeper.chapters] == [4, 3]


def test_a_script_is_told_what_went_and_can_undo_it(desk):
    desk.play("plan clue A wet glove --in The nave")
    kept = desk.chapter
    assert "A wet glove" in desk.play("chapter load chapel.yaml")
    desk.play("undo")
    assert desk.chapter == kept


def test_a_spell_is_not_written_over_unasked(desk):
    assert asking(desk, "spell add Drown --difficulty 2").entry
    assert asking(desk, "spell add drown --difficulty 4").preview
