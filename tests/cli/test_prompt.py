"""The prompt, typed at through a pipe."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from foc.cli.terminal.prompt import Prompt
from foc.cli.terminal.sitting import Sitting
from foc.cli.terminal.typing_aids import Completions, status
from foc.store import Campaign
from tests.cli.running import aspects, data, foc, played

CTRL_C = "\x03"


@pytest.fixture
def typing(campaign, foc_home, capsys):
    def run(*lines, seat="keeper", path=campaign):
        with Campaign.open(path) as opened, create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
            keys.send_text("".join(f"{line}\r" for line in (*lines, "quit")))
            keys.close()
            Prompt(Sitting(opened, opened.seat(seat)), foc_home).run()
        return " ".join(capsys.readouterr().out.split())

    return run


def test_the_welcome_fits_the_campaign(typing, tmp_path):
    assert "roll Linda notice vs fair" in typing()
    foc("new", empty := tmp_path / "empty.foc")
    assert "investigator add" in typing(path=empty)


def test_a_fight_is_led_by_hints(typing):
    told = typing("attack Thomas Linda fight dice +1", "defend Linda fight dice 0", "done", "take Linda box 2")
    assert "The roll waits for Linda Marsh defend Linda" in told
    assert "done accept the result" in told
    assert "must absorb a physical hit of 2 shifts take Linda box 2 or mild" in told


def test_a_mistake_does_not_end_it(typing, campaign):
    assert "Did you mean roll?" in typing("rol", 'aspect add "Open', f"aspect add Rain{CTRL_C}", "aspect add Fog")
    assert aspects(campaign) == ["Fog"]


@pytest.mark.parametrize(("answer", "dead"), [("", 1), ("y", 1), ("n", 0), (CTRL_C, 0)])
def test_a_weighty_command_asks(typing, campaign, answer, dead):
    assert "This would happen:" in typing("die Linda", answer)
    assert len(data("show", campaign)["archive"]) == dead


@pytest.mark.parametrize(("answer", "rolls"), [("yes", 1), ("", 0)])
def test_an_override_is_offered(typing, campaign, answer, rolls):
    typing("attack Linda Thomas notice", answer)
    assert len(data("show", campaign)["rolls"]) == rolls


def test_a_blocked_undo_offers_the_way_past(typing, campaign):
    typing("aspect add Rain", "aspect rename Rain to Sleet", "undo 5", "y")
    assert aspects(campaign) == []


def test_a_command_for_an_answer_means_no(typing, campaign):
    typing("die Linda", "aspect add Fog")
    assert (data("show", campaign)["archive"], aspects(campaign)) == ([], ["Fog"])


def test_a_paste_stops_at_a_refusal(typing, campaign):
    assert "1 pasted line" in typing("\x1b[200~aspect add Fog\nrol\naspect add Rain\x1b[201~")
    assert aspects(campaign) == ["Fog"]


def test_each_seat_has_its_own_history(typing, foc_home):
    typing("aspect add Trapdoor --hidden")
    typing("show", seat="Linda")
    kept = [path.read_text(encoding="utf-8") for path in (foc_home / "history").iterdir()]
    assert sorted(("Trapdoor" in text, "show" in text) for text in kept) == [(False, True), (True, False)]


def test_play_goes_on_without_a_data_folder(typing, campaign, foc_home):
    foc_home.parent.mkdir(exist_ok=True)
    foc_home.write_bytes(b"a file in the way")
    typing("aspect add Fog")
    assert aspects(campaign) == ["Fog"]


def test_help_fits_the_seat(typing):
    assert "npc add" in typing("help")
    assert "npc add" not in typing("help", seat="Linda")


@pytest.mark.parametrize(
    ("line", "offer", "start"),
    [("sh", "show", -2), ("show li", "Linda Marsh", -2), ("help sce", "scene end", -3), ("roll Th", "Thomas", -2)],
)
def test_completion(campaign, line, offer, start):
    with Campaign.open(campaign) as opened:
        found = Completions(Sitting(opened, opened.seat("keeper"))).get_completions(Document(line), CompleteEvent())
        assert (offer, start) in [(one.text, one.start_position) for one in found]


def test_the_status_bar(campaign):
    with Campaign.open(played(campaign, "scene start Nave\nconflict start\nhit Åsa 1")) as opened:
        assert status(opened.view()).startswith("1 unpaid hit | exchange 1: Linda Marsh | Scene: Nave")
