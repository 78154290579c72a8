import msgspec
import pytest

from foc.campaign import SCREEN
from foc.campaign.clerk.sheets import as_character
from tests.campaign.desk import Desk, names
from tests.campaign.playing import PARTY, Game

THREE = PARTY + "investigator add Nora\nscene start The hall --with Thomas\n"
DIARY = "handout add Diary --text Hm\nhandout give Diary to Mark\ngive Ticket to Mark --from Diary"
SEATS = ("Linda", "Mark", "Nora", "screen")


@pytest.fixture
def game():
    return Game(THREE + "clue add Ticket --text Punched at Trieste --notes A forgery --hidden")


def received(game, name):
    seat = game.campaign.seat(name)
    offered = [game.campaign.complete(f"{verb} ", seat) for verb in ("share", "give")]
    return repr(offered) + msgspec.json.encode([game.campaign.view(seat), game.campaign.log(seat)]).decode()


def knowing(game, seats=SEATS):
    return [name for name in seats if "Ticket" in names(game.view(name).items)]


def source(game, seat="Linda"):
    return next(item.source for item in game.view(seat).items if item.name == "Ticket")


def test_giving_a_clue_takes_it_from_nobody(game):
    game.play("give Ticket to Linda\ngive Ticket to Mark")
    assert knowing(game) == ["Linda", "Mark"]
    assert [game.view(name).items[0].text for name in ("Linda", "Mark")] == ["Punched at Trieste"] * 2
    assert "forgery" not in received(game, "Linda")
    assert game.view().items[0].known_by == [game["Linda"].id, game["Mark"].id]


@pytest.mark.parametrize(
    "line", ["give Ticket to Mark", "clue take Ticket from Linda", "clue edit Ticket --name Stub", "clue remove Ticket"]
)
def test_who_does_not_know_a_clue_receives_nothing_of_it(game, line):
    def outsiders():
        return [received(game, name) for name in ("Nora", "screen")], game.refused("share Ticket", "Nora").say()

    before = outsiders()
    game.play("give Ticket to Linda")
    game.play("share Ticket with Mark", "Linda")
    game.play(line)
    assert outsiders() == before


def test_a_player_is_not_told_who_else_knows(game):
    game.play("give Ticket to Linda")
    before = received(game, "Linda")
    game.play("give Ticket to Mark")
    assert received(game, "Linda") == before


def test_sharing_with_the_whole_party_makes_it_the_partys(game):
    game.play("give Ticket to Linda")
    assert game.play("share Ticket", "Linda") == "Linda Marsh shares a clue with the party: Ticket."
    game.play("investigator add Olga")
    assert knowing(game, (*SEATS, "Olga")) == [*SEATS, "Olga"]
    assert game.view("Linda").items[0].holder is None


@pytest.mark.parametrize("away", ["absent Nora", "scene split The crypt --with Nora\ncut hall"])
def test_whoever_is_away_learns_nothing_until_they_are_told(game, away):
    game.play(f"{away}\ngive Ticket to party\nsession end\npresent Nora")
    assert "Ticket" not in received(game, "Nora")
    assert knowing(game) == ["Linda", "Mark"]
    game.play("catch up Nora")
    assert knowing(game) == list(SEATS)
    assert game.refused("catch up Nora").rule == "not-behind"


def test_catching_up_tells_nobodys_secret(game):
    game.play("give Ticket to Linda")
    assert game.refused("catch up Nora").rule == "not-behind"


def test_the_screen_knows_what_everyone_at_the_table_knows(game):
    game.play("absent Nora\nreveal Ticket")
    assert knowing(game) == ["Linda", "Mark", "screen"]


def test_a_successor_does_not_inherit_what_only_the_dead_knew(game):
    game.play("give Ticket to Linda\ndie Linda\npromote Thomas replacing Linda")
    assert "Ticket" not in received(game, "Thomas")


def test_a_clue_that_is_taken_back_from_all_waits_in_the_tray(game):
    game.play("give Ticket to party\nclue take Ticket from Mark")
    assert knowing(game) == ["Linda", "Nora"]
    game.play("clue take Ticket")
    assert (knowing(game), game.view().items[0].hidden) == ([], True)
    assert game.refused("clue take Ticket").rule == "not-known"


def test_no_undo_leaves_a_clue_in_the_open(game):
    game.play("give Ticket to Linda")
    first = game.campaign.latest
    game.play(f"give Ticket to Mark\nundo {first}")
    assert knowing(game) == ["Mark"]


