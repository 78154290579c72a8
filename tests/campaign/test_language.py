import random
from dataclasses import replace

import pytest

from foc.campaign import KEEPER, SCREEN, Forbidden
from foc.campaign.language.lexer import MAX_LINE, from_shell, quote, split
from foc.campaign.language.parser import FLAGS, Parser, find_verb
from foc.campaign.language.verbs import Reading, Span
from foc.campaign.sight import Sight
from foc.campaign.things import Aspect
from foc.content import compendium
from foc.rules import BadInput
from tests.campaign.improvising import ALL_VERBS, attempt
from tests.campaign.playing import PARTY, Game

ODD_TEXTS = [
    *("Dr. med.", "~ quick", "O'Brien", "Åsa", "'Tis the season", "The Smiths' house", 'Say "no" twice', '"'),
    *("He said “no” loudly", "--hidden", "-2", "@home", "{0} {x} %s", "<b>&amp;", "a\\b", "'; DROP TABLE entries; --"),
    *("on for free", "深海 🐙", "# no comment", "x=y", '"Lucky" Jim'),
]


@pytest.fixture
def game():
    return Game(PARTY)


def aspects(game):
    return [(aspect.text, aspect.hidden) for aspect in game.campaign.state.all(Aspect)]


@pytest.mark.parametrize("text", ODD_TEXTS)
def test_any_quoted_text_can_be_an_aspect(text):
    game = Game(f"aspect add {quote(text)}\naspect add {quote(text)} --hidden")
    assert aspects(game) == [(text, False), (text, True)]


@pytest.mark.parametrize("text", [text for text in ODD_TEXTS if text != "--hidden"])
def test_any_text_from_a_shell_can_be_an_aspect(text):
    assert aspects(Game(from_shell(["aspect", "add", text, "--hidden"]))) == [(text, True)]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("'Thick fog'", "Thick fog"),
        ("“Thick fog”", "Thick fog"),
        ("”Thick fog”", "Thick fog"),
        ("‘The Keeper’s eye’", "The Keeper’s eye"),
        ('"Thick fog”', "Thick fog"),
        ("Thick \t  fog", "Thick fog"),
        ("Jim 'Lucky', the “honest” one", "Jim 'Lucky', the “honest” one"),
        ("O'Brien's 6\" knife", "O'Brien's 6\" knife"),
        ("On fire for free", "On fire for free"),
        ("Wait — no -- yes -2", "Wait — no -- yes -2"),
        ("Red\x1b[31m\x00", "Red [31m"),
    ],
)
def test_text_as_people_type_it(typed, text):
    assert aspects(Game(f"aspect add {typed}")) == [(text, False)]


def test_windows_hands_on_single_quotes_as_they_are():
    assert aspects(Game(from_shell(["aspect", "add", "'Thick", "fog'"]))) == [("Thick fog", False)]


@pytest.mark.parametrize("flag", ["--hidden", "--HIDDEN", "—hidden", "--secret"])
def test_ways_to_say_hidden(flag):
    assert aspects(Game(f"aspect add Trap {flag}")) == [("Trap", True)]


@pytest.mark.parametrize("slip", ["-hidden", "--hiden", "--hidden,", "---hidden", "--hidden=no", "'door --hidden"])
def test_a_slip_in_hidden_publishes_nothing(slip):
    assert isinstance(Game().refused(f"aspect add Trap {slip}"), BadInput)


def test_an_option_may_be_joined_to_its_value(game):
    game.play('aspect add Pale --on="Linda Marsh" --free=2')
    assert game.campaign.state.all(Aspect)[0].parent == game["Linda"].id
    assert game.free_invokes("Pale") == {None: 2}


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *((name, name) for name in ("Dr. med.", "~ quick", "O'Brien", "Åsa", "@home")),
        *(("O'Brien", "o’b"), ("Åsa", "ÅS"), ("Åsa", "A\u030asa"), ("Åsa", "asa"), ("Dr. med. Stein", "stein")),
    ],
)
def test_odd_names_and_their_beginnings(game, name, typed):
    game.play(f"investigator add {name}\nset {typed} fate points 7")
    assert game[name].fate_points == 7


