"""The summary, cards, the forecast and a chapter, read back from their PDFs."""

import pytest

from foc import odds
from foc.content import compendium
from foc.files import chapter_from_data, read_house_rules
from foc.paper import card_deck, forecast_page, rules_summary
from foc.paper.material import DOCUMENTS, Material, document, with_chapter
from foc.paper.sources import the_starter
from foc.rules import BadInput, HouseRules, Spell
from tests.paper.reading import LONG, MARKUP, Text, chapter, character, printed, squeezed, strays, wordy

CHANGES = (
    *("dice=4", "sanity_die=on", "psychosis_pays_fate_point=on", "psychosis_recovery=consequence"),
    *("discipline_cap=none", "negative_skills=on", "sanity_boxes=two", "sanity_stress_clears=session"),
    *("extra_speciality=stunt", "skill_cap=5", "failed_spells_cost=off", "extra_skills=Lore", "weapon_ratings=on"),
)


@pytest.fixture(scope="module")
def usual():
    return printed(rules_summary())


def test_the_summary_is_two_pages_of_the_usual_rules(usual):
    assert len(usual.pages) == 2
    assert "Throw 3 Fate dice" in usual
    assert "Tie or better 4% 15% 37% 63% 85% 96% 100%" in usual  # 1, 4, 10, 17, 23, 26 and 27 of 27
    assert "Weapon rating" not in usual


def test_four_dice_change_the_text_and_the_odds():
    text = printed(rules_summary(HouseRules(dice=4)))
    assert "Throw 4 Fate dice" in text
    assert "Tie or better 6% 19% 38% 62% 81% 94% 99%" in text  # 5, 15, 31, 50, 66, 76 and 80 of 81


def test_the_changes_cover_every_house_rule():
    assert {change.partition("=")[0] for change in CHANGES} == set(HouseRules.__struct_fields__)


def rules(summary):
    return squeezed("".join(summary.pages)).replace("-", "").rpartition("theoddswith")[0]


def test_the_paper_changes_no_rule(usual):
    assert rules(printed(rules_summary(), "letter")) == rules(usual) != ""


@pytest.mark.parametrize("change", CHANGES)
def test_a_house_rule_changes_the_rules_and_not_only_the_list_of_house_rules(usual, change):
    text = printed(rules_summary(read_house_rules([change])), "letter")
    assert len(text.pages) == 2
    assert rules(text) != rules(usual)
    assert "the table's own choices" in text


def test_the_summary_keeps_to_two_pages_with_every_house_rule_and_longer_words():
    text = Text(wordy("letter").print(rules_summary(read_house_rules(CHANGES))).pdf)
    assert len(text.pages) == 2
    assert not strays(text.pdf, margin=8)


def test_an_npcs_card_has_its_secrets():
    npc = character(
        "Thomas",
        role="main",
        true_name="Ketil",
        high_concept="Servant of the tide",
        skills={"Fight": 2},
        sanity_value=4,
        notes="He fears bells",
    )
    text = printed(card_deck([npc, character("Wreckers", role="fair", members=3, skills={"Fight": 2})]))
    for words in ("truly Ketil", "Servant of the tide", "+2 Fair Fight", "Sanity value Great (+4)", "He fears bells"):
        assert words in text
    assert "together +2" in text  # two of the three help


def test_eight_spell_cards_fill_a_page_and_none_comes_twice():
    spells = [Spell(name=f"Litany {letter}", power=2) for letter in "ABCDEFGHI"]
    assert len(printed(card_deck(spells=spells[:8] * 2)).pages) == 1
    assert len(printed(card_deck(spells=spells), "letter").pages) == 2


def test_a_spell_card_says_how_it_is_cast():
    text = printed(card_deck(spells=compendium().spells[:1]))
    assert "Create an advantage against Good (+3)" in text
    assert "+1 +2 – Sanity Power Witnesses" in text


def test_a_card_grows_with_its_text():
    npc = character("Thomas", role="main", description=LONG, trouble=MARKUP, notes=f"{LONG} {LONG}")
    text = printed(card_deck([npc], [Spell(name="Litany", text=LONG)]))
    assert {text.count(word) for word in LONG.split()} == {4}
    assert MARKUP in text
    assert not strays(text.pdf)


def test_the_forecast_says_what_each_horror_costs():
    horrors = [{"name": "The carvings", "sanity_value": 2}, {"name": "The bell", "sanity_value": 5}]
    horrors += [{"name": "The god", "sanity_value": 19}]
    seen = odds.forecast(chapter_from_data({"scenes": [{"name": "Nave", "horrors": horrors}]}), [character()])
    text = printed(forecast_page(seen))
    # Sanity +3 passes +2, and is 2 short of +5; 16 shifts are more than box 3 and 2 + 4 + 6.
    assert "kind holds box 2 insane" in text
    assert "1.3 +19 The god" in text


@pytest.mark.parametrize(("scenes", "horrors"), [(1, 0), (4, 2), (10, 2)])
def test_the_forecast_of_six_investigators_is_one_page(scenes, horrors):
    seen = odds.forecast(chapter(scenes, horrors), the_starter().investigators)
    text = Text(wordy("letter").print(forecast_page(seen)).pdf)
    assert len(text.pages) == 1
    assert all(dread.name in text for dread in seen.dreads.values())
    assert not strays(text.pdf, margin=8)


def test_a_forecast_too_large_for_a_page_runs_on():
    party = [character(f"Number {n}", sanity=5) for n in range(20)]
    text = printed(forecast_page(odds.forecast(chapter(12, 2), party)))
    assert len(text.pages) > 1
    assert "Number 19 Sanity +5" in text
    assert not strays(text.pdf, margin=8)


@pytest.fixture(scope="module")
def prepared():
    letter = {"name": "The letter", "text": f"{MARKUP}\n{LONG}", "language": "Latin", "notes": "It is forged"}
    scene = {
        "name": "The nave",
        "notes": f"READ: the tide is in.\n{MARKUP}\n{LONG}",
        "aspects": [{"text": "Something below", "hidden": True}],
        "horrors": [{"name": "The bell", "sanity_value": 4, "notes": "It rings under water"}],
        "handouts": [letter],
        "rest": "none",
    }
    return with_chapter(Material(), chapter_from_data({"title": "The Salt Chapel", "scenes": [scene]}))


def test_a_chapter_has_all_that_its_keeper_wrote(prepared):
    text = printed(document("chapter", prepared))
    for words in ("READ: the tide is in.", "Something below hidden", "The bell Sanity value Great (+4)"):
        assert words in text
    assert '#panic("no") bold it $x^2$ <b>tag</b> @ref [box] raw' in text  # notes are Markdown, and never typst
    assert all(words in text for words in (*LONG.split(), "It rings under water", "It is forged", "No breather"))


def test_a_foreign_handout_comes_whole_and_in_fragments_without_the_keepers_notes(prepared):
    text = printed(document("handouts", prepared))
    assert '#panic("no") bold it $x^2$ <b>tag</b> @ref [box] `raw`' in text  # it is Markdown, and never typst
    counts = [text.count(word) for word in LONG.split()]
    assert set(counts) == {1, 2}
    assert counts.count(1) > counts.count(2)
    assert "forged" not in text


@pytest.mark.parametrize("name", [name for name in DOCUMENTS if name not in ("blank", "summary")])
def test_with_nothing_to_print_it_says_what_is_lacking(name):
    with pytest.raises(BadInput, match="There is no"):
        document(name, Material())
