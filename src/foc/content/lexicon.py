"""Loading Call of Cthulhu's words: the names that stat blocks use too, and those of running text."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Any

from msgspec import convert

from foc.rules.checks import CHARACTERISTICS
from foc.rules.education import split_field
from foc.rules.ladder import LADDER
from foc.rules.lexicon import Counterpart, Lexicon, WordList
from foc.rules.skills import Skill

from .shipped import read_languages, read_toml
from .translations import ENGLISH, languages, translator


def read_lexicon(fields: Iterable[str]) -> Lexicon:
    table = read_toml("coc/skills.toml")
    own = {split_field(field)[1] or field: field for field in fields} | {skill.value: skill.value for skill in Skill}
    prose = read_languages("coc/prose")
    blocks = {code: read_toml(f"coc/languages/{code}.toml") for code in prose}
    english = blocks[ENGLISH]
    tongues = [name for one in blocks.values() for name in one["tongues"]]
    for part, names in (("skills", table["skills"]), ("tongues", tongues)):
        english[part] = {name: f"{name}, {english[part].get(name, '')}" for name in names}
    return Lexicon(
        languages=tuple(_word_list(code, blocks[code], prose[code], own) for code in prose),
        skills=convert(table["skills"], dict[str, Counterpart]),
        kinds=convert(table["kinds"], dict[str, Counterpart]),
    )


def _word_list(code: str, blocks: dict[str, Any], prose: dict[str, Any], own: dict[str, str]) -> WordList:
    labels = {phrase: label.removesuffix(" roll") for phrase, label in _meanings(blocks["labels"]).items()}
    more = _meanings(prose["names"])
    say = translator(code) if code in languages() else None
    return WordList(
        language=blocks["language"],
        die=blocks.get("die", "D"),
        skills=_meanings(blocks["skills"])
        | {phrase: name for phrase, name in more.items() if name not in CHARACTERISTICS},
        characteristics={phrase: name for phrase, name in (labels | more).items() if name in CHARACTERISTICS},
        tongues=_meanings(blocks["tongues"]),
        kinds=_meanings(blocks["kinds"]),
        own={say(name): meant for name, meant in own.items()} if say else {},
        ladder={say(word): rank for rank, word in LADDER.items()} if say else {},
        cues={purpose: _listed(phrases) for purpose, phrases in prose["cues"].items()},
        handouts={kind: _listed(phrases) for kind, phrases in prose["handouts"].items()},
        titles=frozenset((*_listed(blocks["words"]["titles"]), *_listed(prose["titles"]))),
        endings=_listed(prose.get("endings", "")),
        capitalises_nouns=prose.get("capitalises_nouns", False),
    )


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {phrase: meaning for meaning, phrases in table.items() for phrase in _listed(phrases)}


def _listed(phrases: str) -> tuple[str, ...]:
    """`roll(s|ed)` is roll, rolls and rolled; `trudn[y|a]` is trudny and trudna."""
    return tuple(form for phrase in phrases.split(",") if phrase.strip() for form in _forms(phrase.strip()))


def _forms(phrase: str) -> Iterable[str]:
    parts = re.split(r"(\(.*?\)|\[.*?\])", phrase)
    choices = [[""] * (part[0] == "(") + part[1:-1].split("|") if at % 2 else [part] for at, part in enumerate(parts)]
    return map("".join, product(*choices))