def test_a_whole_name_wins_over_a_beginning_and_a_shared_beginning_is_refused(game):
    game.play("investigator add Markus\nset mark fate points 7")
    assert (game.campaign.seat("Mark"), game["Markus"].fate_points) == (game.campaign.seat("mark"), 3)
    assert game.refused("fate Mar +1").message == "“Mar” could be Mark or Markus."


def test_twins_are_told_apart_by_id(game):
    game.play("aspect add Fog\naspect add Fog")
    first, second = game.campaign.state.all(Aspect)
    assert f"Fog (@{second.id})" in game.refused("aspect remove Fog").message
    game.play(f"aspect remove @{second.id}")
    assert game.campaign.state.all(Aspect) == [first]
    assert game.refused(f"aspect remove @{second.id}").rule == "gone"


def test_of_two_troubles_the_named_characters_is_meant(game):
    assert "Sleeps badly" in game.play("compel Mark trouble He dozes off")


@pytest.mark.parametrize("listed", ["Linda Mark", "Linda, Mark", "Linda Marsh and Mark", '"Linda" "Mark" Linda'])
def test_lists(game, listed):
    game.play(f"absent {listed}")
    assert (game["Linda"].absent, game["Mark"].absent) == (True, True)


@pytest.mark.parametrize(("typed", "total"), [("--+", -1), ("- - +", -1), ("---", -3), ("+0−", 0), ("-2", -2)])
def test_dice_are_no_options(game, typed, total):
    game.play(f"roll Linda notice dice {typed} vs Fair (+2)")
    [roll] = game.view().rolls
    assert (roll.actor.dice, roll.opposition[0].total) == (total, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "no command"),
        ("rol Linda notice", "Did you mean roll?"),
        ("asp add Fog", "is not a command"),
        ("aspect Fog", "aspect add"),
        ("aspect add", "TEXT is missing"),
        ("aspect add 'Thick fog", "never closed"),
        ("aspect add Fog --on", "WHO|ZONE is missing"),
        ("aspect add Fog --on Mark --on Linda", "given twice"),
        ("aspect add Fog --fre 1", "Did you mean --free?"),
        ("aspect add Fog --free many", "“many” is not a whole number"),
        ("tome add Psalter --mythos 1000", "not between 0 and 999"),
        ("aspect add Fog --free 21", "not between 0 and 20"),
        ("roll Lnida notice", "no character called “Lnida”"),
        ("roll Linda notise", "Did you mean Notice?"),
        ("roll Linda notice vs fiar", "“fiar”"),
        ("roll Linda notice dice +0x", "no face “x”"),
        ("roll Linda notice dice +4", "cannot show +4"),
        ("date 30 February 1923", "not a date"),
        ("pass ² days", "not a length of time"),
        ("pass six weaks", "“six weaks” is not a length of time"),
        ("invoke Linda Traned in Viena for Mark", "Did you mean Trained in Vienna?"),
        ("npc add Tom Fight 1 Wlil 2 Notice 1", "Wlil"),
        ("debts --preview", "no preview"),
    ],
)
def test_a_refusal_names_the_real_cause(game, line, cause):
    with pytest.raises(BadInput) as caught:
        game.campaign.do(line)
    assert cause in caught.value.message


@pytest.mark.parametrize(
    ("line", "seat"), [("declare Anne A door is open", KEEPER), ("declare A door is open", "Anne")]
)
def test_the_first_word_of_a_text_is_not_taken_for_a_name(line, seat):
    assert "A door is open" in Game("investigator add Anne Archer").play(line, seat)


def test_an_aspect_is_not_taken_for_the_one_who_invokes_it():
    game = Game("investigator add Anne\ninvestigator add Bo\naspect add A terrifying temple\nroll Bo will vs 1")
    game.play("invoke A terrifying temple")
    assert (game["Anne"].fate_points, game["Bo"].fate_points) == (3, 2)


