"""A name means the same in every language, wherever it comes in."""

import datetime

import pytest

from foc.campaign.chapters import as_scene
from foc.campaign.things import Handout, Item, KeptScene
from foc.content import compendium, translations, translator
from foc.files import chapter_from_bytes, character_from_bytes
from foc.rules.alphabet import alphabetical
from foc.rules.names import letters
from foc.rules.specialities import look_up
from tests.campaign.playing import PARTY, Game

SWEDISH = translator("sv")


@pytest.fixture
def game():
    return Game(f"{PARTY}\ninvestigator add Åsa Fight 2 Language 3 Notice 2 Education 3\ndate 1923-01-01")


def refusal_in_swedish(game, line, *seat):
    return game.refused(line, *seat).say(SWEDISH)


def test_a_player_builds_her_sheet_in_swedish(game):
    game.play(
        """
        set modersmål svenska
        speciality add Språk Tyska
        speciality add Närstrid Yxor
        stunt add Lättväckt
        field Medicin 2
        field Kirurgi 3
        field Medicin/Huskurer 1
        set Vilja Hyfsad
        set Historia Medel
        """,
        "Åsa",
    )
    asa = game["Åsa"]
    assert (asa.native_language, asa.specialities) == ("Swedish", {"Language": ("German",), "Fight": ("Axes",)})
    assert asa.education == {"Medicine": 2, "Medicine/Surgery": 3, "Medicine/Huskurer": 1, "History": 1}
    assert (asa.stunts[0].name, asa.stunts[0].skill, asa.skills["Will"]) == ("Light Sleeper", "Notice", 2)
    assert game.refused("speciality add Language German", "Åsa").rule == "repeated"
    assert "Medicine +2" in game.play("roll medicin vs bra dice 0", "Åsa")
    game.play("speciality remove Tyska\nstunt remove Lättväckt", "Åsa")
    assert (game["Åsa"].specialities, game["Åsa"].stunts) == ({"Fight": ("Axes",)}, ())


def test_free_text_is_never_translated(game):
    game.play("set Åsa trouble Bra på att vara svår\nset Åsa name Tyska")
    assert game["Tyska"].trouble == "Bra på att vara svår"


@pytest.mark.parametrize("weapon", ["Knivar", "kniv", "en rostig dolk", "knife"])
def test_a_trained_weapon_has_no_penalty(game, weapon):
    assert "Fight +3, dice 0 = Good (+3)" in game.play(f"roll närstrid with {weapon} dice 0", "Mark")


def test_an_untrained_one_still_has(game):
    assert "untrained with Axes -2" in game.play("roll närstrid with yxor dice 0", "Mark")


def test_handouts_tomes_and_questions_take_a_language_in_swedish(game):
    game.play(
        """
        handout add Brevet --text Kom genast --language Tyska --to Linda
        handout add Lappen --text Ring inte
        handout edit Lappen --language Franska
        tome add Psaltaren --language Grekiska --study 3 veckor --sanity Hyfsad --spells Lengs vånda
        npc add Klockaren biroll Närstrid Bra --language Norska
        chapter add Saltkapellet
        plan scene Stranden
        plan handout Kortet --text Hej --language Svenska
        plan npc Vakten --stunts Lättväckt
        """
    )
    state, ringer = game.campaign.state, game["Klockaren"]
    assert [one.language for one in state.all(Handout)] == ["German", "French"]
    assert game.view("Linda").handouts[0].paragraphs == ["Kom genast"]
    tome, scene = state.first(Item), as_scene(state, state.all(KeptScene)[0])
    assert (tome.language, tome.study_days, tome.sanity_value, tome.spells[0].name) == ("Greek", 21, 2, "Agony of Leng")
    assert (ringer.role, ringer.skills, ringer.native_language) == ("supporting", {"Fight": 3}, "Norwegian")
    assert (scene.handouts[0].language, scene.npcs[0].sheet.stunts[0].name) == ("Swedish", "Light Sleeper")
    assert game.play("who speaks Tyska") == "Linda Marsh: speaks it, at Fair (+2)."
    assert game.play("who knows medicin") == "Linda Marsh: Medicine at Average (+1)."


def test_choices_are_read_and_offered_in_swedish(game):
    game.play("consequence add Mark måttlig Brutna revben\nmilestone betydande for Mark\nset Thomas tier biroll")
    assert (game["Mark"].consequences[0].severity, game["Mark"].skill_points) == ("moderate", 1)
    assert game["Thomas"].role == "supporting"
    assert refusal_in_swedish(game, "milestone betydnade").endswith("Menade du betydande?")
    assert refusal_in_swedish(game, "milestone xyz").endswith("mindre, betydande eller stor.")


