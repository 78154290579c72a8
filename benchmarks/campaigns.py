"""Campaign files of any length, and the time to open one and to undo in it."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cached_property, partial
from itertools import count
from pathlib import Path

from foc.store import Campaign
from foc.store.database import connect

from .fight import play, set_the_scene
from .figures import Figure, ratio, side_by_side
from .versions import RELEASE, THIS, Version, release

LONG = 100_000
_OLD_LINE = "fate Hedwig +1"


class Files:
    """Each campaign is played once, and copied for whoever asks."""

    def __init__(self, kept: Path, scratch: Path, *, quick: bool) -> None:
        self._kept, self._scratch, self._numbers = kept, scratch, count()
        self._quick = quick

    def rounds(self, usual: int) -> int:
        return usual // 5 if self._quick else usual

    @cached_property
    def release(self) -> Version:
        return release(self._kept / RELEASE)

    def fresh(self) -> Path:
        (folder := self._scratch / str(next(self._numbers))).mkdir()
        return folder / "campaign.foc"

    def campaign(self, entries: int) -> Path:
        return self._copy(f"{entries}.foc", partial(_make, entries=entries))

    def years(self, years: int) -> Path:
        """The demo, played for so long."""
        return self._copy(f"years-{years}.foc", partial(self._play, years=years))

    def _play(self, path: Path, years: int) -> None:
        if not years:
            THIS.foc("new", path, "--demo")
        else:
            command = [THIS.python, THIS.folder / "tools" / "year.py", path, "--years", str(years), "--late-photos"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def _copy(self, name: str, make: Callable[[Path], None]) -> Path:
        if not (original := self._kept / name).exists():
            make(draft := self.fresh())
            shutil.move(draft, original)
        return Path(shutil.copy(original, self.fresh()))


def _make(path: Path, entries: int) -> None:
    """Every entry is a real command. Only the waiting for the disk is left out."""
    Campaign.create(path, "The Night Train").close()
    with closing(db := connect(path)):
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA journal_mode = MEMORY")
        campaign = Campaign(db, None, seed=1)
        set_the_scene(campaign)
        campaign.do(_OLD_LINE)
        if entries:
            play(campaign, entries)


def measure(files: Files) -> Iterator[Figure]:
    paths, other = [files.campaign(LONG), files.campaign(100)], "a campaign of 100"
    long, short = side_by_side([partial(_open, path) for path in paths], 200)
    yield ratio("opening a campaign of 100,000 entries", long, short, other, 2)
    with Campaign.open(paths[0]) as one, Campaign.open(paths[1]) as two:
        undoers = [_undoing(campaign) for campaign in (one, two)]
        works = [partial(next, undoer) for undoer in undoers]
        # Each is undone in the first half of a round, and stands again after the second.
        long, short, _, _ = side_by_side(works * 2, 25)
    yield ratio("undoing one of its first hundred", long, short, other, 2)


def _open(path: Path) -> None:
    with Campaign.open(path) as campaign:
        assert campaign.state.conflict


def _undoing(campaign: Campaign) -> Iterator[None]:
    """The entry gave a fate point to someone whose points have gone up and down ever since."""
    old = next(line.entry for line in campaign.log(before=100) if line.line == _OLD_LINE)
    campaign.do(_OLD_LINE)  # so that there is a point to take back
    while True:
        undo = campaign.do(f"undo {old}").entry
        yield
        campaign.do(f"undo {undo}")
        yield
