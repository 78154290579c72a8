import re

from foc.campaign import KEEPER
from tests.web.visiting import hosting


def test_a_picker_finds_a_field_by_its_old_names(tmp_path):
    with hosting(tmp_path, lines=["investigator add Ada Education 3"]) as table:
        [ada] = table.campaign.view(KEEPER).investigators
        html = table.html(KEEPER, "build", f"who={ada.id}&panel=build-fields&panel.rank=3")
    [words] = [one for one in re.findall('data-finds="(.*?)"', html) if "Navigate" in one]
    assert "Orientierung" in words
