"""`foc rules`: what a word of the game means."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from shutil import get_terminal_size
from textwrap import fill

import click

from foc.campaign.house_settings import written
from foc.campaign.language.verbs import VERBS
from foc.content.glossary import Term, glossary, look_up
from foc.files import read_house_rules
from foc.rules import HouseRules

from .output import json_option, print_json, say
from .setting import house_option, state_of

_WIDEST, _LABEL = 100, 12


@click.command()
@click.argument("term", nargs=-1)
@click.option("--campaign", metavar="FILE", help="Follow this campaign's house rules.")
@house_option
@json_option
def rules(term: tuple[str, ...], campaign: str | None, settings: tuple[str, ...], as_json: bool) -> None:
    """Explain a term of the game, or list them all.

    \b
      foc rules compel
      foc rules sanity test --campaign friday.foc

    TERM may be cut short, or be another word for the same thing.
    """
    house = read_house_rules(settings, state_of(campaign).house)
    typed = " ".join(term).strip()
    found = look_up(typed, house) if typed else None
    if as_json:
        print_json(_as_data(found, house) if found else {"terms": [_as_data(each, house) for each in glossary(house)]})
    else:
        say("\n".join(_explained(found, house) if found else _listed(glossary(house))))


def _settings(term: Term, house: HouseRules) -> dict[str, str]:
    return {name: written(getattr(house, name)) for name in term.house_rules}


def _as_data(term: Term, house: HouseRules) -> dict[str, object]:
    return {
        "term": term.name,
        "topic": term.topic,
        "explanation": term.say(),
        "chapter": term.chapter,
        "also": term.also,
        "related": term.related,
        "commands": term.commands,
        "house_rules": _settings(term, house),
    }


def _explained(term: Term, house: HouseRules) -> Iterator[str]:
    yield term.name[0].upper() + term.name[1:] + (f" ({term.chapter})" if term.chapter else "")
    yield _wrapped(term.say())
    yield ""
    facts = {
        "Covers": term.also,
        "See": term.related,
        "House": [f"{name}={value}" for name, value in _settings(term, house).items()],
    }
    yield from (_wrapped(", ".join(words), label) for label, words in facts.items() if words)
    for number, name in enumerate(term.commands):
        yield _wrapped(f"{name}: {VERBS[name].help.splitlines()[0]}", "Commands" if number == 0 else " ")


def _listed(terms: Sequence[Term]) -> Iterator[str]:
    for topic, some in groupby(terms, key=lambda term: term.topic):
        yield topic
        yield _wrapped(", ".join(term.name for term in some))
    yield "\n“foc rules TERM” explains one."


def _wrapped(text: str, label: str = "") -> str:
    lead = f"  {label}".ljust(_LABEL if label else 0)
    width = max(2 * _LABEL, min(_WIDEST, get_terminal_size().columns - 1))
    return fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
