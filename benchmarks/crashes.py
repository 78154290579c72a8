"""Kill `foc serve` at random moments under a stream of commands, and look at what its file holds.

    python -m benchmarks.crashes [KILLS]

After each kill, every acknowledged command must be there once, and any other whole or not at all. The next server
finds the file as the kill left it, and is sent the unanswered commands again, which must then count once too.
"""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from time import sleep

import httpx

from foc.campaign.things import Aspect, FreeInvoke
from foc.store import Campaign, backups
from foc.store.verifying import verify

SENDERS = 3
KILLS_A_CAMPAIGN = 10
LONGEST_LIFE = 0.3  # seconds after the first answer
FATE, SESSION = "fate Linda +1", "session start"  # the second ends the game session before it, with a backup


@contextmanager
def server(path: Path) -> Iterator[tuple[subprocess.Popen[str], httpx.Client]]:
    """The real program, which is killed at the end if it still lives, and a Keeper at its table."""
    command = [sys.executable, "-m", "foc", "serve", str(path), "--port", "0", "--no-browser"]
    env = os.environ | {"FOC_HOME": str(path.parent / "home"), "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
        try:
            links = filter(None, (re.search(r"(http://\S+)/enter/(\S+)", line) for line in process.stdout))
            if not (link := next(links, None)):
                raise RuntimeError("The server did not start.")
            url, token = link.groups()
            headers = {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=url, headers=headers, trust_env=False, verify=False, timeout=60) as client:
                yield process, client
        finally:
            process.kill()


class Trial:
    """One campaign, and what its Keeper has sent and heard."""

    def __init__(self, folder: Path, random: Random) -> None:
        self.path, self.random = folder / "table.foc", random
        self.sent: dict[str, str] = {}
        self.heard: dict[str, int] = {}  # the entry that each id was said to have made
        self.counts: Counter[str] = Counter()
        with Campaign.create(self.path) as campaign:
            campaign.do("investigator add Linda")
            campaign.do("set Linda fate points 10")  # above refresh, so that no game session adds any

    def kill_once(self) -> None:
        with server(self.path) as (process, client), ThreadPoolExecutor(SENDERS) as pool:
            for id in [id for id in self.sent if id not in self.heard]:
                self._send(client, id)
            flowing = Event()
            senders = [pool.submit(self._stream, client, self.random.getrandbits(64), flowing) for _ in range(SENDERS)]
            flowing.wait()
            sleep(self.random.uniform(0, LONGEST_LIFE))
            process.kill()
            process.wait()
            for sender in senders:
                sender.result()
        self.counts["kills"] += 1
        self.counts["kills in the middle of a write"] += Path(f"{self.path}-journal").exists()

    def _stream(self, client: httpx.Client, seed: int, flowing: Event) -> None:
        random = Random(seed)
        try:
            while True:
                id = f"{random.getrandbits(64):016x}"
                lines = [
                    f"aspect add Fog-{id} --game --free 2 --for Linda",
                    FATE,
                    f"note {id} {'word ' * 2000}end",
                    SESSION,
                ]
                [self.sent[id]] = random.choices(lines, [10, 10, 3, 1])
                self._send(client, id)
                flowing.set()
        except httpx.TransportError:
            return
        finally:
            flowing.set()

    def _send(self, client: httpx.Client, id: str) -> None:
        answer = client.post("/api/commands", json={"id": id, "line": self.sent[id]})
        self.heard[id] = answer.raise_for_status().json()["entry"]

    def faults(self) -> list[str]:
        """Looks at a copy, so that it is the next server that has to recover the file."""
        with TemporaryDirectory() as folder:
            for file in (self.path, *self.path.parent.glob(f"{self.path.name}-journal")):
                shutil.copy(file, folder)
            copy = Path(folder, self.path.name)
            damage = [problem.message for problem in verify(copy).problems]
            return damage or list(self._differences(copy))

    def _differences(self, copy: Path) -> Iterator[str]:
        with closing(sqlite3.connect(copy)) as db:
            made = dict(db.execute("SELECT id, entry FROM commands"))
            lines = dict(db.execute("SELECT number, json_extract(body, '$.line') FROM entries WHERE number > 3"))
        self.counts["commands stored but not yet acknowledged"] += len(made.keys() - self.heard.keys())
        yield from (f"{id} was acknowledged, and is lost" for id, entry in self.heard.items() if made.get(id) != entry)
        if lines != {entry: self.sent[id] for id, entry in made.items()}:
            yield "the entries are not one for each command"
        with Campaign.open(copy) as campaign:
            state = campaign.state
        times = Counter(self.sent[id] for id in made)
        if (state.investigators()[0].fate_points, state.game.session) != (10 + times[FATE], times[SESSION]):
            yield "a counter is not the sum of its commands"
        fogs = sorted(f"Fog-{id}" for id in made if self.sent[id].startswith("aspect"))
        if sorted(state.get(Aspect, free.aspect).text for free in state.all(FreeInvoke)) != sorted(fogs * 2):
            yield "an aspect does not have just its two free invokes"

    def faults_in_backups(self) -> list[str]:
        kept = backups.listed(self.path)
        self.counts["backups verified"] += len(kept)
        return [problem.message for backup in kept for problem in verify(backup.path).problems]


def crash(kills: int, seed: int = 1) -> tuple[Counter[str], list[str]]:
    """What happened how often, and all that was wrong."""
    random, counts, faults = Random(seed), Counter[str](), []
    while counts["kills"] < kills:
        with TemporaryDirectory() as folder:
            trial = Trial(Path(folder), random)
            for _ in range(min(KILLS_A_CAMPAIGN, kills - counts["kills"])):
                trial.kill_once()
                faults += trial.faults()
            faults += trial.faults_in_backups()
            counts.update(trial.counts | Counter({"commands acknowledged": len(trial.heard)}))
    return counts, faults


def main(kills: int = 200) -> bool:
    """Whether nothing was lost."""
    counts, faults = crash(kills)
    for what, count in [*counts.items(), ("faults", len(faults))]:
        print(f"{count:8,}  {what}")
    print(*faults, sep="\n", end="\n" * bool(faults))
    return not faults


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:2])))
