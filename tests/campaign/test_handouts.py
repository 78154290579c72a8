import io

import msgspec
import pytest
from PIL import Image

from foc.store import Campaign
from foc.store.shelf import DiskShelf
from tests.campaign.playing import Game

LETTER = "Dear sister, the river rose again last night and took the lower orchard with all twelve hives.\nBring salt."
WORDS = set(LETTER.split())


@pytest.fixture
def game():
    game = Game("""
        investigator add Jure
        set Jure native language Slovene
        investigator add Olga Language 1
        set Olga native language English
        speciality add Olga Language Russian
        investigator add Tom
        set Tom native language English
    """)
    game.campaign.do(f'handout add The letter --language Slovene --text "{LETTER}"')
    return game


def sent(game, seat):
    seat = game.campaign.seat(seat)
    return msgspec.json.encode([game.campaign.view(seat), game.campaign.log(seat)]).decode()


def test_a_handout_waits_in_the_tray(game):
    assert all("letter" not in sent(game, seat) for seat in ("Jure", "Tom", "screen"))


def test_a_handout_for_the_party_is_told_once_and_only_to_them(game):
    game.play("absent Tom")
    game.play("handout give letter")
    for seat in ("keeper", "Jure", "Olga"):
        assert list(game.campaign.log(game.campaign.seat(seat))[-1].told) == ["Jure and Olga are handed The letter."]
    assert all("letter" not in sent(game, seat) for seat in ("Tom", "screen"))


def test_those_who_are_singled_out_do_not_learn_of_each_other(game):
    game.play("handout give letter to Jure Olga")
    assert list(game.campaign.log(game.campaign.seat("Olga"))[-1].told) == ["Olga is handed The letter."]


def test_each_reads_what_their_languages_allow(game):
    game.play("handout give letter")
    [whole], [partial], [foreign] = (game.view(name).handouts for name in ("Jure", "Olga", "Tom"))
    assert whole.paragraphs == LETTER.splitlines()
    made_out = set(" ".join(partial.paragraphs).split()) - {"…"}
    assert made_out < WORDS and 0 < len(made_out) < 0.7 * len(WORDS)
    assert not any(
        word in sent(game, "Olga") for word in {"orchard", "hives.", "sister,", "river", "twelve"} - made_out
    )
    assert (foreign.name, foreign.paragraphs, foreign.language) == ("The letter", [], "")


def test_fragments_stay_the_same_until_the_language_is_learnt(game):
    game.play("handout give letter")
    first = game.view("Olga").handouts
    game.play("handout withdraw letter from Olga\nhandout give letter to Olga")
    assert game.view("Olga").handouts == first
    game.play("speciality add Olga Language Slovene")
    assert game.view("Olga").handouts[0].paragraphs == LETTER.splitlines()


def test_others_are_not_told_who_got_one(game):
    before = sent(game, "Tom"), sent(game, "screen")
    game.play("handout give letter to Jure")
    assert (sent(game, "Tom"), sent(game, "screen")) == before


def test_the_screen_shows_no_more_than_the_least_able_could_read(game):
    game.play("handout show letter")
    assert game.view("screen").handouts[0].paragraphs == []
    game.play("handout edit letter --language -")
    assert game.view("screen").handouts[0].paragraphs == LETTER.splitlines()
    game.play("handout show")
    assert game.view("screen").handouts == []


def test_an_inserted_line_takes_consent_and_a_psychosis_and_is_unmarked(game):
    game.play("psychosis add Jure mild Water everywhere\nhandout give letter")
    insert = "handout insert letter Jure Water --text It is under your bed"
    assert game.refused(f"{insert} --override").rule == "consent"
    game.play("consent on", "Jure")
    plain, told = game.view("Jure").handouts[0], game.campaign.log(game.campaign.seat("Jure"))
    game.play(insert)
    first, last = LETTER.splitlines()
    assert game.view("Jure").handouts[0].paragraphs == [first, "It is under your bed", last]
    assert game.campaign.log(game.campaign.seat("Jure")) == told
    assert "your bed" not in sent(game, "Olga")
    game.play("consent off", "Jure")
    assert game.view("Jure").handouts == [plain]
    game.play("consent on", "Jure")
    game.play("psychosis remove Water\npsychosis add Jure mild Another")
    assert game.view("Jure").handouts == [plain]


def test_inserted_lines_keep_their_order_in_a_text_that_cannot_be_read(game):
    game.play("psychosis add Tom mild Water everywhere\nconsent Tom on\nhandout give letter")
    for text, after in (("Second", 2), ("Third", 2), ("First", 1)):
        game.play(f"handout insert letter Tom Water --text {text} --after {after}")
    assert game.view("Tom").handouts[0].paragraphs == ["First", "Second", "Third"]


def test_a_picture_is_kept_in_the_file_without_its_metadata(tmp_path):
    tags = Image.Exif()
    tags[0x010E], tags[0x0112] = "the porter did it", 6  # a description, and "turn it a quarter"
    Image.new("RGB", (40, 20), "red").save(tmp_path / "map.jpg", exif=tags, comment="spoiler")
    with Campaign.create(tmp_path / "game.foc") as campaign:
        campaign.do("handout add Map --file map.jpg", shelf=DiskShelf(tmp_path))
    (tmp_path / "map.jpg").unlink()
    with Campaign.open(tmp_path / "game.foc") as campaign:
        data = campaign.picture(campaign.view().handouts[0].picture)
    assert b"porter" not in data and b"spoiler" not in data
    assert Image.open(io.BytesIO(data)).size == (20, 40)


def test_only_raster_pictures_are_taken(tmp_path, game):
    (tmp_path / "map.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>", encoding="utf-8")
    with pytest.raises(Exception, match="not a picture"):
        game.play("handout add Map --file map.svg", shelf=DiskShelf(tmp_path))
