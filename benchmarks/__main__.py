"""Run the benchmarks, and print one table of goals and figures."""

import os
import platform
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from . import campaigns, commands, crashes, odds, programs
from .campaigns import Files
from .figures import Figure, table

KILLS = 200


def _crashes(_: Files) -> Iterator[Figure]:
    counts, faults = crashes.crash(KILLS)
    for fault in faults:
        click.echo(fault, err=True)
    measured = (
        f"{len(faults)} faults in {counts['commands acknowledged']:,} acknowledged commands; "
        f"{counts['kills in the middle of a write']} kills fell within a write"
    )
    yield Figure(f"killing the server {KILLS} times", "nothing lost, doubled or halved", measured, not faults)


PARTS: dict[str, Callable[[Files], Iterator[Figure]]] = {
    "commands": commands.measure,
    "campaigns": campaigns.measure,
    "memory": commands.measure_memory,
    "roll": lambda _: programs.measure_roll(),
    "conversion": lambda _: programs.measure_conversion(),
    "odds": lambda _: odds.measure(),
    "crashes": _crashes,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option(
    "--keep",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder in which to keep the long campaign between runs. It takes some minutes to play.",
)
def main(parts: tuple[str, ...], keep: Path | None) -> None:
    """Measure the named parts, or all. The exit status is 1 if a goal is missed."""
    figures: list[Figure] = []
    with TemporaryDirectory() as scratch:
        files = Files(keep or Path(scratch), Path(scratch))
        for part in parts or PARTS:
            click.echo(f"{part}...", err=True)
            figures += PARTS[part](files)
    versions = f"Python {platform.python_version()} and SQLite {sqlite3.sqlite_version}"
    click.echo(f"{versions}, on {platform.system()} with {os.cpu_count()} {platform.machine()} cores.\n")
    click.echo(table(figures))
    raise SystemExit(any(figure.met is False for figure in figures))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
