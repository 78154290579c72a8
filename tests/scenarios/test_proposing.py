"""What a scenario's text becomes."""

import base64
import io
import re
from functools import cache

import pytest
from PIL import Image

from foc.documents.reading import read_document
from foc.files import chapter_from_bytes, chapter_to_bytes
from foc.scenarios.accepting import accepted, source_of
from foc.scenarios.chapter import as_chapter, left_out
from foc.scenarios.proposing import propose
from foc.scenarios.wording import Wording
from tests.documents.scenario.editions import MARKDOWN, edition
from tests.scenarios.sources import FIGURES, SALT, chapter, names, proposed


def scenes(*texts):
    return "# Salt\n\n" + "".join(f"## Room {number}\n\n{text}\n\n" for number, text in enumerate(texts, 1))


def test_sections_become_scenes_or_the_plot():
    salt = chapter()
    assert (salt.title, names(salt.scenes)) == ("The Salt Chapel", ["The Quay", "Ambush in the Nave"])
    assert salt.notes == (
        "## Keeper's Background\n\nThe verger drowned the whole congregation at Easter.\n\n"
        "## Conclusion\n\nEach survivor gains 1D6 Sanity points."
    )
    assert salt.scenes[0].notes.startswith("> You smell the sea long before you see it.\n\nThe harbourmaster")
    assert "\n\n## The Font\n\n" in salt.scenes[1].notes
    assert [proposed().document.blocks[at].text for at in left_out(proposed())] == ["Dramatis Personae", "Handouts"]
    assert chapter_from_bytes(chapter_to_bytes(salt)) == salt


def test_a_heading_that_only_gathers_others_is_no_scene_and_rewards_are_none():
    text = "# Town\n\n## Inn\n\nWarm.\n\n## Shop\n\nShut.\n\n# Sea\n\nIt is cold and wide.\n\n## Rewards\n\nFame."
    salt = chapter(text)
    assert (salt.title, names(salt.scenes), salt.notes) == ("salt", ["Inn", "Shop", "Sea"], "## Rewards\n\nFame.")


def test_an_introduction_is_a_scene_if_it_is_played():
    text = "# Introduction\n\n{}\n\n# Sea\n\nCold."
    assert names(chapter(text.format("For four players.")).scenes) == ["Sea"]
    assert names(chapter(text.format("Ask for a Listen roll.")).scenes) == ["Introduction", "Sea"]


def test_a_title_may_be_set_as_any_other_heading():
    salt = chapter("# Brine\n\nFor four players\n\n# Background\n\nOld.\n\n# Sea\n\nCold.")
    assert (salt.title, names(salt.scenes)) == ("Brine", ["Sea"])


def test_a_text_with_no_headings_is_one_scene():
    assert names(chapter("The tide has not gone out since Easter.").scenes) == ["The tide has not gone out…"]


def test_a_heading_is_not_taken_for_the_mark_of_a_secret():
    salt = chapter("# Nave\n\nWet.\n\n# Crypt (secret)\n\nDry.")
    assert chapter_from_bytes(chapter_to_bytes(salt)) == salt
    assert "Crypt (secret)" in salt.scenes[1].notes


@pytest.mark.parametrize(
    "text",
    [
        "*{}*",
        "“{}”",
        "Read aloud the following:\n\n{}",
    ],
)
def test_text_to_read_aloud_is_a_quotation(text):
    assert re.search(
        r"^> .?You",
        chapter(scenes(text.format("You smell the sea long before you see any of it."))).scenes[0].notes,
        re.M,
    )


def test_the_cast_keep_their_descriptions_and_wait_where_they_are_named():
    quay, nave = chapter().scenes
    thrale, ringer = (npc.sheet for npc in nave.npcs)
    assert (quay.npcs, thrale.name, ringer.true_name) == ((), "Amos Thrale", "The Bellringer")
    assert "A murderer with wet cuffs." in thrale.notes and not thrale.description
    assert ringer.sanity_value == 5  # Table 2: 1d8 is 4, and 1 more for the loss on a success


def test_a_name_is_a_surname_a_first_name_or_a_title_but_no_common_word():
    people = ("Dr. Ada Stone, age 40, coroner", "Bo Marsh, age 9", "Cy Marsh, age 9")
    cast = "## Cast" + "".join(f"\n\n{name}\n{FIGURES}" for name in people)
    rooms = [
        "Ask Dr. Stone.",
        "Ada's bag.",
        "They see the coroner.",
        "Stone steps. A stone.",
        "Old Marsh.",
        "Bo Marsh.",
    ]
    assert [len(scene.npcs) for scene in chapter(scenes(*rooms) + cast).scenes] == [1, 1, 1, 0, 0, 1]


