"""The pages of each seat, while the party is in two scenes."""

from foc.campaign import KEEPER, SCREEN
from tests.campaign.playing import PARTY
from tests.web.visiting import hosting

LINES = f"""{PARTY}scene start The hall
scene split The crypt --with Mark --out-of-earshot
npc add Ghoul main Fight 2
attack Ghoul Mark fight"""


def test_each_seat_is_shown_its_own_scene(tmp_path):
    with hosting(tmp_path, lines=LINES.strip().splitlines()) as hosted:
        seats = {"keeper": KEEPER, "screen": SCREEN} | {name: hosted.campaign.seat(name) for name in ("Linda", "Mark")}
        pages = {name: hosted.html(seat) for name, seat in seats.items()}
    assert [name for name, page in pages.items() if "Ghoul" in page or "crypt" in page] == ["keeper", "Mark"]
    assert "The hall" in pages["screen"] and "Thomas" not in pages["keeper"]
