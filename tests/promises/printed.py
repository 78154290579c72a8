"""The keys that commands print with `--json`, found by running them."""

import json
import shlex
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from foc.cli import main

BLOCK = "Abe\nSTR 60 CON 65 SIZ 55\nSkills: Listen 50%\nSanity Loss: 0/1D6"
# In order: some use what an earlier one made.
RUNS = (
    "roll",
    "odds",
    "odds --dice 000",
    "odds --table 1",
    "odds --table 6",
    "rules",
    "rules sanity",
    "check character.yaml",
    "check illegal.yaml",
    "check unreadable.yaml",
    "convert --skill 45",
    "convert --sanity 1/1d6",
    "convert --cost '4 magic points; 1D2 SAN'",
    "duel character.yaml illegal.yaml",
    "duel character.yaml --vs illegal.yaml --vs illegal.yaml --runs 2",
    "duel character.yaml illegal.yaml --contest Will",
    "forecast chapter.yaml character.yaml --all-apply --fights --house sanity_die=on",
    "sheet character.yaml -o sheet.pdf",
    "print blank -o blank.pdf",
    "new a.foc",
    "convert block.txt -o npcs --campaign a.foc",
    "do a.foc investigator add Ann",
    "do a.foc fate Ann -9",
    "do a.foc --as Ann note Hello",
    "undo a.foc",
    "log a.foc",
    "seats a.foc",
    "backup a.foc",
    "backup a.foc --list",
    "restore a.foc 1",
    "export a.foc",
    "import a.json b.foc",
    "verify a.foc",
    "verify damaged.foc",
)
# What lies under these is named by the user, or is pinned elsewhere: as a file's keys or a result's fields.
OPAQUE = {"at", "chances", "character", "characteristics", "derived", "dreads", "house_rules", "start", "steps"}


def printed():
    stored = Path(__file__).with_name("format-1")
    with TemporaryDirectory() as folder, chdir(folder):
        for name in ("character.yaml", "chapter.yaml"):
            shutil.copy(stored / name, name)
        Path("illegal.yaml").write_text("name: Bo\nskills: {Fight: 1, Will: 7}")
        Path("unreadable.yaml").write_text("name: Bo\ntrubble: Debts")
        Path("block.txt").write_text(BLOCK)
        Path("damaged.foc").write_bytes((stored / "campaign.foc").read_bytes()[:5000])
        return [(f"json of {run.split()[0]}", key) for run in RUNS for key in keys(_run(run, folder))]


def _run(run, home):
    result = CliRunner().invoke(main, [*shlex.split(run), "--json"], env={"FOC_HOME": home}, catch_exceptions=False)
    return json.loads(result.stdout)


def keys(value, above=""):
    """Those that are numbers are data, and show as `N`."""
    if isinstance(value, list):
        yield from (key for item in value for key in keys(item, above))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (path := above + ("N" if key.lstrip("+-").isdigit() else key))
            yield from () if key in OPAQUE else keys(item, f"{path}.")
