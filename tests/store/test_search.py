"""What a seat's index finds, and that it keeps up."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from foc.campaign import KEEPER
from foc.campaign.search.shapes import Kind, Query
from foc.campaign.search.words import unmarked
from foc.content import translator
from foc.rules.reading import Grasp
from foc.store import Campaign, backups, search
from foc.store.restoring import restore
from tests.campaign.searching import searched

CHAPTER = """
title: The Salt Chapel
notes: The **bishop** pays for it all.
scenes:
  - name: The quay
    place: Harbour
    notes: A woman called *Åsa Nyström* mends nets here.
  - name: The crypt
    notes: The relic came from Łódź.
    zones: [{name: Ossuary, notes: Femurs in rows}]
    horrors: [{name: The carvings, sanity_value: 1, notes: They squirm}]
    npcs: [{name: The verger, true_name: Brother Eel}]
    handouts: [{name: Psalter, text: Deep calleth unto deep}]
    possessions: [{name: Censer, notes: It smells of kelp}]
"""


def played(*lines, campaign=None):
    campaign = campaign or Campaign.in_memory(seed=1)
    for line in ("investigator add Linda", "investigator add Amos", *lines):
        campaign.do(line)
    return campaign


def results(campaign, words, seat="keeper", **more):
    return campaign.searcher(campaign.casebook(campaign.seat(seat)))(Query(words, **more))


def found(campaign, words, seat="keeper", **more):
    """By kind, each finding's name or else its words."""
    groups = results(campaign, words, seat, **more).groups
    return {
        group.kind: [unmarked(finding.title or finding.quotes[0]) for finding in group.findings] for group in groups
    }


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("chapter")).joinpath("chapel.yaml").write_text(CHAPTER, encoding="utf-8")
    campaign = played("debt The ferryman wants paying", "aspect add Thick fog", "zone add Loft (hidden)")
    campaign.do("chapter load chapel.yaml", folder=folder)
    return campaign


@pytest.mark.parametrize(
    ("words", "kind", "name"),
    [
        ("bishop", "scenes", "The Salt Chapel"),
        ("asa nystrom", "scenes", "The quay"),
        ("A\u030asa", "scenes", "The quay"),
        ("LODZ", "scenes", "The crypt"),
        ("femurs", "scenes", "The crypt"),
        ("squirm", "scenes", "The crypt"),
        ("harb", "places", "Harbour"),
        ("eel", "people", "The verger"),
        ("verger’s", "people", "The verger"),
        ("vreger", "people", "The verger"),
        ("calleth", "handouts", "Psalter"),
        ("kelp", "things", "Censer"),
        ("loft", "table", "Loft"),
        ("ferryman", "debts", "The ferryman wants paying"),
    ],
)
def test_the_keeper_alone_finds_what_is_only_prepared(prepared, words, kind, name):
    assert found(prepared, words)[kind] == [name]
    assert found(prepared, words, "Linda") == {}


def test_a_quote_marks_the_words_as_they_were_written(prepared):
    [finding] = results(prepared, "nys asa").groups[0].findings
    assert ([run.text for run in finding.quotes[0] if run.is_match], finding.within) == (
        ["Åsa", "Nyström"],
        "The Salt Chapel",
    )
    assert unmarked(finding.quotes[0]) == "A woman called Åsa Nyström mends nets here."


@pytest.mark.parametrize(
    "words",
    ['"fog', "fog*", "-fog", "^fog:", "(fog", "{fog}", "fog\0", "fog\ud800", "fog " * 50_000, "+fog'; --"],
    ids=range(10),
)
def test_signs_mean_nothing_in_a_query(prepared, words):
    assert found(prepared, words)["table"] == ["Thick fog"]


@pytest.mark.parametrize(
    "words", ["fog OR bishop", "NEAR(thick fog)", "fog NOT ice", "name:fog", "*", "x" * 100_000], ids=range(6)
)
def test_the_indexs_own_words_are_only_words(prepared, words):
    assert found(prepared, words) == {}


