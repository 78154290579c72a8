"""The names that the players know a book's creatures and horrors by."""

import re

import pytest

from foc.campaign.things import KeptScene, Person
from foc.content import lexicon
from foc.prose.horrors import frights_of
from foc.prose.notes import read_notes
from foc.rules.chapters import Horror, Scene, Shock
from foc.store import Campaign
from tests.scenarios.sources import FIGURES, chapter, names
from tests.scenarios.test_merging import read


def book(title, *creatures):
    cast = "".join(f"### {name}\n\n{FIGURES}\n\nSanity Loss: 1/1D6\n\n" for name in creatures)
    return f"# {title}\n\n## The {title} Inn\n\nA Listen roll hears rain.\n\n## Cast\n\n{cast}"


def aliases(*books):
    with Campaign.in_memory() as campaign:
        for text in books:
            read(campaign, text)
        people = (*campaign.state.all(Person), *campaign.state.waiting(Person))
        return sorted((one.true_name, one.name) for one in people)


def test_a_creatures_letter_tells_nothing_of_those_before_it():
    [(true_name, alias)] = aliases(book("Ash", "Soot Moth"))
    assert re.fullmatch("Creature [A-Z]", alias)
    assert (true_name, alias) in aliases(book("Ash", "Cinder Hound", "Brine Husk", "Soot Moth"))


def test_no_two_creatures_share_a_letter_and_each_keeps_its_own_at_another_reading():
    assert aliases(book("Salt", "Brine Husk"))[0][1] == aliases(book("Ash", "Ghoul"))[0][1]  # so these two collide
    first, second = book("Salt", "Brine Husk"), book("Ash", "Ghoul", "Brine Husk", "Soot Moth")
    known = aliases(first, second)
    assert len(known) == len({alias for _, alias in known}) == 3
    assert aliases(first)[0] in known and aliases(first, second, second) == known


@pytest.mark.parametrize(
    ("heading", "told", "known"),
    [
        ("Obadiah Marsh (alias Mr Pell), sorcerer", "Pell brings soup.", ("Mr Pell", "Obadiah Marsh")),
        ('Ned Gilman, known as "Old Ned"', "Old Ned rows them over.", ("Old Ned", "Ned Gilman")),
        ("Edward Hale, alias Leather Apron", "Hale pours the tea.", ("Edward Hale", "")),
    ],
)
def test_of_two_names_the_players_know_the_one_that_the_scenes_use(heading, told, known):
    [inn] = chapter(f"# Bell\n\n## The Inn\n\nRoll Listen. {told}\n\n## Cast\n\n### {heading}\n\n{FIGURES}").scenes
    assert [(one.name, one.sheet.true_name) for one in inn.npcs] == [known]


def test_horrors_in_notes_are_numbered_and_keep_their_losses_to_themselves():
    with Campaign.in_memory() as campaign:
        campaign.do("chapter add Salt")
        campaign.do('plan scene Crypt --notes "The stain costs 0/1D3 SAN. The face costs 1/1D6 SAN."')
        [scene] = campaign.state.all(KeptScene)
        assert names(scene.horrors) == ["Something dreadful", "Something dreadful 2"]
        campaign.do('plan edit Crypt --notes "The face costs 1/1D6 SAN."')
        [scene] = campaign.state.all(KeptScene)
        assert [(one.name, one.sanity_value) for one in scene.horrors] == [("Something dreadful 2", 4)]


def test_no_number_tells_the_players_that_another_horror_is_waiting():
    with Campaign.in_memory() as campaign:
        for line in ("investigator add Ann", "chapter add Salt", "plan scene Crypt", "plan horror Cell 9 1"):
            campaign.do(line)
        campaign.do('plan edit Crypt --notes "The stain costs 0/1D3 SAN. The face costs 1/1D6 SAN."')
        for line in ("stage", "loss face 1/1D6", "loss face 1/1D6", 'horror "Cell 9"'):  # the second time, from no tray
            campaign.do(line)
        seen = campaign.view(campaign.seat("Ann"))
        assert sorted(names(seen.tests)) == ["Cell 9", "Something dreadful", "Something dreadful"]


def test_nor_does_a_number_show_where_the_horror_has_come_from_another_scene():
    with Campaign.in_memory() as campaign:
        for line in ("investigator add Ann", "investigator add Bob", "chapter add Salt", "plan scene Crypt"):
            campaign.do(line)
        campaign.do('plan edit Crypt --notes "The stain costs 0/1D3 SAN. The face costs 1/1D6 SAN."')
        for line in ("scene start Hall", "scene split Crypt --with Bob", "cut Hall", "scene join Crypt"):
            campaign.do(line)
        campaign.do('horror "Something dreadful 2"')
        assert names(campaign.view(campaign.seat("Ann")).tests) == ["Something dreadful"]


def test_two_equal_losses_keep_their_own_sorting():
    notes = "The mangled corpse costs 0/1D4 SAN.\n\nThe singing wall costs 0/1D4 SAN."
    wall = Horror(name="B", key="loss:wall:0/1D4", sanity_value=2, notes="The singing wall costs 0/1D4 SAN.")
    corpse = Shock(name="A", key="loss:the-cellar:0/1D4", shock_value=2, notes="The mangled corpse costs 0/1D4 SAN.")
    scene = Scene(name="Crypt", notes=notes, horrors=(wall,), shocks=(corpse,))
    spots = read_notes(notes, lexicon()).spots
    assert [frights_of(spots, scene)[spot.key] for spot in spots] == [corpse, wall]
