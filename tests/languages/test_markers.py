"""No message escapes the extractor, which reads tokens. These look by other means: Python's parser, and play."""

import ast
import re

import pytest

from foc.content import translator
from foc.rules.words import Phrase
from foc.store import Campaign
from tests.campaign.improvising import OPENINGS, Improviser, seats, staged
from tools.messages import SOURCE, has_words, keywords, python_files

ADVICE = "Write each straight into its call, or mark it with translatable()."
SENTENCE_WITH_A_FIELD = re.compile(r"\{[a-z_]+(:[^{}]+)?\}")
PATTERN_OR_MARKUP = re.compile(r"\\|\w='")


def written(source, keywords):
    """The texts that are given as a call's message, and any other that has both a field and a space."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in keywords:
                for given in node.args[keywords[name][0] - 1 :][:1]:
                    choices = (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,)
                    yield from (one.value for one in choices if isinstance(getattr(one, "value", None), str))
            case ast.Constant(str(text)) if node not in docstrings:
                if " " in text and SENTENCE_WITH_A_FIELD.search(text) and not PATTERN_OR_MARKUP.search(text):
                    yield text


def test_what_is_written_as_a_message_is_collected(messages):
    missed = [
        f"{path.relative_to(SOURCE)}: {text}"
        for path in python_files()
        for text in written(path.read_bytes(), keywords(path))
        if has_words(text) and text not in messages
    ]
    assert not missed, "\n".join([ADVICE, *missed])


def test_an_unmarked_message_would_be_seen():
    source = '''def f():\n "Of {it}."\n a = "{who} wins."\n return Phrase("Yes" if a else "No"), "plain", f"{a} b"'''
    assert sorted(written(source, {"Phrase": (1,)})) == ["No", "Yes", "{who} wins."]


@pytest.mark.parametrize("seed", range(len(OPENINGS)))
def test_every_sentence_that_random_play_makes_is_collected(seed, messages, monkeypatch):
    made, make = set(), Phrase.__init__

    def noting(phrase, template, /, **facts):
        made.add(template)
        make(phrase, template, **facts)

    monkeypatch.setattr(Phrase, "__init__", noting)
    with Campaign.in_memory(seed=seed) as campaign:
        Improviser(staged(seed, campaign), seed).play(60)
        for seat in seats(campaign):
            campaign.view(seat, translator("sv"))
            campaign.log(seat)
    assert len(made) > 20
    assert sorted(text for text in made - messages if has_words(text)) == [], ADVICE