def test_a_name_ranks_first_and_a_whole_word_before_a_beginning():
    clues = ("Stub --text The bell rang", "Bell --text Cracked", "Rope --text The bellows rang", "Bellows --text Torn")
    campaign = played(*(f"clue add {one}" for one in clues), "set Amos description Deaf as a bell")
    assert list(found(campaign, "bell")) == ["clues", "people", "log"]
    assert found(campaign, "bell", kind=Kind.CLUE) == {"clues": ["Bell", "Bellows", "Stub", "Rope"]}


def test_only_a_word_that_finds_nothing_is_corrected_and_never_a_number():
    campaign = played("note The porter left in 1923", "note The potter stayed")
    assert [results(campaign, words).corrected for words in ("potter", "proter left", "prter zzzz")] == [
        "",
        "porter left",
        "",
    ]
    assert found(campaign, "1924") == {}


def test_a_word_that_begins_none_is_sought_inside_compounds():
    campaign = played("clue add Skolhuset", "clue add Vid båthuset", "clue add Huvet", "clue add Husets tak --hidden")
    assert sorted(found(campaign, "huset", "Linda")["clues"]) == ["Skolhuset", "Vid båthuset"]
    assert found(campaign, "vid huset", "Linda")["clues"][0] == "Vid båthuset"
    assert [results(campaign, words, "Linda").corrected for words in ("huset", "båthsuet")] == ["", "båthuset"]


def test_a_player_finds_someone_met_long_ago_as_they_were_then():
    campaign = played("scene start Inn", "npc add Karl Novak main", "set Karl description A limp", "scene start Road")
    campaign.do("set Karl description Gills")
    people, log = results(campaign, "karl", "Linda").groups
    [karl] = people.findings
    assert (campaign.casebook(campaign.seat("Linda")).page(karl.home[1]).name, log.kind) == ("Karl Novak", "log")
    assert (list(map(unmarked, karl.quotes)), log.findings[0].home) == (["A limp"], None)


def test_the_board_is_everyones_and_a_passed_note_is_its_two_readers():
    campaign = played("question Who rang the bell?", "note The bell is inside you --to Linda")
    assert {seat: list(found(campaign, "bell", seat)) for seat in ("keeper", "Linda", "Amos")} == {
        "keeper": ["board", "passed", "log"],
        "Linda": ["board", "passed", "log"],
        "Amos": ["board", "log"],
    }


def test_secrets_sway_no_order_no_count_and_no_correction():
    """Were they counted, “salt” would be the commoner word and weigh less, and “marsh” the nearer to “marsk”."""
    shared = (
        "clue add One --text salt salt tide",
        "clue add Two --text salt tide tide tide",
        "clue add Three --text marks",
    )
    secrets = [f"clue add Hidden{n} --text marsh salt --hidden" for n in range(5)]
    secrets += ["note marsh marsh", "npc add Marsh main --hidden", "note marsh --to Amos", "debt marsh salt"]
    seen = []
    for lines, unread in (((), "Nichts"), (secrets, "marsh salt marsk")):
        campaign = played(*shared, f"handout add Brief --text {unread} --language Mandarin --to Linda", *lines)
        seen.append(searched(campaign, campaign.seat("Linda"), ["salt tide", "salt", "marsk", "marsh", "brief"]))
        assert results(campaign, "marsk", "Linda").corrected == "marks"
    assert seen[0] == seen[1]


def test_the_gaps_in_a_half_read_handout_cannot_be_searched():
    words = [f"{a}{b}{a}{b}{a}{b}" for a in "bcdfg" for b in "aeiou"]
    campaign = played("speciality add Linda Language Russian")
    campaign.do(f"handout add Pismo --text {' '.join(words)} --language Slovene --to Linda")
    [paper] = campaign.view(campaign.seat("Linda")).handouts
    legible = set(paper.paragraphs[0].split()) & set(words)
    assert (paper.grasp, 0 < len(legible) < len(words)) == (Grasp.FRAGMENTS, True)
    assert {word for word in words if found(campaign, word, "Linda")} == legible


