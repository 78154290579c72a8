from foc.campaign import KEEPER, SCREEN
from tests.web.controls import controls_in
from tests.web.visiting import hosting

LINES = [
    "investigator add Linda",
    "time 21:30",
    "track add <b>Statue 7",
    "track mark <b>Statue 2",
    "track add Oil 500 --pool",
    "track add Zrite 3 --hidden",
    "event add Zbell --when 22:00",
]


def test_phones_and_the_tv_show_the_hour_and_public_tracks_alone(tmp_path):
    with hosting(tmp_path, lines=[*LINES, "time 22:05"]) as table:
        for html in (table.html(SCREEN), table.html(table.campaign.seat("Linda"), "", "tab=scene")):
            assert all(words in html for words in ("22:05", "&lt;b&gt;Statue", '"2 of 7"', "500 of 500"))
            assert not any(words in html for words in ("Zrite", "Zbell", "track mark"))


def test_an_event_is_on_the_keepers_table_only_while_it_is_due(tmp_path):
    with hosting(tmp_path, lines=LINES) as table:
        assert "Zbell" not in table.regions()["due"]
        table.campaign.do("time +30 minutes")
        assert "Zbell" in table.regions()["due"]
        table.campaign.do("event put off Zbell")
        assert "Zbell" not in table.regions()["due"]
        assert "23:00" in table.regions(KEEPER, "", "panel=time")["panel"]


def test_a_chapters_tracks_and_events_are_written_in_prepare(tmp_path):
    lines = ["chapter add One", "track add Rite 3 --chapter One", "event add Gate --when Rite is full --chapter One"]
    with hosting(tmp_path, lines=lines) as table:
        ids = {thing.__struct_config__.tag: id for id, thing in table.campaign.state.things.items()}

        def panel(name, kind):
            return table.regions(KEEPER, "prepare", f"panel={name}&panel.id={ids[kind]}")["panel"]

        assert "3 long · not yet in play" in panel("timetable", "chapter")
        assert 'value="when Rite is full"' in panel("event", "timed event")
        assert "track fetch" in panel("track", "track")


def test_a_hidden_track_is_revealed_from_the_table_in_one_tap(tmp_path):
    with hosting(tmp_path, lines=LINES) as table:
        [line] = [one.line for one in controls_in(table.regions()["tracks"]).controls if one.line.startswith("reveal")]
        table.campaign.do(line)
        assert "Zrite" in table.html(SCREEN)
