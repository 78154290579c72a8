"""`foc sheet` and `foc print`: the game on paper."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from foc.campaign.language.nearness import pick_nearest
from foc.campaign.language.references import everyone
from foc.campaign.language.verbs import Reading
from foc.campaign.seats import KEEPER
from foc.campaign.sight import Sight
from foc.content import compendium, languages
from foc.files import read_house_rules
from foc.odds.prospects import chapter_called
from foc.paper.binding import bound
from foc.paper.material import DOCUMENTS, Material, document, from_campaign, lack, players_sheet, with_pictures
from foc.paper.press import PAPERS, Press, Printed, lacking
from foc.paper.saving import save_pdf
from foc.paper.sources import from_files, the_starter, with_characters
from foc.rules.words import Phrase

from .output import json_option, print_json, say
from .setting import house_option, state_of

F = TypeVar("F", bound=Callable[..., Any])

language_option = click.option(
    "--language", type=click.Choice(list(languages()), case_sensitive=False), default="en", show_default=True
)


def _press_options(command: F) -> F:
    options = (
        click.option("-o", "--output", required=True, metavar="FILE.pdf", help="It replaces only a PDF that foc made."),
        click.option("--campaign", metavar="FILE", help="Print from this campaign, as it stands today."),
        click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True),
        language_option,
        house_option,
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("characters", nargs=-1, metavar="[CHARACTER]...")
@click.option("--blank", is_flag=True, help="A sheet to fill in with a pencil.")
@_press_options
def sheet(
    characters: tuple[str, ...],
    blank: bool,
    output: str,
    campaign: str | None,
    paper: str,
    language: str,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Print an investigator's sheet as a PDF.

    \b
      foc sheet linda.yaml -o linda.pdf
      foc sheet Linda --campaign friday.foc -o linda.pdf
      foc sheet --blank --paper letter -o blank.pdf

    CHARACTER is a file or, with --campaign, the beginning of a name. The sheet holds none of the Keeper's secrets.
    """
    if blank == bool(characters):
        raise click.UsageError("Name a CHARACTER or ask for a --blank sheet. “foc print party” prints everyone's.")
    sight = Sight(state_of(campaign), KEEPER) if campaign else None
    material = _following(from_campaign(sight) if sight else Material(), settings)
    if sight:
        named = (pick_nearest(name, "character", everyone, Reading(sight, compendium())) for name in characters)
        material = replace(material, investigators=tuple(players_sheet(sight, person) for person in named))
        material = _with_portraits(material, str(campaign))
    else:
        material = with_characters(material, characters)
    deliver([Press(paper, language).print(document("blank" if blank else "party", material))], output, as_json)


@click.command("print")
@click.argument("what", type=click.Choice([*DOCUMENTS, "all"], case_sensitive=False), metavar="WHAT")
@click.argument("files", nargs=-1)
@click.option("--starter", is_flag=True, help="Print from the starter chapter and its six investigators.")
@click.option("--chapter", metavar="TITLE", help="This chapter of the campaign, and not the one in hand.")
@_press_options
def print_(
    what: str,
    files: tuple[str, ...],
    starter: bool,
    chapter: str | None,
    output: str,
    campaign: str | None,
    paper: str,
    language: str,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Print sheets, cards, a chapter, its forecast or the rules as a PDF.

    \b
    WHAT is one of:
      party     a sheet for each investigator
      blank     a sheet to fill in with a pencil
      summary   the rules on two pages, following the house rules
      chapter   the Keeper's notes, scene by scene
      handouts  the chapter's handouts, to cut apart
      forecast  what the chapter will do to the party's Sanity
      npcs      a card for each NPC, secrets and all
      spells    a card for each spell
      all       whichever of these there is material for

    \b
      foc print all --starter -o tonight.pdf
      foc print party --campaign friday.foc -o party.pdf
      foc print npcs --campaign friday.foc --chapter "The Salt" -o cards.pdf
      foc print forecast chapel.yaml linda.yaml mark.yaml -o forecast.pdf

    FILES are characters, spells and a chapter. They take the place of the campaign's or the starter's own.
    """
    if starter and campaign:
        raise click.UsageError("Choose either --starter or a --campaign.")
    if chapter and not campaign:
        raise click.UsageError("--chapter goes with a --campaign.")
    given = _of_campaign(campaign, what, chapter) if campaign else the_starter() if starter else Material()
    material = from_files(_following(given, settings), files, what)
    if not (starter or campaign or files):
        if what == "spells":
            material = replace(material, spells=compendium().spells)
        elif lack(what, material):
            raise click.UsageError("Name some files, a --campaign or the --starter to print from.")
    names = [name for name in DOCUMENTS if not lack(name, material)] if what == "all" else [what]
    press = Press(paper, language)
    deliver([press.print(document(name, material)) for name in names], output, as_json)


def _of_campaign(path: str, what: str, title: str | None) -> Material:
    from foc.store import Campaign  # slow to load, and not needed for files

    with Campaign.open(path) as campaign:
        material = from_campaign(
            Sight(campaign.state, KEEPER), chapter_called(campaign.state, title) if title else None
        )
        return with_pictures(material, what, campaign.picture)


def _with_portraits(material: Material, path: str) -> Material:
    from foc.store import Campaign

    with Campaign.open(path) as campaign:
        return with_pictures(material, "party", campaign.picture)


def _following(material: Material, settings: Sequence[str]) -> Material:
    return replace(material, house=read_house_rules(settings, material.house))


def deliver(parts: Sequence[Printed], output: str, as_json: bool) -> None:
    if output in ("", "-"):
        raise click.UsageError("Give -o the name of a file, such as sheet.pdf.")
    whole, pages = bound(parts)
    save_pdf(output, whole.pdf)
    if as_json:
        print_json({"file": output, "pages": pages, "missing": list(whole.missing)})
        return
    say(Phrase("Wrote {file}: {n:page|pages}.", file=output, n=pages))
    if whole.missing:
        say(lacking(whole.missing), err=True)