def test_someone_printed_twice_or_described_apart_is_one():
    block = f"### Amos Thrale\n\n{FIGURES}"
    text = (
        scenes(f"Here he is.\n\n{block}")
        + f"## Cast\n\n### Thrale\n\nWet cuffs.\n\n### Ada\n\nNo figures.\n\n## Appendix\n\n{block}"
    )
    salt = chapter(text)
    assert (names(salt.scenes[0].npcs), names(salt.npcs)) == (["Amos Thrale"], ["Ada"])
    assert "Wet cuffs." in salt.scenes[0].npcs[0].notes


def test_a_loss_is_a_horror_unless_it_is_a_creatures_of_the_scene():
    quay, nave = chapter().scenes
    assert [(one.sanity_value, one.unsorted) for one in (*quay.horrors, *nave.horrors)] == [(1, True), (3, True)]
    assert quay.horrors[0].notes == "Later that night a body washes in. The sight costs 0/1D3 Sanity points."


def test_a_creature_is_in_no_scene_where_it_is_only_a_rumour():
    assert not chapter(SALT.replace("finds a boot.", "finds a drawing of the Bellringer.")).scenes[0].npcs


def test_a_handout_gives_only_its_text():
    (handout,) = chapter().scenes[0].handouts
    assert (handout.name, handout.text) == ("Handout 1", "Buried this day, forty souls.")
    assert handout.notes == "Handout 1: The Murderer's List\n\nIt is a forgery."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("### Handout 2\n\n> {}", "Handout 2"),
        ("**Player Aid #2**\n\n*{}*", "Player Aid #2"),
        ("{{{{note\n{}\n\nChapel Papers 2\n}}}}", "Papers 2"),
        ("Give them Handout 2:\n\n> {}", "Handout 2"),
        ("**Handout: the list**\n\n> {}", "Handout A"),
        ("The letter reads:\n\n    {}", "Handout A"),
    ],
)
def test_a_handout_in_a_scene_leaves_its_name_there(text, name):
    (scene,) = chapter(scenes(f"Wet.\n\n{text.format('Come at once.')}\n\nHe lies.")).scenes
    assert [(one.name, one.text) for one in scene.handouts] == [(name, "Come at once.")]
    assert f"**{name}" in scene.notes and "Come" not in scene.notes and scene.notes.endswith("He lies.")


def test_a_handout_that_is_repeated_at_the_back_is_one():
    letter = "> Come at once, and bring a lantern."
    salt = chapter(
        scenes(f"The letter reads:\n\n{letter}", "See Handout 1 and Handout 2.")
        + f"## Handouts\n\n**Handout 1**\n\n{letter}"
    )
    assert [names(scene.handouts) for scene in salt.scenes] == [["Handout 1"], ["Handout 1", "Handout 2"]]
    assert not salt.handouts and not salt.scenes[1].handouts[1].text


@pytest.mark.parametrize(
    "text",
    [
        "On the desk is a book. De Maris, in Latin. Sanity loss 1D6; Cthulhu Mythos +9 percentiles; 2 weeks to study. "
        "Spells: Still the Sea (costs 5 magic points and 1D4 SAN).",
        "**De Maris**, Latin\n\n- Sanity Loss: 1D6\n- Cthulhu Mythos: +3/+6\n- Study: 2 weeks\n- Spells: Still the Sea"
        "\n\n### Still the Sea\n\nCost: 5 magic points; 1D4 Sanity points",
        "Auf dem Tisch liegt das Buch **De Maris** (Latein; Stabilitätsverlust 1W6; Cthulhu-Mythos +3/+6; Studium 2 "
        "Wochen), und es ist nicht leicht. Es enthält den Zauber *Still the Sea* (Kosten: 5 Magiepunkte, 1W4 STA).",
    ],
)
def test_a_tome_has_its_figures_and_spells(text):
    (scene,) = chapter(scenes(text)).scenes
    (tome,) = (find.possession for find in scene.possessions)
    assert (tome.name, tome.language, tome.study_days, tome.sanity_value, tome.mythos) == (
        "De Maris",
        "Latin",
        14,
        3,
        1,
    )
    assert [(spell.name, spell.power, spell.sanity_value) for spell in tome.spells] == [("Still the Sea", 3, 2)]
    assert not scene.horrors


def test_a_reward_of_mythos_is_no_tome():
    assert (
        not chapter(scenes("**Seeing it** gives +2 Cthulhu Mythos, and costs 1D6 Sanity points.")).scenes[0].possessions
    )


