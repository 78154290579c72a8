"""What is covered on a plan is never sent."""

import io
import random
import re
import zipfile
from base64 import b64encode
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest
from PIL import Image

from foc.files.plans import cut_out
from foc.rules.boxes import Box
from tests.web.serving import serving

# Its walls lie on no pixel's edge, and on no JPEG block's.
ROOMS = """
title: House
scenes:
  - name: Upstairs
    plan: house.png
    zones:
      - {name: Hall, box: [103, 107, 451, 893]}
      - {name: Shrine, box: [451, 107, 900, 500], hidden: true}
    npcs: [{name: Lurker, zone: Hall, hidden: true}]
"""
HALL = (0.103, 0.107, 0.451, 0.893)


def png(picture):
    picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def house(size, seed):
    """The same hall, amid something else: plain like a drawing, or grainy like a photograph."""
    picture = Image.new("RGB", size, "red")
    if seed:
        picture = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    hall = [int(share * side) + (at > 1) for at, (share, side) in enumerate(zip(HALL, size * 2, strict=True))]
    picture.paste(Image.linear_gradient("L").resize((hall[2] - hall[0], hall[3] - hall[1])), hall)
    return png(picture)


def do(table, line, file=None):
    sent = {"file": {"name": "file", "base64": b64encode(file).decode()}} if file else {}
    with table.client("keeper") as keeper:
        keeper.post("/api/commands", json={"id": uuid4().hex, "line": line, **sent}).raise_for_status()


@contextmanager
def upstairs(picture, rooms=ROOMS):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("chapter.yaml", rooms)
        archive.writestr("house.png", picture)
    with serving(["investigator add Linda"], seed=1) as table:
        do(table, "chapter load house.zip", packed.getvalue())
        do(table, "stage")
        yield table


def get(table, seat, path):
    with closing(table.client(follow_redirects=True)) as browser:
        return browser.get(browser.get(table.link(seat)).url.path + path)


def received(table, seat, path):
    """The plan's part of the page, and its picture."""
    plan = re.search(r'<div class="plan".*?\n</div>', get(table, seat, path).text, re.DOTALL)[0]
    return plan, get(table, seat, re.search(r'src="(plan/\w+)"', plan)[1]).content


@pytest.mark.parametrize("size", [(333, 217), (2501, 150)], ids=["as it is", "scaled down"])
@pytest.mark.parametrize("by_itself", [False, True], ids=["with its chapter", "by itself"])
def test_two_plans_that_differ_only_under_cover_give_the_same_bytes(size, by_itself):
    seen = []
    for seed, rooms in enumerate([ROOMS, ROOMS.replace("Shrine", "Pit").replace("900, 500", "1000, 1000")]):
        with upstairs(house((50, 50) if by_itself else size, seed), rooms) as table:
            if by_itself:
                do(table, "floor plan --file new.png", house(size, seed))
                do(table, "room mark Hall --box 103,107,451,893")
            seen.append([received(table, "Linda", "?tab=scene"), received(table, "screen", "")])
    assert seen[0] == seen[1]
    assert Image.open(io.BytesIO(seen[0][0][1])).format == "WEBP"


def test_no_other_seat_gets_the_whole_or_what_is_covered_again():
    with upstairs(house((200, 100), 1)) as table:
        whole = re.search(r"picture/(\w+)\?width=800", get(table, "keeper", "").text)[1]
        pages = [get(table, "Linda", path).text for path in ("?tab=scene", "?tab=casebook", "tv", "?panel=plan")]
        assert not re.search(f"{whole}|Shrine|Lurker", "".join(pages))
        assert received(table, "Linda", "tv") == received(table, "screen", "")
        for seat in ("Linda", "screen"):
            assert [get(table, seat, f"{route}/{whole}").status_code for route in ("picture", "plan")] == [404, 204]
        do(table, "reveal Shrine")
        address = re.search(r"plan/\w+", received(table, "Linda", "?tab=scene")[0])[0]
        assert get(table, "keeper", address).content == get(table, "Linda", address).content != b""  # View as
        do(table, "undo")
        assert get(table, "Linda", address).content == b""


def test_the_cut_is_framed_to_what_is_shown_and_covered_wins():
    shown, covered = [Box(100, 200, 500, 600), Box(500, 200, 700, 400)], [Box(0, 0, 205, 305)]
    cut = cut_out(png(Image.new("RGB", (100, 100), "white")), shown, covered)
    opaque = Image.open(io.BytesIO(cut.webp)).getchannel("A")
    assert (cut.size, cut.rooms) == ((60, 40), ((0, 0, 2 / 3, 1), (2 / 3, 0, 1, 0.5)))
    assert opaque.histogram()[255] == 40 * 40 + 20 * 20 - 11 * 11
    assert [opaque.getpixel(at) for at in ((10, 10), (11, 11), (50, 30))] == [0, 255, 0]


def test_a_spoilt_picture_leaves_bare_rooms():
    assert cut_out(b"\x89PNG and no more", [Box(0, 0, 300, 200)], []).size == (300, 200)