def test_an_npc_who_is_told_takes_nothing_away(game):
    game.play("give Ticket to Linda")
    game.play("give Ticket to Thomas", "Linda")
    assert knowing(game) == ["Linda"]


def test_a_known_clue_cannot_be_given_in_secret(game):
    game.play("give Ticket to Linda")
    assert game.refused("give Ticket to Mark --hidden").rule == "not-secret"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("give Ticket to Linda", "The hall"),
        ("give Ticket to Linda --from Thomas", "Thomas"),
        ("give Ticket to Thomas\ngive Ticket to Linda", "Thomas"),
        ("clue source Ticket from Thomas\nreveal Ticket", "Thomas"),
        ("reveal Ticket\nclue source Ticket from Thomas", "Thomas"),
        ("reveal Ticket\nscene start The yard\nclue source Ticket from Thomas", "Thomas"),
        ("npc add Vasko --hidden\ngive Ticket to Linda --from Vasko\nreveal Vasko", "The hall"),
        ("hide Thomas\ngive Ticket to Linda --from Thomas", "Thomas"),
        ("reveal Ticket\nscene start The yard --with Thomas\nhide Thomas\nclue source Ticket from Thomas", "Thomas"),
        ("hide Thomas\nset Thomas name Vasko\ngive Ticket to Linda --from Vasko", "The hall"),
        ("give Ticket to Linda --from Thomas\nhide Thomas\nset Thomas name Vasko", "Thomas"),
        ("handout add Diary --text Hm\nhandout give Diary to Linda\ngive Ticket to Linda --from Diary", "Diary"),
        ("handout add Diary --text Hm\nhandout give Diary to Linda\ngive Ticket to party --from Diary", "The hall"),
        (f"{DIARY}\ngive Ticket to Linda", ""),
        ("give Ticket to Mark --from Thomas\nscene start The yard\ngive Ticket to Linda", "Thomas"),
        ("give Ticket to Mark --from Thomas\nhide Thomas\ngive Ticket to Linda", "Thomas"),
        ("absent Linda\nnpc add Ida\ngive Ticket to Mark --from Ida\nhide Ida\ngive Ticket to Linda", ""),
        ("scene split Pit --with Mark --out-of-earshot\nbring Ticket\nreveal Ticket\ngive Ticket to Linda", ""),
        ("clue add Smell\ngive Ticket to Linda --from Smell", "The hall"),
        ("give Ticket to Mark\nscene start The yard\ngive Ticket to Linda", "The hall"),
    ],
)
def test_a_clue_has_its_source_and_never_names_what_is_hidden(game, lines, expected):
    game.play(lines)
    assert source(game) == expected


def test_whoever_shares_a_clue_says_where_it_came_from_if_they_know(game):
    game.play(f"{DIARY}\ngive Ticket to Linda")
    game.play("share Ticket", "Linda")
    assert [source(game, seat) for seat in SEATS] == ["", "Diary", "", ""]
    game.play("clue take Ticket from Nora")
    game.play("share Ticket with Nora", "Mark")
    assert source(game, "Nora") == "Diary"


def test_a_known_clue_is_given_no_source_that_one_of_its_knowers_never_met(game):
    game.play("reveal Ticket\nabsent Nora\nnpc add Ida\nhide Ida")
    assert "Ida is unknown to Nora." in str(game.refused("clue source Ticket from Ida"))
    assert game.refused("give Ticket to Mark --from Linda", "Linda").rule == "keeper-only"


def test_a_clue_in_a_character_file_is_known_to_that_investigator_alone(tmp_path):
    desk = Desk(tmp_path)
    (tmp_path / "nora.yaml").write_text("name: Nora\npossessions: [{name: Ticket, kind: clue}]", encoding="utf-8")
    desk.play("import nora.yaml")
    assert knowing(desk) == ["Nora"]
    assert "Ticket" not in str(desk.campaign.log(SCREEN))
    sheets = [as_character(desk.campaign.state, desk[name]) for name in ("Nora", "Linda")]
    assert [names(sheet.possessions) for sheet in sheets] == [["Ticket"], []]


def test_a_new_clue_can_be_given_to_the_party_by_that_name():
    game = Game(THREE + "absent Nora\nclue add Ticket --to party")
    assert knowing(game, ("Linda", "Mark", "Nora")) == ["Linda", "Mark"]
