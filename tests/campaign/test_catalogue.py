import ast
import inspect
import sys
from string import Formatter

import pytest

from foc.campaign import KEEPER
from foc.campaign.events import CATALOGUE, Event, event
from tests.campaign.playing import Game


def fields(code):
    return {name: spec for _, name, spec, _ in Formatter().parse(CATALOGUE[code]) if name is not None}


def test_every_event_can_be_worded():
    for code in CATALOGUE:
        facts = {name: _sample(spec) for name, spec in fields(code).items()}
        said = Event(code, facts).phrase(KEEPER).say()
        assert said.strip(), code
        assert not facts or "2" in said or "word" in said, code


def _sample(spec):
    one = 2 if "|" in spec or spec.startswith(("ladder", "signed")) else "word"
    return [one, one] if spec.endswith(("and", "or", "semicolons")) else one


def test_every_telling_gives_the_facts_that_its_event_needs():
    """Read from the source, since a rare branch would otherwise fail only at the table."""
    checked = 0
    for name, module in list(sys.modules.items()):
        tells = name.startswith(("foc.campaign.commands.", "foc.campaign.clerk."))
        for call in ast.walk(ast.parse(inspect.getsource(module))) if tells else ():
            for code, given in _tellings(call, vars(module)):
                assert fields(code).keys() <= given, f"{name}:{call.lineno} {code}"
                checked += 1
    assert checked > 100


def _tellings(call, names):
    teller = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", ""))
    if teller in ("say", "say_of", "whisper", "part") and all(keyword.arg for keyword in call.keywords):
        given = {keyword.arg for keyword in call.keywords} | ({"who"} if teller == "say_of" else set())
        for node in (node for argument in call.args for node in ast.walk(argument) if isinstance(node, ast.Name)):
            if isinstance(code := names.get(node.id), str) and code in CATALOGUE:
                yield code, given


def test_a_code_cannot_be_entered_twice():
    with pytest.raises(ValueError, match="twice"):
        event("aspect.added", "Other words")


def test_a_code_from_a_later_version_is_shown_bare():
    assert Event("not.yet", {"n": 1}).phrase(KEEPER).say() == "(not.yet)"


def test_old_entries_are_worded_in_the_readers_language():
    swedish = {CATALOGUE["aspect.added"]: "Ny aspekt: {aspect}."}
    [line] = Game("aspect add Dimma {x}").campaign.log(KEEPER, 1, lambda text: swedish.get(text, text))
    assert line.told == ["Ny aspekt: “Dimma {x}”."]
