"""Single values: text, a number or rank, yes or no, one of a few words. Each raises BadInput for anything else."""

from collections.abc import Mapping
from typing import TypeVar

from foc.content import compendium
from foc.rules import BadInput
from foc.rules.names import length_refusal, nearest
from foc.rules.refusal import enforce

from .nodes import Node, Pairs, Text
from .spelling import key_of, read_flag, read_number

T = TypeVar("T")


def text(node: Node) -> str:
    """Text. YAML takes `- Motto: never again` for a mapping, so that is put together again."""
    if isinstance(node, Pairs) and len(node.pairs) == 1 and isinstance(rest := node.pairs[0][1], Text):
        return f"{node.pairs[0][0].text}: {rest.text}".strip()
    if isinstance(node, Text):
        return node.text
    raise BadInput("shape", "One value is expected here, not several.").instead("If it is text, put it in quotes.")


def short_text(node: Node) -> str:
    """A name or an aspect, no longer than one that is typed."""
    enforce(length_refusal(words := text(node)))
    return words


def number(node: Node) -> int:
    if (value := read_number(text(node))) is None:
        raise BadInput("rank", "“{text}” is neither a whole number nor a rank.", text=text(node)).instead(
            "Write it as 3, +3, Good or Good (+3)."
        )
    return value


def flag(node: Node) -> bool:
    if (value := read_flag(text(node))) is None:
        raise BadInput("choice", "“{text}” is neither yes nor no.", text=text(node))
    return value


def choice(node: Node, choices: Mapping[str, T]) -> T:
    typed = text(node)
    for word, value in choices.items():
        if key_of(word) == key_of(typed) and (not word.isdigit() or read_number(typed) == int(word)):
            return value
    if word_meant := compendium().named(typed, (word for word in choices if not word.isdigit())):
        return choices[word_meant]
    refusal = BadInput("choice", "“{text}” is not a choice here.", text=typed)
    if meant := nearest(typed, choices):
        raise refusal.instead("Did you mean {name:term}?", name=meant)
    raise refusal.instead("It can be {choices:term or}.", choices=list(choices))