def test_a_horrors_value_is_read_in_swedish(game):
    game.play("chapter add Saltkapellet\nplan scene Stranden\nplan horror Klockan --value Utmärkt")
    assert game.campaign.state.first(KeptScene).horrors[0].sanity_value == 4
    assert "Great (+4)" in game.play("horror utmärkt")


def test_a_stunt_written_in_swedish_is_a_bonus(game):
    game.play("stunt add Nattsyn --text +2 på Köra fordon när lamporna är släckta", "Åsa")
    [stunt] = game["Åsa"].stunts
    assert (stunt.effect, stunt.skill, stunt.bonus, stunt.when) == ("bonus", "Drive", 2, "när lamporna är släckta")


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("speciality add Language Germna", "Åsa"),
        ("set native language Germna", "Åsa"),
        ("roll language with Germna", "Linda"),
        ("roll language Germna", "Linda"),
        ("roll Germna", "Linda"),
        ("handout add Brevet --text Kom --language Germna", "keeper"),
        ("tome add Psaltaren --language Tyksa", "keeper"),
    ],
)
def test_a_slip_gets_a_suggestion_in_the_readers_language(game, line, seat):
    assert "Did you mean German?" in game.refused(line, seat).say()
    assert "Menade du Tyska?" in refusal_in_swedish(game, line, seat)


def test_a_slip_in_a_question_or_a_stunt_gets_one_too(game):
    assert game.play("who speaks Germna").endswith("Did you mean German?")
    assert "Menade du Lättväckt?" in refusal_in_swedish(game, "stunt add Lättväkt", "Åsa")


def test_the_lists_stay_open_to_a_player(game):
    assert "write “Ladin!”" in game.refused("speciality add Language Ladin", "Åsa").say()
    game.play("speciality add Language Ladin!\nspeciality add Language Aklo", "Åsa")
    assert game["Åsa"].specialities == {"Language": ("Ladin", "Aklo")}
    game.play("handout add Brevet --text Kom --language Ladin --to Åsa")  # known to the campaign by now
    assert game.view("Åsa").handouts[0].paragraphs == ["Kom"]


def test_a_secret_language_does_not_spare_a_player_the_suggestion(game):
    before = game.refused("speciality add Language Ladin", "Åsa").say()
    game.play("handout add Brevet --text Kom --language Ladin!\nset Thomas native language Ladin")
    assert game.refused("speciality add Language Ladin", "Åsa").say() == before


@pytest.mark.parametrize("typed", ["lucja", "norby", "Lucja Norby", "łucja"])
def test_a_name_is_found_without_its_letters(game, typed):
    game.play(f"investigator add Łucja Nørby\nset {typed} Will 2")
    assert game["Łucja"].skills == {"Will": 2}
    assert "Łucja Nørby" in game.play(f"search {typed}")


@pytest.mark.parametrize(
    ("time", "days"),
    [
        *[("3 veckor", 21), ("en vecka", 7), ("Två dagar", 2), ("tre nätter", 3), ("ett år", 365), ("2 månader", 60)],
        *[("en månad och fjorton dagar", 44), ("48 timmar", 2), ("några timmar", 0), ("six weeks", 42)],
    ],
)
def test_a_length_of_time(game, time, days):
    game.play(f"pass {time}")
    assert game.campaign.state.game.date == str(datetime.date(1923, 1, 1) + datetime.timedelta(days))


@pytest.mark.parametrize(("typed", "date"), [("5 maj 1923", "1923-05-05"), ("1:a Oktober 1924", "1924-10-01")])
def test_a_date(game, typed, date):
    game.play(f"date {typed}")
    assert game.campaign.state.game.date == date


@pytest.mark.parametrize(
    ("line", "seat", "told"),
    [
        ("roll 3dF+2 dice ++-", "keeper", "The Keeper throws 3dF+2: dice +1 = Good (+3)."),
        ("roll 4df - 1 dice ++++", "Mark", "Mark throws 4dF-1: dice +4 = Good (+3)."),
        (
            "roll dF vs fair dice 0",
            "Mark",
            "Mark throws 3dF+0: dice +0 = Mediocre (+0).\nAgainst Fair (+2): fail (-2).",
        ),
    ],
)
def test_dice_notation_rolls_for_all_to_see(game, line, seat, told):
    assert game.play(line, seat) == told
    assert game.campaign.log(game.campaign.seat("screen"))[-1].told == told.splitlines()


