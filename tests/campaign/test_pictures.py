"""Anything can have a picture, which a seat is served only while it sees that thing."""

import io
import zipfile

import pytest
from PIL import Image

from foc.campaign.things import Picture
from foc.campaign.views.pictures import may_see
from foc.store import Campaign
from foc.store.backups import back_up
from foc.store.exporting import export, import_
from foc.store.verifying import verify
from tests.campaign.desk import Desk, draw

# Each picture is of one colour, by which it is known whatever its hash.
COLOURS = {
    "linda": (1, 0, 0),
    "verger": (2, 0, 0),
    "nave": (3, 0, 0),
    "crypt": (4, 0, 0),
    "register": (5, 0, 0),
    "boot": (6, 0, 0),
    "bishop": (7, 0, 0),
    "other": (8, 0, 0),
}
SALT = """\
title: Salt
scenes:
  - name: Nave
    picture: nave.png
    npcs: [{name: Verger, picture: verger.png, hidden: yes}]
    handouts: [{name: Register, text: Sepultus, language: Latin, picture: register.png}]
    clues: [{name: Boot, picture: boot.png}]
  - {name: Crypt, picture: crypt.png}
npcs: [{name: Bishop, picture: bishop.png}]
"""
OF_SALT = {"nave", "verger", "register", "boot", "crypt", "bishop"}


def with_pictures(folder):
    for name, colour in COLOURS.items():
        draw(folder / f"{name}.png", colour)
    return Desk(folder)


@pytest.fixture
def game(tmp_path):
    return with_pictures(tmp_path)


def called(data):
    colour = Image.open(io.BytesIO(data)).getpixel((0, 0))
    return next(name for name in COLOURS if COLOURS[name] == colour)


def seen(game, seat="keeper"):
    """The pictures that a seat is served. But for the Keeper, they are just those that its view names."""
    campaign = game.campaign
    digests = {one.digest for one in campaign.state.all(Picture) if one.digest}
    served = {digest for digest in digests if may_see(campaign.state, game.view(seat), digest)}
    assert seat == "keeper" or served == {digest for digest in digests if digest in game.sent_to(seat)}
    return {called(campaign.picture(digest)) for digest in served}


def test_a_portrait_is_given_replaced_taken_off_and_brought_back(game):
    def portrait():
        digest = game.view("Mark").investigators[0].picture
        return digest and called(game.campaign.picture(digest))

    lines = ["picture Linda --file linda.png", "picture Linda --file other.png", "picture Linda --off", "undo", "undo"]
    assert [game.play(line) and portrait() for line in lines] == ["linda", "other", "", "other", "linda"]


@pytest.mark.parametrize(
    ("line", "seat", "rule"),
    [
        ("picture Linda", "keeper", "usage"),
        ("picture Linda --off --file linda.png", "keeper", "usage"),
        ("picture Linda --off", "keeper", "no-picture"),
        ("picture Nobody --file linda.png", "keeper", "unknown-name"),
        ("picture Linda --file absent.png", "keeper", "no-file"),
        ("picture Linda --file linda.png", "Mark", "keeper-only"),
        ("picture Linda --off --tone sepia", "keeper", "usage"),
        ("picture Linda --file linda.png --crop 500,0,400,1000", "keeper", "box"),
        ("portrait show Linda", "keeper", "no-picture"),
        ("portrait hide Linda", "keeper", "investigator"),
    ],
)
def test_a_wrong_line_is_refused(game, line, seat, rule):
    assert game.refused(line, seat).rule == rule