@pytest.mark.parametrize(
    "line",
    [
        "aspect add " + "x" * MAX_LINE,
        "aspect add " + "x " * 9000,
        "absent " + '"Mark" ' * 2500,
        "absent " + "Mark " * 3500,
        "npc add " + "Fight 1 " * 2000 + "x",
        "attack " + "Mark " * 40 + "nothing",
        "roll Linda notice" + " helpers Mark" * 1000,
        "aspect add " + '"x ' * 6000,
        "fate Linda " + "9" * 5000,
    ],
    ids=lambda line: line[:20],
)
def test_absurd_lines_are_refused(game, line):
    assert isinstance(game.refused(line), BadInput)
    game.campaign.complete(line)


def test_word_salad_is_refused_or_understood(game):
    chance = random.Random(1)
    words = [word for verb in ALL_VERBS for example in verb.examples for word in example.split()]
    words += [*ODD_TEXTS, "'", ",", "and", "=", "--on=", "@", "\ud800", "\n", "''", "٣"]
    for _ in range(250):
        line = " ".join([chance.choice(ALL_VERBS).name, *chance.choices(words, k=chance.randrange(6))])
        before, result = game.campaign.state, attempt(game.campaign, line)
        assert not isinstance(result, BadInput) or game.campaign.state == before
        game.campaign.complete(line)


def offers(game, line, seat=KEEPER):
    seat = game.campaign.seat(seat) if isinstance(seat, str) else seat
    return [line[: one.start] + one.text for one in game.campaign.complete(line, seat)]


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("asp", "aspect add"),
        ("roll li", "roll Linda Marsh"),
        ("roll Linda Ma", "roll Linda Marsh"),
        ("roll Linda noti", "roll Linda Notice"),
        ("roll Linda notice ", "roll Linda notice vs"),
        ("invoke Linda Trained i", "invoke Linda Trained in Vienna"),
        ("aspect add Fog --hi", "aspect add Fog --hidden"),
    ],
)
def test_completion(game, line, whole):
    assert whole in offers(game, line)


def test_completion_offers_a_seat_only_what_is_its_own(game):
    assert offers(game, "und", "Linda") == offers(game, "", SCREEN) == []
    assert offers(game, "aspect add Fog --", "Linda") == ["aspect add Fog --on", "aspect add Fog --preview"]
    assert offers(game, "roll Tho", "Linda") == offers(game, "compel Tomas", "Linda") == []
    assert offers(game, "compel Tomas") == ["compel Tomas Vasko"]


@pytest.mark.parametrize(
    "line",
    [
        "undo",
        "hit Mark 2",
        "roll Mark fight",
        "aspect add Fog --hidden",
        "aspect add Fog --free 2",
        "fate -9 --override",
    ],
)
def test_a_player_is_refused_what_is_not_theirs(game, line):
    assert isinstance(game.refused(line, "Linda"), Forbidden)


def test_the_screen_may_use_no_verb_and_a_player_none_of_the_keepers(game):
    for verb in ALL_VERBS:
        assert isinstance(game.refused(verb.examples[0], SCREEN), Forbidden)
        assert verb.players or isinstance(game.refused(verb.examples[0], "Linda"), Forbidden)


@pytest.mark.parametrize("verb", ALL_VERBS, ids=lambda verb: verb.name)
def test_every_example_fits_its_verbs_grammar(verb):
    """Whatever an example names is taken to exist; numbers, dates and dice must be real ones."""
    reading = Reading(Sight(Game().campaign.state, KEEPER), compendium())
    lenient = replace(verb)
    vars(lenient)["parameters"] = [replace(one, kind=one.kind and _lenient(one.kind)) for one in verb.parameters]
    assert verb.help
    assert verb.examples
    for example in verb.examples:
        found, words = find_verb([word for word in split(example) if word.option not in FLAGS])
        assert found is verb
        Parser(lenient, words, reading).arguments()


def _lenient(kind):
    plain = kind.span is Span.NAME and kind.read.__module__.endswith(".values")
    return kind if plain else replace(kind, read=lambda text, reading: text, suggest=lambda reading: ())
