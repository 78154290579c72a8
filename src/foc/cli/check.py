"""`foc check`: is this sheet legal, and what is still blank?"""

import sys
from collections.abc import Iterator

import click

from foc import rules
from foc.content import compendium
from foc.files import character_from_bytes, read_character, read_house_rules
from foc.files.disk import MOST_BYTES
from foc.rules import Character, HouseRules, Report, on_ladder
from foc.rules.words import Phrase

from .errors import REFUSED, refusal_data, refusal_text
from .layout import pyramid_lines, sections
from .output import json_option, print_json, say
from .setting import house_option


@click.command()
@click.argument("character")
@house_option
@json_option
def check(character: str, settings: tuple[str, ...], as_json: bool) -> None:
    """Check a character file against the rules.

    CHARACTER is YAML or JSON, or - for standard input. It is judged as a new investigator, unless it records play
    or an NPC. Blanks are legal. The exit status is 1 if the sheet is not.
    """
    house = read_house_rules(settings)
    sheet = _read(character, house)
    report = rules.check(sheet, house)
    if as_json:
        print_json(_as_data(report))
    else:
        say("\n".join((*_summary(sheet, report), "", *_verdict(sheet, report))))
    if not report.legal:
        raise SystemExit(REFUSED)


def _read(path: str, house: HouseRules) -> Character:
    if path != "-":
        return read_character(path, house=house, compendium=compendium())
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    return character_from_bytes(data, "standard input", house=house, compendium=compendium())


def _as_data(report: Report) -> dict[str, object]:
    return {
        "legal": report.legal,
        "problems": [refusal_data(problem) for problem in report.problems],
        "blanks": [blank.say() for blank in report.blanks],
        "refresh": report.refresh,
        "boxes": report.boxes,
    }


def _summary(sheet: Character, report: Report) -> Iterator[str]:
    """The sheet as it was understood, so that a misreading shows."""
    yield ": ".join(filter(None, (sheet.name, sheet.high_concept)))
    told = {
        "Trouble": [sheet.trouble],
        "Aspects": list(sheet.aspects),
        "Skills": pyramid_lines(sheet.skills),
        "Specialities": [f"{skill}: {', '.join(names)}" for skill, names in sheet.specialities.items() if names],
        "Education": pyramid_lines(sheet.education),
        "Stunts": [stunt.name for stunt in sheet.stunts],
        "Spells": [spell.name for spell in sheet.spells],
        "Sanity": [] if sheet.already_insane else [on_ladder(sheet.sanity)],
        "Mythos": [on_ladder(sheet.mythos)] if sheet.mythos else [],
        "Sanity value": [] if sheet.sanity_value is None else [on_ladder(sheet.sanity_value)],
        "Refresh": [] if sheet.is_npc else [str(report.refresh)],
        "Stress boxes": [", ".join(f"{count} {track}" for track, count in report.boxes.items() if count)],
    }
    tidy = {label: [" ".join(line.split()) for line in lines if line] for label, lines in told.items()}
    yield from sections(tidy, 14)


def _verdict(sheet: Character, report: Report) -> Iterator[str]:
    if report.legal:
        yield f"Legal as {_judged_as(sheet)}."
    else:
        yield str(Phrase("Not legal as {kind}: {n:problem|problems}.", kind=_judged_as(sheet), n=len(report.problems)))
        yield from (f"  - [{problem.rule}] {refusal_text(problem)}" for problem in report.problems)
    if report.blanks:
        yield "Still blank, which is allowed:"
        yield from (f"  - {blank}" for blank in report.blanks)


def _judged_as(sheet: Character) -> str:
    if sheet.is_nameless:
        return f"{f'a mob of {sheet.members}' if sheet.members > 1 else 'a nameless NPC'} of the {sheet.role} tier"
    if sheet.is_npc:
        return f"a {sheet.role} NPC"
    if sheet.in_play:
        return "an investigator in play"
    return "a draft that has been played" if sheet.played else "a new investigator"