def test_a_chapters_pictures_reach_a_seat_one_by_one_with_their_owners(game):
    game.load(SALT)
    assert seen(game) == OF_SALT
    for line, linda, mark, screen in [
        ("note Nothing is staged", "", "", ""),
        ("stage Nave", "nave", "nave", "nave"),
        ("reveal Verger", "nave verger", "nave verger", "nave verger"),
        ("hide Verger", "nave", "nave", "nave"),
        ("handout give Register to Linda", "nave register", "nave", "nave"),
        ("handout show Register", "nave register", "nave", "nave register"),
        ("handout show", "nave register", "nave", "nave"),
        ("handout withdraw Register from Linda", "nave", "nave", "nave"),
        ("give Boot to Mark", "nave", "nave boot", "nave"),
        ("give Boot to party", "nave boot", "nave boot", "nave boot"),
        ("stage Crypt", "crypt boot", "crypt boot", "crypt boot"),
        ("curtain on", "crypt boot", "crypt boot", ""),
    ]:
        game.play(line)
        assert [seen(game, seat) for seat in ("Linda", "Mark", "screen")] == [
            set(names.split()) for names in (linda, mark, screen)
        ], line


def test_no_picture_of_a_scene_out_of_earshot_reaches_the_others(game):
    game.load(SALT)
    game.play("""
        stage Crypt
        scene split Nave --with Linda --out-of-earshot
        reveal Verger
        picture Linda --file linda.png
    """)
    assert [seen(game, seat) for seat in ("Linda", "Mark", "screen")] == [
        {"nave", "verger", "linda"},
        {"crypt"},
        {"crypt"},
    ]


def test_an_improvised_scene_keeps_its_backdrop_to_itself(game):
    game.play("scene start Quay\npicture Quay --file other.png")
    assert called(game.campaign.picture(game.view("screen").backdrop)) == "other"
    game.play("scene start Inn")
    assert seen(game, "screen") == set()


@pytest.mark.parametrize("by_id", [False, True])
def test_a_backdrop_given_at_the_table_is_its_chapters_too(game, by_id):
    game.load(SALT)
    game.play("stage Nave")
    game.play(f"picture {f'@{game.view().scene_id}' if by_id else 'Nave'} --file other.png")
    assert (seen(game, "screen"), game.chapter.scenes[0].picture) == ({"other"}, "other.png")


def test_a_chapter_travels_as_one_file(game, tmp_path_factory):
    game.load(SALT)
    game.play("chapter export to salt.zip")
    other = Desk(tmp_path_factory.mktemp("other"))
    (game.folder / "salt.zip").rename(other.folder / "salt.zip")
    assert "No picture" not in other.play("chapter load salt.zip")
    assert (other.chapter, seen(other)) == (game.chapter, OF_SALT)


def test_two_pictures_of_one_name_stay_two(game):
    draw(game.folder / "new" / "nave.png", COLOURS["other"])
    game.load(SALT)
    game.play("picture Crypt --file new/nave.png\nchapter export to salt.zip")
    with zipfile.ZipFile(game.folder / "salt.zip") as archive:
        assert [called(archive.read(scene.picture)) for scene in game.chapter.scenes] == ["nave", "other"]


def test_the_text_alone_keeps_the_pictures_that_are_there_and_asks_for_the_rest(game):
    game.load(SALT)
    assert ".zip" in game.play("chapter export to salt.yaml")
    for picture in game.folder.glob("*.png"):
        picture.unlink()
    told = game.load(SALT.replace("crypt.png", "vault.png"))
    assert ("No picture came for vault.png." in told, "Lost: the pictures crypt.png." in told) == (True, True)
    assert (seen(game), game.chapter.scenes[1].picture) == (OF_SALT - {"crypt"}, "vault.png")


def test_a_picture_that_only_an_undo_would_bring_back_is_in_backups_and_exports(tmp_path):
    folder = with_pictures(tmp_path).folder
    with Campaign.create(path := folder / "game.foc") as campaign:
        for line in ("investigator add Linda", "picture Linda --file linda.png", "picture Linda --file other.png"):
            campaign.do(line, folder=folder)
    export(back_up(path).path, folder / "game.json")
    import_(folder / "game.json", copy := folder / "copy.foc")
    assert (verify(copy).pictures, verify(copy).problems) == (2, [])
    with Campaign.open(copy) as campaign:
        campaign.do("undo")
        assert called(campaign.picture(campaign.view().investigators[0].picture)) == "linda"
