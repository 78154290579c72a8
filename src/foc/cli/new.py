"""`foc new`: a campaign's file."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from foc.campaign.language.lexer import quote
from foc.files.disk import write_new
from foc.store import Campaign
from foc.store.demo import set_up
from foc.store.journals import require_no_journal

from .output import json_option, print_json, say


@click.command()
@click.argument("campaign")
@click.option("--demo", is_flag=True, help="With the starter chapter and its party, ready to play.")
@click.option("--title", default="", help="What it is called.  [default: the file's name]")
@json_option
def new(campaign: str, demo: bool, title: str, as_json: bool) -> None:
    """Make a campaign.

    CAMPAIGN is a file's path, such as orient.foc. An existing file is never overwritten.
    """
    if demo:
        make_demo(Path(campaign), title)
    else:
        Campaign.create(campaign, title).close()
    with Campaign.open(campaign) as made:
        title = made.view().title
    if as_json:
        print_json({"file": campaign, "title": title})
    else:
        path = campaign if campaign.split() == [campaign] else f'"{campaign}"'
        say(f"Made “{title}”. To play it: foc play {path}")


def make_demo(path: Path, title: str = "") -> None:
    """It is set up elsewhere and then put in place, so that the file is whole or absent."""
    require_no_journal(path)
    with TemporaryDirectory() as folder:
        draft = Path(folder, "demo.foc")
        with Campaign.create(draft, path.stem) as campaign:
            set_up(campaign)
            if title.strip():
                campaign.do(f"title {quote(title)}")
        write_new(path, draft.read_bytes())
