"""`foc serve`, `foc demo` and `foc seats`: the live table, and the keys to it."""

import sys
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from io import StringIO
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import click

from .layout import columns
from .output import json_option, print_json, say

if TYPE_CHECKING:
    from foc.web.live.host import Host

# `foc --help` loads this module, so the server is imported only by the commands that use it.

PORT = 1926


def _server_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option(
            "--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 is any free one."
        ),
        click.option("--lan", is_flag=True, help="Let phones on the same network join."),
        click.option("--no-browser", is_flag=True, help="Do not open the Keeper's screen."),
        click.option("--host-name", "host_names", multiple=True, metavar="NAME", help="Also answer to this name."),
        click.option("--public-url", metavar="URL", help="The address of a reverse proxy in front of the table."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("campaign", required=False, type=click.Path(path_type=Path))
@_server_options
def serve(campaign: Path | None, **options: Any) -> None:
    """Open the live table in the browser.

    CAMPAIGN is a campaign's file, or a folder of them. Without it, campaigns are kept in your data folder, and the
    one last played is opened.
    """
    _serve(campaign or own_folder(), **options)


@click.command()
@click.option("--fresh", is_flag=True, help="Start another demo, and keep the old one.")
@_server_options
def demo(fresh: bool, **options: Any) -> None:
    """Open the live table with a ready campaign.

    It is kept in your data folder, so the next `foc demo` goes on where you stopped.
    """
    from foc.web.live.campaign_folder import CampaignFolder

    library = CampaignFolder(own_folder())
    earlier = None if fresh else library.latest_demo()
    _serve(earlier or library.create_demo(), **options)


@click.command()
@click.argument("campaign", type=click.Path(path_type=Path))
@json_option
def seats(campaign: Path, as_json: bool) -> None:
    """List a campaign's seats and their tokens.

    A token is a password: it opens its seat at any table that this computer serves for this campaign.
    """
    from foc.store import Campaign
    from foc.web.access.keys import Installation
    from foc.web.access.tokens import Tokens

    with Campaign.open(campaign) as opened, closing(Installation()) as installation:
        places = Tokens(installation, opened.id).places(opened.state)
    if as_json:
        print_json({"seats": places})
    else:
        say("\n".join(columns((place.name, place.role, place.token) for place in places)))


def own_folder() -> Path:
    from foc.store.home import home

    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder := home() / "campaigns").mkdir(exist_ok=True)
    return folder


def _serve(place: Path, *, no_browser: bool, **options: Any) -> None:
    from foc.web.live.awake import system_wake_lock
    from foc.web.server.runner import Server

    server = Server(place, wake_lock=system_wake_lock, **options)
    with suppress(KeyboardInterrupt):
        say("\n".join(_welcome(server.host)))
        if not no_browser:
            Thread(target=webbrowser.open, args=[server.host.owner_link], daemon=True).start()
        server.run()
    say("\nThe table is closed. Everything is saved.")


def _welcome(host: "Host") -> Iterator[str]:
    reach, table = host.reach, host.table
    yield f"{table.state.game.title} ({table.path})" if table else f"Campaigns are kept in {host.library.folder}"
    yield f"\nThe Keeper's screen (keep this link to yourself):\n  {host.owner_link}\n"
    if reach.is_shared and table:
        yield f"Players scan this with the Camera app, or open {host.join_url}"
        yield _qr_code(host.join_url)
    elif reach.is_shared:
        yield "Open a campaign there, and it shows the players' join code."
    elif reach.lan:
        yield "This computer is on no network. Join the Wi-Fi, and the join code appears under Seats."
    else:
        yield "Only this computer can reach the table. Let phones join under Seats, or add --lan."
    if reach.lan:
        yield "If no phone gets through, Seats says what to try."
    yield "Ctrl+C closes the table."


def _qr_code(url: str) -> str:
    """Nothing, on a console that lacks the blocks to draw it with."""
    import segno

    segno.make_qr(url).terminal(drawn := StringIO(), compact=True, border=2)
    try:
        drawn.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ""
    return drawn.getvalue()
