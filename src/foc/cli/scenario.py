"""`foc scenario`: what a Call of Cthulhu scenario holds, in this game's terms."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from foc import coc
from foc.documents.outline import unnumbered
from foc.documents.reading import read_document, read_source
from foc.files import read_house_rules
from foc.rules import HouseRules, on_ladder
from foc.scenarios.accepting import accepted, earlier_reading, for_campaign, source_of, with_earlier_edits
from foc.scenarios.proposing import propose
from foc.scenarios.survey import Section, Survey, survey
from foc.store.sources import Sources

from .convert import conversion_data
from .output import json_option, print_json, say
from .progress import progress_bar
from .proposed import left_out_texts, load, outline, write
from .setting import house_option, state_of


@click.command()
@click.argument("file")
@click.option("--pages", metavar="PAGES", help="The pages of a PDF to read, such as 3-20.")
@click.option("-o", "--output", metavar="CHAPTER", help="Write the proposed chapter to a new YAML, JSON or zip file.")
@click.option(
    "--campaign", metavar="CAMPAIGN", help="Load the proposed chapter into a campaign, under its house rules."
)
@house_option
@json_option
def scenario(
    file: str, pages: str | None, output: str | None, campaign: str | None, settings: tuple[str, ...], as_json: bool
) -> None:
    """Read a Call of Cthulhu scenario, and list its checks and Sanity losses in this game's terms.

    FILE is a PDF, Markdown, HTML, a Word file, plain text, or a folder or zip of notes.

    \b
      foc scenario haunting.pdf --pages 3-20
      foc scenario haunting.pdf --campaign boston.foc
    """
    if campaign and settings:
        raise click.UsageError("A campaign has its own house rules, so --house does not go with --campaign.")
    state = state_of(campaign) if campaign else None
    house = state.house if state else read_house_rules(settings)
    data, name = read_source(file), Path(file).resolve().name
    with progress_bar() as progress:
        document = read_document(data, name, pages=pages, progress=progress)
    found = survey(document, house)
    told = list(_summary(found))
    facts = _survey_data(found, house)
    if output or campaign:
        proposal = propose(document, name, found)
        source = source_of(data, name, pages)
        earlier = earlier_reading(state, proposal, source) if state else None
        proposal = with_earlier_edits(proposal, earlier)
        chapter, pictures = accepted(proposal, data, source, house)
        told = list(outline(proposal, chapter))
        facts["left_out"] = left_out_texts(proposal)
        if output:
            facts["files"] = write(chapter, pictures, Path(output), house)
            told += [f"Wrote {path}" for path in facts["files"]]
        if campaign and state:
            Sources().keep(data)
            receipt = load(for_campaign(chapter, proposal, state, earlier), pictures, campaign, ask=not as_json)
            facts["entry"] = receipt.entry
            told += receipt.told
    if as_json:
        print_json(facts)
    else:
        say("\n".join(told))


def _survey_data(found: Survey, house: HouseRules) -> dict[str, Any]:
    headings = [section.heading for section in found.sections if section.heading]
    return {
        "title": found.title,
        "sections": [{"title": unnumbered(one.text), "level": one.level, "page": one.page} for one in headings],
        "checks": [
            {"skill": str(check.skill), "level": check.level, "rolls": check.way.rolls, "against": check.against}
            for section in found.sections
            for call in section.prose.calls
            for check in call.checks
        ],
        "sanity_losses": [
            {"loss": loss.loss, "value": loss.value} for section in found.sections for loss in section.prose.losses
        ],
        "npcs": [conversion_data(coc.convert(block, house=house), house) for block in found.npcs],
        "handouts": [{"name": name} for name in found.handouts],
        "unread": [
            {"kind": doubt.kind, "text": section.words(doubt.start, doubt.end)}
            for section in found.sections
            for doubt in section.prose.doubts
        ],
    }


def _summary(found: Survey) -> Iterator[str]:
    if found.title and not any(one.heading and unnumbered(one.heading.text) == found.title for one in found.sections):
        yield found.title
    for section in found.sections:
        heading = section.heading
        indent = "  " * (heading.level - 1) if heading else ""
        if heading:
            yield f"{indent}{heading.text}{f' (page {heading.page})' if heading.page else ''}"
        yield from (f"{indent}  - {line}" for _, line in sorted(_findings(section)))
    yield ""
    if found.npcs:
        yield f"NPCs: {'; '.join(npc.name or 'Unnamed' for npc in found.npcs)}"
    if found.handouts:
        yield f"Handouts: {'; '.join(found.handouts)}"
    yield "The book converts only stat blocks and losses: the skills and difficulties of checks are suggestions."


def _findings(section: Section) -> Iterator[tuple[int, str]]:
    prose = section.prose
    for call in prose.calls:
        yield call.start, f"{section.words(call.start, call.end)} → {call.converted}"
    for loss in prose.losses:
        yield loss.start, f"Sanity loss {loss.loss} → Sanity value {on_ladder(loss.value)}"
    for doubt in prose.doubts:
        yield doubt.start, f"{section.words(doubt.start, doubt.end)} → looks like a {doubt.kind}, but was not read"
