"""Reading an address, which may hold anything."""

import re


def number_in(text: str | None) -> int | None:
    """Never negative, and never too large for SQLite."""
    return int(text) if text and re.fullmatch(r"[0-9]{1,12}", text) else None
