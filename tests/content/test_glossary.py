from collections import Counter

import pytest
from msgspec.structs import replace

from foc.campaign.house_settings import SETTINGS, read_setting
from foc.campaign.language.verbs import VERBS
from foc.content.glossary import glossary, look_up, messages
from foc.rules import BadInput, HouseRules, Skill
from foc.rules.ladder import LADDER
from foc.rules.names import fold

TERMS = glossary()
FREELY_TYPED = {"skill_cap": ("4", "5"), "extra_skills": ("none", "Contacts")}


def houses_by(setting):
    choices = SETTINGS[setting][0] or FREELY_TYPED[setting]
    return [replace(HouseRules(), **{setting: read_setting(setting, choice)}) for choice in choices]


def test_every_skill_has_its_own_term():
    assert [look_up(skill).name for skill in Skill] == list(Skill)


def test_the_ladder_is_the_one_that_is_played_by():
    ladder = look_up("ladder")
    for rank, word in LADDER.items():
        assert look_up(word) == ladder
        assert f"{word} {rank:+d}" in ladder.say().replace(" is ", " ")


def test_no_word_means_two_terms():
    words = Counter(fold(word) for term in TERMS for word in (term.name, *term.also))
    assert [word for word, count in words.items() if count > 1] == []


def test_every_word_leads_to_its_term():
    assert [word for term in TERMS for word in (term.name, *term.also) if look_up(word) != term] == []


def test_related_terms_and_commands_exist():
    names = {term.name for term in TERMS}
    assert [name for term in TERMS for name in term.related if name not in names - {term.name}] == []
    assert [name for term in TERMS for name in term.commands if name not in VERBS] == []


def test_explanations_are_short():
    assert [term.name for term in TERMS if len(term.say().split()) > 85] == []


@pytest.mark.parametrize("setting", HouseRules.__struct_fields__)
def test_a_house_rule_changes_just_the_terms_that_name_it(setting):
    one, other = (glossary(house) for house in houses_by(setting))
    changed = {a.name for a, b in zip(one, other, strict=True) if a.say() != b.say()}
    assert changed
    assert changed == {term.name for term in TERMS if setting in term.house_rules}


@pytest.mark.parametrize(
    ("term", "house", "by_the_book", "instead"),
    [
        ("dice", {"dice": 4}, "from -3 to +3", "from -4 to +4"),
        ("Sanity test", {"sanity_die": True}, "No dice", "One Fate die"),
        ("therapy", {"psychosis_recovery": "consequence"}, "6 weeks", "as a consequence does"),
        ("discipline", {"discipline_cap": None}, "stops at Fair (+2)", "as high as Education"),
        ("pyramid", {"skill_cap": 5}, "past Great (+4)", "past Superb (+5)"),
        ("spell", {"failed_spells_cost": False}, "paid for all the same", "costs nothing"),
    ],
)
def test_an_explanation_follows_the_house(term, house, by_the_book, instead):
    usual, changed = look_up(term).say(), look_up(term, HouseRules(**house)).say()
    assert (by_the_book in usual, instead in usual) == (True, False)
    assert (by_the_book in changed, instead in changed) == (False, True)


def test_a_house_skill_stays_text():
    assert look_up("skill", HouseRules(extra_skills=("{dice}", "Wealth"))).say().endswith("adds {dice} and Wealth.")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  SANITY ", "Sanity"),
        ("psy", "Psychosis"),
        ("stunts", "stunt"),
        ("stress", "stress"),
        ("keeper’s pool", "Keeper's pool"),
        ("Vilja", "Will"),
        ("narstrid", "Fight"),
        ("empathy", "Notice"),
    ],
)
def test_ways_of_asking(typed, name):
    assert look_up(typed).name == name


@pytest.mark.parametrize(
    ("typed", "help"), [("compell", "Did you mean compel?"), ("inv", "could be invoke"), ("zzz", "lists them all")]
)
def test_a_miss_gets_help(typed, help):
    with pytest.raises(BadInput) as caught:
        look_up(typed)
    assert help in caught.value.message


def test_a_translation_reaches_names_and_explanations():
    boost = look_up("boost")
    swedish = {"boost": "skjuts", boost.explanation[0].template: "Ett kort övertag."}

    def translate(text):
        return swedish.get(text, text)

    assert look_up("skjuts", translate=translate).say(translate) == "Ett kort övertag."


def test_the_messages_hold_all_that_is_shown():
    terms = [term for setting in SETTINGS for house in houses_by(setting) for term in glossary(house)]
    shown = {text for t in terms for text in (t.topic, t.name, *t.also, *(part.template for part in t.explanation))}
    assert shown == set(messages())
