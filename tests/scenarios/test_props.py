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
