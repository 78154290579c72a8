"""How the TV hangs the board."""

import random
from itertools import combinations

import pytest

from foc.campaign import SCREEN
from foc.campaign.things import Pin, Question
from foc.web.pages.board.pinboard import laid_out
from tests.web.visiting import hosting


def pins(*names):
    return tuple(Pin(page=name, kind="clue", name=name) for name in names)


def test_something_pinned_to_two_questions_is_one_card_with_two_threads():
    hung = laid_out((Question(text="Who?", pins=pins("Salt", "Ash")), Question(text="Why?", pins=pins("Salt"))), ())
    assert sorted(one.card.text for one in hung.cards) == ["Ash", "Salt", "Who?", "Why?"]
    assert len(hung.threads) == 3


def test_what_finds_no_room_is_counted_and_the_answered_give_way_first():
    asked = tuple(Question(text=f"Why {n}?", pins=pins(*(f"Clue {n}.{k}" for k in range(5)))) for n in range(15))
    answered = (Question(text="Who?", answered=True, pins=pins("Salt")),)
    hung = laid_out(asked, answered)
    questions = [one.card for one in hung.cards if one.card.kind == "question"]
    assert ({one.text for one in questions}, hung.more) == ({f"Why {n}?" for n in range(12)}, 3)
    assert len(hung.threads) + sum(one.more for one in questions) == 12 * 5
    assert {one.card.kind for one in hung.cards} == {"question", "clue"}
    alone = laid_out((), answered)
    assert ([one.card.kind for one in alone.cards], alone.threads) == (["answered"], [])


@pytest.mark.parametrize("count", [1, 2, 3, 5, 8, 12])
def test_cards_are_on_the_screen_apart_and_legible(count):
    chance = random.Random(count)

    def words():
        return " ".join("m" * chance.choice([1, 4, 7, 30]) for _ in range(chance.choice([1, 4, 25])))[:200]

    found = [Pin(page=str(n), kind="person", name=words(), picture="a" * (n % 2)) for n in range(40)]
    hung = laid_out(tuple(Question(text=words(), pins=tuple(chance.sample(found, 4))) for _ in range(count)), ())
    for one in hung.cards:
        assert one.width / 2 < one.x < 1920 - one.width / 2 and one.height / 2 < one.y < 1080 - one.height / 2
        assert one.type >= 24
    for a, b in combinations(hung.cards, 2):
        assert abs(a.x - b.x) > (a.width + b.width) / 2 or abs(a.y - b.y) > (a.height + b.height) / 2


def test_the_tv_shows_what_is_open_and_only_tonights_answers(tmp_path):
    lines = ["investigator add Linda", "session start", "question Old?", "board answer Old", "session end"]
    lines += ["session start", "question New?", "board answer New", "question <b>Open</b>? --pin Linda", "screen board"]
    with hosting(tmp_path, lines=lines) as table:
        html = table.html(SCREEN)
    assert [text in html for text in ("Old?", "New?", "&lt;b&gt;Open", 'class="thread"')] == [False, True, True, True]