@pytest.mark.parametrize(
    ("plot", "words", "cast", "handout"),
    [
        ("Bakgrund", "Det är kallt och vått.", "Persongalleri", "Spelarmaterial"),
        ("Hintergrund", "Es ist kalt und nass.", "Spielwerte", "Handout"),
        ("Le contexte", "La salle est froide et humide.", "Les personnages", "Aide de jeu"),
        ("Trasfondo", "El suelo y los muros.", "Personajes", "Ayuda de juego"),
        ("Tło", "Tu nie jest sucho.", "Postacie", "Pomoc"),
    ],
)
def test_other_languages(plot, words, cast, handout):
    salt = chapter(
        f"# {plot}\n\n{words}\n\n# Skerry\n\n{words}\n\n**{handout}: X**\n\n> Skerry\n\n# {cast}\n\n## Ada\n\n{words}"
    )
    assert (names(salt.scenes), names(salt.npcs), names(salt.scenes[0].handouts)) == (
        ["Skerry"],
        ["Ada"],
        [f"{handout} A"],
    )


def test_every_language_has_every_list():
    lists = {frozenset(Wording(name).own) for name in ("English", "Swedish", "German", "French", "Spanish", "Polish")}
    assert len(lists) == 1


def test_a_picture_is_a_portrait_or_a_handout_and_never_a_backdrop():
    Image.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    picture = f"![The killer's lair](data:image/png;base64,{base64.b64encode(png.getvalue()).decode()})"
    text = SALT.replace("finds a boot.", f"finds a boot.\n\n{picture}").replace(
        "wet cuffs.", f"wet cuffs.\n\n{picture}"
    )
    salt, pictures = accepted(proposed(text), text.encode(), source_of(text.encode(), "salt.md"))
    (file,) = pictures
    shown = salt.scenes[0].handouts[1]
    assert (shown.name, shown.text, shown.notes, shown.picture) == ("Picture 1", "", "The killer's lair", file)
    assert (salt.scenes[1].npcs[0].picture, salt.scenes[0].picture) == (file, "")


@cache
def _told(path):
    """All but pictures, which the Markdown only names, the type, and where in a scene its sidebars float."""
    read = as_chapter(propose(read_document(path.read_bytes(), path.name)))
    captions = ("pellam pond from the company s survey of 1919", "the listener rises")

    def words(text):
        paragraphs = (" ".join(re.findall(r"\w+|^>", part.casefold(), re.MULTILINE)) for part in text.split("\n\n"))
        return sorted(part for part in paragraphs if part and not part.startswith(("picture ", *captions)))

    return [read.title, words(read.notes)] + [
        (
            scene.name,
            words(scene.notes),
            [(npc.name, npc.sheet.skills, npc.sheet.sanity_value, words(npc.notes)) for npc in scene.npcs],
            [(one.name, words(one.text)) for one in scene.handouts if one.key.startswith("handout")],
            [(one.key, one.sanity_value) for one in scene.horrors],
            [(one.name, one.possession.study_days, one.possession.spells) for one in scene.possessions],
        )
        for scene in read.scenes
    ]


def test_our_own_scenario():
    title, _, *told = _told(MARKDOWN)
    assert [title, *(scene[0] for scene in told)] == [
        *("What the Ice Kept", "The Hotel Ashcombe", "Pellam Village"),
        *("The Ice House", "Out on the Kettle", "The Friday Train"),
    ]
    assert [[name for name, _ in scene[3]] for scene in told] == [["Handout 1"], ["Handout 2", "Handout 3"], [], [], []]


@pytest.mark.parametrize("bookmarks", [True, False])
@pytest.mark.parametrize("program", ["typst", "chromium", "latex"])
def test_its_pdfs_give_the_same_chapter_as_its_markdown(program, bookmarks):
    assert _told(edition(program, bookmarks)) == _told(MARKDOWN)


