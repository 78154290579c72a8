"""`foc convert`: Call of Cthulhu stat blocks, skills, Sanity losses and spell costs, in this game's terms."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click
from msgspec import to_builtins

from foc import coc
from foc.campaign.cast import acquaintances
from foc.coc.conversion import loss_working, named_apart
from foc.coc.reading import NoBlock, required_blocks
from foc.coc.statblock import Edition
from foc.documents.reading import MOST_BYTES as MOST_DOCUMENT_BYTES
from foc.documents.reading import is_typed, read_source
from foc.files import character_to_data, read_house_rules, write_character
from foc.files.disk import MOST_BYTES
from foc.files.naming import free_path
from foc.rules import GOOD, BadInput, Character, HouseRules, Refusal, on_ladder

from .errors import BAD_INPUT, REFUSED, refusal_data, refusal_text
from .layout import pyramid_lines, sections
from .output import json_option, print_json, say
from .progress import progress_bar
from .setting import house_option, state_of

if TYPE_CHECKING:
    from foc.store import Receipt


@click.command()
@click.argument("file", required=False)
@click.option("--skill", metavar="PERCENT", help="Convert one skill's percentage, by Table 6.")
@click.option("--sanity", metavar="LOSS", help="Convert one Sanity loss, such as 1/1d6, by Table 2.")
@click.option("--cost", metavar="TEXT", help="Convert a spell's cost, such as '4 magic points; 1D2 SAN'.")
@click.option("--edition", type=click.Choice(["6", "7"]), help="The edition, instead of what the text shows.")
@click.option("--pages", metavar="PAGES", help="The pages of a PDF to read, such as 3,12-15.")
@click.option(
    "--fit",
    type=click.Choice([fit.value for fit in coc.Fit], case_sensitive=False),
    help="Fit the skills to an NPC's tier or to a legal new investigator.",
)
@click.option("--shock", is_flag=True, help="The Sanity loss is a mundane shock, not the Mythos.")
@house_option
@click.option("-o", "--output", metavar="PATH", help="A folder for character files, or one .yaml or .json file.")
@click.option("--campaign", metavar="CAMPAIGN", help="Add them to a campaign's cast, under its house rules.")
@json_option
def convert(
    file: str | None,
    skill: str | None,
    sanity: str | None,
    cost: str | None,
    edition: str | None,
    pages: str | None,
    fit: str | None,
    shock: bool,
    settings: tuple[str, ...],
    output: str | None,
    campaign: str | None,
    as_json: bool,
) -> None:
    """Convert from Call of Cthulhu, and show the working.

    FILE is text, Markdown, HTML, Word, a PDF, a folder or zip of notes, or a JSON export of The Dhole's House,
    Foundry CoC7 or cochar; - is standard input.

    \b
      foc convert scenario.pdf --pages 40-46 -o npcs
      foc convert old-investigator.json --fit investigator -o linda.yaml
      foc convert chapter-two.txt --fit supporting --campaign orient.foc
      foc convert --sanity 1/1d6
    """
    if [file, skill, sanity, cost].count(None) != 3:
        raise click.UsageError("Give one of FILE, --skill, --sanity and --cost.")
    chosen = cast(Edition, int(edition)) if edition else None
    if file is None:
        if pages or fit or output or campaign:
            raise click.UsageError("--pages, --fit, --output and --campaign go with a FILE.")
        data, line = _one_value(skill, sanity, cost, chosen or 7, shock=shock)
        (print_json if as_json else say)(data if as_json else line)
        return
    if campaign and settings:
        raise click.UsageError("A campaign has its own house rules, so --house does not go with --campaign.")
    house, taken = _house_and_names(campaign) if campaign else (read_house_rules(settings), [])
    try:
        with progress_bar() as progress:
            blocks = required_blocks(_bytes(file), edition=chosen, pages=pages, progress=progress)
    except NoBlock as nobody:
        _no_block(nobody, as_json=as_json)
    blocks = named_apart(blocks, taken) if campaign else blocks
    npcs = [coc.convert(block, fit=coc.Fit(fit) if fit else None, shock=shock, house=house) for block in blocks]
    paths = _write(npcs, Path(output), house) if output else []
    receipts, refusals = _add(npcs, campaign) if campaign else ([], [])
    if as_json:
        added = {"entries": [one.entry for one in receipts], "refused": list(map(refusal_data, refusals))}
        found = {"npcs": [conversion_data(npc, house) for npc in npcs]}
        print_json(found | ({"files": paths} if output else {}) | (added if campaign else {}))
    else:
        say("\n\n".join("\n".join(_as_text(npc)) for npc in npcs))
        if not fit and any(rank >= GOOD for npc in npcs for rank in npc.character.skills.values()):
            say("\nTo tone the ranks down, add --fit nameless, supporting, main or investigator.")
        for line in (*(f"Wrote {path}" for path in paths), *(line for one in receipts for line in one.told)):
            say(line)
    for refusal in refusals:
        say(f"Not added: {refusal_text(refusal)}", err=True)
    if refusals:
        raise SystemExit(REFUSED)


def _house_and_names(path: str) -> tuple[HouseRules, list[str]]:
    state = state_of(path)
    return state.house, [person.name for person in acquaintances(state)]


def _add(npcs: list[coc.Conversion], path: str) -> tuple[list["Receipt"], list[Refusal]]:
    """One entry for each, so that one can be undone alone, and one whose name is taken holds up no other."""
    from foc.store import Campaign
    from foc.store.database import FileTrouble
    from foc.store.shelf import DiskShelf

    class Converted(DiskShelf):
        def read_character(self, name: str, house: HouseRules) -> Character:
            return npcs[int(name) - 1].character

    receipts, refusals = [], []
    with Campaign.open(path) as campaign:
        for number in range(1, len(npcs) + 1):
            try:
                receipts.append(campaign.do(f"import {number} --waiting", shelf=Converted()))
            except FileTrouble:
                raise
            except Refusal as refusal:
                refusals.append(refusal)
    return receipts, refusals


def _one_value(
    skill: str | None, loss: str | None, cost: str | None, edition: Edition, *, shock: bool
) -> tuple[object, str]:
    if skill is not None:
        percent = re.fullmatch(r"\s*([0-9]{1,4})\s*%?\s*", skill)
        if not percent:
            raise BadInput("percent", "“{text}” is not a percentage.", text=skill).instead("Write it like 45 or 45%.")
        rank = coc.skill_rank(int(percent[1]))
        return {"rank": rank}, f"{int(percent[1])}% → {'unrated' if rank is None else on_ladder(rank)}, Table 6"
    if loss is not None:
        step, rank = loss_working(loss.strip(), shock=shock)
        return {"rank": rank}, str(step)
    spell = coc.spell_cost(cost or "", edition)
    if spell is None:
        raise BadInput("spell-cost", "“{text}” names no cost.", text=cost).instead(
            "Write it like “4 magic points; 1D2 Sanity points” or “10 POW”."
        )
    return spell, f"{cost} → {', '.join(map(str, spell.phrases))}{' [estimate]' * spell.estimate}"


def _bytes(file: str) -> bytes:
    """The whole source, or enough of it to show that it is too large."""
    if file != "-" and Path(file).is_dir():
        return read_source(file)
    with click.open_file(file, "rb") as stream:
        data: bytes = stream.read(MOST_BYTES + 1)
        return data if is_typed(data) else data + stream.read(MOST_DOCUMENT_BYTES)


def _no_block(refusal: NoBlock, *, as_json: bool) -> None:
    if as_json:
        print_json({"npcs": []} | refusal_data(refusal))
    say(refusal_text(refusal), err=True)
    raise SystemExit(BAD_INPUT)


def _write(npcs: list[coc.Conversion], output: Path, house: HouseRules) -> list[str]:
    if output.suffix.casefold() in (".yaml", ".yml", ".json"):
        if len(npcs) > 1:
            raise BadInput("output", "{n} characters were found, and a file holds one.", n=len(npcs)).instead(
                "Name a folder instead."
            )
        write_character(npcs[0].character, output, house=house)
        return [str(output)]
    output.mkdir(parents=True, exist_ok=True)
    paths = []
    for npc in npcs:
        path = free_path(output, npc.character.name, ".yaml", kind="npc")
        write_character(npc.character, path, house=house)
        paths.append(str(path))
    return paths


def conversion_data(npc: coc.Conversion, house: HouseRules) -> dict[str, Any]:
    return {
        "source": to_builtins(npc.source, enc_hook=str),
        "character": character_to_data(npc.character, house=house),
        "working": [str(step) for step in npc.working],
        "warnings": [str(warning) for warning in npc.warnings],
    }


def _as_text(npc: coc.Conversion) -> Iterator[str]:
    sheet = npc.character
    yield ": ".join(filter(None, (sheet.name, sheet.high_concept)))
    told = {
        "Skills": pyramid_lines(sheet.skills),
        "Working": [str(step) for step in npc.working],
        "Warnings": [str(warning) for warning in npc.warnings],
        "Notes": [note for note in sheet.notes.splitlines() if not note.startswith("Not understood: ")],
        "Not understood": list(npc.source.unread),
    }
    yield from sections(told, 16)