def test_each_language_has_its_own_log():
    campaign = played("aspect add Fog")
    for language, there, not_there in (("en", "new", "ny aspekt"), ("sv", "ny aspekt", "new")):
        find = campaign.searcher(campaign.casebook(KEEPER, translator(language)))
        assert (bool(find(Query(f"fog {there}")).groups), find(Query(f"fog {not_there}")).groups) == (True, [])


@pytest.mark.parametrize("seat", ["keeper", "Linda"])
def test_it_follows_undo_redo_and_rewind(seat):
    campaign = played()
    before = campaign.latest
    assert found(campaign, "lantern", seat) == {}
    entry = campaign.do("clue add Lantern").entry
    whole = found(campaign, "lantern", seat)
    assert list(whole) == ["clues", "log"]
    undo = campaign.do(f"undo {entry}").entry
    assert found(campaign, "lantern", seat) == found(campaign, "lantren", seat) == {}
    campaign.do(f"undo {undo}")
    assert found(campaign, "lantern", seat) == whole
    campaign.do(f"rewind {before}")
    assert found(campaign, "lantern", seat) == {}


def test_it_follows_another_process_and_a_restore(tmp_path):
    with played(campaign=Campaign.create(path := tmp_path / "a.foc")) as campaign, Campaign.open(path) as other:
        backup = backups.back_up(path)
        assert found(campaign, "lantern") == {}
        other.do("clue add Lantern")
        assert list(found(campaign, "lantern")) == ["clues", "log"]
        restore(path, backup.path)
        other.do("clue add Candle")
        stored = path.read_bytes()
        assert (found(campaign, "lantern"), list(found(campaign, "candle"))) == ({}, ["clues", "log"])
        assert path.read_bytes() == stored


def test_only_what_is_new_is_indexed(monkeypatch):
    campaign, added, add = played("clue add Lantern"), [], search._Index._add
    found(campaign, "lantern")
    monkeypatch.setattr(search._Index, "_add", lambda index, one: added.append(one.kind) or add(index, one))
    campaign.do("clue add Candle")
    found(campaign, "candle")
    assert added == ["log", "clues"]


def test_searches_may_finish_in_any_order_and_thread():
    campaign, searches = played(), []
    for line in ("clue add Lantern", "undo", "clue add Lantern oil"):
        campaign.do(line)
        searches.append(campaign.searcher(campaign.casebook()))
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda find: find(Query("lantern")), reversed(searches)))
    assert [(one.kind, one.total) for one in results(campaign, "lantern").groups] == [("clues", 1), ("log", 1)]


def test_a_typed_search_is_short_and_says_how_to_go_on():
    campaign = played(*(f"note Sleeper {n}" for n in range(25)))
    assert campaign.do("search sleper").told == [
        "Showing what is found for “sleeper”.",
        "Notes:",
        *(f"- Sleeper {n}" for n in (24, 23, 22)),
        "And 22 more: add “--in notes”.",
    ]
    assert campaign.do("search sleeper --in notes").told[-1] == "And 5 more: add “--in notes --page 2”."
    assert campaign.do("search sleeper --in notes --page 9").told[1:] == [f"- Sleeper {n}" for n in range(4, -1, -1)]


@pytest.mark.parametrize("words", ["the porter", "A porter", " The porter's", "der Porter", "l'porter", "en porter"])
def test_an_article_need_not_be_on_the_page(words):
    assert found(played("npc add Night porter"), words, "Linda")[Kind.PERSON] == ["Night porter"]


def test_an_article_alone_is_sought_like_any_word():
    assert found(played("npc add Theodor"), "the ", "Linda")[Kind.PERSON] == ["Theodor"]


def test_what_has_the_short_first_word_too_comes_first():
    campaign = played("npc add Tom Smith", "npc add Ann Smith", "npc add Tom Jones")
    people, log = found(campaign, "tom smith", "Linda").values()
    assert people == ["Tom Smith", "Ann Smith"]
    assert ["Tom Smith" in line for line in log] == [True, False]
