"""The starter's sheets, and the promises that docs/starter.md makes of its chapter."""

import re

import pytest

from foc import odds
from foc.content import compendium, starter
from foc.files import character_from_bytes
from foc.files.chapters import chapter_from_bytes
from foc.odds.course import Adjust, Pause
from foc.odds.minds import Case
from foc.rules import Severity, check
from foc.rules.chapters import Rest
from foc.rules.specialities import training

SIX = [character_from_bytes(file.read_bytes(), compendium=compendium()) for file in starter.INVESTIGATORS]
BY_NAME = {sheet.name.split()[0]: sheet for sheet in SIX}
CHAPTER = chapter_from_bytes(starter.CHAPTER.read_bytes(), compendium=compendium())
OTHERS = [name for name in BY_NAME if name != "Hedwig"]


def descents(case, *what_ifs):
    seen = odds.forecast(CHAPTER, SIX, what_ifs=what_ifs)
    assert not seen.strangers
    return {outlook.name.split()[0]: outlook.cases[case] for outlook in seen.investigators}


def grasp_of(language):
    known = compendium().specialities
    return {name: training(sheet, "Language", language, known) for name, sheet in BY_NAME.items()}


@pytest.mark.parametrize("name", BY_NAME)
def test_an_investigator_is_legal_new_and_complete(name):
    sheet = BY_NAME[name]
    report = check(sheet)
    assert (report.legal, list(report.blanks), sheet.in_play, report.refresh) == (True, [], False, 3)
    assert sheet.description
    assert len(sheet.stunts) == 3
    assert set(sheet.stunts) <= set(compendium().stunts)


def test_the_six_are_distinct():
    assert len({name[0] for name in BY_NAME}) == 6  # one letter tells them apart
    assert len({sheet.native_language for sheet in SIX}) == 6
    assert len({frozenset(skill for skill, rank in sheet.skills.items() if rank == 3) for sheet in SIX}) == 6
    assert len({stunt.name for sheet in SIX for stunt in sheet.stunts}) == 18


def test_they_can_talk_to_each_other():
    assert set(grasp_of("German").values()) == {"native", "trained"}


def test_the_letter_is_read_three_ways():
    letter = CHAPTER.scenes[2].handouts[0]
    assert grasp_of(letter.language) == dict.fromkeys(BY_NAME, "untrained") | {"Bruno": "trained", "Zinaida": "related"}


def test_the_tome_has_a_reader():
    tome = next(find for find in CHAPTER.scenes[3].possessions if find.reader)
    assert grasp_of(tome.possession.language)[tome.reader] == "trained"


def test_every_npc_is_legal():
    assert [npc.sheet.name for scene in CHAPTER.scenes for npc in scene.npcs if not check(npc.sheet).legal] == []


def test_compels_name_aspects_that_the_sheets_have():
    compelled = set()
    for scene in CHAPTER.scenes[:-1]:
        paragraph = next(line for line in scene.notes.split("\n\n") if line.startswith("COMPELS."))
        for name, words in re.findall(r"(\w+) \((.+?)\)", paragraph):
            sheet = BY_NAME[name]
            assert any(words in aspect for aspect in (sheet.high_concept, sheet.trouble, *sheet.aspects)), words
            compelled.add(name)
    assert compelled == set(BY_NAME)


def test_the_first_scenes_touch_somebody():
    kind = descents(Case.KIND)

    def hit_in(scene):
        return {name for name in kind for step in kind[name].steps if step.hit and step.dread.startswith(f"{scene}.")}

    assert (hit_in(1), hit_in(2)) == ({"Zinaida", "Shirin"}, set(BY_NAME))


@pytest.mark.parametrize(("case", "reader_weeks"), [(Case.KIND, 18), (Case.CRUEL, 36)])
def test_all_are_scarred_and_nobody_breaks(case, reader_weeks):
    ends = {name: (end.therapy_weeks, end.insane_at, end.to_stay_whole.count) for name, end in descents(case).items()}
    assert ends == dict.fromkeys(OTHERS, (6, None, 1)) | {"Hedwig": (reader_weeks, None, 2)}


def test_the_reader_ends_at_the_edge():
    assert set(descents(Case.CRUEL)["Hedwig"].psychoses) == {Severity.MILD, Severity.MODERATE, Severity.SEVERE}
    assert descents(Case.CRUEL, Adjust("The Lender", 2))["Hedwig"].insane_at == "The Lender"


def test_the_ways_to_soften_and_harden_it():
    assert descents(Case.CRUEL, Adjust("De Usura", -1))["Hedwig"].therapy_weeks == 6
    assert descents(Case.KIND, Pause("4", Rest.NONE))["Hedwig"].therapy_weeks > 18
