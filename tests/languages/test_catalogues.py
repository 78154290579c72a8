"""Each catalogue translates all that the source says, and nothing else. `tools/messages.py` brings it up to date."""

from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from foc.content import languages, translations, translator
from foc.content.glossary import glossary, look_up
from foc.content.translations import ENGLISH, preferred
from foc.rules import BadInput
from foc.rules.words import Phrase
from tools.messages import faults, read, wanted

TRANSLATED = sorted(languages().keys() - {ENGLISH})


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_is_untranslated_dead_or_filled_differently(language, messages):
    found = faults(read(language), wanted(language, messages))
    assert not found, "\n".join(["Run `python tools/messages.py`, and translate what it lists.", *found])


@pytest.mark.parametrize(
    ("english", "swedish", "fault"),
    [
        ("{who} marks {n:box|boxes}.", "{n:ruta|rutor} kryssas av {who}.", None),
        ("{n:,} bytes", "{n} byte", None),
        ("Conceding: {who}.", "", "untranslated"),
        ("Conceding: {who}.", "{vem} ger sig.", "other fields"),
        ("Conceding: {who}.", "{who ger sig.", "other fields"),
        ("Conceding: {who}.", "Någon ger sig.", "other fields"),
        ("at {rank:ladder}", "på {rank}", "other fields"),
        ("{n:box|boxes}", "{n:ruta|rutor|rutorna}", "other fields"),
    ],
)
def test_a_faulty_translation_is_found(english, swedish, fault):
    catalogue = Catalog()
    catalogue.add(english, swedish)
    assert faults(catalogue, {english}) == ([f"{fault}: {english}"] if fault else [])


def test_a_missing_a_doubtful_and_a_dead_message_are_found():
    catalogue = Catalog()
    catalogue.add("Roll", "Rulla", flags=["fuzzy"])
    catalogue.add("Gone", "Borta")
    assert faults(catalogue, {"Roll", "New"}) == ["untranslated: New", "untranslated: Roll", "dead: Gone"]


def test_messages_are_collected_from_every_kind_of_source(messages):
    of_an_event, of_a_refusal = "Conceding: {who}.", "Education is never rolled."
    of_a_template, of_paper = "Your turn", "The rules in brief"
    of_content = {"Sanity test", "Bedside Manner", "Archaeology", "Automobile", "Superb", "moderate"}
    assert {of_an_event, of_a_refusal, of_a_template, of_paper, *of_content} <= messages


def test_the_skills_have_the_names_of_table_4():
    table = """Athletics=Akrobatik, Burglary=Stöld, Crafts=Hantverk, Drive=Köra fordon, Education=Utbildning,
        Fight=Närstrid, Influence=Påverka, Investigate=Undersöka, Language=Språk, Mythos=Mythos, Notice=Upptäcka,
        Physique=Fysik, Shoot=Skjuta, Stealth=Lönndom, Will=Vilja"""
    names = dict(pair.strip().split("=") for pair in table.split(","))
    assert {skill: translator("sv")(skill) for skill in names} == names


def test_a_sentence_is_swedish_down_to_its_ranks_plurals_and_joints():
    said = [
        Phrase("{n:skill|skills} at {rank:ladder}", n=1, rank=3),
        Phrase("{n:skill|skills} at {rank:ladder}", n=4, rank=1),
        Phrase("Use {skills:term or}.", skills=["Athletics", "Fight", "Will"]),
    ]
    assert [phrase.say(translator("sv")) for phrase in said] == [
        "1 färdighet på Bra (+3)",
        "4 färdigheter på Medel (+1)",
        "Använd Akrobatik, Närstrid eller Vilja.",
    ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translated_term_takes_the_place_of_another(language):
    translate = translator(language)
    for term in glossary():
        for name in (term.name, translate(term.name)):
            assert look_up(name, translate=translate).name == term.name


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("sv-SE,sv;q=0.9,en-US;q=0.8", "sv"),
        ("en-GB, sv;q=0.9", "en"),
        ("tlh, en;q=0.3, SV-fi;q=0.5", "sv"),
        ("sv;q=0", "en"),
        ("sv;q=much,,;;../sv", "en"),
        ("", "en"),
    ],
)
def test_a_browser_gets_the_language_that_it_likes_best(header, language):
    assert preferred(header) == language


def test_an_unknown_language_is_refused_with_those_that_there_are():
    with pytest.raises(BadInput, match=r"“\.\./sv”.*sv \(Svenska\)"):
        translator("../sv")


@pytest.mark.parametrize("width", [0, 30])
def test_a_catalogue_is_read_as_babel_reads_it(width, tmp_path, monkeypatch):
    """Also as an editor saves it: with long texts over several lines, Windows' line ends, and doubts marked."""
    written = read("sv")
    written.add(
        'A "quoted" back\\slash\n', 'Ett "citerat" bak\\streck\n', user_comments=["fuzzy, but only in a comment"]
    )
    written.add("Doubtful", "Tveksam", flags=["fuzzy"])
    written.add("Untranslated", "")
    write_po(saved := BytesIO(), written, width=width)
    (tmp_path / "xx.po").write_bytes(saved.getvalue().replace(b"\n", b"\r\n"))
    monkeypatch.setattr(translations, "LOCALES", tmp_path)
    assert translations.catalogue("xx") == {
        one.id: one.string for one in written if one.id and one.string and not one.fuzzy
    }
