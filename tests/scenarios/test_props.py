import pytest

from tests.scenarios.sources import chapter

BOOK = """# The Night Train

## The station

A porter slips them a telegram (Handout 3). They may make a Spot Hidden roll.

## Handouts

### Handout 1: Police report

The body was found *seated*.

| Name | Berth |
|---|---|
| Furlan | 4 |

### Handout 2

> *Dear Milena,*
>
> *I will not come to you, because you would talk me round.*

### Handout 3

Come at once and tell nobody of it.
"""


def test_a_handout_comes_with_its_kind_its_table_and_its_own_emphasis():
    read = chapter(BOOK)
    found = {one.name: one for holder in (*read.scenes, read) for one in holder.handouts}
    assert [found[f"Handout {n}"].kind for n in (1, 2, 3)] == ["report", "letter", "telegram"]
    assert found["Handout 1"].text == "The body was found *seated*.\n\n| Name | Berth |\n| --- | --- |\n| Furlan | 4 |"
    assert found["Handout 2"].text == "Dear Milena,\n\nI will not come to you, because you would talk me round."


@pytest.mark.parametrize(
    "written",
    [
        "Police are baffled. (GM only: Ned (the ferryman) ate him.) No reward is offered.",
        "> Police are baffled. [Keeper: Ned ate him.] No reward is offered.",
        "> Police are baffled. No reward is offered.\n> Note for the Keeper: Ned ate him. Twice.",
        "> Police are baffled. No reward is offered. Keeper's note: Ned ate **him**.",
    ],
)
def test_a_word_to_the_keeper_within_a_handout_is_kept_from_the_players(written):
    [quay] = chapter(f"# Light\n\n## The quay\n\nRoll Listen.\n\n### Handout 2: A cutting\n\n{written}").scenes
    [cutting] = quay.handouts
    assert (cutting.text, "ate him" in cutting.notes) == ("Police are baffled. No reward is offered.", True)


def test_a_telegram_in_capitals_is_no_heading():
    mill = chapter(
        "THE MILL\n\nScene 1: The inn\nThe landlord talks freely, and a Charm roll gets the key.\n\n"
        "Handout A - telegram\nCOME AT ONCE STOP FATHER ILL STOP - MARY\n(Keeper only: Mary is long dead.)\n\n"
        "Scene 2: The mill\nIt takes a Spot Hidden roll to see the trapdoor in the floor.",
        "mill.txt",
    )
    assert [(scene.name, [one.text for one in scene.handouts]) for scene in mill.scenes] == [
        ("Scene 1: The inn", ["COME AT ONCE STOP FATHER ILL STOP - MARY"]),
        ("Scene 2: The mill", []),
    ]
