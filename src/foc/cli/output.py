"""Printing: one JSON value for scripts, or text that is safe on any terminal."""

import codecs
import io
import json
import re
import sys
import unicodedata

import click
import msgspec

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")

# Control characters, and the marks that make a terminal print a line out of order.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NEAREST_ASCII = str.maketrans("‘’“”−–—·", "''\"\"---.")


def harmless(text: str) -> str:
    """Text that cannot steer a terminal: its control characters are spelt out. Lines and tabs stay."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: object = "", *, err: bool = False) -> None:
    """Print text or a Phrase, with no markup."""
    click.echo(harmless(str(text)), err=err)


def print_json(value: object) -> None:
    """Print plain data or structs. The JSON is ASCII, so no console's encoding can garble it."""
    click.echo(json.dumps(msgspec.to_builtins(value)))


def tolerate_any_console() -> None:
    """Print the nearest thing to a character that the console lacks, instead of failing on it."""
    codecs.register_error("foc.nearest", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="foc.nearest")


def _nearest_ascii(error: UnicodeError) -> tuple[bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_NEAREST_ASCII))
    return "".join(c for c in parts if not unicodedata.combining(c)).encode("ascii", "replace"), error.end
