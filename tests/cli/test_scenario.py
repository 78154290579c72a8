from tests.cli.running import data, foc

SCENARIO = """\
# The Salt Chapel

## 1. The nave

A Hard Spot Hidden roll finds Handout 1. The carvings cost 1/1d6 SAN. A Dreaming roll wakes them.
"""


def written(folder, text=SCENARIO):
    (folder / "chapel.md").write_text(text, encoding="utf-8")
    return folder / "chapel.md"


def test_the_json_is_as_promised(tmp_path):
    wanted = {
        "title": "The Salt Chapel",
        "sections": [
            {"title": "The Salt Chapel", "level": 1, "page": None},
            {"title": "The nave", "level": 2, "page": None},
        ],
        "checks": [{"skill": "Spot Hidden", "level": "hard", "rolls": "Notice", "against": 4}],
        "sanity_losses": [{"loss": "1/1D6", "value": 4}],
        "npcs": [],
        "handouts": [{"name": "Handout 1"}],
        "unread": [{"kind": "check", "text": "Dreaming roll"}],
    }
    assert data("scenario", written(tmp_path)).items() >= wanted.items()


def test_the_summary_shows_each_conversion(tmp_path):
    output = foc("scenario", written(tmp_path)).output
    assert "Hard Spot Hidden roll → Notice, Great (+4)" in output
    assert "Dreaming roll → looks like a check, but was not read" in output


def test_a_missing_or_empty_file_is_bad_input(tmp_path):
    assert foc("scenario", tmp_path / "none.md").exit_code == foc("scenario", written(tmp_path, " ")).exit_code == 2
