"""What the forecast's page says when there is nothing to draw, and whom it is for."""

import re
from contextlib import contextmanager

from foc.web.screens import hardness

from tests.web.serving import serving

CHAPTER = ["chapter add Salt", "plan scene Nave", "plan horror <i>Ash</i> 7", "investigator add Linda"]


@contextmanager
def seated(table, seat):
    with table.client() as client:
        client.get(table.link(seat))
        yield client


def test_each_step_towards_a_forecast_names_the_next():
    with serving() as table, seated(table, "keeper") as keeper:
        assert "Nothing to foresee yet" in keeper.get("/keeper/forecast").text
        for line, told in zip(CHAPTER, ("A quiet", "A quiet", "Nobody to frighten", "6 weeks of therapy"), strict=True):
            table.do(line)
            assert told in (page := keeper.get("/keeper/forecast").text)
        assert "<i>Ash" not in page
        table.do("stage")
        table.do("plan edit <i>Ash --value 6")
        assert "The tray still holds" in keeper.get("/keeper/forecast").text
        table.do("horror <i>Ash")
        table.do("done")
        assert "The worst is behind them" in keeper.get("/keeper/forecast").text


def test_what_ifs_that_are_garbled_or_out_of_date():
    with serving(CHAPTER) as table, seated(table, "keeper") as keeper:
        edition = re.search(r";of=(\w+)", keeper.get("/keeper/forecast").text)[1]

        def page(words):
            return keeper.get("/keeper/forecast", params={"if": words, "of": edition}).text

        for words in ("skip:9", "by:1.1:lots", "by:1:1", "move:1:1.1", "move:1.1", "rest:1:nap", "skip:1," * 500):
            assert "That what-if makes no sense" in page(words)
        assert "No lasting harm" in page("skip:1.1")
        assert "No lasting harm" in page("skip:1")
        table.do("plan horror Bell 0")
        assert "No lasting harm" not in page("skip:1.1")


def test_it_is_the_keepers_alone():
    with serving(CHAPTER) as table:
        for seat in ("Linda", "screen"):
            with seated(table, seat) as other:
                base = str(other.get("/").headers["location"])
                answers = [other.get(path) for path in (f"{base}forecast", "/keeper/forecast")]
                assert [(answer.status_code >= 400, "Ash" in answer.text) for answer in answers] == [(True, False)] * 2


def test_a_fight_is_played_only_when_asked_for_and_then_once(monkeypatch):
    played, play = [], hardness.scene_fight
    monkeypatch.setattr(hardness, "scene_fight", lambda *given: played.append(given) or play(*given))
    lines = [*CHAPTER, "plan npc Wreckers --tier good --members 6 --skills Fight 3"]
    with serving(lines) as table, seated(table, "keeper") as keeper:
        [chapter] = table.view().keeper.chapters
        at = {"chapter": chapter.id, "scene": (scene := chapter.scenes[0].id)}
        assert "Is this fight too hard?" in keeper.get("/keeper/prepare", params=at).text
        assert played == []
        for _ in range(2):
            page = keeper.get("/keeper/prepare", params=at | {"fight": scene}).text
            assert all(words in page for words in ("Too hard for a straight fight", "give or take", "Nobody invokes"))
        assert len(played) == 1
        assert "Spells are not counted" not in page
        table.do("plan npc Witch --tier main --spells Agony of Leng")
        assert "Spells are not counted" in keeper.get("/keeper/prepare", params=at | {"fight": scene}).text
        assert "Choose who fights" in keeper.get("/keeper/prepare", params=at | {"fight": scene, "spare": "0.1"}).text
