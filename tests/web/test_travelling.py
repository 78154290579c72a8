"""A chapter with its pictures, from one Keeper's browser to another's."""

from base64 import b64decode, b64encode

from foc.files import packing
from foc.web.live import uploads
from tests.campaign.test_pictures import COLOURS, OF_SALT, SALT, called
from tests.files.test_packing import png, zipped
from tests.web.serving import serving
from tests.web.test_pictures import held
from tests.web.test_safekeeping import seated

FOLDER = zipped({"Salt/salt.yaml": SALT} | {f"Salt/{name}.png": png(COLOURS[name]) for name in OF_SALT})


def do(keeper, line, data=None):
    file = data and {"name": "salt.zip", "base64": b64encode(data).decode()}
    return keeper.post("do", json={"id": line, "line": line, "file": file}).raise_for_status()


def test_a_chapter_is_downloaded_here_and_uploaded_there():
    with serving() as here, seated(here, "keeper") as keeper:
        do(keeper, "chapter load salt.zip", FOLDER)
        packed = b64decode(do(keeper, "chapter export to salt.zip").json()["file"]["base64"])
        crypt = here.view().keeper.upcoming[1].picture
    with (
        serving(["investigator add Linda"]) as there,
        seated(there, "keeper") as keeper,
        seated(there, "Linda") as linda,
    ):
        do(keeper, "chapter load salt.zip", packed)
        do(keeper, "stage Nave")
        assert called(linda.get(f"picture/{there.view('Linda').backdrop}").content) == "nave"
        assert called(keeper.get(f"picture/{crypt}").content) == "crypt"
        unstaged, unknown = (linda.get(f"picture/{digest}") for digest in (crypt, "0" * 64))
        assert (unstaged.status_code, unstaged.content) == (404, unknown.content)


def test_play_goes_on_while_a_chapter_and_its_pictures_are_read(monkeypatch):
    with (
        serving(["investigator add Linda"]) as table,
        seated(table, "keeper") as keeper,
        table.client("Linda") as linda,
    ):
        for module, name in [(uploads.files, "chapter_from_bytes"), (packing, "clean_picture")]:
            with held(monkeypatch, module, name, lambda name=name: do(keeper, f"chapter load {name}.zip", FOLDER)):
                assert linda.get("/api/view").is_success
