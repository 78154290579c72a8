"""Reading a scenario again, into a campaign whose Keeper has since worked on it."""

import pytest

from foc.campaign.chapters import as_chapter, props
from foc.campaign.things import KeptChapter, KeptScene
from foc.scenarios.accepting import accepted, earlier_reading, for_campaign, source_of, with_earlier_edits
from foc.scenarios.edits import edited
from foc.scenarios.proposal import Merge, Rename, Sort, SortAs
from foc.store import Campaign
from foc.store.shelf import ReadyShelf
from tests.scenarios.sources import SALT, names, proposed

CLOG = SALT.replace("finds a boot", "finds a clog")


def read(campaign, text=SALT, *edits):
    state, proposal, source = campaign.state, proposed(text), source_of(text.encode(), "salt.md")
    earlier = earlier_reading(state, proposal, source)
    proposal = with_earlier_edits(proposal, earlier)
    for edit in edits:
        proposal = edited(proposal, edit)
    chapter, pictures = accepted(proposal, text.encode(), source)
    campaign.do("chapter load salt.md", shelf=ReadyShelf(for_campaign(chapter, proposal, state, earlier), pictures))
    return kept(campaign)


def kept(campaign):
    return as_chapter(campaign.state, campaign.state.all(KeptChapter)[-1])


@pytest.fixture
def campaign():
    with Campaign.in_memory(seed=1) as campaign:
        campaign.do("investigator add Linda")
        read(campaign)
        yield campaign


def test_a_chapter_that_nobody_has_touched_becomes_the_new_edition(campaign):
    new = CLOG.replace("wet cuffs", "dry cuffs").replace("forty souls", "fifty souls").replace("0/1D3", "1/1D6")
    new = new.replace("STR 60", "STR 90").replace("## Conclusion", "## The Crypt\n\nIt is dark.\n\n## Conclusion")
    with Campaign.in_memory() as fresh:
        expected = read(fresh, new)
    again = read(campaign, new)
    assert (again.notes, again.scenes, again.npcs) == (expected.notes, expected.scenes, expected.npcs)
    assert names(again.scenes) == ["The Quay", "Ambush in the Nave", "The Crypt"]


def test_all_that_was_prepared_since_outlasts_two_more_readings(campaign):
    [fright] = (one for one in props(campaign.state, campaign.state.all(KeptScene)[1]) if one.listed_in == "horrors")
    for line in (
        "chapter edit Salt --title Brine",
        "plan edit The Quay --name Harbour --place Dunwich --rest none",
        "plan aspect Fog --in Harbour",
        "plan zone Aisle --in Ambush",
        "plan edit Amos Thrale --zone Aisle --concept Murderous verger",
        "plan npc Ferryman --in Harbour",
        "plan edit Handout 1 --text Buried: nobody",
        f"plan remove @{fright.id}",
        "plan scene Dream",
        "plan move Dream to Harbour",
    ):
        campaign.do(line)
    before = kept(campaign)
    for _ in range(2):
        again = read(campaign)
        assert (again.title, again.notes, again.scenes) == ("Brine", before.notes, before.scenes)
    assert len(campaign.state.all(KeptChapter)) == 1


def test_revelations_and_their_clues_outlast_another_reading(campaign):
    for line in (
        "revelation add Thrale did it --clues Handout 1",
        "stage The Quay",
        "clue add A clog --hidden --from Amos Thrale --reveals Thrale did it --leads-to Ambush",
    ):
        campaign.do(line)
    again = read(campaign, CLOG)
    [clog] = again.possessions
    assert (clog.source, clog.reveals) == (again.scenes[1].npcs[0].identity, ("Thrale did it",))
    assert clog.leads_to == (again.scenes[1].identity,)
    assert (names(again.revelations), again.scenes[0].handouts[0].reveals) == (["Thrale did it"], ("Thrale did it",))


def test_the_keepers_paragraphs_and_the_editions_are_both_taken(campaign):
    notes = kept(campaign).scenes[0].notes.replace("> You smell the sea long before you see it.", "Linda is seasick.")
    campaign.do(f'plan edit The Quay --notes "{notes}"')
    assert read(campaign, CLOG).scenes[0].notes.split("\n\n") == [
        "Linda is seasick.",
        "The harbourmaster hands over Handout 1. A Spot Hidden roll finds a clog.",
        "Later that night a body washes in. The sight costs 0/1D3 Sanity points.",
    ]


def test_an_npc_takes_the_editions_changes_where_the_keeper_made_none(campaign):
    campaign.do("plan edit Amos Thrale --name The Verger")
    verger = read(campaign, SALT.replace("wet cuffs", "dry cuffs")).scenes[1].npcs[0]
    assert verger.name == "The Verger" and "dry cuffs" in verger.notes and "wet cuffs" not in verger.notes


def test_what_was_settled_at_the_table_stays(campaign):
    for line in ("stage The Quay", "loss sort 0/1d3 as shock", "mend Spot Hidden roll as Will at Good"):
        campaign.do(line)
    quay = read(campaign, CLOG).scenes[0]
    assert (names(quay.horrors), names(quay.shocks)) == ([], ["Something dreadful"])
    assert "a clog" in quay.notes and quay.notes.endswith('[Spot Hidden roll]: #1 "Will at Good"')


def test_a_scene_that_was_struck_out_stays_out(campaign):
    campaign.do("plan remove The Quay")
    assert names(read(campaign, CLOG).scenes) == ["Ambush in the Nave"]


@pytest.mark.parametrize(("lines", "left"), [([], []), (["plan aspect Fog --in Quay"], ["The Quay"])])
def test_a_scene_that_the_edition_lacks_stays_only_if_the_keeper_has_written_in_it(campaign, lines, left):
    for line in lines:
        campaign.do(line)
    cut = SALT[: SALT.index("## The Quay")] + SALT[SALT.index("## Ambush") :]
    assert names(read(campaign, cut).scenes) == [*left, "Ambush in the Nave"]


def test_a_second_review_changes_the_chapter(campaign):
    campaign.do("plan aspect Fog --in Quay")
    loss = proposed().losses[0].key
    edits = Merge("section:ambush-in-the-nave"), Rename("section:the-quay", "All"), SortAs(loss, Sort.SHOCK)
    (scene,) = read(campaign, SALT, *edits).scenes
    assert (scene.name, names(scene.aspects), len(scene.shocks), len(scene.horrors)) == ("All", ["Fog"], 1, 1)
    assert scene.notes.index("harbourmaster") < scene.notes.index("Thrale waits")


def test_a_hand_written_namesake_is_left_alone():
    with Campaign.in_memory() as campaign:
        campaign.do("chapter add The Salt Chapel --notes Mine")
        read(campaign)
        read(campaign)
        assert [one.notes == "Mine" for one in campaign.state.all(KeptChapter)] == [True, False]


def test_another_scenario_of_the_same_title_is_no_new_edition(campaign):
    read(campaign, "# The Salt Chapel\n\n## The Mine\n\nA Listen roll hears it.\n\n## The Lift\n\nIt falls.")
    assert [len(campaign.state.children(KeptScene, one.id)) for one in campaign.state.all(KeptChapter)] == [2, 2]