def test_a_byline_is_no_scene_and_a_lead_in_goes_with_the_first_scene():
    rooms = "".join(f"### {room}\n\n{'It is dark and wet in here. ' * 20}\n\n" for room in ("By Night", "The Roof"))
    made = chapter(f"# Salt\n\n## by Ann Marsh\n\nA tale for four.\n\n## The Docks\n\nThey moor at dusk.\n\n{rooms}")
    assert names(made.scenes) == ["The Docks", "The Roof"]
    assert made.scenes[0].notes.startswith("They moor at dusk.\n\n## By Night") and "A tale for four." in made.notes


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (
            "He talks to those with **Credit Rating** 40. He keeps a daybook in a tin. Reading it takes a **Language "
            "(Latin)** roll, costs 1D6 Sanity points, and grants +2% Cthulhu Mythos.",
            "Daybook",
        ),
        ("It is damp. A book lies open. To read it costs 1D6 Sanity points, and gives +2% Cthulhu Mythos.", "Book"),
        (
            "Där finns också en svartkonstbok, Cyprianus från Hällsjö (svenska, 1719). Att läsa den kostar 1T6 SAN och "
            "ger +3 % i Cthulhumyten.",
            "Cyprianus från Hällsjö",
        ),
        (
            "He has *Nameless Cults*. Reading it costs 1D6 Sanity points and adds 12% to Cthulhu Mythos.",
            "Nameless Cults",
        ),
        (
            "It is bare. A diary is in cipher. Whoever reads it loses 1D6 SAN and gains 2 points of Cthulhu Mythos.",
            "Diary",
        ),
        ("It is dark. To skim the tome costs 1D2 SAN, and a full study 1D6 SAN for +4 Cthulhu Mythos.", "Tome"),
        ("It is dark. The notes take two days to study (Sanity loss 1D6; Cthulhu Mythos +2).", "Book"),
        ("Armitage, who is old, has the Book of Eibon (Latin). Sanity loss 1D6; Cthulhu Mythos +11.", "Book of Eibon"),
        ("It is dark.\n\nTHE DRY MOUTH, in Arabic. Sanity loss 1D6; Cthulhu Mythos +6.", "THE DRY MOUTH"),
    ],
)
def test_a_tome_in_running_text_keeps_its_loss_and_is_not_named_after_a_skill_or_its_scene(text, name):
    (scene,) = chapter(scenes(text)).scenes
    assert [(find.name, find.possession.sanity_value) for find in scene.possessions] == [(name, 3)]


@pytest.mark.parametrize("mark", ["*", ""])
def test_two_tomes_in_one_paragraph_each_have_their_own_figures(mark):
    told = "{mark}{}{mark}, in {}. Reading it costs {} Sanity points and adds +{}% Cthulhu Mythos."
    books = (("The Gilley Diary", "English", "1D4", 2), ("Liber Noctis", "Latin", "1D10", 20))
    (scene,) = chapter(scenes("It is dark.\n\n" + " ".join(told.format(*one, mark=mark) for one in books))).scenes
    tomes = [find.possession for find in scene.possessions]
    assert [(one.name, one.language, one.sanity_value, one.mythos) for one in tomes] == [
        ("The Gilley Diary", "English", 2, 0),
        ("Liber Noctis", "Latin", 5, 2),
    ]


def test_a_scene_that_holds_a_nameless_tomes_figures_stays_a_scene():
    study = (
        "A Locksmith roll opens the desk, and a diary.\n\nSanity loss: 1D6\nCthulhu Mythos: +4%\nStudy time: 3 weeks"
    )
    mill = chapter(f"# The Mill\n\n## The Loft\n\nA Listen roll hears rats.\n\n## The Study\n\n{study}")
    assert [(scene.name, names(scene.possessions)) for scene in mill.scenes] == [
        ("The Loft", []),
        ("The Study", ["Diary"]),
    ]


def test_a_subtitle_is_no_scene():
    salt = chapter(SALT.replace("\n", "\n\n*A scenario for two to four investigators, Maine, February 1926*\n", 1))
    assert (names(salt.scenes), "February 1926" in salt.notes) == (["The Quay", "Ambush in the Nave"], True)


def test_a_swedish_creature_has_its_description_and_its_loss_once_and_the_background_is_plot():
    proposal = proposed(
        "# Klockan\n\n## Bakgrund för Väktaren\n\nDet är Sjörået som har tagit dem.\n\n"
        "## Gruvan\n\nAtt se Sjörået kostar 1T3 / 1T10 SAN.\n\n## Monster\n\n**Sjörået, det som bor under klockan**\n\n"
        "På avstånd en kvinna med långt hår. På nära håll är håret tusen bleka iglar, och ryggen är ihålig.\n\n"
        "STY 110 FYS 90 STO 120 SMI 60 INT 65 VIL 100\n\nSinneshälsoförlust: 1T3/1T10"
    )
    (mine,) = as_chapter(proposal).scenes
    assert (mine.name, mine.horrors, [loss.printed for loss in proposal.losses]) == ("Gruvan", (), ["1T3/1T10"])
    assert "tusen bleka iglar" in mine.npcs[0].notes


def test_two_books_without_titles_are_two_and_each_is_only_where_it_lies():
    book = "It is damp. To read the book costs {} Sanity points, and gives +2% Cthulhu Mythos."
    salt = chapter(scenes(book.format("1D6"), "They book a room.", book.format("1D4")))
    assert [[find.possession.sanity_value for find in scene.possessions] for scene in salt.scenes] == [[3], [], [2]]
