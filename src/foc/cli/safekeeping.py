"""`foc backup`, `restore`, `export`, `import` and `verify`."""

from pathlib import Path

import click

from foc.rules.words import Phrase
from foc.store import Campaign, backups, exporting, restoring, verifying
from foc.store.backups import Backup

from .errors import BAD_INPUT
from .layout import columns
from .output import json_option, print_json, say

_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("campaign", type=_FILE)
@click.option("-o", "--output", type=_FILE, metavar="FILE", help="Put it here, such as on a memory stick.")
@click.option("--list", "only_list", is_flag=True, help="List the backups, and make none.")
@json_option
def backup(campaign: Path, output: Path | None, only_list: bool, as_json: bool) -> None:
    """Back up a campaign, also while it is played.

    Backups are kept in a folder beside the campaign. One is made unasked at each game session's end.
    """
    if only_list and output:
        raise click.UsageError("--list makes no backup, so it takes no --output.")
    if only_list:
        return _list(campaign, as_json)
    if output:
        backups.copy_to(campaign, output)
    made = output or backups.back_up(campaign).path
    return print_json({"file": str(made)}) if as_json else say(f"Backed up to {made}")


@click.command()
@click.argument("campaign", type=_FILE)
@click.argument("backup")
@json_option
def restore(campaign: Path, backup: str, as_json: bool) -> None:
    """Put a backup in a campaign's place.

    BACKUP is a number from `foc backup CAMPAIGN --list`, or a file. What it replaces is kept as another backup.
    A running table goes on from the restored campaign.
    """
    is_number = backup.isdecimal() and len(backup) < 10
    kept = restoring.restore(campaign, backups.numbered(campaign, int(backup)).path if is_number else Path(backup))
    facts = _facts(campaign)
    if as_json:
        return print_json(facts | {"kept": _data(kept) if kept else None})
    say(Phrase("“{title}” is back at entry {entries}.", **facts))
    return say(f"What it replaced is backup {kept.number}: {kept.path}") if kept else None


@click.command()
@click.argument("campaign", type=_FILE)
@click.option("-o", "--output", type=_FILE, metavar="FILE", help="[default: the campaign's name, with .json]")
@json_option
def export(campaign: Path, output: Path | None, as_json: bool) -> None:
    """Write a whole campaign as readable JSON.

    It holds the log, the pictures and every secret. An existing file is never overwritten.
    """
    output = output or campaign.parent / f"{campaign.stem}.json"
    exporting.export(campaign, output)
    return print_json({"file": str(output)}) if as_json else say(f"Exported to {output}")


@click.command("import")
@click.argument("file", type=_FILE)
@click.argument("campaign", type=_FILE)
@json_option
def import_(file: Path, campaign: Path, as_json: bool) -> None:
    """Make a campaign from an export or a backup.

    CAMPAIGN is the new file's path. An existing file is never overwritten.
    """
    exporting.import_(file, campaign)
    facts = _facts(campaign)
    told = Phrase("Imported “{title}”, with {entries:entry|entries}, as {file}", **facts)
    return print_json(facts) if as_json else say(told)


@click.command()
@click.argument("campaign", type=_FILE)
@json_option
def verify(campaign: Path, as_json: bool) -> None:
    """Check that a campaign or a backup is sound.

    The whole log is replayed, and nothing is changed. The exit status is 2 if anything is wrong.
    """
    report = verifying.verify(campaign)
    facts = {"title": report.title, "entries": report.entries, "pictures": report.pictures}
    if as_json:
        problems = [{"rule": problem.rule, "message": problem.message} for problem in report.problems]
        print_json({"sound": not problems, **facts, "problems": problems})
    elif report.problems:
        say("\n".join([*(problem.message for problem in report.problems), _advice(report)]))
    else:
        say(Phrase("“{title}” is sound: {entries:entry|entries} and {pictures:picture|pictures}.", **facts))
    if report.problems:
        raise SystemExit(BAD_INPUT)


def _advice(report: verifying.Report) -> str:
    if all(problem.rule in ("index", "snapshot") for problem in report.problems):
        return "“foc export” and then “foc import” build the snapshot and the indexes anew from the log."
    return "“foc backup CAMPAIGN --list” shows what there is to restore."


def _list(campaign: Path, as_json: bool) -> None:
    found, folder = backups.listed(campaign), backups.folder_of(campaign)
    if as_json:
        print_json({"backups": [_data(one) for one in found]})
    elif found:
        rows = [(str(one.number), f"{one.time:%Y-%m-%d %H:%M}", f"entry {one.entry}", str(one.why)) for one in found]
        say("\n".join([f"In {folder}, newest first:", *columns(rows)]))
    else:
        say(f"There are no backups in {folder}")


def _data(one: Backup) -> dict[str, object]:
    return {"number": one.number, "time": one.time, "occasion": one.occasion, "entry": one.entry, "file": str(one.path)}


def _facts(campaign: Path) -> dict[str, object]:
    with Campaign.open(campaign) as opened:
        return {"file": str(campaign), "title": opened.state.game.title, "entries": opened.latest}
