"""At a terminal, written work is not replaced unasked, and a mark survives the shell."""

import pytest

from foc.cli import do
from tests.cli.running import aspects, data, foc, played
from tests.cli.test_prompt import typing  # noqa: F401


@pytest.fixture
def chapter(campaign, tmp_path):
    (file := tmp_path / "one.yaml").write_text("title: One\nscenes: [Quay]", encoding="utf-8")
    played(campaign, f'chapter load "{file}"\nplan scene The marsh')
    return file


def scenes(campaign):
    return [scene["name"] for scene in data("show", campaign)["keeper"]["chapters"][0]["scenes"]]


@pytest.mark.parametrize(("answer", "left"), [("", ["Quay", "The marsh"]), ("y", ["Quay"])])
def test_foc_do_asks_at_a_terminal(campaign, chapter, monkeypatch, answer, left):
    monkeypatch.setattr(do, "_someone_is_there", lambda: True)
    assert "lacks them: The marsh" in foc("do", campaign, "chapter", "load", chapter, input=f"{answer}\n").output
    assert scenes(campaign) == left


@pytest.mark.parametrize(("answer", "left"), [("", ["Quay", "The marsh"]), ("y", ["Quay"])])
def test_the_prompt_asks(campaign, chapter, typing, answer, left):  # noqa: F811
    assert "lacks them: The marsh" in typing(f'chapter load "{chapter}"', answer)
    assert scenes(campaign) == left


def test_a_script_is_not_asked(campaign, chapter):
    assert foc("do", campaign, "chapter", "load", chapter).exit_code == 0
    assert scenes(campaign) == ["Quay"]


def test_two_dashes_and_hidden(campaign):
    foc("do", campaign, "aspect", "add", "Trapdoor", "--", "hidden")
    assert (aspects(campaign), aspects(campaign, "--as", "screen")) == (["Trapdoor"], [])
