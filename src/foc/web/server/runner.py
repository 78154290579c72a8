"""A table, from its socket to its last connection."""

import gc
from collections.abc import Sequence
from contextlib import ExitStack, closing, nullcontext, suppress
from pathlib import Path

import uvicorn

from foc.rules.refusal import Refusal
from foc.web.access.keys import Installation
from foc.web.access.proof import is_our_table
from foc.web.access.tokens import owner_token
from foc.web.http.adapters import lan_addresses
from foc.web.http.addresses import Reach, listen, read_host_name, read_public_url
from foc.web.http.limits import Limits
from foc.web.live.awake import WakeLock
from foc.web.live.campaign_folder import CampaignFolder
from foc.web.live.host import Host

from .app import application
from .listening import Listening

_RUNNING = "port"  # the installation's note of where its latest table listens


def running_link() -> str:
    """The owner's link to this installation's table, if it is running."""
    with closing(Installation()) as installation:
        if (port := installation.noted(_RUNNING)) and is_our_table(installation, int(port)):
            return f"{Reach(port=int(port)).local_url}/enter/{owner_token(installation)}"
    return ""


class Server:
    """Listens from the moment it is made, so that a link may be opened before `run`.

    `place` is a campaign's file, or a folder of campaigns, in which the one last played is opened again.
    """

    def __init__(
        self,
        place: Path,
        *,
        port: int,
        lan: bool = False,
        host_names: Sequence[str] = (),
        public_url: str | None = None,
        home: Path | None = None,
        limits: Limits | None = None,
        wake_lock: WakeLock = nullcontext,
    ) -> None:
        names, public = tuple(map(read_host_name, host_names)), read_public_url(public_url) if public_url else ""
        with ExitStack() as held:
            self._listener = held.enter_context(listen(port, lan=lan))
            reach = Reach(
                port=self._listener.getsockname()[1],
                lan=lan,
                lan_addresses=lan_addresses() if lan else {},
                host_names=names,
                public_url=public,
            )
            library = CampaignFolder(place if place.is_dir() else place.parent)
            self.host = Host(Installation(home), library, reach, limits or Limits(), wake_lock)
            held.callback(self.host.close)
            self._open(place)
            self.host.installation.note(_RUNNING, str(reach.port))
            held.callback(self._note_closed)
            self._held = held.pop_all()
        config = uvicorn.Config(
            application(self.host),
            loop="asyncio:SelectorEventLoop",  # Windows's usual loop stops listening for good after one failed accept
            ws="websockets-sansio",
            ws_max_size=20_000,  # room for the address of a forecast with all its what-ifs
            log_level="error",
            access_log=False,  # paths hold tokens, and would tell who asked for a pause
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        self.host.listener = self._uvicorn = Listening(config, reach)

    def run(self) -> None:
        """Until `stop` or Ctrl+C."""
        gc.set_threshold(20_000)  # by default, each command's new views set off a sweep of the whole campaign
        with self._held:
            self._uvicorn.run([self._listener])

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    def _note_closed(self) -> None:
        with suppress(Refusal):  # a note that stays only costs the next start a question
            if self.host.installation.noted(_RUNNING) == str(self.host.reach.port):
                self.host.installation.forget_notes(_RUNNING)

    def _open(self, place: Path) -> None:
        host = self.host
        if not place.is_dir():
            host.set_table(host.load(host.library.folder / place.name))
        elif name := host.installation.last_opened(host.library.folder):
            with suppress(Refusal):  # it has been moved or damaged: the Keeper chooses from the list
                host.set_table(host.load(host.library.path(name)))
