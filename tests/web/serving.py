"""A real server on a free loopback port, with an installation and a folder of campaigns of its own.

with serving(["investigator add Linda"], host_names=["table.test"]) as table:
    page.goto(table.link("Linda", host="table.test"))
    table.do("aspect add Fog")  # as `foc do` would, through another connection to the file
    table.restart()
"""

from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory
from threading import Thread

import httpx

from foc.store import Campaign
from foc.web.access.keys import Installation
from foc.web.access.tokens import Tokens, owner_token
from foc.web.server.runner import Server


class Served:
    """Seats are named `owner` (the installation's own Keeper), `keeper`, `screen`, or as an investigator."""

    def __init__(self, folder, seed, options):
        self.home, self.folder = folder / "home", folder / "campaigns"
        self.folder.mkdir()
        self.port, self.server = 0, None
        self._seed, self._options = seed, options

    def start(self, place=None):
        self.server = Server(place or self.folder, port=self.port, home=self.home, **self._options)
        self.port, self._host = self.server.host.reach.port, self.server.host
        if self._host.table and self._seed is not None:
            self._host.table.campaign.dice = Campaign.in_memory(seed=self._seed).dice
        self._thread = Thread(target=self.server.run, daemon=True)
        self._thread.start()

    def stop(self):
        if self.server:
            self.server.stop()
            self._thread.join(20)
            assert not self._thread.is_alive()
            self.server = None

    def restart(self):
        self.stop()
        self.start()

    @property
    def path(self):
        """The open campaign's file."""
        return self._host.table.path

    def url(self, path="", host="127.0.0.1"):
        return f"http://{host}:{self.port}{path}"

    def token(self, name):
        with closing(Installation(self.home)) as installation:
            if name == "owner":
                return owner_token(installation)
            with Campaign.open(self.path) as campaign:
                return Tokens(installation, campaign.id).token(campaign.seat(name).id)

    def id(self, name):
        with Campaign.open(self.path) as campaign:
            return campaign.seat(name).id

    def link(self, name, host="127.0.0.1"):
        return self.url(f"/enter/{self.token(name)}", host)

    def join_link(self, host="127.0.0.1"):
        with closing(Installation(self.home)) as installation, Campaign.open(self.path) as campaign:
            return self.url(f"/join/{Tokens(installation, campaign.id).join_code}", host)

    def do(self, line, seat="keeper"):
        with Campaign.open(self.path) as campaign:
            return campaign.do(line, campaign.seat(seat))

    def view(self, seat="keeper"):
        with Campaign.open(self.path) as campaign:
            return campaign.view(campaign.seat(seat))

    def client(self, name=None, **options):
        """An HTTP client, with a seat's bearer token if one is named."""
        headers = {"Authorization": f"Bearer {self.token(name)}"} if name else {}
        return httpx.Client(base_url=self.url(), headers=headers, trust_env=False, verify=False, timeout=20, **options)


@contextmanager
def serving(lines=(), *, title="The Night Train", demo=False, campaign=True, copy_of=None, seed=None, **options):
    """`lines` are played first, on a new campaign or on a `copy_of` a file.

    With `campaign=False` the folder is empty. Other options are those of `Server`.
    """
    with TemporaryDirectory() as folder:
        served = Served(Path(folder).resolve(), seed, options)
        path = served.folder / "table.foc" if campaign else None
        if path:
            with Campaign.open(copy(copy_of, path)) if copy_of else Campaign.create(path, title, seed=seed) as made:
                if demo:
                    import_module("foc.store.demo").set_up(made)
                for line in lines:
                    made.do(line)
        served.start(path)
        try:
            yield served
        finally:
            served.stop()