def test_a_hidden_throw_is_the_keepers_and_too_many_dice_are_refused(game):
    seen = game.campaign.log(game.campaign.seat("Mark"))
    assert "throws 3dF+2" in game.play("roll 3dF+2 --hidden")
    assert game.campaign.log(game.campaign.seat("Mark")) == seen
    assert [game.refused(f"roll {count}dF").rule for count in (0, 21)] == ["dice", "dice"]


def test_a_character_file_in_swedish():
    written = """
        name: Åsa
        role: biroll
        native_language: Svenska
        skills: {Bra: [Utbildning], Vilja: Hyfsad (+2)}
        specialities: {Språk: [Tyska, Aklo], Närstrid: [Yxor]}
        education: {Medicin: 2, Medicin/Kirurgi: 3}
        stunts: [Lättväckt, "Nattsyn: +2 på Upptäcka när det är mörkt"]
        spells: [Lengs vånda]
        consequences: [{severity: lindrig, text: Stukad fot}]
    """
    asa = character_from_bytes(written.encode(), compendium=compendium())
    assert (asa.role, asa.native_language, asa.skills) == ("supporting", "Swedish", {"Education": 3, "Will": 2})
    assert asa.specialities == {"Language": ("German", "Aklo"), "Fight": ("Axes",)}
    assert asa.education == {"Medicine": 2, "Medicine/Surgery": 3}
    assert [(stunt.name, stunt.skill) for stunt in asa.stunts] == [("Light Sleeper", "Notice"), ("Nattsyn", "Notice")]
    assert (asa.spells[0].name, asa.consequences[0].severity) == ("Agony of Leng", "mild")


def test_a_chapter_file_in_swedish():
    written = """
        title: Saltkapellet
        scenes:
          - name: Stranden
            horrors: [{name: Klockan, sanity_value: Utmärkt}]
            handouts: [{name: Brevet, text: Kom, language: Tyska}]
            tomes: [{name: Psaltaren, language: Grekiska}]
            npcs: [{name: Klockaren, specialities: {Fight: Yxor}}]
    """
    [scene] = chapter_from_bytes(written.encode(), compendium=compendium()).scenes
    assert (scene.handouts[0].language, scene.possessions[0].possession.language) == ("German", "Greek")
    assert (scene.horrors[0].sanity_value, scene.npcs[0].sheet.specialities) == (4, {"Fight": ("Axes",)})


def test_no_translation_takes_the_place_of_another_name():
    shipped = compendium()
    for one in shipped.specialities:
        assert {look_up(one.skill, word, shipped.specialities) for word in (one.name, *one.also)} == {one}
    for names in ([one.name for one in (*shipped.stunts, *shipped.spells)], shipped.fields):
        spelt = [spelling for name in names for spelling in set(map(letters, shipped.spellings(name)))]
        assert len(spelt) == len(set(spelt))


def test_lists_sort_in_the_readers_alphabet():
    names = ["Öar", "Steamship", "Zulu", "Ärr", "Écu", "Horse", "Dog sled", "Aircraft"]
    in_swedish = ["Écu", "Flygplan", "Hundspann", "Häst", "Zulu", "Ångfartyg", "Ärr", "Öar"]
    assert [SWEDISH(name) for name in sorted(names, key=alphabetical(SWEDISH))] == in_swedish
    assert sorted(names, key=alphabetical(translator("en")))[:4] == ["Aircraft", "Ärr", "Dog sled", "Écu"]


def test_a_third_language_needs_only_its_catalogue(tmp_path, monkeypatch):
    entries = {"German": "Deutsch", "Light Sleeper": "Leichter Schlaf", "weeks": "Wochen", "three": "drei"}
    (tmp_path / "de.po").write_text("".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in entries.items()), "utf-8")
    monkeypatch.setattr(translations, "LOCALES", tmp_path)
    try:
        for cached in (translations.languages, compendium):
            cached.cache_clear()
        game = Game("investigator add Uwe\nset Uwe native language Deutsch\nstunt add Uwe Leichter Schlaf")
        assert (game["Uwe"].native_language, game["Uwe"].stunts[0].name) == ("German", "Light Sleeper")
        assert "3 weeks" in game.play("pass drei Wochen")
    finally:
        for cached in (translations.languages, translations.translator, compendium):
            cached.cache_clear()


def test_a_weapon_rated_under_its_swedish_name_is_rated_anew(tmp_path):
    (tmp_path / "nils.yaml").write_text("name: Nils\nweapons: {Yxor: 2, Farfars sabel: 1}\n", encoding="utf-8")
    game = Game()
    game.campaign.do("import nils.yaml", folder=tmp_path)
    game.play("weapon rate Nils Yxor 4")
    assert game["Nils"].weapons == {"Axes": 4, "Farfars sabel": 1}
