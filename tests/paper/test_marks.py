"""A sheet that is printed from a file shows its player no more than a campaign would."""

import pytest

from foc.paper.material import Material
from foc.paper.sources import from_files, with_characters
from foc.rules import Refusal

WAYS = [
    lambda path: with_characters(Material(), [path]),
    lambda path: from_files(Material(), [path], "party"),
    lambda path: from_files(Material(), [path], "all"),
]


def to_print(way, folder, text):
    (folder / "ann.yaml").write_text(f"name: Ann\n{text}", encoding="utf-8")
    [sheet] = way(str(folder / "ann.yaml")).investigators
    return sheet


@pytest.mark.parametrize("way", WAYS)
def test_what_is_marked_is_left_out(way, tmp_path):
    text = "aspects: [Brave, Deep One blood (hidden)]\npossessions: [Idol (secret), Derringer (concealed)]"
    sheet = to_print(way, tmp_path, f"{text}\nnotes: Doomed (GM only)")
    assert (sheet.aspects, [one.name for one in sheet.possessions]) == (("Brave",), ["Derringer (concealed)"])


@pytest.mark.parametrize("way", WAYS)
def test_what_cannot_be_left_out_is_refused(way, tmp_path):
    with pytest.raises(Refusal, match="marked as a secret, but Ann would see it"):
        to_print(way, tmp_path, "trouble: Shy\ndescription: Has gills (hidden)")
