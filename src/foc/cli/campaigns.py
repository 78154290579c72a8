"""What the commands on a campaign share."""

import click

from foc.store import Receipt

from .output import print_json, say

seat_option = click.option(
    "--as", "seat", default="keeper", metavar="SEAT", help="keeper, screen or an investigator.  [default: keeper]"
)
seed_option = click.option("--seed", type=int, help="Throw the same dice each time.")

ONLY_A_PREVIEW = "That was a preview: nothing has changed."


def asking_for_help(line: str) -> str:
    """`roll --help` is `help roll`. Any other line stays as it is."""
    *words, last = line.split() or [""]
    return " ".join(["help", *words]) if last.casefold() == "--help" else line


def print_receipt(receipt: Receipt, *, as_json: bool) -> None:
    if as_json:
        warning = {"warning": receipt.warning} if receipt.warning else {}
        print_json({"entry": receipt.entry, "told": receipt.told, "preview": receipt.preview, **warning})
    else:
        say("\n".join(receipt_lines(receipt)))


def receipt_lines(receipt: Receipt) -> list[str]:
    return [*(receipt.told or ["Done."]), *filter(None, [ONLY_A_PREVIEW * receipt.preview, receipt.warning])]
