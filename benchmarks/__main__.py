"""Run the benchmarks, and print one table of goals and figures."""

import os
import platform
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from . import campaigns, commands, crashes, odds, paint, pdfs, programs, searches, years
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


USUAL: dict[str, Callable[[Files], Iterator[Figure]]] = {
    "paint": paint.measure,
    "commands": commands.measure,
    "casebook": years.measure_casebook,
    "search": searches.measure_year,
    "search-decade": searches.measure_decade,
    "decade": years.measure_decade,
    "files": years.measure_programs,
}
QUICK = ("paint", "commands", "casebook", "search")
PARTS = USUAL | {
    "long": commands.measure_long,
    "campaigns": campaigns.measure,
    "memory": commands.measure_memory,
    "roll": lambda _: programs.measure_roll(),
    "conversion": lambda _: programs.measure_conversion(),
    "pdf": lambda _: pdfs.measure(),
    "odds": lambda _: odds.measure(),
    "crashes": _crashes,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option(
    "--keep",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder in which to keep the release and the long campaigns between runs. They take minutes to make.",
)
@click.option("--quick", is_flag=True, help="A fifth of the rounds, and by default nothing of ten years.")
def main(parts: tuple[str, ...], keep: Path | None, quick: bool) -> None:
    """Measure the named parts, or the first seven. The exit status is 1 if a goal is missed."""
    figures: list[Figure] = []
    with TemporaryDirectory() as scratch:
        # Every program starts from bytecode, as an installed one does.
        os.environ |= {"PYTHONPYCACHEPREFIX": str(Path(keep or scratch, "bytecode")), "PYTHONDONTWRITEBYTECODE": ""}
        files = Files(keep or Path(scratch), Path(scratch), quick=quick)
        for part in parts or (QUICK if quick else USUAL):
            click.echo(f"{part}...", err=True)
            for figure in PARTS[part](files):
                click.echo(f"  {figure.work}: {figure.measured}", err=True)
                figures.append(figure)
    versions = f"Python {platform.python_version()} and SQLite {sqlite3.sqlite_version}"
    click.echo(f"{versions}, on {platform.system()} with {os.cpu_count()} {platform.machine()} cores.\n")
    click.echo(table(figures))
    raise SystemExit(any(figure.met is False for figure in figures))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
