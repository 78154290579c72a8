"""This checkout and the last release. Each sets its own scene, plays its own fight and serves its own pages."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from .fight import Move
from .servers import home_of

RELEASE = "3caa122"
ROOT = Path(__file__).parents[1]

_SET_THE_SCENE = """
import sys, pathlib, benchmarks.campaigns
benchmarks.campaigns._make(pathlib.Path(sys.argv[1]), 0)
"""
_TELL_THE_MOVES = """
import json, sys, benchmarks.fight, foc.store
moves = iter(benchmarks.fight.Fight(foc.store.Campaign.open(sys.argv[1]), **json.loads(sys.argv[2])))
for _ in sys.stdin:
    print(json.dumps(next(moves)), flush=True)
"""


class Running(NamedTuple):
    port: int
    pid: int


class Version(NamedTuple):
    python: str
    folder: Path

    def foc(self, *words: object, home: Path | None = None) -> bytes:
        env = os.environ | ({"FOC_HOME": str(home)} if home else {})
        return subprocess.check_output([self.python, "-m", "foc", *map(str, words)], cwd=self.folder, env=env)

    def set_the_scene(self, path: Path) -> Path:
        subprocess.run([self.python, "-c", _SET_THE_SCENE, path], cwd=self.folder, check=True)
        return path

    def tokens(self, path: Path) -> dict[str, str]:
        """By `keeper`, `screen`, or an investigator's first name."""
        seats = json.loads(self.foc("seats", path, "--json", home=home_of(path)))["seats"]
        return {one["name"].split()[0] if one["role"] == "player" else one["role"]: one["token"] for one in seats}

    @contextmanager
    def serving(self, path: Path, kind: str = "table") -> Iterator[Running]:
        with self._process("-m", "benchmarks.servers", kind, path) as process:
            yield Running(int(process.stdout.readline()), process.pid)

    @contextmanager
    def fight(self, path: Path, **manner: object) -> Iterator[Iterator[Move]]:
        """The moves name things by their ids, which only this version can read from its file."""
        with self._process("-c", _TELL_THE_MOVES, path, json.dumps(manner)) as process:

            def ask() -> Move:
                print(file=process.stdin, flush=True)
                return Move(*json.loads(process.stdout.readline()))

            yield iter(ask, None)

    @contextmanager
    def _process(self, *words: str | Path) -> Iterator[Any]:
        pipe = subprocess.PIPE
        with subprocess.Popen([self.python, *words], stdin=pipe, stdout=pipe, cwd=self.folder, text=True) as process:
            try:
                yield process
            finally:
                process.terminate()


THIS = Version(sys.executable, ROOT)


def release(folder: Path) -> Version:
    """From the repository's history, with the dependencies that it was locked to."""
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    uv = [sys.executable, ROOT / "run.py", "uv", "--quiet", "run", "--frozen", "--no-dev", "--project", folder]
    asked = ["--python", sys.executable, "python", "-c", "import sys; print(sys.executable)"]
    return Version(subprocess.check_output([*uv, *asked], text=True).strip(), folder)
